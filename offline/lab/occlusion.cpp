#include "lab/occlusion.hpp"

#include <fmt/core.h>

#include "files/error.hpp"
#include "files/parallel.hpp"
#include "lab/solvers/lab_solvers.hpp"

namespace auteur {
namespace {

constexpr int most_runs = 10000;

void check(const OcclusionOptions& options) {
  if (options.runs < 1 || options.runs > most_runs)
    throw InputError(fmt::format("--runs is {}; give a number from 1 to {}", options.runs, most_runs));
  if (options.solvers.empty()) throw InputError("there is nothing to compare; give at least one solver");
  for (const std::string& name : options.solvers) check_lab_solver(name);
}

OcclusionResult summary(const std::string& solver, const std::vector<double>& runs, double optimum) {
  OcclusionResult result{solver, mean_of(runs)};
  const auto count = static_cast<double>(runs.size());
  double squares = 0;
  for (const double fitness : runs) squares += squared(fitness - result.fitness.value);
  result.deviation = std::sqrt(squares / std::max(count - 1, 1.0));
  result.found = static_cast<double>(std::ranges::count_if(runs, [&](double f) { return f >= optimum; })) / count;
  return result;
}

std::vector<CameraResult> measure_camera(const OcclusionTask& task, double optimum, const OcclusionOptions& options,
                                         Progress& progress) {
  std::vector<PerTime<OcclusionTask::Reading>> runs(options.runs);
  in_parallel(runs.size(), options.threads, progress,
              [&](std::size_t run) { runs[run] = task.film(Random(options.seed, run).bits()); });
  std::vector<CameraResult> results;
  for (std::size_t time = 0; time < camera_seconds.size(); ++time) {
    std::vector<double> fitness;
    double evaluations = 0;
    for (const auto& run : runs) {
      fitness.push_back(run[time].fitness);
      evaluations += run[time].evaluations / options.runs;
    }
    results.push_back({camera_seconds[time], evaluations, summary(std::string(camera_name), fitness, optimum)});
  }
  return results;
}

OcclusionTable measure(const OcclusionScene& scene, const OcclusionOptions& options, Progress& progress) {
  const OcclusionTask task(scene);
  const auto runs = static_cast<std::size_t>(options.runs);
  std::vector<std::string> solvers = options.solvers;
  const bool films = std::erase(solvers, camera_name) > 0;
  OcclusionTable table{scene.name};
  std::vector<PerBudget<double>> attempts(solvers.size() * runs);
  // The survey is the longest job, and so the first.
  in_parallel(1 + attempts.size(), options.threads, progress, [&](std::size_t job) {
    if (job == 0) {
      table.survey = task.survey();
      return;
    }
    const std::size_t index = job - 1;
    attempts[index] = task.attempt(*make_lab_solver(solvers[index / runs], Random(options.seed, index % runs)));
  });
  for (std::size_t budget = 0; budget < table.rows.size(); ++budget) {
    for (std::size_t solver = 0; solver < solvers.size(); ++solver) {
      std::vector<double> fitness(runs);
      for (std::size_t run = 0; run < runs; ++run) fitness[run] = attempts[solver * runs + run][budget];
      table.rows[budget].push_back(summary(solvers[solver], fitness, table.survey.optimum));
    }
  }
  if (films) table.camera = measure_camera(task, table.survey.optimum, options, progress);
  return table;
}

}  // namespace

std::vector<OcclusionTable> measure_occlusion(const OcclusionOptions& options) {
  check(options);
  const std::vector<OcclusionScene> scenes = occlusion_scenes();
  Progress progress("Searching", scenes.size() * (1 + options.solvers.size() * options.runs));
  std::vector<OcclusionTable> tables;
  tables.reserve(scenes.size());
  for (const OcclusionScene& scene : scenes) tables.push_back(measure(scene, options, progress));
  return tables;
}

}  // namespace auteur
