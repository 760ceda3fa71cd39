#include "lab/hint_study.hpp"

#include <fmt/format.h>

#include "auteur/follow.hpp"
#include "files/error.hpp"
#include "geometry/projection.hpp"
#include "lab/measures.hpp"
#include "picture/picture.hpp"

namespace auteur {
namespace {

constexpr double fps = 60;
constexpr std::array<std::string_view, 3> hinting_names{"none", "crisp", "fuzzy"};

struct HintColumn {
  std::string_view key, heading;
  double HintFigures::* figure;
};
constexpr std::array<HintColumn, 7> columns{{{"seen_pct", "seen %", &HintFigures::seen_pct},
                                             {"first_seen_s", "after s", &HintFigures::first_seen_s},
                                             {"seen_for_s", "for s", &HintFigures::seen_for_s},
                                             {"mean_turn_deg", "turn deg", &HintFigures::mean_turn_deg},
                                             {"peak_turn_deg", "peak deg", &HintFigures::peak_turn_deg},
                                             {"framed_pct", "framed %", &HintFigures::framed_pct},
                                             {"jolts_per_min", "jolts/min", &HintFigures::jolts_per_min}}};

bool sees(const World& world, const Frame& frame, const Hint& hint) {
  return Picture({frame.pose, {frame.fov_y}}, {}, &world).shows_thing(to_glm(hint.position), hint.radius);
}

std::string table_of(std::span<const HintFigures> rows, int runs) {
  std::string text = fmt::format(
      "Simulated players stroll through the puzzle room: {} runs, with four hints of 6 s each.\n\nrules", runs);
  for (const HintColumn& column : columns) text += fmt::format("{:>11}", column.heading);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    text += fmt::format("\n{:<5}", hinting_names[i]);
    for (const HintColumn& column : columns) text += fmt::format("{:>11.2f}", rows[i].*column.figure);
  }
  return text + '\n';
}

std::string json_of(std::span<const HintFigures> rows) {
  std::string text = "[";
  for (std::size_t i = 0; i < rows.size(); ++i) {
    text += fmt::format(R"({}{{"rules": "{}")", i == 0 ? "" : ",\n ", hinting_names[i]);
    for (const HintColumn& column : columns)
      text += fmt::format(R"(, "{}": {:.4f})", column.key, rows[i].*column.figure);
    text += '}';
  }
  return text + "]\n";
}

}  // namespace

Track film_playthrough(const World& world, const Playthrough& play, Hinting hinting) {
  Style style;
  std::string error;
  if (hinting == Hinting::crisp && !read_style("hints.decision = 'crisp'", "crisp", style, error))
    throw InputError(error);
  TakePlayer player(play.take);
  HintPlayer director(hinting == Hinting::none ? std::vector<TimedHint>() : play.hints,
                      std::make_unique<FollowDirector>(player.id(0)), style);
  Camera camera;
  Track track;
  for (int frame = 0; frame / fps <= play.take.duration() + Take::time_tolerance; ++frame) {
    const double step = play_to(player, frame / fps);
    if (const Status status = camera.update(world, player.stage(), director, step); !status)
      throw InputError(status.message);
    const View& view = camera.view();
    track.push_back({frame / fps, view.pose, view.lens.fov_y, frame > 0 && view.cut != Cut::none});
  }
  return track;
}

HintFigures judge_hints(const World& world, const Playthrough& play, const Track& track, const Track& plain) {
  const Measures measures = measure(track, world, play.take, 0);
  HintFigures figures{.framed_pct = measures.framed_pct, .jolts_per_min = measures.jolts_per_min};
  const auto count = static_cast<double>(play.hints.size());
  for (const TimedHint& timed : play.hints) {
    std::optional<double> first;
    for (const Frame& frame : track) {
      if (frame.time < timed.start || frame.time >= timed.end || !sees(world, frame, timed.hint)) continue;
      first = first.value_or(frame.time);
      figures.seen_for_s += 1 / fps / count;
    }
    figures.seen_pct += first ? 100 / count : 0;
    figures.first_seen_s += (first.value_or(timed.end) - timed.start) / count;
  }
  for (std::size_t i = 0; i < track.size(); ++i) {
    const double turn = degrees_between(plain[i].pose.rotation, track[i].pose.rotation);
    figures.mean_turn_deg += turn / static_cast<double>(track.size());
    figures.peak_turn_deg = std::max(figures.peak_turn_deg, turn);
  }
  return figures;
}

std::string report_hints(const HintStudyOptions& options) {
  const MeshWorld world = make_world(puzzle_scene());
  std::array<HintFigures, hinting_names.size()> rows;
  for (int run = 0; run < options.runs; ++run) {
    const Playthrough play = puzzle_stroll(options.seed, run);
    const Track plain = film_playthrough(world, play, Hinting::none);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const Track track = i == 0 ? plain : film_playthrough(world, play, static_cast<Hinting>(i));
      const HintFigures figures = judge_hints(world, play, track, plain);
      for (const HintColumn& column : columns) rows[i].*column.figure += figures.*column.figure / options.runs;
    }
  }
  return options.json ? json_of(rows) : table_of(rows, options.runs);
}

}  // namespace auteur
