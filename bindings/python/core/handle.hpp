// The C++ objects that Python holds, and who is using each. All of this is guarded by the GIL.
#pragma once
#include <concepts>
#include <memory>
#include <thread>

#include "auteur/director.hpp"
#include "interpreter.hpp"

namespace auteur::python {

/// A callback or another thread may run while an object is in use. It is then refused, rather than left to wait.
struct Handle {
  virtual ~Handle() = default;

  /// Each raises BusyError.
  void require_readable() const;
  void require_writable() const;

  int readers = 0;
  bool writing = false;
  std::thread::id user;  ///< Of a camera: the thread whose update or director has it.
};

/// Keeps others from changing a handle while it lives, or from using it at all.
class Claim {
 public:
  enum class To { read, write };

  Claim(std::shared_ptr<Handle> handle, To purpose);
  Claim(Claim&&) noexcept = default;
  Claim& operator=(Claim&&) = delete;
  ~Claim();

 private:
  std::shared_ptr<Handle> handle_;
  To purpose_;
};

/// Stands between a director and whoever calls it, and keeps alive the directors that it holds.
struct Seat : Handle, Director, std::enable_shared_from_this<Seat> {
  struct Member {
    std::shared_ptr<Seat> seat;
    std::uint64_t tag = 0;  ///< The id of its Python object.
  };

  ~Seat() override;
  virtual Director& director() = 0;
  /// Whether it is `other`, or holds it at any depth.
  [[nodiscard]] bool reaches(const Seat& other) const;

  const Shot& direct(const Stage& stage, Camera& camera, Step step) final;
  Status set_aspect(double aspect) final;

  std::vector<Member> members;
};

/// Only this has type information: the runtime's own classes are built without.
template <class T>
struct Boxed final : Handle {
  template <class... Arguments>
  explicit Boxed(std::in_place_t /*tag*/, Arguments&&... arguments) : value(std::forward<Arguments>(arguments)...) {}
  T value;
};

template <std::derived_from<Director> T>
struct Boxed<T> final : Seat {
  template <class... Arguments>
  explicit Boxed(std::in_place_t /*tag*/, Arguments&&... arguments) : value(std::forward<Arguments>(arguments)...) {}
  Director& director() override { return value; }
  T value;
};

template <class T>
using Shared = std::shared_ptr<Boxed<T>>;

template <class T, class... Arguments>
Shared<T> box(Arguments&&... arguments) {
  return std::make_shared<Boxed<T>>(std::in_place, std::forward<Arguments>(arguments)...);
}

py::object capsule_of(std::shared_ptr<Handle> handle);
/// Null for any object that `capsule_of` did not make.
std::shared_ptr<Handle> handle_in(py::handle capsule);

}  // namespace auteur::python
