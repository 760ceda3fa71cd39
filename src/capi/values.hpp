// The plain values that every part of the C interface passes.
#pragma once
#include <bit>
#include <optional>

#include "auteur/body.hpp"
#include "auteur/shot.hpp"
#include "capi/calls.hpp"

namespace auteur::capi {

inline Vec3 from_c(const auteur_vec3& v) { return std::bit_cast<Vec3>(v); }
inline Pose from_c(const auteur_pose& pose) { return std::bit_cast<Pose>(pose); }
inline Box from_c(const auteur_box& box) { return std::bit_cast<Box>(box); }

inline auteur_vec3 to_c(const Vec3& v) { return std::bit_cast<auteur_vec3>(v); }
inline auteur_pose to_c(const Pose& pose) { return std::bit_cast<auteur_pose>(pose); }
inline auteur_box to_c(const Box& box) { return std::bit_cast<auteur_box>(box); }
inline auteur_lens to_c(const Lens& lens) {
  return {sizeof(auteur_lens), 0, lens.fov_y, lens.aspect, lens.near_plane, lens.orthographic, 0, lens.ortho_height};
}
inline Lens from_c(const auteur_lens& given) {
  const auteur_lens lens = widened(given, to_c(Lens{}));
  return {lens.fov_y, lens.aspect, lens.near_plane, lens.orthographic != 0, lens.ortho_height};
}

template <class T>
auto given(std::int32_t flag, const T& value) {
  return flag != 0 ? std::optional(from_c(value)) : std::nullopt;
}

inline std::optional<double> from_c(const auteur_optional& number) {
  return number.given != 0 ? std::optional(number.value) : std::nullopt;
}
inline auteur_optional to_c(const std::optional<double>& number) { return {number.value_or(0), number.has_value(), 0}; }

template <class Id>
Id id_of(std::uint64_t packed) {
  return {static_cast<std::uint32_t>(packed), static_cast<std::uint32_t>(packed >> 32U)};
}
template <class Id>
std::uint64_t packed(const Id& id) {
  return std::uint64_t{id.generation} << 32U | id.index;
}
inline ActorId actor_of(auteur_actor_id actor) { return id_of<ActorId>(actor); }

/// 0 is no id.
template <class Id>
std::optional<Id> id_if_any(std::uint64_t packed) {
  return packed != 0 ? std::optional(id_of<Id>(packed)) : std::nullopt;
}

inline Subject from_c(const auteur_subject& told) {
  const auteur_subject in = widened(told, auteur_subject{});
  return {actor_of(in.actor), in.bottom, given(in.has_point, in.point), given(in.has_front, in.front)};
}

auteur_body c_body(const Body& body);
auteur_mount c_mount(const Mount& mount);
auteur_reason c_reason(const Reason& why);

/// Null gives the empty shape.
auteur_status read_convex(const auteur_convex* given, Convex& shape);
auteur_convex c_convex(const Convex& shape);

/// For a call that says in `found` whether it has a result.
template <class Value, class Out, class Convert>
void give(const std::optional<Value>& result, auteur_bool& found, Out& out, Convert convert) {
  found = result.has_value();
  if (!result) return;
  if constexpr (SizedStruct<Out>) {
    fill(&out, out.size, convert(*result));
  } else {
    out = convert(*result);
  }
}

}  // namespace auteur::capi
