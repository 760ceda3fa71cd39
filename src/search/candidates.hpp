// Places that are worth trying for a shot, before anything is known of the level. An arm runs from a subject to the
// camera.
#pragma once
#include "geometry/random.hpp"

namespace auteur {

/// The number of fixed turns of the wanted arm: itself, then the nearest, then the far side.
inline constexpr int swept_candidates = 22;

/// One of those turns of the arm that the goals want in the open.
vec3 swept_arm(int index, const vec3& wanted);

/// A random arm that suits the goals: one of the fixed turns, the nearer the likelier, or any of about the same length.
vec3 likely_arm(const vec3& wanted, Random& random);

/// A random move of up to half of `range`, and usually far less.
vec3 nudge(float range, Random& random);

}  // namespace auteur
