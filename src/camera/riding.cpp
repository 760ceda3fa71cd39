// What a steered camera does between plans: it rides on the steered pose, and turns to make up for its correction.
#include "camera/crew.hpp"

namespace auteur {
namespace {

constexpr float no_flick = 0.985F, whole_flick = 0.7F;  // Cosines of a steered turn in one frame.
constexpr double longest_riding_turn = 1;               // s. The aim has settled long before.

}  // namespace

void Camera::Crew::take_steering(const Frame& frame) {
  const Pose& pose = *frame.shot.steer;
  const bool commanded = input.turn != 0 || input.tilt != 0 || input.zoom != 0;
  const auto [by, kick] =
      steering_.take(pose, cast_.figures[0].present ? lead_chest() : to_glm(pose.position), commanded, frame.step.real);
  dolly_.velocity -= kick * (updates_joining_ > 0 ? 1 : cushion_);
  if (frame.step.real > 0) updates_joining_ = std::max(updates_joining_ - 1, 0);
  if (by.x == 0 && by.z == 1) return;
  // A flick leaves behind whatever the correction was avoiding.
  const float kept = std::clamp((by.z - whole_flick) / (no_flick - whole_flick), 0.F, 1.F);
  const auto carried = [&](const vec3& v) { return turned(v, by) * kept; };
  dolly_ = {dvec3(carried(vec3(dolly_.place))), carried(dolly_.velocity), carried(dolly_.acceleration)};
  planner_.turn(by, kept);
  if (kept < 1) aim_.snap(aim_.bearing() * double{kept});
  ticks_in_the_open_ = 0;
}

// A correction keeps the subject about where the steered pose has it on screen or, when aiming, keeps exactly what is
// under the crosshair.
void Camera::Crew::turn_steered(const Frame& frame, const dvec3& eye, bool at_once) {
  const bool corrected = eye != steering_.position();
  const dvec2 exact =
      input.aiming && corrected ? steering_.turn_to_hold(steering_.crosshair(frame.probe), eye) : dvec2(0);
  const dvec2 eased = input.aiming ? dvec2(0) : steering_.turn_to_hold_pivot(eye - tremor_.shift, half_);
  if (at_once) {
    aim_.snap(eased);
  } else if (was_aiming_ != input.aiming) {
    aim_.snap(aim_.bearing() + exact_turn_ - exact);
  } else if (corrected || aim_.bearing() != dvec2(0)) {
    aim_.follow(eased, frame.shot.motion, half_, std::min(frame.step.real, longest_riding_turn));
  }
  was_aiming_ = input.aiming;
  exact_turn_ = exact;
  if (!corrected && dot(aim_.bearing(), aim_.bearing()) < 1e-10) aim_.snap({});
  view.pose.rotation = steering_.rotation(exact + aim_.bearing());
}

}  // namespace auteur
