#include "jobs/film/film.hpp"

#include <fmt/format.h>

#include "files/cut_list.hpp"
#include "files/error.hpp"
#include "files/events.hpp"
#include "files/hints.hpp"
#include "files/input.hpp"
#include "files/moving_set.hpp"
#include "files/output.hpp"
#include "files/table.hpp"
#include "files/text.hpp"
#include "geometry/refusal.hpp"
#include "jobs/film/area_log_director.hpp"
#include "jobs/film/carried_files.hpp"
#include "jobs/film/directors.hpp"
#include "jobs/film/hand_off.hpp"
#include "jobs/film/replay_run.hpp"
#include "jobs/formats.hpp"
#include "jobs/location.hpp"
#include "jobs/report.hpp"

namespace auteur {
namespace {

constexpr double least_fps = 1, greatest_fps = 1000, slowest_motion = 0.05;

void check_numbers(const FilmOptions& options) {
  const RunSettings& settings = options.settings;
  if (!within(settings.fps, least_fps, greatest_fps)) {
    throw InputError(fmt::format("--fps is {}; give from {} to {}", settings.fps, least_fps, greatest_fps));
  }
  if (const Status status = Camera().set_budget(settings.budget); !status) {
    throw InputError(fmt::format("--budget is {}; {}", settings.budget, status.message));
  }
  if (!within(options.delay, 0, longest_step))
    throw InputError(fmt::format("--delay is {}; give 0 or more seconds", options.delay));
  if (options.slow_motion && !within(*options.slow_motion, slowest_motion, 1)) {
    throw InputError(fmt::format("--slow-motion is {}; give a speed from {} to 1, such as 0.3", *options.slow_motion,
                                 slowest_motion));
  }
}

Run trimmed(Run run, FrameSpan chosen, double fps) {
  const std::ptrdiff_t origin = std::lround(run.track[0].time * fps);
  const std::size_t begin = chosen.first - origin, end = chosen.end - origin;
  const auto trim = [&](auto& frames) { frames = {frames.begin() + begin, frames.begin() + end}; };
  trim(run.track);
  trim(run.updates);
  run.track[0].cut = false;
  const Explanation* opening = explanation_at(run.explanations, begin);
  const std::size_t first = opening != nullptr ? opening->frame : 0;
  std::erase_if(run.explanations, [&](const Explanation& each) { return each.frame < first || each.frame >= end; });
  for (Explanation& each : run.explanations) each.frame -= std::min(each.frame, begin);
  return run;
}

std::string what_was_filmed(const FilmOptions& options, const Take& take) {
  if (!options.shot.empty()) return '"' + options.shot + '"';
  if (!options.subject.empty()) return options.subject;
  return options.take.empty() && take.actors().size() == 1 ? take.actors()[0] : "the story";
}

std::vector<TimedHint> load_hints(const FilmOptions& options, const TakePlayer& player) {
  const Take& take = player.take();
  Table table(options.hints, conventions_of(take));
  std::vector<TimedHint> hints = read_hints(table);
  if (!hints.empty()) {
    require_overlap(options.hints, std::ranges::min(hints, {}, &TimedHint::start).start,
                    std::ranges::max(hints, {}, &TimedHint::end).end, take);
  }
  for (TimedHint& hint : hints) hint.start += player.lead(), hint.end += player.lead();
  return hints;
}

// The edit gives its aspect to the lens, and its frame rate to the options.
std::optional<Edit> load_edit(FilmOptions& options, Lens& lens) {
  if (!options.recut.empty() && (options.edit.empty() || options.recut.size() != 2))
    throw InputError("--recut needs a kept edit and two times, as in --edit film.edit --recut 20,45");
  if (!options.alternatives.empty() && std::ranges::count(options.outputs, ".png", extension_of) == 0)
    throw InputError("--alternatives are drawn on a contact sheet; add one, as in -o sheet.png");
  for (const std::filesystem::path& output : options.outputs) {
    if (options.edit.empty() && !options.notes.empty() && extension_of(output) == ".edit" && exists(output))
      throw InputError(output,
                       "these notes would be on a new cut, which would replace this edit; add --edit to revise it");
  }
  if (options.edit.empty()) return std::nullopt;
  Edit edit;
  const std::string text = decode_text(read_file(options.edit), options.edit, options.conventions.encoding).text;
  if (std::string error; !read_edit(text, options.edit.string(), edit, error)) throw InputError(error);
  lens.aspect = edit.aspect;
  if (!options.keeps_fps) options.settings.fps = edit.frame_rate;
  return edit;
}

// A film that is kept, or that has a video for each shot, needs no other output.
std::vector<Delivery> prepare_outputs(const FilmOptions& options, bool is_kept, Outputs& outputs) {
  if (options.outputs.empty() && (is_kept || !options.clips.empty())) return {};
  return prepare(options.outputs, outputs);
}

// A panel's caption says what is seen in it. An alternative is no frame of the film, so it has only its own.
void caption(std::vector<Panel>& panels, const Screening& screening) {
  for (Panel& panel : panels) {
    if (panel.number) panel.caption = screening.still_caption(*panel.number);
  }
}

// The preview draws the blows that it was told of, and never those that were only guessed.
void tell_preview(Take& take, const Screening& screening, bool are_guessed, const FilmOptions& options) {
  if (const Status status = take.set_events(are_guessed ? std::vector<Event>() : screening.events()); !status)
    throw InputError(options.events, status.message);
}

}  // namespace

std::string film(FilmOptions options, Filmed* kept) {
  accept_lone_take(options);
  options.settings.fps = exact_rate(options.settings.fps);
  check_numbers(options);
  const bool replays = director_named(options) == "replay";
  Style style = load_style(options.style);
  const std::optional<Edit> edit = load_edit(options, style.lens);
  const ImageSize size = settle_shape(options.size, style.lens);
  // An edit may be revised in place.
  const bool writes_edit = std::ranges::count(options.outputs, ".edit", extension_of) > 0;
  const ClipFolder clip_folder(options.clips);
  Outputs outputs({writes_edit ? "" : options.edit, options.scene, options.take, options.events, options.hints,
                   options.rig, options.style, options.model, options.areas, options.kinds, options.audio});
  const std::vector<Delivery> deliveries = prepare_outputs(options, kept != nullptr, outputs);
  check_hand_off(options);
  const std::filesystem::path report = options.report.empty() ? options.report : outputs.add(options.report);
  if (!options.timeline.empty() && extension_of(options.timeline) != ".png")
    throw InputError(options.timeline, "a timeline is a picture; end its name with .png");
  const std::filesystem::path timeline = options.timeline.empty() ? options.timeline : outputs.add(options.timeline);

  Location location = load_location(options);
  const Scene& scene = location.scene;
  const Take& take = location.take;
  TakePlayer player(take);
  std::unique_ptr<Director> director = replays ? nullptr : make_director(options, scene, player, style);
  const AreaLogDirector* adaptive = nullptr;
  if (director_named(options) == "adaptive") {
    auto made = std::make_unique<AreaLogDirector>(std::move(director), options, player);
    adaptive = made.get();
    director = std::move(made);
  }
  const FrameSpan span = chosen_frames(options, take);
  std::vector<std::string> beats;
  std::vector<std::string> notes;
  std::vector<Event> events =
      options.events.empty() ? std::vector<Event>() : read_events(options.events, player, &beats, &notes);
  outputs.protect(scene.files);
  MovingSet set(scene);
  const World& world = set.world();
  if (!options.hints.empty()) {
    std::vector<TimedHint> hints = load_hints(options, player);
    director = std::make_unique<HintPlayer>(hints, std::move(director), style);
  }

  const bool infers = replays && events.empty();
  Replayed result;
  if (replays) {
    result = run_replay(world, player, std::move(events), beats, style, options, &set, edit);
  } else {
    player.tell(events, options.delay);
    result = {trimmed(run_director(world, player, *director, options.settings, &set), span, options.settings.fps),
              std::move(events)};
  }
  const Run& run = result.run;
  const Report figures = report_on(run, options.settings);
  const Screening screening(run, player, std::move(result.events), world, options.settings.fps, style.lens.aspect,
                            &set);
  std::string text = replays ? result.summary : summary(figures, what_was_filmed(options, take));
  text += picture_summary(figures, screening, infers);
  if (!replays) text += warnings(figures, what_was_filmed(options, take));
  if (adaptive != nullptr) text += adaptive->summary();

  tell_preview(location.take, screening, infers, options);
  Footage footage{scene, take, run.track, options.settings.fps, size, options.scene};
  for (std::size_t shot = 0; shot < screening.shots().size(); ++shot)
    footage.shot_names.push_back(screening.clip_name(shot));
  footage.captions = [&](std::size_t frame) { return screening.still_caption(frame); };
  if (options.captions) footage.subtitles = [&](std::size_t frame) { return screening.video_caption(frame); };
  add_hand_off(options, world, footage, outputs);
  caption(result.panels, screening);
  footage.panels = std::move(result.panels);
  footage.edit = replays ? write_edit(result.edit) : "";
  const auto report_text = [&] { return to_json(figures, screening, infers); };
  footage.carried = [&] { return carried_files(footage, report_text(), result.edit, style, options); };
  deliver(footage, deliveries);
  write_shot_videos(footage);
  if (!report.empty()) write_file(report, [&](std::ostream& out) { out << report_text(); });
  if (!timeline.empty()) write_png(timeline, result.timeline);
  outputs.commit();
  if (kept != nullptr) *kept = {run.track, report_text()};

  return text + note_lines(scene.notes) + note_lines(footage.notes) + note_lines(notes);
}

}  // namespace auteur
