#include "jobs/film/replay_run.hpp"

#include <fmt/format.h>

#include <chrono>

#include "auteur/replay.hpp"
#include "edit/revision.hpp"
#include "files/error.hpp"
#include "files/film_time.hpp"
#include "files/progress.hpp"
#include "geometry/refusal.hpp"
#include "jobs/film/cutting.hpp"
#include "jobs/film/directors.hpp"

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

Strip strip_of(const EditedShot& shot, const Take& take) {
  const bool is_mounted = shot.set_up.mount.has_value();
  return {is_mounted ? "mounts" : shot.set_up.name, take.find(shot.set_up.subjects[0]).value(), shot.from, shot.to,
          shot.set_up.size};
}

Explanation explanation_of(const EditedShot& shot, std::size_t frame, const CuttingRoom& room, const Stage& stage) {
  const Production& production = room.production();
  const std::string& subject = shot.set_up.subjects[0];
  // The one shot of a ball game is about no event in particular.
  const bool covers_play = room.ball() && !shot.pinned;
  const Event* event = covers_play ? nullptr : event_of(strip_of(shot, production.take), production.plot.value());
  const std::string otherwise = covers_play ? subject + " in play" : "";
  return {frame, shot.pinned ? "pin" : "edit", subject, event != nullptr ? words_for(*event, stage) : otherwise,
          shot.set_up.name};
}

// Each shot has a new Camera, so that nothing in it depends on the shots before. If the new one finds nowhere to start,
// as on an empty stage, the last one carries on.
Status begin_shot(Camera& camera, std::uint64_t seed, int budget, const World& world, ReplayDirector& replay,
                  Step step) {
  Camera fresh(seed);
  Status status = fresh.set_budget(budget);
  if (status) status = fresh.update(world, replay.stage(), replay, step);
  if (status && fresh.view().cut == Cut::none) return camera.update(world, replay.stage(), replay, step);
  camera = std::move(fresh);
  return status;
}

Run play(const Edit& edit, const CuttingRoom& room, const World& world, const MovingSet* set,
         const RunSettings& settings) {
  ReplayDirector replay(room.production().style);
  if (std::string error; !replay.play(room.production().take, edit, error)) throw InputError(error);
  Camera camera(edit.seed);
  Status status = camera.set_budget(settings.budget);
  std::optional<MovingSet> moved = set != nullptr ? std::optional(*set) : std::nullopt;
  const auto frames = static_cast<std::size_t>(std::max(std::round(edit.length() * settings.fps), 1.0));
  Progress progress("Filming the edit", frames);
  Run run;
  for (std::size_t frame = 0; frame < frames; ++frame) {
    const int before = replay.shot();
    const Step step = replay.seek(static_cast<double>(frame) / settings.fps);
    const double on_a_frame = std::round(replay.moment() * settings.fps) / settings.fps;
    const double time = std::abs(replay.moment() - on_a_frame) < 1e-6 ? on_a_frame : replay.moment();
    if (moved) moved->move_to(time);
    const auto start = std::chrono::steady_clock::now();
    const World& now = moved ? moved->world() : world;
    const bool begins = frame == 0 || replay.shot() != before;
    const std::uint64_t seed = edit.seed + room.production().frames_in(edit.shots[replay.shot()].from);
    if (status)
      status = begins ? begin_shot(camera, seed, settings.budget, now, replay, step)
                      : camera.update(now, replay.stage(), replay, step);
    const std::chrono::duration<double, std::micro> cost = std::chrono::steady_clock::now() - start;
    if (!status) throw InputError(fmt::format("the shot at {:.3f} s was refused: {}", time, status.message));
    const View& view = camera.view();
    run.track.push_back(frame_of(view, time, frame == 0));
    run.updates.push_back({view.cut, view.guard, replay.stage().body(view.why.subject).has_value(), view.visible,
                           view.queries, cost.count()});
    if (begins) run.explanations.push_back(explanation_of(edit.shots[replay.shot()], frame, room, replay.stage()));
    progress.advance();
  }
  return run;
}

// A film of one shot has none, since evenly spaced stills tell more.
std::vector<Panel> panels_of(const Edit& edit, const Track& track, double fps) {
  std::vector<Panel> panels;
  const std::vector<FrameTime> times = times_of(track, fps);
  double start = 0;
  for (std::size_t index = 0; index < edit.shots.size() && edit.shots.size() > 1; ++index) {
    const EditedShot& shot = edit.shots[index];
    const auto frame = std::min(static_cast<std::size_t>((start + shot.length() / 2) * fps), track.size() - 1);
    const std::string time = time_tag(times, frame, panels.empty() ? 0 : *panels.back().number);
    const std::string tag = fmt::format("{} {}  {:.1f} s{}{}", index + 1, shot.name, shot.length(),
                                        shot.locked ? "  locked" : "", time.empty() ? "" : "  " + time);
    panels.push_back({track[frame], tag, "", frame});
    start += shot.length();
  }
  return panels;
}

