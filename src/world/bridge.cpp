#include "world/bridge.hpp"

#include "geometry/projection.hpp"
#include "geometry/refusal.hpp"

namespace auteur {
namespace {

// The columns are the cross of the other two, `top`, and `ahead` made square to it. Nothing if there are no such.
std::optional<glm::dmat3> basis_of(const Vec3& top, const Vec3& ahead) {
  if (!is_place(top) || !is_place(ahead)) return std::nullopt;
  const dvec3 y = unit_or(to_glm(top), dvec3(0));
  const dvec3 x = unit_or(cross(y, unit_or(to_glm(ahead), dvec3(0))), dvec3(0));
  return x == dvec3(0) ? std::nullopt : std::optional(glm::dmat3(x, y, cross(x, y)));
}

}  // namespace

Status Bridge::set_axes(const Axes& axes, const Vec3& pivot) {
  auto world = basis_of(axes.up, axes.forward);
  auto camera = basis_of(axes.camera_up, to_plain(-to_glm(axes.camera_forward)));
  if (!world || !camera) return bad_value("up and forward must be finite, not zero, and not along one line");
  if (!within(axes.units_per_metre, 1e-6, 1e6)) return bad_value("units_per_metre must be from 0.000001 to 1,000,000");
  if (!is_place(pivot)) return bad_value("the pivot must be finite");
  if (axes.left_handed) (*world)[0] *= -1, (*camera)[0] *= -1;
  const dvec3 kept = to_glm(inner(pivot));
  turn_ = transpose(*world);
  camera_ = *camera;
  units_ = axes.units_per_metre;
  mirrored_ = axes.left_handed;
  origin_ = to_glm(pivot) - kept * turn_ * units_;
  settle();
  return {};
}

Status Bridge::shift(const Vec3& offset) {
  if (!is_place(offset) || !is_place(to_plain(origin_ + to_glm(offset)))) return bad_value("the offset must be finite");
  origin_ += to_glm(offset);
  shifted_ += to_glm(offset);
  settle();
  return {};
}

Bridge Bridge::scaled(double scale) const {
  Bridge bridge = *this;
  bridge.units_ *= scale;
  bridge.plain_ = plain_ && scale == 1;
  return bridge;
}

void Bridge::settle() {
  plain_ = turn_ == glm::dmat3(1) && camera_ == glm::dmat3(1) && origin_ == dvec3(0) && units_ == 1;
}

Quat Bridge::inner(const Quat& rotation) const {
  return plain_ ? rotation : to_plain(glm::quat_cast(turn_ * glm::mat3_cast(to_glm(rotation)) * camera_));
}

Quat Bridge::host(const Quat& rotation) const {
  return plain_ ? rotation
                : to_plain(glm::quat_cast(transpose(turn_) * glm::mat3_cast(to_glm(rotation)) * transpose(camera_)));
}

Box Bridge::inner(const Box& box) const {
  dvec3 low = to_glm(inner(box.min));
  dvec3 high = low;
  for (unsigned corner = 1; corner < 8; ++corner) {
    const dvec3 place =
        to_glm(inner(Vec3{((corner & 1U) != 0 ? box.max : box.min).x, ((corner & 2U) != 0 ? box.max : box.min).y,
                          ((corner & 4U) != 0 ? box.max : box.min).z}));
    low = glm::min(low, place);
    high = glm::max(high, place);
  }
  return {to_plain(low), to_plain(high)};
}

// A pitch and a roll are told by the body's own nose and side, so they are the same in any axes.
Body Bridge::converted(Body body, const auto& place_of, const auto& length_of) const {
  body.feet = place_of(body.feet);
  body.yaw = other_yaw(body.yaw);
  body.height = length_of(body.height);
  body.radius = length_of(body.radius);
  if (body.head) body.head = place_of(*body.head);
  if (body.length) body.length = length_of(*body.length);
  if (body.head_size) body.head_size = length_of(*body.head_size);
  if (body.head_yaw) body.head_yaw = other_yaw(*body.head_yaw);
  return body;
}

Body Bridge::inner(const Body& body) const {
  if (plain_) return body;
  return converted(
      body, [&](const Vec3& place) { return inner(place); }, [&](double length) { return length / units_; });
}

Body Bridge::host(const Body& body) const {
  if (plain_) return body;
  return converted(
      body, [&](const Vec3& place) { return host(place); }, [&](double length) { return length * units_; });
}

Vec3 Bridge::carried_over(const Bridge& earlier, const Vec3& place) const {
  if (turn_ == earlier.turn_ && units_ == earlier.units_) return place;
  return inner(to_plain(to_glm(earlier.host(place)) + (shifted_ - earlier.shifted_)));
}

bool BridgedWorld::blocked(const Vec3& from, const Vec3& to, Mask mask) const {
  return world_.blocked(bridge_.host(from), bridge_.host(to), mask);
}

std::optional<Hit> BridgedWorld::raycast(const Vec3& from, const Vec3& direction, double length, Mask mask) const {
  const double units = bridge_.units_per_metre();
  const std::optional<Hit> hit =
      world_.raycast(bridge_.host(from), bridge_.host_direction(direction), length * units, mask);
  return hit ? std::optional(Hit{hit->distance / units, bridge_.inner_direction(hit->normal), hit->object})
             : std::nullopt;
}

bool BridgedWorld::overlaps(const Vec3& centre, double radius, Mask mask) const {
  return world_.overlaps(bridge_.host(centre), radius * bridge_.units_per_metre(), mask);
}

}  // namespace auteur
