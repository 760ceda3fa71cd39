#include "camera/free/head.hpp"

namespace auteur {
namespace {

constexpr double longest_turn = 4;      // s. The aim has settled long before.
constexpr float attention_lag = 0.35F;  // s for the aim to take in a companion who comes into sight, or let one go.

}  // namespace

Bearing Head::wanted(const Shot& shot, const CameraState& state) {
  const Cast& cast = state.cast;
  screen_goals_.set(shot, cast, state.half, 1);
  PerSubject<vec3> feet;
  for (int i = 0; i < cast.count; ++i) feet[i] = vec3(cast.steady_feet(i) - state.eye());
  return screen_goals_.aim(cast, feet, vec3(0), attention_);
}

void Head::snap(const Shot& shot, CameraState& state) {
  attention_ = full_attention;
  aim_.snap(wanted(shot, state));
  state.view.pose.rotation = rotation();
}

void Head::begin(const Quat& rotation) {
  const dvec3 forward = forward_of(rotation);
  aim_.snap({yaw_of(forward), elevation_of(forward)});
}

void Head::turn(const Update& update, CameraState& state, const std::optional<Bearing>& chased) {
  const Shot& shot = update.shot;
  const double dt = std::min(update.step.real, longest_turn);
  if (!state.has_lead()) {
    aim_.rest(shot.motion, dt);
  } else if (chased) {
    aim_.slew(*chased, shot.motion, dt);
  } else {
    for (int i = 1; i < state.cast.count; ++i) {
      attention_[i] = between(attention_[i], state.sighting.unoccluded[i] > 0 ? 1.F : 0.F,
                              share_closed(static_cast<float>(dt), attention_lag));
    }
    if (state.view.cut == Cut::none) {
      aim_.follow(wanted(shot, state), shot.motion, state.half, dt);
    } else {
      aim_.snap(wanted(shot, state));
    }
  }
  state.view.pose.rotation = rotation();
}

}  // namespace auteur
