#include "camera/steering.hpp"

#include <utility>

#include "geometry/damping.hpp"
#include "geometry/projection.hpp"

namespace auteur {
namespace {

constexpr double fastest_turn = 8;  // rad/s. Faster than this is a flick, which is over at once.
constexpr double turn_lag = 0.03, turn_persistence = 0.25;  // s
constexpr double shortest_arm = 0.3;   // m. Closer than this, as in first person, the arm has no direction.
constexpr double least_jump = 0.5;     // m in one frame, beyond where the pose was going.
constexpr double drift = 0.2;          // Of half the frame.
constexpr float momentum_lag = 0.08F;  // s for which a pose goes on as it is, before it goes as its subject does.
constexpr float nearest_target = 0.5F, farthest_target = 500;  // m

}  // namespace

void Steering::begin(const Pose& pose, const dvec3& pivot) {
  pose_ = pose;
  pivot_ = pivot;
  last_position_ = position();
  turn_rate_ = 0;
  velocity_.reset();
}

Steering::Change Steering::take(const Pose& pose, const dvec3& pivot, bool commanded, double dt) {
  const dvec3 before = position() - std::exchange(pivot_, pivot);
  last_position_ = position();
  pose_ = pose;
  const dvec3 after = position() - pivot;
  const dvec3 step = position() - last_position_;
  const dvec3 expected = velocity_ ? dvec3(*velocity_) * dt : step - (after - before);
  commanded = commanded || dt == 0 || distance(step, expected) > least_jump;

  const bool has_direction =
      std::min(squared(before.x) + squared(before.z), squared(after.x) + squared(after.z)) > squared(shortest_arm);
  const double turn = has_direction ? angle_of(static_cast<float>(cross(before, after).y),
                                               static_cast<float>(dot(level_part(before), after)))
                                    : 0;
  Change change;
  if (commanded && turn != 0) change.turn = direction_at(static_cast<float>(turn));
  if (dt == 0) return change;
  turn_rate_ = std::abs(turn) > fastest_turn * dt ? 0 : between(turn_rate_, turn / dt, dt / (dt + turn_lag));
  if (std::abs(turn_rate_) < 1e-4) turn_rate_ = 0;
  const vec3 velocity((commanded ? step - (after - before) : step) / dt);
  if (velocity_ && commanded == was_commanded_) change.kick = velocity - *velocity_;
  velocity_ = velocity;
  was_commanded_ = commanded;
  return change;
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
  if (!velocity_ || was_commanded_) return path;
  const vec3 surplus = (*velocity_ - (path[1] - path[0]) / interval) * momentum_lag;
  const float left = std::exp(-interval / momentum_lag);
  float share = 1;
  for (int step = 1; step <= forecast_steps; ++step) path[step] += surplus * (1 - (share *= left));
  return path;
}

dvec2 Steering::turn_to_hold(const dvec3& target, const dvec3& eye) const {
  const dvec3 wanted = target - position();
  const dvec3 actual = target - eye;
  const double trust =
      std::clamp(std::min(length(level_part(wanted)), length(level_part(actual))) / shortest_arm - 1, 0.0, 1.0);
  return trust * dvec2(wrap_angle(yaw_of(actual) - yaw_of(wanted)), elevation_of(actual) - elevation_of(wanted));
}

dvec2 Steering::turn_to_hold_pivot(const dvec3& eye, const dvec2& half) const {
  if (eye == position()) return {};
  const dvec2 turn = turn_to_hold(pivot_, eye);
  const dvec2 slack = drift * glm::min(half, 1.0);
  return turn - turn * slack * glm::inversesqrt(slack * slack + turn * turn);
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