// The shot itself comes first. Each of the others is tagged with the note that chooses it.
std::vector<Panel> alternatives_of(const std::string& which, Revision& revision,
                                   const std::function<Run(const Edit&)>& film) {
  std::size_t index = 0;
  if (std::string error; !find_shot(revision.edit(), which, index, error)) throw InputError("--alternatives: " + error);
  std::vector<Panel> panels;
  Edit one = revision.edit();
  for (const EditedShot& shot : revision.alternatives(index)) {
    one.shots = {shot};
    const Track track = film(one).track;
    panels.push_back({track[track.size() / 2],
                      panels.empty() ? fmt::format("{} {}", index + 1, shot.name)
                                     : fmt::format("{}: another {}", index + 1, panels.size()),
                      fmt::format("{}\non {}", shot.set_up.name, fmt::join(shot.set_up.subjects, ", "))});
  }
  return panels;
}

// Notes come before a recut, so that their numbers are those of the kept edit, and their locks hold.
void revise(Revision& revision, const FilmOptions& options, bool is_kept) {
  std::string error;
  if (is_kept && !revision.take_up(error)) throw InputError(options.edit, error);
  if (!revision.notes(options.notes, error)) throw InputError(error);
  if (options.recut.size() == 2 && !revision.recut(options.recut[0], options.recut[1], error))
    throw InputError("--recut: " + error);
}

std::string summary_of(const Edit& edit, const CuttingRoom& room, bool is_kept) {
  std::vector<double> lengths;
  lengths.reserve(edit.shots.size());
  for (const EditedShot& shot : edit.shots) lengths.push_back(shot.length());
  std::ranges::sort(lengths);
  if (room.ball())
    return fmt::format("Covered {:.1f} s of a ball game from one side.\n  shots    {}\n", edit.length(),
                       lengths.size());
  return fmt::format("{} {:.1f} s of {}.\n  shots    {}, with a median of {:.1f} s\n",
                     is_kept ? "Filmed an edit of" : "Cut", edit.length(),
                     room.production().replay.genre == Genre::action ? "action" : "dialogue", lengths.size(),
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
                    const MovingSet* set, const std::optional<Edit>& kept) {
  const Take& take = player.take();
  if (options.pace && !within(*options.pace, least_pace, greatest_pace)) {
    throw InputError(fmt::format("--pace is {}; give the usual length of a shot, from {} to {} s", *options.pace,
                                 least_pace, greatest_pace));
  }
  if (options.highlights && !(*options.highlights >= shortest_highlights)) {
    throw InputError(fmt::format("--highlights is {}; give the length of the film, {} s or more", *options.highlights,
                                 shortest_highlights));
  }
  const FrameSpan chosen = chosen_frames(options, take);
  const RunSettings& settings = options.settings;
  Production production(take,
                        {.from = options.from,
                         .to = options.to,
                         .highlights = options.highlights,
                         .pace = options.pace,
                         .slow_motion = options.slow_motion.value_or(1),
                         .second_angle = options.second_angle,
                         .frame_rate = settings.fps,
                         .seed = settings.seed},
                        style);
  if (!options.subject.empty()) production.request.subject = actor_named(options.subject, options, player);
  production.events = std::move(events), production.beats = beats, production.style_name = options.style.string();
  EditRequest& request = production.request;
  if (kept) request.from = request.to = std::nullopt, request.frame_rate = kept->frame_rate;
  if (set != nullptr) {
    const FrameSpan span = kept ? frames_between(take.start(), take.duration(), kept->frame_rate) : chosen;
    request.cameras = scene_cameras(set->scene(), request.frame_rate, span);
    request.scene = options.scene.filename().string();
    if (!options.scene.empty()) request.bounds = bounds(set->scene());
  }
  std::string error;
  if (kept && !check_belongs(*kept, take, request, error)) throw InputError(options.edit, error);
  CuttingRoom room(std::move(production));
  if (!room.open(error, kept.has_value())) throw InputError(error);
  const std::vector<Strip> rushes = run_to_the_end(room, world, set, options.threads);

  Revision revision(room, crew_for(world, set, options.threads), kept ? *kept : room.edit());
  revise(revision, options, kept.has_value());
  const Edit& edit = revision.edit();
  const auto film = [&](const Edit& each) { return play(each, room, world, set, settings); };
  Replayed replayed{film(edit), room.production().events, revision.remarks() + summary_of(edit, room, kept.has_value()),
                    edit};
  replayed.panels = options.alternatives.empty() ? panels_of(edit, replayed.run.track, settings.fps)
                                                 : alternatives_of(options.alternatives, revision, film);
  if (options.timeline.empty()) return replayed;
  std::vector<Strip> shots;
  shots.reserve(edit.shots.size());
  for (const EditedShot& shot : replayed.edit.shots) shots.push_back(strip_of(shot, take));
  replayed.timeline = draw_timeline(room.production(), rushes, shots);
  return replayed;
}

}  // namespace auteur
