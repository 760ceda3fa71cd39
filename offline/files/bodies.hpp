// What takes and scenes both need in order to fill in a Body.
#pragma once
#include <array>
#include <glm/gtc/quaternion.hpp>
#include <string_view>

#include "stage/body.hpp"

namespace auteur {

/// The word for each BodyKind, in order.
inline constexpr std::array<std::string_view, 5> kind_words{"person", "animal", "vehicle", "ball", "prop"};
inline constexpr std::string_view kind_advice = "write person, animal, vehicle, ball or prop";

inline std::string_view word_for(BodyKind kind) { return kind_words.at(static_cast<std::size_t>(kind)); }
/// The word's case does not matter.
std::optional<BodyKind> kind_named(std::string_view word);

inline glm::dquat rotation_of(const Body& body) { return glm::quat_cast(axes_of(body)); }

/// Gives the body this rotation. Two sets of yaw, pitch and roll make each rotation, and it takes the set that is
/// nearer to the one that it has, so that its angles change smoothly through a loop.
void orient(Body& body, const glm::dquat& rotation);

/// The eight corners of the body's box.
std::array<dvec3, 8> box_corners(const Body& body);

}  // namespace auteur
