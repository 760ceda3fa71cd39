// What comes before and after the filming of a frame: the host's conventions, the player's comfort, shake and roll.
#include "camera/crew.hpp"
#include "geometry/projection.hpp"

namespace auteur {
namespace {

constexpr double clear_gap = 0.55, faded_gap = 0.1;  // m from the subject's body.

double fade_of(const Body& body, const dvec3& eye) {
  const dvec3 offset = eye - nearest_on_segment(eye, to_glm(body.feet), head_of(body));
  if (dot(offset, offset) > squared(body.radius + clear_gap)) return 0;
  return 1 - glm::smoothstep(faded_gap, clear_gap, length(offset) - body.radius);
}

}  // namespace

void Camera::Crew::update(const World& world, const Roster& roster, const Shot& shot, Step step) {
  if (!bridge.is_plain() || !roster.bridge.is_plain()) {
    view.pose.position = roster.bridge.carried_over(bridge, view.pose.position);
    bridge = roster.bridge;
  }
  const Shot& admitted = admit(shot) ? shot : admitted_;
  tremor_ = shake.advance(shot.motion.handheld, comfort.max_shake, to_glm(view.pose.position), bridge, step.real);
  const BridgedWorld bridged(world, bridge);
  film(bridge.is_plain() ? world : bridged, roster, admitted, step);
  present(admitted, shot, step.real);
  input.turn = input.tilt = input.zoom = 0;
}

// Returns whether the shot will do as it is. If not, `admitted_` is the one to film.
bool Camera::Crew::admit(const Shot& shot) {
  const Motion& motion = shot.motion;
  const bool is_comfortable = motion.max_turn_rate <= comfort.max_turn_rate &&
                              motion.max_acceleration * braking_factor <= comfort.max_acceleration && comfort.cuts &&
                              comfort.corrections;
  if (is_comfortable && bridge.is_plain() && !shot.confines) return true;
  admitted_ = shot;
  convert(admitted_, bridge);
  admitted_.motion.max_turn_rate = std::min(motion.max_turn_rate, comfort.max_turn_rate);
  admitted_.motion.max_acceleration = std::min(motion.max_acceleration, comfort.max_acceleration / braking_factor);
  if (!comfort.cuts) admitted_.motion.cut_below = 0;
  if (!comfort.corrections && shot.steer) admitted_.goal_count = 0;
  if (admitted_.confines) confine(admitted_);
  return false;
}

void Camera::Crew::present(const Shot& shot, const Shot& asked, double dt) {
  const dvec3 eye = to_glm(view.pose.position);
  const dvec3 forward = forward_of(view.pose.rotation);
  if (const int subject = steered_ ? 0 : composition_.looked_at();
      subject < cast_.count && cast_.figures[subject].present) {
    view.focus_distance = std::max(dot(head_of(cast_.actor(subject).body) - eye, forward), view.lens.near_plane);
  }
  view.fade = cast_.figures[0].present ? fade_of(cast_.actor(0).body, eye) : 0;
  view.control_yaw = control_yaw_.follow(view.pose.rotation, input, dt);

  if (view.cut != Cut::none) roll_ = {shot.roll};
  roll_.approach(shot.roll, frequency_for(shot.motion.settle_time), dt);
  shown = view;
  if (const dvec3 turn = tremor_.turn - dvec3(0, 0, to_radians(roll_.value)); turn != dvec3(0)) {
    const glm::dquat leaning = glm::angleAxis(turn.z, dvec3(0, 0, 1)) * glm::dquat(dvec3(turn.x, turn.y, 0));
    shown.pose.rotation = to_plain(normalize(to_glm(view.pose.rotation) * leaning));
  }
  if (bridge.is_plain()) return;
  const bool untouched = shot.steer == shown.pose && bridge.inner(*asked.steer) == shown.pose;
  shown.pose = untouched ? *asked.steer : bridge.host(shown.pose);
  shown.lens.near_plane *= bridge.units_per_metre();
  shown.focus_distance *= bridge.units_per_metre();
  shown.control_yaw = bridge.other_yaw(view.control_yaw);
}

}  // namespace auteur
