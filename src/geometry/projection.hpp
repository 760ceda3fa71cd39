// The pinhole camera. This is the only projection in the project.
#pragma once
#include <glm/gtc/quaternion.hpp>

#include "auteur/shot.hpp"
#include "geometry/vector.hpp"

namespace auteur {

inline glm::dquat to_glm(const Quat& q) { return {q.w, q.x, q.y, q.z}; }
inline Quat to_plain(const glm::dquat& q) { return {q.x, q.y, q.z, q.w}; }

/// Half the frame's width and height, one metre in front of the lens.
inline dvec2 half_frame(const Lens& lens) {
  const double half_height = std::tan(to_radians(lens.fov_y) / 2);
  return {half_height * lens.aspect, half_height};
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
  Projection(const Pose& pose, const Lens& lens) : Projection(to_glm(pose.position), pose.rotation, half_frame(lens)) {}

  /// Screen x and y, from -1 to 1 inside the frame, and depth in metres. Only a positive depth is in front.
  [[nodiscard]] dvec3 project(const dvec3& point) const {
    const dvec3 seen = in_view(point - eye);
    const double divisor = std::max(std::abs(seen.z), 1e-9);
    return {seen.x / (half.x * divisor), seen.y / (half.y * divisor), seen.z};
  }

  [[nodiscard]] bool contains(const dvec3& point) const {
    const dvec3 seen = in_view(point - eye);
    return std::abs(seen.x) <= half.x * seen.z && std::abs(seen.y) <= half.y * seen.z;
  }

  /// The direction through a screen position. Its component along `forward` is 1.
  [[nodiscard]] dvec3 ray(const dvec2& screen) const {
    return forward + right * (screen.x * half.x) + top * (screen.y * half.y);
  }

  dvec3 eye;
  dvec2 half;
};

}  // namespace auteur
