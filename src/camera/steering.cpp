#include "camera/steering.hpp"

#include "geometry/damping.hpp"
#include "geometry/projection.hpp"

namespace auteur {
namespace {

constexpr double fastest_turn = 8;  // rad/s. Faster than this is a flick, which is over at once.
constexpr double turn_lag = 0.03, turn_persistence = 0.25;  // s
constexpr double shortest_arm = 0.3;  // m. Closer than this, as in first person, the arm has no direction.
constexpr float nearest_target = 0.5F, farthest_target = 500;  // m

}  // namespace

void Steering::begin(const Pose& pose, const dvec3& pivot) {
  pose_ = pose;
  pivot_ = pivot;
  last_position_ = position();
  turn_rate_ = 0;
  held_ = {};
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

dvec2 Steering::hold(const dvec3& eye, const std::optional<dvec3>& target, double most) {
  dvec2 turn(0);
  if (eye != position()) {
    const dvec3 wanted = target.value_or(pivot_) - position();
    const dvec3 actual = target.value_or(pivot_) - eye;
    const double trust =
        std::clamp(std::min(length(level_part(wanted)), length(level_part(actual))) / shortest_arm - 1, 0.0, 1.0);
    turn = trust * dvec2(wrap_angle(yaw_of(actual) - yaw_of(wanted)), elevation_of(actual) - elevation_of(wanted));
  }
  const dvec2 change(wrap_angle(turn.x - held_.x), turn.y - held_.y);
  held_ = target || dot(change, change) <= squared(most) ? turn : held_ + limit_length(change, most);
  return held_;
}

Quat Steering::rotation(const dvec2& turn) const {
  if (turn == dvec2(0)) return pose_.rotation;
  const dvec3 right = unit_or(cross(forward_of(pose_.rotation), dvec3(up)), dvec3(1, 0, 0));
  return to_plain(
      normalize(glm::angleAxis(turn.x, dvec3(up)) * glm::angleAxis(turn.y, right) * to_glm(pose_.rotation)));
}

dvec3 Steering::crosshair(Probe& probe) const {
  const dvec3 forward = forward_of(pose_.rotation);
  const dvec3 muzzle = position() + forward * std::max(dot(pivot_ - position(), forward), 0.0);
  const auto contact = probe.left() > 0
                           ? probe.raycast(vec3(muzzle - probe.origin), vec3(forward), farthest_target, blocks_view)
                           : std::nullopt;
  return muzzle + forward * double{contact ? std::max(contact->distance, nearest_target) : farthest_target};
}

}  // namespace auteur
