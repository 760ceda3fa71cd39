#include "values.hpp"

namespace auteur::godot {
namespace {

bool has_type(Call& call, const Variant& value, Type type, const char* wanted) {
  if (value.type() != type) call.refuse_type(wanted, value);
  return value.type() == type;
}

template <class Integer>
void read_integer(Call& call, const Variant& from, Integer& to) {
  if (!has_type(call, from, Type::integer, "an int")) return;
  if (!std::in_range<Integer>(from.as<int64_t>())) return call.refuse_value("is out of range");
  to = static_cast<Integer>(from.as<int64_t>());
}

}  // namespace

auteur_pose to_pose(Call& call, const Transform& transform) {
  const glm::dmat3 axes = glm::transpose(transform.rows);
  const glm::dvec3 back = glm::normalize(axes[2]);
  const glm::dvec3 right = glm::normalize(glm::cross(axes[1], back));
  if (!std::isfinite(right.x)) call.refuse("a transform must have a basis that is finite and not flat");
  const glm::dquat turn = glm::quat_cast(glm::dmat3(right, glm::cross(back, right), back));
  return {to_c(transform.origin), {turn.x, turn.y, turn.z, turn.w}};
}

Transform to_transform(const auteur_pose& pose) {
  const auto& [x, y, z, w] = pose.rotation;
  return {glm::transpose(glm::mat3_cast(glm::dquat(w, x, y, z))), to_glm(pose.position)};
}

void read(Call& call, const Variant& from, Flag to) {
  if (has_type(call, from, Type::flag, "a bool")) to.value = from.as<bool>() ? 1 : 0;
}

void read(Call& call, const Variant& from, double& to) {
  if (from.type() == Type::integer) {
    to = static_cast<double>(from.as<int64_t>());
  } else if (has_type(call, from, Type::number, "a number")) {
    to = from.as<double>();
  }
}

void read(Call& call, const Variant& from, float& to) {
  double wide = 0;
  read(call, from, wide);
  to = static_cast<float>(wide);
}

void read(Call& call, const Variant& from, int32_t& to) { read_integer(call, from, to); }
void read(Call& call, const Variant& from, uint32_t& to) { read_integer(call, from, to); }

// Godot's integers are signed, so an id with its top bit set is negative there.
void read(Call& call, const Variant& from, uint64_t& to) {
  if (has_type(call, from, Type::integer, "an int")) to = from.as<uint64_t>();
}

void read(Call& call, const Variant& from, Document to) {
  if (from.type() != Type::name && !has_type(call, from, Type::text, "a String")) return;
  const std::string& kept = call.keep(from.to_text());
  to.text = kept.c_str();
  to.length = kept.size();
}

void read(Call& call, const Variant& from, const char*& to) {
  size_t length = 0;
  read(call, from, Document{to, length});
}

void read(Call& call, const Variant& from, std::span<char> to) {
  const char* text = "";
  read(call, from, text);
  to[std::string_view(text).copy(to.data(), to.size() - 1)] = '\0';
}

void read(Call& call, const Variant& from, Bytes to) {
  if (!has_type(call, from, Type::bytes, "a PackedByteArray")) return;
  to.length = from.size();
  to.bytes = "";
  if (to.length == 0) return;
  to.bytes = reinterpret_cast<const char*>(engine.packed_byte_array_operator_index_const(from.contents(), 0));
}

void read(Call& call, const Variant& from, auteur_optional& to) { read(call, from, Maybe{to.value, to.given}); }

void read(Call& call, const Variant& from, auteur_vec3& to) {
  if (has_type(call, from, Type::vector, "a Vector3")) to = to_c(from.as<glm::vec3>());
}

void read(Call& call, const Variant& from, auteur_quat& to) {
  if (!has_type(call, from, Type::quaternion, "a Quaternion")) return;
  const auto& [x, y, z, w] = from.as<std::array<float, 4>>();
  to = {x, y, z, w};
}

void read(Call& call, const Variant& from, Transform& to) {
  if (has_type(call, from, Type::transform, "a Transform3D")) to = from.as<Transform>();
}

void read(Call& call, const Variant& from, auteur_pose& to) {
  Transform transform;
  read(call, from, transform);
  to = to_pose(call, transform);
}

size_t read_length(Call& call, const Variant& from, size_t most) {
  if (from.type() < Type::array) {  // The packed arrays are the last of Godot's types.
    call.refuse_type("an Array", from);
    return 0;
  }
  const size_t length = from.size();
  if (length <= most) return length;
  call.refuse_value(std::string("must have no more items than ").append(std::to_string(most)));
  return 0;
}

bool is_absent(const Variant& value) {
  const Type type = value.type();
  return type == Type::nil || (type == Type::object && engine.variant_get_object_instance_id(&value) == 0) ||
         (type == Type::text && value.to_text().empty());
}

Variant write(bool value) { return {Type::flag, &value}; }
Variant write(Flag value) { return write(value.value != 0); }
Variant write(double value) { return {Type::number, &value}; }
Variant write(int64_t value) { return {Type::integer, &value}; }
Variant write(const char* text) { return text != nullptr ? Variant::text(text) : Variant(); }
Variant write(const auteur_optional& value) { return value.given != 0 ? write(value.value) : Variant(); }

Variant write(Bytes value) {
  Variant made = Variant::empty(Type::bytes);
  made.call("resize", write(value.length));
  if (value.length > 0) {
    std::copy_n(value.bytes, value.length, engine.packed_byte_array_operator_index(made.contents(), 0));
  }
  return made;
}

Variant write(const auteur_vec3& value) {
  const glm::vec3 narrow = to_glm(value);
  return {Type::vector, &narrow};
}

Variant write(const auteur_quat& value) {
  const glm::vec4 narrow(value.x, value.y, value.z, value.w);
  return {Type::quaternion, &narrow};
}

Variant write(const Transform& value) { return {Type::transform, &value}; }
Variant write(const auteur_pose& value) { return write(to_transform(value)); }

}  // namespace auteur::godot
