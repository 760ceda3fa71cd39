// Where to look for a better viewpoint. The Scout and the `auteur` solver both draw their proposals here.
// An arm runs from a subject to the camera.
#pragma once
#include <optional>

#include "geometry/random.hpp"

namespace auteur {

/// So many of the first candidates are fixed turns of the wanted arm: itself, then the nearest, then the far side.
inline constexpr int swept_candidates = 22;

/// The arm to try after `tried` others, given the one that the goals want in the open and the best so far.
vec3 candidate_arm(int tried, const vec3& wanted, const std::optional<vec3>& best, Random& random);

/// A random move of up to half of `range`, and usually far less.
vec3 nudge(float range, Random& random);

}  // namespace auteur
