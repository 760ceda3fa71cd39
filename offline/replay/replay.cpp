#include "replay/replay.hpp"

#include <fmt/format.h>

#include <numeric>

#include "camera/shake.hpp"
#include "files/error.hpp"
#include "files/parallel.hpp"
#include "replay/ball_game.hpp"
#include "replay/operator.hpp"
#include "replay/scene_rushes.hpp"
#include "replay/sentence_rushes.hpp"
#include "replay/viewing.hpp"

namespace auteur {
namespace {

// A long take is cut a reel at a time, so that memory does not grow with it. The shots near a reel's end are thrown
// away and cut again with the next, since they were chosen without knowing what follows.
constexpr double reel_length = 100, reel_tail = 6;  // s
constexpr float unpinned_cost = 1e4;                // For a step.
constexpr float overhang_cost = 1;                  // For a second of a pinned shot outside its span.
constexpr double shortest_pin = 1;                  // s, in a ball game.
constexpr std::array single_sizes{ShotSize::cu, ShotSize::mcu, ShotSize::ms, ShotSize::mls};
constexpr std::array wide_sizes{ShotSize::fs, ShotSize::ls, ShotSize::ls, ShotSize::els};

struct Dailies {
  std::vector<Rush> rushes;
  std::vector<Viewing> viewings;
};

std::vector<Rush> film_stands(const Reel& reel, const Assignment& assignment, std::size_t number) {
  Random random(reel.production.seed + reel.frames.first, number);
  std::vector<Rush> rushes;
  for (const Stand& stand : scout_stands(reel, assignment, random)) {
    rushes.push_back(operate(reel, assignment, stand, wide_sizes.at(random.below(wide_sizes.size())), false));
    if (random.below(2) == 0)
      rushes.push_back(
          operate(reel, assignment, stand, single_sizes.at(random.below(single_sizes.size())), random.below(4) > 0));
  }
  // A track has to be clear for all of its length, so it has no handles.
  const Assignment main{assignment.actor,    assignment.run,        assignment.main_first,
                        assignment.main_end, assignment.main_first, assignment.main_end};
  for (const Stand& stand : scout_tracks(reel, main, random)) {
    const Rush ride = operate(reel, main, stand, single_sizes.at(random.below(single_sizes.size() - 1)), true);
    std::ranges::move(within_limits(reel, {ride}), std::back_inserter(rushes));
  }
  return reel.sets.empty() ? rushes : safe_stretches(reel, rushes);
}

Dailies film_rushes(const Reel& reel, unsigned threads) {
  const std::vector<CallSheet> sheets = call_sheets_for(reel);
  const std::vector<Assignment> assignments = assignments_for(reel);
  std::vector<Dailies> batches(sheets.size() + assignments.size() + 1);
  Progress progress(fmt::format("Filming {:.0f} to {:.0f} s of {:.0f}", reel.time_of(0), reel.time_of(reel.steps),
                                reel.production.take.duration()),
                    batches.size());
  in_parallel(batches.size(), threads, progress, [&](std::size_t job) {
    Dailies& batch = batches[job];
    if (job < sheets.size()) {
      batch.rushes = film_calls(reel, sheets[job]);
    } else if (const std::size_t number = job - sheets.size(); number < assignments.size()) {
      batch.rushes = film_stands(reel, assignments[number], number);
    } else {
      batch.rushes = within_limits(reel, film_scene_cameras(reel));
    }
    for (const Rush& rush : batch.rushes) batch.viewings.push_back(view_rush(reel, rush));
  });
  Dailies dailies;
  for (Dailies& batch : batches) {
    std::ranges::move(batch.rushes, std::back_inserter(dailies.rushes));
    std::ranges::move(batch.viewings, std::back_inserter(dailies.viewings));
  }
  return dailies;
}

Offer offer_among_pins(const Reel& reel, const Rush& rush, Offer offer) {
  if (rush.kind == Rush::Kind::pin)
    std::ranges::fill(offer.costs, overhang_cost * static_cast<float>(reel.interval) + std::ranges::max(offer.costs));
  for (const Pin& pin : reel.production.replay.pins) {
    const bool own = rush.kind == Rush::Kind::pin && rush.camera == pin.text;
    const auto [first, end] = reel.steps_of(pin);
    for (int step = std::max(first, rush.first); step < std::min(end, rush.end); ++step) {
      offer.costs[step - rush.first] = own ? 0 : unpinned_cost;
    }
  }
  return offer;
}

class CuttingRoom {
 public:
  CuttingRoom(const Production& production, unsigned threads) : production_(production), threads_(threads) {}

