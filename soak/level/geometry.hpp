// Vectors, and boxes that turn about the vertical. Angles are radians.
#pragma once
#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include "auteur/space.hpp"

namespace soak {

using auteur::Vec3;

inline constexpr double pi = std::numbers::pi, degree = pi / 180;

inline Vec3 operator+(const Vec3& a, const Vec3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Vec3 operator-(const Vec3& a, const Vec3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Vec3 operator*(const Vec3& a, double k) { return {a.x * k, a.y * k, a.z * k}; }
inline double dot(const Vec3& a, const Vec3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline double length(const Vec3& a) { return std::sqrt(dot(a, a)); }
inline Vec3 flat(const Vec3& a) { return {a.x, 0, a.z}; }
inline Vec3 up(double height) { return {0, height, 0}; }
inline Vec3 heading(double yaw) { return {std::sin(yaw), 0, std::cos(yaw)}; }
inline Vec3 clamp_to(const Vec3& a, const Vec3& half) {
  return {std::clamp(a.x, -half.x, half.x), std::clamp(a.y, -half.y, half.y), std::clamp(a.z, -half.z, half.z)};
}

Vec3 nearest_on_segment(const Vec3& from, const Vec3& to, const Vec3& point);
/// An upright camera at `eye` that looks at `target`.
auteur::Pose looking_at(const Vec3& eye, const Vec3& target);
/// Whether the point is in front of the camera and within its frame.
bool in_frame(const auteur::Pose& pose, double fov_y, double aspect, const Vec3& point);

/// An origin and a turn about the vertical.
struct Placement {
  Placement() = default;
  Placement(const Vec3& place, double turn) : origin(place), yaw(turn), sine(std::sin(turn)), cosine(std::cos(turn)) {}

  [[nodiscard]] Vec3 turned(const Vec3& v) const { return {cosine * v.x + sine * v.z, v.y, cosine * v.z - sine * v.x}; }
  [[nodiscard]] Vec3 unturned(const Vec3& v) const {
    return {cosine * v.x - sine * v.z, v.y, cosine * v.z + sine * v.x};
  }
  [[nodiscard]] Vec3 to_world(const Vec3& point) const { return origin + turned(point); }
  [[nodiscard]] Vec3 to_local(const Vec3& point) const { return unturned(point - origin); }

  Vec3 origin;
  double yaw = 0, sine = 0, cosine = 1;
};

/// The distance from a point to the surface of a box round the origin. It is negative inside.
double signed_distance(const Vec3& half, const Vec3& point);

struct Contact {
  double share;  ///< How far along the segment it is, from 0 to 1.
  Vec3 normal;
};

/// Where a segment first meets the surface of a hollow box round the origin, from either side.
std::optional<Contact> first_contact(const Vec3& half, const Vec3& from, const Vec3& to);

}  // namespace soak
