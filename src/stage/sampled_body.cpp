#include "stage/sampled_body.hpp"

#include "geometry/projection.hpp"

namespace auteur {

void orient(Body& body, const glm::dquat& rotation) {
  constexpr double unseen_tilt = 0.01;  // Degrees. Rounding leaves this much in a body that stands upright.
  const dvec3 before(body.yaw, body.pitch, body.roll);
  body.set_rotation(to_plain(normalize(rotation)));
  const auto change_to = [&](const dvec3& angles) {
    const dvec3 change = angles - before;
    return dvec3(std::remainder(change.x, 360), std::remainder(change.y, 360), std::remainder(change.z, 360));
  };
  const dvec3 plain(body.yaw, body.pitch, body.roll), over_the_top(body.yaw + 180, 180 - body.pitch, body.roll + 180);
  const auto tilt = [](double degrees) { return std::abs(degrees) < unseen_tilt ? 0 : degrees; };
  // A body that is the right way up keeps the plain set, however sharply it has turned.
  const bool is_inverted = std::abs(body.roll) > 90;
  if (is_inverted && length(change_to(over_the_top)) < length(change_to(plain))) {
    body.yaw = std::remainder(over_the_top.x, 360);
    body.pitch = std::remainder(over_the_top.y, 360);
    body.roll = std::remainder(over_the_top.z, 360);
  }
  body.pitch = tilt(body.pitch);
  body.roll = tilt(body.roll);
}

Body body_between(const Body& a, const Body& b, double share, double turned_share) {
  const auto mix = [share](const auto& start, const auto& end) { return start + (end - start) * share; };
  const auto turn = [](double from, double to, double part) { return from + std::remainder(to - from, 360) * part; };
  Body body{to_plain(mix(to_glm(a.feet), to_glm(b.feet))), turn(a.yaw, b.yaw, turned_share), mix(a.height, b.height),
            mix(a.radius, b.radius)};
  body.kind = a.kind;
  if (!is_upright(a) || !is_upright(b)) {
    body.pitch = turn(a.pitch, b.pitch, share);
    body.roll = turn(a.roll, b.roll, share);
    orient(body, slerp(rotation_of(a), rotation_of(b), turned_share));
  }
  if (a.head || b.head) body.head = to_plain(mix(head_of(a), head_of(b)));
  if (a.length || b.length) body.length = mix(size_of(a).z, size_of(b).z);
  if (a.head_size || b.head_size) body.head_size = mix(head_size_of(a), head_size_of(b));
  if (a.head_yaw || b.head_yaw) body.head_yaw = turn(a.head_yaw.value_or(a.yaw), b.head_yaw.value_or(b.yaw), share);
  return body;
}

}  // namespace auteur
