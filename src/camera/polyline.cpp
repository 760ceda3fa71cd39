#include "camera/polyline.hpp"

namespace auteur {
namespace {

constexpr float trail_lift = 0.15F;  // Of the subject's height, above its chest.
constexpr int pursuit_queries = 8;
constexpr float pursuit_gain = 0.16F;  // The share of the gap to the subject that is closed in a step.

// The index of the trail's point for a step of the forecast.
int index_of(const Polyline& trail, int step) { return trail.size() - 1 - forecast_steps + step; }

}  // namespace

void Polyline::add(const vec3& point) {
  distances_.push(points_.empty() ? 0 : length() + distance(points_[size() - 1], point));
  points_.push(point);
}

Course Polyline::course(const Rig& rig, const Ahead<float>& distances) const {
  Course arms;
  int end = size() - 1;
  for (int step = forecast_steps; step >= 0; --step) {
    while (end > 1 && distances_[end - 1] > distances[step]) --end;
    const float share =
        (distances[step] - distances_[end - 1]) / std::max(distances_[end] - distances_[end - 1], 1e-6F);
    arms[step] = between(points_[end - 1], points_[end], std::clamp(share, 0.F, 1.F)) - rig.pivot[step];
  }
  return arms;
}

Polyline trail_of(const Rig& rig, const ScaledActor& lead, const dvec3& origin) {
  const vec3 lift = up * static_cast<float>(trail_lift * lead.body.height);
  Polyline trail;
  // The newest place may be later than the forecast's moment.
  for (int age = lead.trail_size() - 1; age > 0; --age) trail.add(vec3(lead.trail(age) - origin) + lift);
  for (const vec3& pivot : rig.pivot) trail.add(pivot + lift);
  return trail;
}

std::optional<Course> course_behind(const Rig& rig, const Polyline& trail, float behind) {
  Ahead<float> distances;
  for (int step = 0; step <= forecast_steps; ++step)
    distances[step] = trail.distance_to(index_of(trail, step)) - behind;
  return distances[0] >= 0 ? std::optional(trail.course(rig, distances)) : std::nullopt;
}

std::optional<Course> course_in_pursuit(Probe& probe, const Rig& rig, const Polyline& trail, float behind) {
  const int now = index_of(trail, 0);
  const int tries = std::min(pursuit_queries, probe.left() / 4);
  for (int tried = 1; tried <= tries; ++tried) {
    const int join = now - now * tried * (tried + tries) / (2 * tries * tries);
    if (probe.blocked(rig.eye, trail.point(join), blocks_camera)) continue;
    Polyline route;
    route.add(rig.eye);
    for (int i = join; i < trail.size(); ++i) route.add(trail.point(i));
    Ahead<float> distances;
    float gap = route.distance_to(index_of(route, 0)) - behind;
    for (int step = 0; step <= forecast_steps; ++step, gap *= 1 - pursuit_gain) {
      distances[step] = route.distance_to(index_of(route, step)) - behind - gap;
    }
    return route.course(rig, distances);
  }
  return std::nullopt;
}

}  // namespace auteur
