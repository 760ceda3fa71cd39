#include "jobs/film/replay_run.hpp"

#include <fmt/format.h>

#include "files/error.hpp"
#include "geometry/refusal.hpp"
#include "jobs/film/directors.hpp"
#include "replay/ball_game.hpp"
#include "replay/denoise.hpp"
#include "replay/highlights.hpp"
#include "replay/inference.hpp"
#include "replay/timeline.hpp"

namespace auteur {
namespace {

constexpr double least_pace = 1, greatest_pace = 60, shortest_highlights = 1;  // s

// Of the events that its subject has a part in, the one with the most importance in the shot's time.
const Event* event_of(const Strip& strip, const Plot& plot) {
  const Event* best = nullptr;
  double most = 0;
  for (const Event* event : plot.during(strip.start, strip.end)) {
    const bool acts = event->subject.index == strip.subject;
    const double share = acts ? 1 : std::ranges::count(event->targets, strip.subject, &ActorId::index) > 0 ? 0.5 : 0;
    const double worth =
        share * squared(event->importance) * (std::min(event->end, strip.end) - std::max(event->start, strip.start));
    if (worth > most) best = event, most = worth;
  }
  return best;
}

Run run_of(const EditedFilm& film, const Production& production, const Stage& stage) {
  Run run;
  for (const Exposed& exposed : film.frames) {
    run.track.push_back(exposed.frame);
    run.updates.push_back({exposed.frame.cut || run.updates.empty() ? Cut::new_shot : Cut::none, exposed.guard,
                           exposed.visible.has_value(), exposed.visible.value_or(0), exposed.queries,
                           exposed.microseconds});
  }
  for (const EditedShot& shot : film.shots) {
    const bool pinned = shot.strip.kind == Rush::Kind::pin;
    // The one shot of a ball game is about no event in particular.
    const bool covers_play = production.ball && !pinned;
    const Event* event = covers_play ? nullptr : event_of(shot.strip, production.plot);
    const std::string& subject = production.take.actors()[shot.strip.subject];
    const std::string otherwise = covers_play ? subject + " in play" : "";
    run.explanations.push_back({shot.frame, pinned ? "pin" : "edit", subject,
                                event != nullptr ? words_for(*event, stage) : otherwise, shot.strip.camera});
  }
  return run;
}

std::string summary_of(const EditedFilm& film, const Production& production) {
  std::vector<double> lengths;
  for (const EditedShot& shot : film.shots) lengths.push_back(shot.strip.end - shot.strip.start);
  std::ranges::sort(lengths);
  const double seconds = static_cast<double>(film.frames.size()) / production.fps;
  if (production.ball) {
    return fmt::format("Covered {:.1f} s of a ball game from one side.\n  shots    {}\n", seconds, lengths.size());
  }
  return fmt::format("Cut {:.1f} s of {} from {} rushes.\n  shots    {}, with a median of {:.1f} s\n", seconds,
                     production.replay.genre == Genre::action ? "action" : "dialogue", film.rushes, lengths.size(),
                     lengths[lengths.size() / 2]);
}

}  // namespace

FrameSpan chosen_frames(const FilmOptions& options, const Take& take) {
  const double fps = options.settings.fps;
  const double from = options.from.value_or(take.start()), to = options.to.value_or(take.duration());
  if (!within(from, std::min(take.start(), 0.0), take.duration())) {
    throw InputError(
        fmt::format("--from is {}; give from {:g} to the take's {:.3f} s", from, take.start(), take.duration()));
  }
  const double start = std::max(from, take.start());
  if (to >= start - Take::time_tolerance) {
    const FrameSpan span = frames_between(start, std::min(to, take.duration()), fps);
    const bool is_narrowed = options.from || options.to;
    if (!is_narrowed || static_cast<double>(span.first) >= (start - Take::time_tolerance) * fps) return span;
  }
  throw InputError(
      fmt::format("there is no frame from {:g} to {} s; give a --to that is after --from, on the take's "
                  "clock, which runs from {:.3f} to {:.3f} s",
                  from, to, take.start(), take.duration()));
}

Replayed run_replay(const World& world, const TakePlayer& player, std::vector<Event> events,
                    const std::vector<std::string>& beats, const Style& style, const FilmOptions& options,
                    const MovingSet* set) {
  const Take& take = player.take();
  if (options.pace && !within(*options.pace, least_pace, greatest_pace)) {
    throw InputError(fmt::format("--pace is {}; give the usual length of a shot, from {} to {} s", *options.pace,
                                 least_pace, greatest_pace));
  }
  if (options.highlights && !(*options.highlights >= shortest_highlights)) {
    throw InputError(fmt::format("--highlights is {}; give the length of the film, {} s or more", *options.highlights,
                                 shortest_highlights));
  }
  const FrameSpan span = chosen_frames(options, take);
  const auto subject = options.subject.empty()
                           ? std::nullopt
                           : std::optional<std::size_t>(actor_named(options.subject, options, player).index);
  const bool infers = events.empty();
  if (infers) events = infer_events(world, player, set);
  ReplayStyle replay;
  if (std::string error; !read_replay_style(style, genre_of(events, take.duration(), style.live), replay, error))
    throw InputError(options.style.string() + ": " + error);
  replay.file = options.style.string();
  replay.pace = options.pace.value_or(replay.pace);

  const Take steady = denoised(take);
  const Plot plot(take, events, beats, replay);
  const RunSettings& settings = options.settings;
  const Production production{world,           take,          steady,  plot,
                              style,           replay,        subject, settings.fps,
                              settings.budget, settings.seed, set,     ball_of(take, subject, !infers)};
  const EditedFilm film = make_replay(
      production, options.highlights ? highlights_of(production, span, *options.highlights) : std::vector{span},
      options.threads);
  Replayed replayed{run_of(film, production, player.stage()), std::move(events), summary_of(film, production)};
  if (!options.timeline.empty()) replayed.timeline = draw_timeline(production, film);
  return replayed;
}

}  // namespace auteur
