#include "camera/steering.hpp"

#include "geometry/damping.hpp"
#include "geometry/projection.hpp"

namespace auteur {
namespace {

constexpr double fastest_turn = 8;  // rad/s. Faster than this is a flick, which is over at once.
constexpr double turn_lag = 0.03, turn_persistence = 0.25;  // s
constexpr double shortest_arm = 0.3;  // m. Closer than this, as in first person, the arm has no direction.

}  // namespace

void Steering::begin(const Pose& pose, const dvec3& pivot) {
  pose_ = pose;
  pivot_ = pivot;
  last_position_ = position();
  turn_rate_ = 0;
}

vec3 Steering::take(const Pose& pose, const dvec3& pivot, double dt) {
  const dvec3 before = level_part(position() - pivot_);
  last_position_ = position();
  pose_ = pose;
  pivot_ = pivot;
  const dvec3 after = level_part(position() - pivot_);
  const bool has_direction = std::min(dot(before, before), dot(after, after)) > squared(shortest_arm);
  const double turn = has_direction ? angle_of(cross(before, after).y, dot(before, after)) : 0;
  const double surprise = turn - turn_rate_ * dt;
  if (dt > 0) {
    turn_rate_ = std::abs(turn) > fastest_turn * dt ? 0 : between(turn_rate_, turn / dt, share_closed(dt, turn_lag));
    if (std::abs(turn_rate_) < 1e-4) turn_rate_ = 0;
  }
  return surprise == 0 ? vec3(0, 0, 1) : direction_at(static_cast<float>(surprise));
}

Ahead<vec3> Steering::forecast(const Figure& lead, const dvec3& origin, float interval, double ago) const {
  // A flick shows at once, so the plan must not be made for a place half way through it.
  const bool flicked = distance(position(), last_position_) > length(position() - pivot_) / 2;
  Ahead<vec3> path;
  path[0] = vec3(between(position(), last_position_, flicked ? 0 : ago) - origin);
  const vec3 arm = path[0] - lead.chest(0);
  const double closed = share_closed(double{interval}, turn_persistence);
  double turn = 0;
  for (int step = 1; step <= forecast_steps; ++step) {
    turn += (turn_rate_ * turn_persistence - turn) * closed;
    path[step] =
        path[0] + (lead.chest(step) - lead.chest(0)) + (turned(arm, direction_at(static_cast<float>(turn))) - arm);
  }
  return path;
}

Quat Steering::rotation_from(const dvec3& eye, const dvec2& more) const {
  if (eye == position() && more == dvec2(0)) return pose_.rotation;
  const dvec3 wanted = pivot_ - position();
  const dvec3 actual = pivot_ - eye;
  const double trust =
      std::clamp(std::min(length(level_part(wanted)), length(level_part(actual))) / shortest_arm - 1, 0.0, 1.0);
  const double pan = more.x + trust * wrap_angle(yaw_of(actual) - yaw_of(wanted));
  const double tilt = more.y + trust * (elevation_of(actual) - elevation_of(wanted));
  const dvec3 right = unit_or(cross(forward_of(pose_.rotation), dvec3(up)), dvec3(1, 0, 0));
  return to_plain(normalize(glm::angleAxis(pan, dvec3(up)) * glm::angleAxis(tilt, right) * to_glm(pose_.rotation)));
}

}  // namespace auteur
