// The pinhole camera and the orthographic one. This is the only projection in the project.
#pragma once
#include <glm/gtc/quaternion.hpp>

#include "auteur/shot.hpp"
#include "geometry/vector.hpp"

namespace auteur {

inline glm::dquat to_glm(const Quat& q) { return {q.w, q.x, q.y, q.z}; }
inline Quat to_plain(const glm::dquat& q) { return {q.x, q.y, q.z, q.w}; }

/// Whether a quaternion is of unit length, but for rounding.
inline bool is_rotation(const Quat& q) { return std::abs(dot(to_glm(q), to_glm(q)) - 1) <= 0.01; }

/// Half the width and height of a perspective frame, one metre in front of the lens.
inline dvec2 half_frame(const Lens& lens) {
  const double half_height = std::tan(to_radians(lens.fov_y) / 2);
  return {half_height * lens.aspect, half_height};
}

/// The same for a perspective lens whose frame is as large as this lens's, at `depth` metres in front of it.
inline dvec2 half_frame(const Lens& lens, double depth) {
  return lens.orthographic ? dvec2(lens.aspect, 1) * (lens.ortho_height / (2 * depth)) : half_frame(lens);
}

/// The lens with which a camera that finds its own place plans a shot.
inline Lens in_perspective(Lens lens) {
  lens.orthographic = false;
  return lens;
}

/// The rotation, with a level horizon, of a camera that looks along `direction_at(yaw, pitch)`.
inline Quat rotation_at(double yaw, double pitch) {
  // A camera looks down -Z, which is half a turn from yaw 0.
  const double pan_sin = std::cos(yaw / 2);
  const double pan_cos = -std::sin(yaw / 2);
  const double tilt_sin = std::sin(pitch / 2);
  const double tilt_cos = std::cos(pitch / 2);
  return {pan_cos * tilt_sin, pan_sin * tilt_cos, -pan_sin * tilt_sin, pan_cos * tilt_cos};
}

inline dvec3 forward_of(const Quat& rotation) { return to_glm(rotation) * dvec3(0, 0, -1); }

/// A camera's own axes, as unit vectors.
template <class Vector>
struct ViewAxes {
  /// A line from the eye, as its parts to the right, up and ahead.
  [[nodiscard]] Vector in_view(const Vector& sight) const {
    return {dot(sight, right), dot(sight, top), dot(sight, forward)};
  }

  Vector right{}, top{}, forward{};
};

/// A camera's eye and axes, ready to project many points.
struct Projection : ViewAxes<dvec3> {
  Projection(const dvec3& from, const Quat& rotation, const dvec2& half_size) : eye(from), half(half_size) {
    const glm::dmat3 axes = glm::mat3_cast(to_glm(rotation));
    right = axes[0];
    top = axes[1];
    forward = -axes[2];
  }
  Projection(const Pose& pose, const Lens& lens)
      : Projection(to_glm(pose.position), pose.rotation, half_frame(lens, 1)) {
    orthographic = lens.orthographic;
  }

  /// Screen x and y, from -1 to 1 inside the frame, and depth in metres. Only a positive depth is in front.
  [[nodiscard]] dvec3 project(const dvec3& point) const {
    const dvec3 seen = in_view(point - eye);
    const double divisor = spread_at(std::max(std::abs(seen.z), 1e-9));
    return {seen.x / (half.x * divisor), seen.y / (half.y * divisor), seen.z};
  }

  [[nodiscard]] bool contains(const dvec3& point) const {
    const dvec3 seen = in_view(point - eye);
    const dvec2 reach = half * spread_at(seen.z);
    return seen.z >= 0 && std::abs(seen.x) <= reach.x && std::abs(seen.y) <= reach.y;
  }

  /// How many times as large the frame is at a depth as it is at one metre.
  [[nodiscard]] double spread_at(double depth) const { return orthographic ? 1 : depth; }

  /// The point that appears at a screen position, at a depth.
  [[nodiscard]] dvec3 point_at(const dvec2& screen, double depth) const {
    return eye + forward * depth + (right * (screen.x * half.x) + top * (screen.y * half.y)) * spread_at(depth);
  }

  /// Where the line of sight to a point starts.
  [[nodiscard]] dvec3 eye_for(const dvec3& point) const {
    return orthographic ? point - forward * std::max(dot(point - eye, forward), 0.0) : eye;
  }

  /// The direction through a screen position of a perspective frame. Its component along `forward` is 1.
  [[nodiscard]] dvec3 ray(const dvec2& screen) const {
    return forward + right * (screen.x * half.x) + top * (screen.y * half.y);
  }

  dvec3 eye;
  dvec2 half;  ///< Half the frame's width and height, at one metre.
  bool orthographic = false;
};

}  // namespace auteur
