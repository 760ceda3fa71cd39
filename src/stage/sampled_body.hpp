// A Body as one sample of a take: its words, its rotation, and what lies between two samples.
#pragma once
#include <array>
#include <glm/gtc/quaternion.hpp>
#include <string_view>

#include "stage/body.hpp"

namespace auteur {

/// The word for each BodyKind, in order.
inline constexpr std::array<std::string_view, 5> kind_words{"person", "animal", "vehicle", "ball", "prop"};

inline std::string_view word_for(BodyKind kind) { return kind_words[static_cast<std::size_t>(kind)]; }

/// Whether a body is an upright person who is described by its feet, yaw, height and radius alone.
inline bool is_plain(const Body& body) {
  return body.kind == BodyKind::person && body.pitch == 0 && body.roll == 0 && !body.head && !body.length &&
         !body.head_size && !body.head_yaw;
}

inline glm::dquat rotation_of(const Body& body) { return glm::quat_cast(axes_of(body)); }

/// Gives the body this rotation. Two sets of yaw, pitch and roll make each rotation, and it takes the set that is
/// nearer to the one that it has, so that its angles change smoothly through a loop.
void orient(Body& body, const glm::dquat& rotation);

/// Returns the body that is `share` of the way from `a` to `b`, and has turned `turned_share` of the way.
Body body_between(const Body& a, const Body& b, double share, double turned_share);

}  // namespace auteur
