#include "stage/body.hpp"

#include "geometry/projection.hpp"
#include "geometry/refusal.hpp"
#include "world/bridge.hpp"

namespace auteur {

Status check(const Body& body) {
  const auto is_size = [](const std::optional<double>& size) { return !size || within(*size, 1e-4, tallest_body); };
  if (!is_place(body.feet)) return bad_value("a body's feet must be finite");
  if (!is_coordinate(body.yaw)) return bad_value("a body's yaw must be finite");
  if (!within(body.height, 1e-3, tallest_body)) return bad_value("a body's height must be from 0.001 to 10,000 m");
  if (!is_size(body.radius)) return bad_value("a body's radius must be from 0.0001 to 10,000 m");
  if (body.head && !within(distance(to_glm(*body.head), to_glm(body.feet)), 0, farthest_from_feet))
    return bad_value("a body's head must be finite, and near its feet");
  if (body.kind < BodyKind::person || body.kind > BodyKind::prop)
    return bad_value("a body's kind must be person, animal, vehicle, ball or prop");
  if (!is_coordinate(body.pitch) || !is_coordinate(body.roll) || !is_coordinate(body.head_yaw.value_or(0)))
    return bad_value("a body's pitch, roll and head yaw must be finite");
  if (!is_size(body.length) || !is_size(body.head_size))
    return bad_value("a body's length and head size must be from 0.0001 to 10,000 m");
  return {};
}

Status Body::set_rotation(const Quat& rotation, const Axes& axes) {
  if (!is_rotation(rotation)) return bad_value("a body's rotation must be a unit quaternion");
  Bridge bridge;
  if (const Status status = bridge.set_axes(axes, {}); !status) return status;
  const auto turned_by_it = [&](const Vec3& direction) {
    return to_glm(
        bridge.inner_direction(to_plain(normalize(to_glm(rotation)) * to_glm(bridge.host_direction(direction)))));
  };
  const dvec3 front = turned_by_it({0, 0, 1});
  const dvec3 top = turned_by_it({0, 1, 0});
  // A nose that points straight up or down has no yaw of its own, so the top gives it.
  const Body level{.yaw = to_degrees(yaw_of(unit_or(level_part(front), -top * front.y))),
                   .pitch = to_degrees(elevation_of(front))};
  const dvec3 leaning = top * axes_of(level);
  yaw = bridge.other_yaw(level.yaw);
  pitch = level.pitch;
  roll = to_degrees(std::atan2(-leaning.x, leaning.y));
  return {};
}

glm::dmat3 axes_of(const Body& body) {
  glm::dquat turn = glm::angleAxis(to_radians(body.yaw), dvec3(0, 1, 0));
  if (!is_upright(body))
    turn *=
        glm::angleAxis(to_radians(-body.pitch), dvec3(1, 0, 0)) * glm::angleAxis(to_radians(body.roll), dvec3(0, 0, 1));
  return glm::mat3_cast(turn);
}

dvec3 usual_head_of(const Body& body) {
  if (!has_face(body)) return point_on(body, 0.5);
  const double head_size = std::min(head_size_of(body), body.height);
  const dvec3 eyes = point_on(body, 1 - above_the_eyes * head_size / body.height);
  if (body.kind == BodyKind::person) return eyes;
  return eyes + axes_of(body)[2] * std::max((size_of(body).z - head_size) / 2, 0.0);
}

std::array<dvec3, 8> box_corners(const Body& body) {
  const glm::dmat3 axes = axes_of(body);
  std::array<dvec3, 8> corners{};
  for (unsigned corner = 0; corner < corners.size(); ++corner) {
    const dvec3 share((corner & 1U) - 0.5, (corner >> 1U) & 1U, (corner >> 2U) - 0.5);
    corners.at(corner) = to_glm(body.feet) + axes * (share * size_of(body));
  }
  return corners;
}

double distance_to_box(const Body& body, const dvec3& place) {
  return length(glm::max(glm::abs((place - point_on(body, 0.5)) * axes_of(body)) - size_of(body) / 2.0, 0.0));
}

// The size that counts is that of the hole which the body could go through. Everything within half a doubling of a
// person's height shares one scale, so that a game's settings mean what they say for any ordinary character. From a
// whole doubling on, the scale is in proportion, and between the two it catches up.
double scale_of(const Body& body, double full_height) {
  const double size = body.kind == BodyKind::person ? full_height : std::max(full_height, 2 * body.radius);
  const double ratio = size / Body{}.height;
  if (ratio <= 0.5 || ratio >= 2) return ratio;
  return ratio < 1 ? std::min(2 * ratio * ratio, 1.0) : std::max(ratio * ratio / 2, 1.0);
}

}  // namespace auteur
