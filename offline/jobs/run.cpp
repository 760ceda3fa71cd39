#include "jobs/run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <span>

#include "files/error.hpp"
#include "files/moving_set.hpp"
#include "files/progress.hpp"
#include "geometry/refusal.hpp"

namespace auteur {
namespace {

// A camera has no place of its own until its subject appears, so the film waits where the first shot will begin.
void wait_for_subject(Run& run) {
  const auto first = std::ranges::find(run.updates, true, &UpdateFigures::subject_present) - run.updates.begin();
  if (first == std::ssize(run.track)) return;
  Frame& opening = run.track[first];
  opening.cut = false;
  for (Frame& frame : std::span(run.track).first(first)) {
    const double time = frame.time;
    frame = opening;
    frame.time = time;
  }
}

// In a point-of-view shot the leading subject is the one who looks.
double visible_share(const Shot& shot, const View& view) {
  for (int g = 0; g < shot.goal_count; ++g) {
    const auto* visibility = std::get_if<Visibility>(&shot.goals[g].want);
    if (visibility != nullptr && visibility->share == 1)
      return shot.goals[g].subject > 0 ? view.scores[g] : view.visible;
  }
  return view.visible;
}

// Keeps the shot that a director asked for. Only within an update can a director ask the World anything.
struct Watched final : Director {
  explicit Watched(Director& watched) : director(watched) {}
  const Shot& direct(const Stage& stage, Camera& camera, Step step) override {
    shot = &director.direct(stage, camera, step);
    return *shot;
  }

  Director& director;
  const Shot* shot = nullptr;
};

}  // namespace

FrameSpan frames_between(double start, double end, double fps) {
  if (const std::optional<FrameSpan> frames = frames_within(start, end, fps)) return *frames;
  throw InputError(fmt::format(
      "{} to {} s at {} frames a second is over {} frames, or ends after {} s; check that the times are in seconds",
      start, end, fps, most_frames, longest_step));
}

Run run_director(const World& world, TakePlayer& player, Director& director, const RunSettings& settings,
                 MovingSet* set) {
  Camera camera(settings.seed);
  if (const Status status = camera.set_budget(settings.budget); !status) throw InputError(status.message);
  const auto [first, end] = frames_between(player.take().start(), player.take().duration(), settings.fps);
  const std::size_t frames = end - first;
  Watched watched(director);
  Run run;
  run.track.reserve(frames);
  run.updates.reserve(frames);
  Progress progress("Filming", frames);
  const Stage& stage = player.stage();
  for (std::size_t frame = 0; frame < frames; ++frame) {
    const double time = static_cast<double>(first + std::ssize(run.track)) / settings.fps;
    const double step = play_to(player, time);
    if (set != nullptr) set->move_to(time);

    const auto start = std::chrono::steady_clock::now();
    const Status status = camera.update(world, stage, watched, frame > 0 ? step : 0);
    const std::chrono::duration<double, std::micro> cost = std::chrono::steady_clock::now() - start;
    if (!status) throw InputError(fmt::format("the shot at {:.3f} s was refused: {}", time, status.message));

    const View& view = camera.view();
    const Shot& shot = *watched.shot;
    run.track.push_back(frame_of(view, time, frame == 0));
    const bool present = shot.subject_count > 0 && stage.body(shot.subjects[0].actor).has_value();
    run.updates.push_back({view.cut, view.guard, present, visible_share(shot, view), view.queries, cost.count()});
    if (view.cut == Cut::new_shot && view.why.prompt != Prompt::none)
      run.explanations.push_back(explain(view.why, stage, frame));
    progress.advance();
  }
  wait_for_subject(run);
  return run;
}

}  // namespace auteur
