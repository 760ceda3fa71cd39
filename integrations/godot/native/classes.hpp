// The classes that the extension gives to Godot, and one call of one of their methods.
#pragma once

#include <auteur/auteur.h>

#include <memory>
#include <span>
#include <vector>

#include "variant.hpp"

namespace auteur::godot {

/// What stands behind a Godot object of ours: one handle of the C interface.
struct Instance {
  virtual ~Instance() = default;
  /// Is called before each use of the handle. Returns why it cannot be used now, or null.
  virtual const char* prepare() { return nullptr; }

  std::vector<Variant> held;  ///< The directors that this one holds, so that it can hand them back.
};

template <class Handle>
struct Owner : Instance {
  Owner(Handle* made, void (*destroy)(Handle*)) : handle(made, destroy) {}
  std::unique_ptr<Handle, void (*)(Handle*)> handle;
};

/// Makes the Godot object that owns `instance`.
Variant adopt(const char* class_name, std::unique_ptr<Instance> instance);
/// Null unless `value` is a living object of ours.
Instance* instance_of(const Variant& value);

struct Method;

/// One call from a script. Once it has been refused, it keeps the first reason.
class Call {
 public:
  Call(const Method& method, Instance* instance, std::span<const Variant* const> arguments)
      : method_(method), instance_(instance), arguments_(arguments) {}

  const Variant& operator[](size_t index) const { return *arguments_[index]; }
  /// Gives an argument, and makes it the one that a refusal names.
  const Variant& argument(size_t index);
  template <class Kind = Instance>
  Kind& self() const {
    return static_cast<Kind&>(*instance_);
  }
  template <class Handle>
  Handle* handle() {
    if (const char* reason = instance_->prepare()) refuse(reason);
    return self<Owner<Handle>>().handle.get();
  }

  bool refused() const { return refused_; }
  void refuse(std::string_view reason);
  /// Refuses the argument or field that is being read, with words such as "must be a number".
  void refuse_value(const std::string& fault);
  void refuse_type(const char* wanted, const Variant& given);
  bool accepts(auteur_status status);

  /// Makes a value that lasts as long as the call, for C to point into.
  template <class T>
  T& keep(T value) {
    return *static_cast<T*>(kept_.emplace_back(std::make_shared<T>(std::move(value))).get());
  }

  const char* reading = "";  ///< The name of the argument or field that is being read.

 private:
  const Method& method_;
  Instance* instance_;
  std::span<const Variant* const> arguments_;
  std::vector<std::shared_ptr<void>> kept_;
  bool refused_ = false;
};

/// The longest refusal, in bytes.
constexpr size_t refusal_capacity = 1024;

/// An argument or a result. The type `nil` takes anything.
struct Slot {
  Type type;
  const char* name = "";
  const char* class_name = "";  ///< The class of an object, or the type of an array's items.
};

struct Method {
  const char* class_name;
  const char* name;
  /// Returns null if it refuses the call. The script then gets the zero of the result's type.
  Variant (*body)(Call&);
  Slot result;
  std::vector<Slot> arguments;
  std::vector<Variant> defaults;  ///< The values of the last arguments.

  bool is_static() const;
};

void add_class(const char* name, const char* parent);
void add_method(Method method);
void add_constant(const char* name, int64_t value);
void remove_classes();

void add_generated_classes();
void add_refusal_method();
void add_camera_methods();
void add_stage_methods();
void add_stance_class();
void add_world_methods();

/// Places an actor with the shape that it was last given. `owner` must be a stage.
bool move_actor(Call& call, Instance& owner, auteur_actor_id actor, const auteur_pose& pose);

}  // namespace auteur::godot