  void cut(FrameSpan span) {
    const std::ptrdiff_t start = span.first;
    last_.left = last_.right = 0;  // The lines of another time.
    const auto frames_in = [&](double seconds) { return static_cast<std::ptrdiff_t>(seconds * production_.fps) + 1; };
    for (std::ptrdiff_t length = frames_in(reel_length); span.first < span.end;) {
      const bool is_last = span.first + length + length / 4 >= span.end;
      const Reel reel(production_, {span.first, is_last ? span.end : span.first + length});
      const Dailies dailies = film_rushes(reel, threads_);
      std::vector<Piece> pieces = edit(reel, dailies);
      if (is_last && pieces.empty()) {
        if (span.first == start || is_peopled(reel)) refuse(reel);
        return hold(reel);
      }
      if (!is_last)
        std::erase_if(pieces, [&](const Piece& piece) { return piece.end > reel.steps - reel.steps_in(reel_tail); });
      length = pieces.empty() ? 2 * length : frames_in(reel_length);
      if (pieces.empty()) continue;
      for (const Piece& piece : pieces) splice(reel, dailies, piece);
      log(reel, dailies, pieces.back().end);
      span.first = reel.frame_of(pieces.back().end);
    }
  }

  // The one camera is on air throughout, but for the pins.
  void cover(const BallGame& game, FrameSpan span) {
    std::vector<Pin> pins = production_.replay.pins;
    std::ranges::sort(pins, {}, &Pin::start);
    const auto frame_at = [&](double time) {
      return static_cast<std::ptrdiff_t>(std::clamp<double>(std::round(time * production_.fps), span.first, span.end));
    };
    for (const Pin& pin : pins) {
      const FrameSpan pinned{frame_at(pin.start), frame_at(std::max(pin.end, pin.start + shortest_pin))};
      if (pinned.first == pinned.end) continue;
      splice(game, {span.first, pinned.first});
      cut(pinned);
      span.first = pinned.end;
    }
    splice(game, span);
  }

  EditedFilm film;

 private:
  [[nodiscard]] std::vector<Piece> edit(const Reel& reel, const Dailies& dailies) const {
    EditCosts costs{.steps = reel.steps, .lengths = length_costs(reel)};
    for (std::size_t i = 0; i < dailies.rushes.size(); ++i)
      costs.offers.push_back(offer_among_pins(reel, dailies.rushes[i], dailies.viewings[i].offer));
    costs.of_cut = [&](int from, int to, int step) {
      const RushEdge& before =
          from == EditCosts::opening ? last_ : dailies.viewings[from].tails[step - 1 - dailies.rushes[from].first];
      return cut_cost(before, dailies.viewings[to].heads[step - dailies.rushes[to].first], production_.replay.variety);
    };
    return best_edit(costs);
  }

  static bool is_peopled(const Reel& reel) {
    return std::ranges::any_of(reel.instants, [](const Instant& instant) { return !instant.actors.empty(); });
  }

  // Everyone has left, and the last shot runs on.
  void hold(const Reel& reel) {
    Frame frame = film.frames.back().frame;
    frame.cut = false;
    for (std::ptrdiff_t index = reel.frames.first; index < reel.frames.end; ++index) {
      frame.time = static_cast<double>(index) / production_.fps;
      film.frames.push_back({frame});
    }
    film.shots.back().strip.end = reel.time_of(reel.steps);
  }

