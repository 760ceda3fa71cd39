#include "jobs/held_shot.hpp"

#include "files/error.hpp"
#include "geometry/damping.hpp"

namespace auteur {

namespace {

// The camera is this many times gentler than the style's on a subject that stays about one place.
constexpr double gentlest = 2.5;
constexpr double trail_lag = 1, calm_lag = 3;     // s
constexpr double strolling = 0.5, running = 1.5;  // Body heights a second.
constexpr double longest_settling = 60;           // s, which a Motion allows.

}  // namespace

Cue read_cue(std::string_view text, const Stage& stage) {
  Cue cue;
  std::string error;
  if (!parse_sentence(text, cue.sentence, error) || !cast_by_name(cue.sentence, stage, cue.casting, error))
    throw InputError("--shot: " + error);
  return cue;
}

HeldShot::HeldShot(Cue cue, const Style& style) : cue_(std::move(cue)), quickest_(style.motion) {
  shot_.lens = style.lens;
  shot_.motion = style.motion;
  if (cue_.sentence.is_pov()) shot_.motion.cut_below = 0;  // There is no other place for it.
}

// Quickens at once, and calms down slowly.
void HeldShot::pace(const Stage& stage, double dt) {
  const std::optional<Body> body = stage.body(shot_.subjects[0].actor);
  if (!body || cue_.sentence.is_pov()) return;
  const dvec3 feet = to_glm(body->feet);
  const double closed = trail_ ? share_closed(dt, calm_lag) : 1;
  trail_ = between(trail_.value_or(feet), feet, share_closed(dt, trail_lag));
  const double speed = distance(*trail_, feet) / (trail_lag * body->height);
  const double haste = std::clamp((speed - strolling) / (running - strolling), 0.0, 1.0);
  const double wanted = std::min(quickest_.settle_time * between(gentlest, 1.0, haste), longest_settling);
  shot_.motion.settle_time = std::min(wanted, between(shot_.motion.settle_time, wanted, closed));
  shot_.motion.cut_after = quickest_.cut_after * shot_.motion.settle_time / quickest_.settle_time;
}

const Shot& HeldShot::direct(const Stage& stage, Camera& camera, Step step) {
  const Status status = shot_.subject_count == 0 ? composer_.compose(cue_.sentence, cue_.casting, stage, shot_)
                                                 : composer_.hold(stage, camera.view(), step.real, shot_);
  if (!status) throw InputError(std::string("--shot: ") + status.message);
  pace(stage, step.real);
  return shot_;
}

}  // namespace auteur
