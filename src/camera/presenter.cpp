#include "camera/presenter.hpp"

namespace auteur {
namespace {

constexpr double clear_gap = 0.55, faded_gap = 0.1;  // m from the subject's body.

double fade_of(const Body& body, const dvec3& eye) {
  if (is_boxy(body)) return 1 - glm::smoothstep(faded_gap, clear_gap, distance_to_box(body, eye));
  const dvec3 offset = eye - nearest_on_segment(eye, to_glm(body.feet), head_of(body));
  if (dot(offset, offset) > squared(body.radius + clear_gap)) return 0;
  return 1 - glm::smoothstep(faded_gap, clear_gap, length(offset) - body.radius);
}

}  // namespace

void Presenter::focus(const Shot& shot, CameraState& state, int looked_at) {
  const Cast& cast = state.cast;
  View& view = state.view;
  if (looked_at < cast.count && cast.forecasts[looked_at].present) {
    const dvec3 sight =
        to_glm(shot.subjects[looked_at].point.value_or(to_plain(head_of(cast.actor(looked_at).body)))) - state.eye();
    view.focus_distance = std::max(dot(sight, forward_of(view.pose.rotation)), view.lens.near_plane);
  }
  view.fade = state.has_lead() ? fade_of(cast.actor(0).body, state.eye()) : 0;
}

// A cut that the camera makes by itself within the shot does not start the transition again.
void Presenter::report_transition(const Update& update, View& view) {
  if (view.cut == Cut::new_shot) {
    view.transition = update.shot.transition;
    view.transition_progress = 0;
    transition_time_ = update.shot.transition_time;
  } else if (view.transition != Transition::cut) {
    view.transition_progress += update.step.real / transition_time_;
  }
  if (view.transition_progress >= 1 - 1e-9) view.transition = Transition::cut;
  if (view.transition == Transition::cut) view.transition_progress = 1;
}

View Presenter::present(const Update& update, CameraState& state, const Shot& asked) {
  const Shot& shot = update.shot;
  View& view = state.view;
  if (view.shot != shot.id || view.cut == Cut::new_shot) view.why = shot.why;
  view.shot = shot.id;
  view.time_scale = shot.time_scale;
  view.control_yaw = control_yaw_.follow(view.pose.rotation, update.input);

  if (view.cut != Cut::none) roll_ = {shot.roll};
  state.blend.ease(roll_, shot.roll, frequency_for(shot.motion.settle_time), update.step.real);
  report_transition(update, view);
  View shown = view;
  if (const dvec3 turn = state.tremor.turn - dvec3(0, 0, to_radians(roll_.value)); turn != dvec3(0)) {
    const glm::dquat leaning = glm::angleAxis(turn.z, dvec3(0, 0, 1)) * glm::dquat(dvec3(turn.x, turn.y, 0));
    shown.pose.rotation = to_plain(normalize(to_glm(view.pose.rotation) * leaning));
  }

  // The state keeps the subject's distance, which sizes an orthographic frame.
  if (shot.focus)
    shown.focus_distance =
        std::max(dot(to_glm(*shot.focus) - state.eye(), forward_of(view.pose.rotation)), view.lens.near_plane);

  const Bridge& bridge = update.bridge;
  if (bridge.is_plain()) return shown;
  const bool untouched = shot.steer == shown.pose && bridge.inner(*asked.steer) == shown.pose;
  shown.pose = untouched ? *asked.steer : bridge.host(shown.pose);
  shown.lens.near_plane *= bridge.units_per_metre();
  shown.lens.ortho_height *= bridge.units_per_metre();
  shown.focus_distance *= bridge.units_per_metre();
  shown.control_yaw = bridge.other_yaw(view.control_yaw);
  return shown;
}

}  // namespace auteur
