#include "level/geometry.hpp"

#include <limits>

namespace soak {
namespace {

Vec3 cross(const Vec3& a, const Vec3& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

}  // namespace

Vec3 nearest_on_segment(const Vec3& from, const Vec3& to, const Vec3& point) {
  const Vec3 along = to - from;
  const double squared = dot(along, along);
  return squared == 0 ? from : from + along * std::clamp(dot(point - from, along) / squared, 0.0, 1.0);
}

auteur::Pose looking_at(const Vec3& eye, const Vec3& target) {
  const Vec3 back = eye - target;
  const double yaw = std::atan2(back.x, back.z) / 2, pitch = std::atan2(-back.y, length(flat(back))) / 2;
  return {eye,
          {std::cos(yaw) * std::sin(pitch), std::sin(yaw) * std::cos(pitch), -std::sin(yaw) * std::sin(pitch),
           std::cos(yaw) * std::cos(pitch)}};
}

bool in_frame(const auteur::Pose& pose, double fov_y, double aspect, const Vec3& point) {
  const Vec3 axis{-pose.rotation.x, -pose.rotation.y, -pose.rotation.z}, offset = point - pose.position;
  const Vec3 seen = offset + cross(axis, cross(axis, offset) + offset * pose.rotation.w) * 2;
  const double half_height = -seen.z * std::tan(fov_y / 2);
  return std::abs(seen.y) < half_height && std::abs(seen.x) < half_height * aspect;
}

double signed_distance(const Vec3& half, const Vec3& point) {
  const double beyond = std::max({std::abs(point.x) - half.x, std::abs(point.y) - half.y, std::abs(point.z) - half.z});
  return beyond <= 0 ? beyond : length(point - clamp_to(point, half));
}

std::optional<Contact> first_contact(const Vec3& half, const Vec3& from, const Vec3& to) {
  constexpr double endless = std::numeric_limits<double>::infinity();
  Contact enters{-endless, {}}, leaves{endless, {}};
  const auto clip = [&](double size, double start, double end, const Vec3& normal) {
    if (std::min(start, end) > size || std::max(start, end) < -size) return false;
    if (start == end) return true;
    const double scale = 1 / (end - start), middle = -start * scale, spread = std::abs(size * scale);
    if (middle - spread > enters.share) enters = {middle - spread, normal};
    if (middle + spread < leaves.share) leaves = {middle + spread, normal};
    return enters.share <= leaves.share;
  };
  if (!clip(half.y, from.y, to.y, {0, 1, 0}) || !clip(half.x, from.x, to.x, {1, 0, 0}) ||
      !clip(half.z, from.z, to.z, {0, 0, 1})) {
    return std::nullopt;
  }
  const Contact& first = enters.share >= 0 ? enters : leaves;
  return first.share >= 0 && first.share <= 1 ? std::optional(first) : std::nullopt;
}

}  // namespace soak
