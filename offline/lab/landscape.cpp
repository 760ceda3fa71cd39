#include "lab/landscape.hpp"

#include <fmt/core.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "files/error.hpp"
#include "files/output.hpp"
#include "files/progress.hpp"
#include "geometry/spelling.hpp"

namespace auteur {
namespace {

constexpr int evaluations_per_frame = 60;  // Equation 6.1's N_f: the rate at which the lab compares solvers.
constexpr double moment_interval = 0.5;    // s
constexpr int yaws = 8, pitches = 4;       // The thesis gives only their product.
constexpr double map_spacing = 0.17;       // m: finer than a wall or a trunk.
constexpr double obstacle_level = 0.9;     // m: the height at which the map cuts through obstacles.

Lattice lattice_in(const Bounds& bounds, double spacing) {
  const dvec3 steps(spacing, 1, spacing);
  return {glm::max(glm::ivec3(glm::round(dvec3(bounds.size()) / steps)), 1), steps, yaws, pitches};
}

/// The lattice is centred in the bounds.
vec3 place_of(const Lattice& lattice, const Bounds& bounds, std::size_t place) {
  return dvec3(bounds.centre()) + (dvec3(lattice.steps_to(place)) - dvec3(lattice.counts - 1) / 2.0) * lattice.spacing;
}

std::vector<float> sample(const Lattice& lattice, const Arena& arena, const Shot& shot,
                          std::span<const Wanderer> subjects) {
  const Cast cast = cast_of(subjects);
  Probe probe(arena.world, std::numeric_limits<int>::max());
  Problem problem(shot, cast, probe, arena.bounds, static_cast<int>(lattice.size()));
  std::vector<float> values;
  values.reserve(lattice.size());
  for (std::size_t place = 0; place < lattice.places(); ++place) {
    const vec3 eye = place_of(lattice, arena.bounds, place);
    for (int yaw = 0; yaw < yaws; ++yaw) {
      for (int pitch = 0; pitch < pitches; ++pitch) {
        const Bearing aim(2 * pi * yaw / yaws, pi * ((pitch + 0.5) / pitches - 0.5));
        values.push_back(problem.evaluate({eye, aim}).fitness);
      }
    }
  }
  return values;
}

void wander(std::span<Wanderer> subjects, const Arena& arena) {
  for (int frame = 0; frame < moment_interval * tracking_fps; ++frame) {
    for (Wanderer& subject : subjects) subject.advance(arena, 1 / tracking_fps);
  }
}

void add(Complexity& sum, const Complexity& part, double weight) {
  for (const auto measure : {&Complexity::basin, &Complexity::miss, &Complexity::embeddedness,
                             &Complexity::local_optima, &Complexity::correlation}) {
    sum.*measure += part.*measure * weight;
  }
}

std::string as_table(std::span<const TrackingProblem> problems, std::span<const Landscape> landscapes) {
  std::string table =
      fmt::format("{:<20} {:>6} {:>5} {:>5} {:>10} {:>6} {:>6}\n", "problem", "basin", "P", "E", "NoL", "FDC", "D");
  for (std::size_t i = 0; i < problems.size(); ++i) {
    const auto& [still, dynamism] = landscapes[i];
    table += fmt::format("{:<20} {:6.3f} {:5.2f} {:5.2f} {:10.2f} {:6.2f} {:6.3f}\n", problems[i].name, still.basin,
                         still.miss, still.embeddedness, still.local_optima, still.correlation, dynamism);
  }
  return table + fmt::format(
                     "\nbasin  the share of views from which climbing leads to a best one\n"
                     "P      the chance that {} random views all miss the basin\n"
                     "E      how near the basin is to everywhere else, from 0 to 1\n"
                     "NoL    local optima for each global one\n"
                     "FDC    the correlation of score with distance to a best view: -1 is easiest\n"
                     "D      the mean change of a view's score in a second\n",
                     evaluations_per_frame);
}

std::string as_json(std::span<const TrackingProblem> problems, std::span<const Landscape> landscapes,
                    const Survey& survey) {
  nlohmann::ordered_json rows;
  for (std::size_t i = 0; i < problems.size(); ++i) {
    const auto& [still, dynamism] = landscapes[i];
    rows.push_back({{"problem", problems[i].name},
                    {"P", still.miss},
                    {"E", still.embeddedness},
                    {"NoL", still.local_optima},
                    {"FDC", still.correlation},
                    {"D", dynamism},
                    {"basin", still.basin},
                    {"evaluations_per_frame", evaluations_per_frame},
                    {"runs", survey.runs},
                    {"seed", survey.seed}});
  }
  return rows.dump(2) + '\n';
}

}  // namespace

Landscape survey_landscape(const Arena& arena, const Shot& shot, const Survey& survey) {
  const Lattice lattice = lattice_in(arena.bounds, survey.spacing);
  const int steps = static_cast<int>(survey.seconds / moment_interval);
  const double weight = 1.0 / steps / survey.runs;
  Landscape landscape;
  for (int run = 0; run < survey.runs; ++run) {
    std::vector<Wanderer> subjects = wanderers(arena, shot.subject_count, survey.seed, run);
    std::vector<float> before = sample(lattice, arena, shot, subjects);
    for (int step = 0; step < steps; ++step) {
      add(landscape.complexity, measure_complexity(lattice, before, evaluations_per_frame), weight);
      wander(subjects, arena);
      std::vector<float> after = sample(lattice, arena, shot, subjects);
      landscape.dynamism += measure_dynamism(before, after, moment_interval) * weight;
      before = std::move(after);
    }
  }
  return landscape;
}

HeatMap map_landscape(const Arena& arena, const TrackingProblem& problem, std::uint64_t seed) {
  const Lattice lattice = lattice_in(arena.bounds, map_spacing);
  const std::vector<Wanderer> subjects = wanderers(arena, problem.shot.subject_count, seed, 0);
  HeatMap map{.title = problem.name,
              .box = {to_plain(arena.bounds.min), to_plain(arena.bounds.max)},
              .columns = lattice.counts.x,
              .best = best_from_above(lattice, sample(lattice, arena, problem.shot, subjects))};
  for (const Wanderer& subject : subjects) map.subjects.push_back(subject.body());
  for (std::size_t square = 0; square < map.best.size(); ++square) {
    const vec3 at = place_of(lattice, arena.bounds, square * lattice.counts.y);
    if (arena.world.overlaps({at.x, obstacle_level, at.z}, map_spacing / 2, blocks_view)) map.best[square].reset();
  }
  return map;
}

std::string report_landscapes(const LandscapeOptions& options) {
  const std::vector<TrackingProblem> problems = tracking_problems(options.problems);
  const bool mapped = !options.map.empty();
  if (mapped && lower_case(options.map.extension().string()) != ".png") {
    throw InputError(options.map, "the heat map is a PNG; give a name that ends in .png");
  }
  Outputs outputs;
  const std::filesystem::path draft = mapped ? outputs.add(options.map) : "";

  std::vector<Landscape> landscapes;
  std::vector<HeatMap> maps;
  Progress progress("Sampling", problems.size());
  for (const TrackingProblem& problem : problems) {
    const Arena arena = make_arena(problem.arena);
    landscapes.push_back(survey_landscape(arena, problem.shot, options.survey));
    if (mapped) maps.push_back(map_landscape(arena, problem, options.survey.seed));
    progress.advance();
  }
  if (mapped) write_file(draft, [&](std::ostream& file) { file << encode_png(draw_heat_maps(maps)); });
  outputs.commit();
  return options.json ? as_json(problems, landscapes, options.survey) : as_table(problems, landscapes);
}

}  // namespace auteur