  [[noreturn]] static void refuse(const Reel& reel) {
    throw InputError(fmt::format(
        "from {:.2f} to {:.2f} s, {}", reel.time_of(0), reel.time_of(reel.steps),
        is_peopled(reel)
            ? "an actor has no room for a camera near it; check that the take and the scene have the same units"
            : "nobody is on stage; check the take's times, and --from and --to"));
  }

  static Strip strip_of(const Reel& reel, const Rush& rush, int first, int end) {
    return {rush.kind, rush.camera, rush.subject, reel.time_of(first), reel.time_of(end)};
  }

  void splice(const Reel& reel, const Dailies& dailies, const Piece& piece) {
    const Rush& rush = dailies.rushes[piece.rush];
    const Viewing& viewing = dailies.viewings[piece.rush];
    const auto shown = std::span(viewing.shown).subspan(piece.first - rush.first, piece.end - piece.first);
    const RushEdge& middle = viewing.heads[(piece.first + piece.end) / 2 - rush.first];
    film.shots.push_back({strip_of(reel, rush, piece.first, piece.end), film.frames.size(),
                          middle.stars.empty() ? 0 : middle.stars[0].size,
                          std::reduce(shown.begin(), shown.end(), 0.0) / static_cast<double>(shown.size())});
    for (std::ptrdiff_t frame = reel.frame_of(piece.first); frame < reel.frame_of(piece.end); ++frame) {
      Exposed& exposed = film.frames.emplace_back(rush.at(frame));
      exposed.visible = share_in_view(reel, exposed.frame, rush.subject);
    }
    film.frames[film.shots.back().frame].frame.cut = film.shots.size() > 1;
    last_ = viewing.tails[piece.end - 1 - rush.first];
  }

  void splice(const BallGame& game, FrameSpan span) {
    if (span.first == span.end) return;
    Coverage coverage = game.cover(span);
    coverage.frames[0].frame.cut = !film.frames.empty();
    double shown = 0, present = 0;
    for (const Exposed& exposed : coverage.frames)
      shown += exposed.visible.value_or(0), present += exposed.visible ? 1 : 0;
    const Strip strip{Rush::Kind::stand, "touchline", production_.ball.value(),
                      static_cast<double>(span.first) / production_.fps,
                      static_cast<double>(span.end) / production_.fps};
    film.shots.push_back({strip, film.frames.size(), coverage.player_size, present > 0 ? shown / present : 1});
    std::ranges::move(coverage.frames, std::back_inserter(film.frames));
    ++film.rushes;
    last_ = {};
  }

  void log(const Reel& reel, const Dailies& dailies, int end) {
    for (const Rush& rush : dailies.rushes) {
      if (rush.first >= end) continue;
      ++film.rushes;
      if (rush.kind != Rush::Kind::stand)
        film.sentence_rushes.push_back(strip_of(reel, rush, rush.first, std::min(rush.end, end)));
    }
  }

  const Production& production_;
  unsigned threads_;
  RushEdge last_;
};

// The sway only turns the camera, so that it stays where it was found to be safe.
void add_sway(const Production& production, EditedFilm& film) {
  Shake shake(production.seed);
  for (Exposed& exposed : film.frames) {
    Pose& pose = exposed.frame.pose;
    const Tremor tremor = shake.advance(production.style.motion.handheld, HUGE_VAL, {}, Bridge(), 1 / production.fps);
    pose.rotation = to_plain(to_glm(pose.rotation) * glm::dquat(tremor.turn));
  }
}

}  // namespace

EditedFilm make_replay(const Production& production, const std::vector<FrameSpan>& spans, unsigned threads) {
  CuttingRoom room(production, threads);
  const std::optional<BallGame> game = production.ball ? std::optional(BallGame(production)) : std::nullopt;
  for (const FrameSpan& span : spans) game ? room.cover(*game, span) : room.cut(span);
  if (production.style.motion.handheld > 0) add_sway(production, room.film);
  return std::move(room.film);
}

}  // namespace auteur
