// The vectors used inside the library, and their conversions from and to the public ones.
#pragma once
#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <numbers>

#include "auteur/space.hpp"

namespace auteur {

using glm::dvec2;
using glm::dvec3;  // A place in the world.
using glm::vec2;
using glm::vec3;  // A direction, or a place relative to a nearby origin.

inline constexpr double pi = std::numbers::pi;
inline constexpr vec3 up{0, 1, 0};

inline dvec3 to_glm(const Vec3& v) { return {v.x, v.y, v.z}; }
inline Vec3 to_plain(const dvec3& v) { return {v.x, v.y, v.z}; }

template <class T>
constexpr T to_radians(T degrees) {
  return degrees * (std::numbers::pi_v<T> / 180);
}
template <class T>
constexpr T to_degrees(T radians) {
  return radians * (180 / std::numbers::pi_v<T>);
}
template <class T>
constexpr T squared(T value) {
  return value * value;
}

/// The same angle, from -pi to pi.
template <class T>
T wrap_angle(T radians) {
  return std::abs(radians) <= std::numbers::pi_v<T> ? radians : std::remainder(radians, 2 * std::numbers::pi_v<T>);
}

/// Whether a number can be a coordinate: finite, and small enough to leave a double a tenth of a millimetre.
inline bool is_coordinate(double value) { return std::abs(value) <= 1e11; }
inline bool is_place(const Vec3& v) { return is_coordinate(v.x) && is_coordinate(v.y) && is_coordinate(v.z); }

template <class V>
inline V limit_length(const V& v, typename V::value_type most) {
  const auto length_squared = dot(v, v);
  return length_squared <= most * most ? v : v * (most / std::sqrt(length_squared));
}

template <class V>
inline V unit_or(const V& v, const V& fallback) {
  const auto length_squared = dot(v, v);
  return length_squared > 1e-12F ? v / std::sqrt(length_squared) : fallback;
}

template <class V>
V level_part(const V& v) {
  return {v.x, 0, v.z};
}

/// The unit vector at `yaw` (0 is +Z, a quarter turn is +X) and `elevation` above level, in radians.
inline vec3 direction_at(float yaw, float elevation = 0) {
  const float level = std::cos(elevation);
  return {std::sin(yaw) * level, std::sin(elevation), std::cos(yaw) * level};
}

/// atan2 at a fifth of the library's cost, within float precision (Abramowitz and Stegun, 4.4.49).
inline float angle_of(float y, float x) {
  constexpr float half_turn = std::numbers::pi_v<float>;
  const float ratio = std::min(std::abs(x), std::abs(y)) / std::max(std::max(std::abs(x), std::abs(y)), 1e-30F);
  const float s = ratio * ratio;
  const float s2 = s * s;
  const float low = (1 - 0.3333314528F * s) + s2 * (0.1999355085F - 0.1420889944F * s);
  const float high =
      (0.1065626393F - 0.0752896400F * s) + s2 * (0.0429096138F - 0.0161657367F * s + 0.0028662257F * s2);
  float angle = ratio * (low + s2 * s2 * high);
  angle = std::abs(y) > std::abs(x) ? half_turn / 2 - angle : angle;
  return std::copysign(x < 0 ? half_turn - angle : angle, y);
}
inline double angle_of(double y, double x) { return std::atan2(y, x); }

template <class V>
auto yaw_of(const V& v) {
  return angle_of(v.x, v.z);
}
template <class V>
auto elevation_of(const V& v) {
  return angle_of(v.y, std::sqrt(v.x * v.x + v.z * v.z));
}

template <class V, class T>
V between(const V& a, const V& b, T share) {
  return a + (b - a) * share;
}

/// `v` turned about the up axis by the yaw of the level unit vector `turn`.
inline vec3 turned(const vec3& v, const vec3& turn) {
  return {v.x * turn.z + v.z * turn.x, v.y, v.z * turn.z - v.x * turn.x};
}

template <class V>
V nearest_on_segment(const V& point, const V& a, const V& b) {
  using T = typename V::value_type;
  const V along = b - a;
  return a + along * std::clamp(dot(point - a, along) / std::max(dot(along, along), T(1e-12)), T(0), T(1));
}

}  // namespace auteur
