// How far a view misses each kind of goal, from 0 (met) to 1, and the score that a user is told for it.
// After Burelli 2012, equations 3.1 to 3.5, changed so that every goal can be met exactly.
#pragma once
#include "geometry/vector.hpp"

namespace auteur {

/// Equation 3.3.
inline float visibility_miss(float wanted, float seen) { return std::abs(wanted - seen); }

/// Equation 3.2. Size on screen goes inversely with distance, so the ratio of distances serves.
inline float size_miss(float wanted_distance, float distance) {
  return 1 - std::min(distance, wanted_distance) / std::max(distance, wanted_distance);
}

/// Equation 3.1's first factor, taken in the level plane. `sight` runs from the subject to the camera, and `bearing`
/// is a level unit vector. It falls nearly in proportion to the angle, so that it slopes even on the opposite side.
inline float bearing_score(const vec3& sight, const vec3& bearing) {
  const float level = std::sqrt(sight.x * sight.x + sight.z * sight.z) + 1e-9F;
  const float half_cosine = (sight.x * bearing.x + sight.z * bearing.z) / (2 * level);
  return (1 + std::sqrt(std::abs(0.5F + half_cosine)) - std::sqrt(std::abs(0.5F - half_cosine))) / 2;
}

/// Its second factor. `rise` is the sine of the wanted elevation.
inline float elevation_score(const vec3& sight, float rise) {
  return 1 - std::min(std::abs(sight.y / (length(sight) + 1e-9F) - rise), 1.F);
}

/// Equation 3.4, for an error in screen units, whose frame is 2 wide and 2 high.
inline float screen_miss(const vec2& error) {
  return std::min(length(error) / (2 * std::numbers::sqrt2_v<float>), 1.F);
}

/// Equation 3.5, with the distance to the region. A World has no size to divide by, so half is lost at 2 m.
inline float region_miss(float outside) {
  constexpr float half_lost_at = 2;
  return outside / (outside + half_lost_at);
}

inline float region_miss(const vec3& eye, const vec3& min, const vec3& max) {
  return region_miss(distance(eye, glm::clamp(eye, min, max)));
}

/// The score that a user is told for a miss. It is 1 for none, a half for the least miss that anyone would notice, and
/// nearly 0 for twice that. The misses above slope all the way, to guide a search, so they stay small in a wrong
/// picture.
inline double grade(double miss, double plain_miss) { return std::exp2(-squared(miss / plain_miss)); }

/// The misses that anyone would notice.
inline constexpr double plainly_off_mark = 0.25;  ///< In screen units.
inline constexpr double plainly_off_bearing = to_radians(35.0), plainly_off_elevation = to_radians(20.0);
inline constexpr double plainly_outside = 0.5;  ///< m from a region.

/// The score for a size, given any two lengths that are in its ratio to the wanted size.
inline double size_grade(double wanted, double actual) {
  constexpr double next_size = 1.35;  // About the ratio of one shot size to the next.
  return grade(std::log(std::max(actual, 1e-9) / wanted), std::log(next_size));
}

}  // namespace auteur
