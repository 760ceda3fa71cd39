#include "camera/steered/steering.hpp"

#include <utility>

#include "geometry/damping.hpp"

namespace auteur {
namespace {

constexpr float least_flick = to_radians(20.F);  // In one update.
constexpr float fastest_turn = 14;               // rad/s. A turn that is faster than this is over at once.
constexpr float steep_bank = 0.7F;               // The sine of the angle.
constexpr float fastest_drift = 30;              // m/s
constexpr float rate_lag = 0.02F;                // s over which the rates are averaged, since a mouse is uneven.
// The seconds for which a turn, and any other change of the arm, are expected to go on.
constexpr float turn_persistence = 0.5F, drift_persistence = 0.08F;

ArmPosture posture_of(const Pose& pose, const dvec3& pivot) {
  const Projection axes(to_glm(pose.position), pose.rotation, {});
  return {{vec3(axes.right), vec3(axes.top), vec3(axes.forward)}, vec3(axes.eye - pivot)};
}

ArmPosture swung_by(const ArmPosture& posture, const vec2& angles) {
  const vec3 level_right = unit_or(level_part(posture.right), vec3(1, 0, 0));
  const glm::quat turn = glm::angleAxis(angles.x, up) * glm::angleAxis(angles.y, level_right);
  return {{turn * posture.right, turn * posture.top, turn * posture.forward}, turn * posture.arm};
}

}  // namespace

void Steering::begin(const Pose& pose, const dvec3& pivot) {
  *this = {};
  posture_ = posture_of(pose, pivot);
}

void Steering::take(const Pose& pose, const dvec3& pivot, double dt) {
  constexpr float negligible = 1e-3F;
  const ArmPosture before = std::exchange(posture_, posture_of(pose, pivot));
  // The right of a camera that is banked on its side has no yaw, and one that is upside down tilts the other way.
  const vec3 ArmPosture::* level = std::abs(posture_.right.y) < steep_bank ? &ArmPosture::right : &ArmPosture::forward;
  const float tilt = elevation_of(posture_.forward) - elevation_of(before.forward);
  const vec2 turn(wrap_angle(yaw_of(posture_.*level) - yaw_of(before.*level)),
                  posture_.top.y < -steep_bank ? -tilt : tilt);
  const auto step = static_cast<float>(dt);
  const float whole_turn = distance(posture_.forward, before.forward) + distance(posture_.right, before.right);
  flicked_ = length(turn) > std::max(least_flick, fastest_turn * step) && whole_turn > least_flick / 2;
  if (flicked_) turn_rate_ = drift_ = {};
  if (flicked_ || step == 0) return;
  const float share = step / (step + rate_lag);
  const vec3 drift = (posture_.arm - swung_by(before, turn).arm) / step;
  turn_rate_ = between(turn_rate_, limit_length(turn / step, fastest_turn), share);
  drift_ = between(drift_, length(drift) < fastest_drift ? drift : vec3(0), share);
  if (length(turn_rate_) < negligible) turn_rate_ = {};
  if (length(drift_) < negligible) drift_ = {};
}

ArmPosture Steering::after(float seconds) const {
  constexpr float steepest = to_radians(85.F);
  if (is_still()) return posture_;
  vec2 turn = turn_rate_ * (turn_persistence * share_closed(seconds, turn_persistence));
  const float pitch = elevation_of(posture_.forward);
  turn.y = std::clamp(pitch + turn.y, std::min(pitch, -steepest), std::max(pitch, steepest)) - pitch;
  ArmPosture drifted = posture_;
  drifted.arm += drift_ * (drift_persistence * share_closed(seconds, drift_persistence));
  return swung_by(drifted, turn);
}

}  // namespace auteur
