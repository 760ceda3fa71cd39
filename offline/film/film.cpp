#include "film/film.hpp"

#include <fmt/format.h>

#include "files/error.hpp"
#include "files/events.hpp"
#include "files/output.hpp"
#include "film/captions.hpp"
#include "film/directors.hpp"
#include "film/formats.hpp"
#include "film/report.hpp"
#include "geometry/refusal.hpp"

namespace auteur {
namespace {

constexpr double least_fps = 1, greatest_fps = 1000;

void check_settings(const RunSettings& settings) {
  if (!within(settings.fps, least_fps, greatest_fps)) {
    throw InputError(fmt::format("--fps is {}; give from {} to {}", settings.fps, least_fps, greatest_fps));
  }
  if (const Status status = Camera().set_budget(settings.budget); !status) {
    throw InputError(fmt::format("--budget is {}; {}", settings.budget, status.reason));
  }
}

std::string what_was_filmed(const FilmOptions& options) {
  if (!options.shot.empty()) return '"' + options.shot + '"';
  return options.subject.empty() ? "the story" : options.subject;
}

}  // namespace

std::string film(const FilmOptions& options) {
  check_settings(options.settings);
  if (!within(options.delay, 0, longest_step))
    throw InputError(fmt::format("--delay is {}; give 0 or more seconds", options.delay));
  Style style = load_style(options.style);
  const ImageSize size = settle_shape(options.size, style.lens);
  Outputs outputs({options.scene, options.take, options.events, options.style});
  const std::vector<Delivery> deliveries = prepare(options.outputs, outputs);
  if (options.captions &&
      std::ranges::none_of(deliveries, [](auto& each) { return each.format->extension == ".mp4"; })) {
    throw InputError("--captions are drawn on a video; add one, as in -o film.mp4");
  }
  const std::filesystem::path report = options.report.empty() ? options.report : outputs.add(options.report);

  const Take take = load_take(options.take);
  TakePlayer player(take);
  const std::unique_ptr<Director> director = hire_director(options, player, style);
  const std::vector<Event> events = options.events.empty() ? std::vector<Event>() : read_events(options.events, player);
  player.tell(events, options.delay);
  const Scene scene = read_scene(options.scene);

  const Run run = run_director(make_world(scene), player, *director, options.settings);

  Footage footage{scene, take, run.track, options.settings.fps, size, options.scene, run.explanations};
  footage.captions = [&run](std::size_t frame) {
    const Explanation* why = explanation_at(run.explanations, frame);
    return why != nullptr ? caption_of(*why) : "";
  };
  if (options.captions) footage.subtitles = event_captions(events, scene, player, run, style.lens.aspect);
  deliver(footage, deliveries);
  const Report figures = report_on(run, options.settings);
  if (!report.empty()) write_file(report, [&](std::ostream& out) { out << to_json(figures); });
  outputs.commit();

  return summary(figures, what_was_filmed(options)) + note_lines(scene.notes) + note_lines(footage.notes) +
         note_lines(notes_on(take));
}

}  // namespace auteur
