// Reads the C interface's values from Variants, and writes them back. A value that cannot be read refuses its call.
#pragma once

#include <algorithm>
#include <concepts>
#include <glm/gtc/quaternion.hpp>

#include "classes.hpp"

namespace auteur::godot {

// These say what C's types alone do not.
struct Flag {
  auteur_bool& value;
};
template <class T>
struct Maybe {
  T& value;
  auteur_bool& given;
};
template <class T>
Maybe(T&, auteur_bool&) -> Maybe<T>;
/// Items that are held in place, of which only the first `count` count.
template <class T>
struct Counted {
  std::span<T> items;
  int32_t& count;
};
template <class T, size_t length>
Counted(T (&)[length], int32_t&) -> Counted<T>;
template <class T>
struct List {
  const T*& items;
  size_t& count;
};
template <class T>
List(const T*&, size_t&) -> List<T>;
struct Document {
  const char*& text;
  size_t& length;
};
struct Bytes {
  const char*& bytes;
  size_t& length;
};

/// For a struct, `visit` shows each field to a visitor. For a handle, `name` is its class. The generator writes these.
template <class T>
struct Described;
template <class T>
concept Struct = Described<T>::is_struct;

inline glm::dvec3 to_glm(const auteur_vec3& v) { return {v.x, v.y, v.z}; }
inline auteur_vec3 to_c(const glm::dvec3& v) { return {v.x, v.y, v.z}; }
/// A node may be scaled, skewed or mirrored, so its -Z and then its Y decide the rotation. A flat one refuses the call.
auteur_pose to_pose(Call& call, const Transform& transform);
Transform to_transform(const auteur_pose& pose);

void read(Call& call, const Variant& from, Flag to);
void read(Call& call, const Variant& from, double& to);
void read(Call& call, const Variant& from, float& to);
void read(Call& call, const Variant& from, int32_t& to);
void read(Call& call, const Variant& from, uint32_t& to);
void read(Call& call, const Variant& from, uint64_t& to);
void read(Call& call, const Variant& from, const char*& to);
void read(Call& call, const Variant& from, std::span<char> to);
void read(Call& call, const Variant& from, Document to);
void read(Call& call, const Variant& from, Bytes to);
void read(Call& call, const Variant& from, auteur_optional& to);
void read(Call& call, const Variant& from, auteur_vec3& to);
void read(Call& call, const Variant& from, auteur_quat& to);
void read(Call& call, const Variant& from, auteur_pose& to);
void read(Call& call, const Variant& from, Transform& to);
template <Struct T>
void read(Call& call, const Variant& from, T& to);

Variant write(bool value);
Variant write(Flag value);
Variant write(double value);
Variant write(int64_t value);
Variant write(const char* text);
Variant write(Bytes value);
Variant write(const auteur_optional& value);
Variant write(const auteur_vec3& value);
Variant write(const auteur_quat& value);
Variant write(const auteur_pose& value);
Variant write(const Transform& value);
template <Struct T>
Variant write(T value);
template <std::integral T>
Variant write(T value) {
  return write(static_cast<int64_t>(value));
}

/// The length of any kind of array, which must be `most` or less. It is 0 if the call is refused.
size_t read_length(Call& call, const Variant& from, size_t most = SIZE_MAX);

template <class T>
void read(Call& call, const Variant& from, Maybe<T> to) {
  read(call, from, to.value);
  to.given = 1;
}

template <class T>
void read(Call& call, const Variant& from, Counted<T> to) {
  to.count = static_cast<int32_t>(read_length(call, from, to.items.size()));
  for (int32_t index = 0; index < to.count; ++index) read(call, from.item(index), to.items[index]);
}

template <Struct T, size_t length>
void read(Call& call, const Variant& from, T (&to)[length]) {
  int32_t count = 0;
  read(call, from, Counted{to, count});
}

template <class T>
void read(Call& call, const Variant& from, List<T> to) {
  auto& items = call.keep(std::vector<T>(read_length(call, from)));
  for (int64_t index = 0; index < std::ssize(items); ++index) read(call, from.item(index), items[index]);
  to.items = items.data();
  to.count = items.size();
}

template <class Handle>
  requires(!Described<std::remove_const_t<Handle>>::is_struct)
void read(Call& call, const Variant& from, Handle*& to) {
  using Plain = std::remove_const_t<Handle>;
  auto* owner = dynamic_cast<Owner<Plain>*>(instance_of(from));
  if (owner == nullptr) return call.refuse_type(Described<Plain>::name, from);
  if (const char* reason = owner->prepare()) return call.refuse(reason);
  to = owner->handle.get();
}

/// A missing key, or one whose value is null, leaves its field as it is.
template <Struct T>
void read(Call& call, const Variant& from, T& to) {
  if (from.type() != Type::dictionary) return call.refuse_type("a Dictionary", from);
  const char* whole = call.reading;
  const Variant keys = from.call("keys");
  for (int64_t index = 0, count = keys.size(); index < count; ++index) {
    const Variant key = keys.item(index);
    const Variant value = from.call("get", key);
    const std::string wanted = key.to_text();
    bool known = false;
    Described<T>::visit(to, [&](const char* name, auto&& field) {
      if (wanted != name) return;
      known = true;
      call.reading = name;
      if (value.type() != Type::nil) read(call, value, field);
    });
    call.reading = whole;
    if (!known) call.refuse_value(std::string("has no field called ").append(wanted));
  }
}

/// Whether a script left out an argument that C takes as a null pointer.
bool is_absent(const Variant& value);

template <class T>
Variant write_array(std::span<T> items) {
  Variant made = Variant::empty(Type::array);
  for (T& item : items) made.call("push_back", write(item));
  return made;
}

template <class T>
Variant write(Maybe<T> value) {
  return value.given ? write(value.value) : Variant();
}

template <class T>
Variant write(Counted<T> value) {
  return write_array(value.items.first(value.count));
}

template <class T>
Variant write(List<T> value) {
  return write_array(std::span(value.items, value.count));
}

template <class T, size_t length>
  requires(!std::same_as<std::remove_const_t<T>, char>)
Variant write(T (&items)[length]) {
  return write_array(std::span<T>(items));
}

/// A field that has no value has no key.
template <Struct T>
Variant write(T value) {
  Variant made = Variant::empty(Type::dictionary);
  Described<T>::visit(value, [&](const char* name, auto&& field) {
    Variant written = write(field);
    if (written.type() != Type::nil) made.entry(Variant::text(name)) = std::move(written);
  });
  return made;
}

}  // namespace auteur::godot

#include <auteur_godot_structs.hpp>
