#include "edit/transit.hpp"

namespace auteur {
namespace {

constexpr double cruise = 1.6;         // Body heights a second.
constexpr double arrival = 0.35;       // s in which it means to close what is left.
constexpr double response = 0.15;      // s in which the forces give it the velocity that they want.
constexpr double keep_away = 0.3;      // Body heights from the level.
constexpr double containment = 40;     // 1/s²
constexpr double grazing = 0.05;       // The sine of the shallowest approach to a wall that is allowed for.
constexpr double longest_step = 0.02;  // s

// Algorithm 2. A World lists no obstacles, so they are felt for along the axes. Near one, `wanted` loses its part
// toward it: a surface that lies far behind a wall would draw the particle through.
dvec3 containment_force(const World& world, const Transit& transit, double reach, dvec3& wanted) {
  dvec3 force(0);
  for (int axis = 0; axis < 6; ++axis) {
    dvec3 way(0);
    way[axis / 2] = axis % 2 == 0 ? 1 : -1;
    const auto hit = world.raycast(to_plain(transit.place), to_plain(way),
                                   reach + arrival * std::max(dot(transit.velocity, way), 0.0), blocks_camera);
    if (!hit) continue;
    const dvec3 normal = faceforward(to_glm(hit->normal), way, to_glm(hit->normal));
    wanted -= normal * std::min(dot(wanted, normal) + std::max(hit->distance - reach, 0.0) / arrival, 0.0);
    force += normal * std::max(reach - (hit->distance + response * dot(transit.velocity, normal)), 0.0);
  }
  return force * containment;
}

// From the centre, in a direction whose angle to the axis has this sine.
double arc_radius(double bulge, double half_span, double sine) {
  return bulge * sine + std::hypot(bulge * sine, half_span);
}

// The way to the surface, as far as the level leaves it open. The rest would hold the particle against a wall.
dvec3 open_way(const World& world, const dvec3& from, const dvec3& to, double reach) {
  const dvec3 way = unit_or(to - from, dvec3(up));
  const auto hit = world.raycast(to_plain(from), to_plain(way), distance(from, to) + reach / grazing, blocks_camera);
  if (!hit) return to - from;
  const double margin = reach / std::max(std::abs(dot(to_glm(hit->normal), way)), grazing);
  return way * std::clamp(hit->distance - margin, 0.0, distance(from, to));
}

}  // namespace

Surface::Surface(const dvec3& first, const dvec3& second, const dvec3& through, double least_distance)
    : centre_((first + second) / 2.0),
      axis_(unit_or(second - first, dvec3(0))),
      half_span_(distance(first, second) / 2),
      bulge_(0),
      least_distance_(least_distance) {
  const dvec3 offset = through - centre_;
  const double off_axis = length(offset - axis_ * dot(offset, axis_));
  // How far from the axis the centre of the circle through all three is. Near the axis it would run away.
  bulge_ =
      std::clamp((dot(offset, offset) - squared(half_span_)) / (2 * std::max(off_axis, 1e-9)), 0.0, length(offset));
  least_distance_ = std::max(least_distance, std::min(distance(through, first), distance(through, second)) / 2);
  // Where the bulge was held back, the arc is swollen to pass through the point all the same.
  swell_ = std::max(
      length(offset) / std::max(arc_radius(bulge_, half_span_, off_axis / std::max(length(offset), 1e-9)), 1e-9), 1.0);
}

dvec3 Surface::projection(const dvec3& point) const {
  const dvec3 way = unit_or(point - centre_, dvec3(0, 0, 1));
  const double cosine = std::abs(dot(way, axis_));
  const double sine = std::sqrt(std::max(1 - squared(cosine), 0.0));
  const double on_arc = swell_ * arc_radius(bulge_, half_span_, sine);
  const double past_the_nearer =
      half_span_ * cosine + std::sqrt(std::max(squared(least_distance_) - squared(half_span_ * sine), 0.0));
  return centre_ + way * std::max(on_arc, past_the_nearer);
}

void Transit::advance(const World& world, const Surface& surface, const dvec3& destination, double size, double dt) {
  const int substeps = static_cast<int>(std::ceil(dt / longest_step));
  for (int i = 0; i < substeps; ++i) {
    // Algorithm 1: to the left or the right, by the way round that is left to go, and up or down.
    const dvec3 foot = surface.projection(place);
    const dvec3 arm = foot - surface.centre();
    const double turn = wrap_angle(yaw_of(destination - surface.centre()) - yaw_of(arm));
    // It turns about the centre. The surface's own tangent leads outward near the axis, and along a wall never back.
    const dvec3 along = cross(dvec3(up), arm) * turn + dvec3(up) * (destination.y - foot.y);
    dvec3 wanted = limit_length(open_way(world, place, foot, keep_away * size) / arrival, 2 * cruise * size) +
                   limit_length(along / arrival, cruise * size);
    const dvec3 away = containment_force(world, *this, keep_away * size, wanted);
    velocity += ((wanted - velocity) / response + away) * (dt / substeps);
    place += velocity * (dt / substeps);
  }
}

}  // namespace auteur
