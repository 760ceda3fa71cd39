#include "jobs/frame/frame.hpp"

#include <fmt/format.h>

#include "files/error.hpp"
#include "files/moving_set.hpp"
#include "geometry/refusal.hpp"
#include "jobs/frame/viewfinder.hpp"
#include "jobs/location.hpp"
#include "jobs/report.hpp"

namespace auteur {
namespace {

constexpr int most_alternatives = 24;
constexpr double still_fps = 24;

void check_options(const FrameOptions& options) {
  if (!within(options.alternatives, 1, most_alternatives))
    throw InputError(fmt::format("--alternatives is {}; give from 1 to {}", options.alternatives, most_alternatives));
}

Cue opening_of(const Cue& cue, std::vector<std::string>& notes) {
  if (!cue.sentence.moves.empty() || cue.sentence.transition != Transition::cut)
    notes.emplace_back("a still shows the sentence's opening picture; to see its moves or transition, use auteur film");
  Cue opening{cue.sentence, {}};
  for (const Role& role : cue.casting) {
    if (cue.sentence.part_of(role.name) != nullptr) opening.casting.push(role);
  }
  return opening;
}

void require_presence(const Cue& cue, const Stage& stage, const FrameOptions& options) {
  for (const Role& role : cue.casting) {
    if (stage.body(role.actor)) continue;
    throw InputError(cast_file(options),
                     fmt::format("{} is absent at {} s; give another --at", stage.name(role.actor), options.at));
  }
}

std::string describe(const Framed& viewpoint, std::string_view title) {
  const Vec3& eye = viewpoint.view.pose.position;
  std::string text = fmt::format("{}: {:.0f}%, from ({:.2f}, {:.2f}, {:.2f}).\n", title, 100 * viewpoint.review.score,
                                 eye.x, eye.y, eye.z);
  std::vector<std::string> notes;
  for (const Finding& finding : viewpoint.review.findings) {
    text += fmt::format("  {:>3.0f}%  {:<24}  {}\n", 100 * finding.score, finding.term, finding.outcome);
    if (finding.score < TermScore::pass_mark)
      notes.push_back(fmt::format("gave up \"{}\": {}", finding.term, finding.outcome));
  }
  if (viewpoint.view.guard == Guard::unsafe)
    text += "Warning: the camera found no safe place; check that the take and the scene share their units and axes.\n";
  return text + note_lines(notes);
}

}  // namespace

std::string frame(FrameOptions options) {
  accept_lone_take(options);
  check_options(options);
  Style style = load_style(options.style);
  const ImageSize size = settle_shape(options.size, style.lens);
  Outputs outputs({options.scene, options.take, options.style});
  const std::vector<Delivery> deliveries = prepare(options.outputs, outputs);

  const Location location = load_location(options);
  const Scene& scene = location.scene;
  const Take& take = location.take;
  if (!within(options.at, take.start() - Take::time_tolerance, take.duration() + Take::time_tolerance))
    throw InputError(cast_file(options),
                     fmt::format("--at is {}; give from {:g} to {:g} s", options.at, take.start(), take.duration()));
  TakePlayer player(take);
  play_to(player, std::max(options.at, -player.lead()));
  std::vector<std::string> notes;
  const Cue cue = opening_of(read_cue(options.shot, player.stage()), notes);
  require_presence(cue, player.stage(), options);
  outputs.protect(scene.files);
  MovingSet set(scene);
  set.move_to(options.at);

  const std::vector<Framed> views =
      find_views(set.world(), player.stage(), cue, style, options.alternatives, options.seed);

  Track track;
  std::string text;
  for (const Framed& viewpoint : views) {
    track.push_back({options.at, viewpoint.view.pose, viewpoint.view.lens.fov_y, !track.empty()});
    text += describe(viewpoint, options.alternatives > 1 ? fmt::format("View {}", track.size()) : options.shot);
  }
  if (std::ssize(views) < options.alternatives)
    text += note_lines({fmt::format("found only {} good and different of the {} views asked for", views.size(),
                                    options.alternatives)});
  Footage footage{.scene = scene,
                  .take = take,
                  .track = track,
                  .fps = still_fps,
                  .size = size,
                  .scene_file = options.scene,
                  .still = true};
  footage.captions = [&](std::size_t view) {
    return fmt::format("View {}: {:.0f}%", view + 1, 100 * views[view].review.score);
  };
  deliver(footage, deliveries);
  outputs.commit();
  return text + note_lines(notes) + note_lines(scene.notes) + note_lines(footage.notes);
}

}  // namespace auteur
