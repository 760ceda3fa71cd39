#include "lab/tracking.hpp"

#include <fmt/core.h>

#include <ctime>
#include <limits>

#include "files/error.hpp"
#include "files/parallel.hpp"
#include "lab/lab_camera.hpp"
#include "lab/solvers/lab_solvers.hpp"
#include "lab/tracking_problems.hpp"

namespace auteur {
namespace {

constexpr int frames = static_cast<int>(tracking_seconds * tracking_fps);
constexpr int most_runs = 1000, most_evaluations = 100000;
constexpr int unlimited = std::numeric_limits<int>::max();

double thread_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) * 1e-9;
}

// The subjects at each frame of a run.
using Wandering = std::vector<std::vector<Wanderer>>;

Wandering wandering(const Arena& arena, std::vector<Wanderer> subjects) {
  Wandering all(frames);
  for (std::vector<Wanderer>& frame : all) {
    frame = subjects;
    for (Wanderer& subject : subjects) subject.advance(arena, 1 / tracking_fps);
  }
  return all;
}

struct Run {
  Trace trace;
  double cpu_s = 0;
};

template <class Act>
void at_each_frame(int evaluations, const Arena& arena, const Shot& shot, const Wandering& subjects, const Act& act) {
  for (int frame = 0; frame < frames; ++frame) {
    const Cast cast = cast_of(subjects[frame]);
    Probe probe(arena.world, unlimited);
    Problem problem(shot, cast, probe, arena.bounds, evaluations);
    act(frame, problem);
  }
}

std::vector<Viewpoint> answers_of(Solver& solver, int evaluations, const Arena& arena, const Shot& shot,
                                  const Wandering& subjects) {
  std::vector<Viewpoint> answers(frames);
  at_each_frame(evaluations, arena, shot, subjects, [&](int frame, Problem& problem) {
    solver.track(problem);
    answers[frame] = solver.best().viewpoint;
  });
  return answers;
}

std::vector<Viewpoint> views_of(LabCamera camera, const Arena& arena, const Wandering& subjects) {
  std::vector<Viewpoint> views;
  std::vector<Body> bodies;
  for (const std::vector<Wanderer>& frame : subjects) {
    bodies.clear();
    for (const Wanderer& subject : frame) bodies.push_back(subject.body());
    views.push_back(camera.film(arena.world, bodies, 1 / tracking_fps));
  }
  return views;
}

// The lab scores each answer itself, afterwards, so a solver gains nothing from a stale or hopeful fitness.
Run run_solver(std::string_view name, Random random, int evaluations, const Arena& arena, const Shot& shot,
               const Wandering& subjects) {
  const auto solver = name == camera_name ? nullptr : make_lab_solver(name, random);
  const double start = thread_seconds();
  const std::vector<Viewpoint> answers = solver ? answers_of(*solver, evaluations, arena, shot, subjects)
                                                : views_of({shot, arena.bounds, random.bits()}, arena, subjects);
  Run run{Trace(frames), thread_seconds() - start};
  at_each_frame(1, arena, shot, subjects, [&](int frame, Problem& problem) {
    run.trace[frame] = problem.evaluate({arena.bounds.nearest(answers[frame].eye), answers[frame].aim}).fitness;
  });
  return run;
}

void check(const TrackingOptions& options) {
  if (options.runs < 1 || options.runs > most_runs)
    throw InputError(fmt::format("--runs is {}; give a number from 1 to {}", options.runs, most_runs));
  if (options.solvers.empty() || options.evaluations.empty())
    throw InputError("there is nothing to compare; give at least one solver and one number of evaluations");
  for (const int evaluations : options.evaluations) {
    if (evaluations < 1 || evaluations > most_evaluations)
      throw InputError(fmt::format("--evaluations has {}; give numbers from 1 to {}", evaluations, most_evaluations));
  }
  for (const std::string& name : options.solvers) check_lab_solver(name);
}

}  // namespace

std::vector<TrackingResult> measure_tracking(const TrackingOptions& options) {
  check(options);
  const std::vector<TrackingProblem> problems = tracking_problems(options.problems);
  const auto runs = static_cast<std::size_t>(options.runs);
  Progress progress("Tracking", problems.size() * options.evaluations.size() * options.solvers.size() * runs);
  std::vector<TrackingResult> results;
  for (const TrackingProblem& problem : problems) {
    const Arena arena = make_arena(problem.arena);
    for (const int evaluations : options.evaluations) {
      std::vector<Run> done(options.solvers.size() * runs);
      in_parallel(done.size(), options.threads, progress, [&](std::size_t job) {
        const auto run = static_cast<int>(job % runs);
        const Wandering subjects = wandering(arena, wanderers(arena, problem.shot.subject_count, options.seed, run));
        done[job] = run_solver(options.solvers[job / runs], Random(~options.seed, run), evaluations, arena,
                               problem.shot, subjects);
      });
      for (std::size_t s = 0; s < options.solvers.size(); ++s) {
        std::vector<Trace> traces;
        double cpu_s = 0;
        for (Run& run : std::span(done).subspan(s * runs, runs)) {
          traces.push_back(std::move(run.trace));
          cpu_s += run.cpu_s / options.runs;
        }
        results.push_back({problem.name, options.solvers[s], evaluations, accuracy(traces),
                           unreliable_seconds(traces, tracking_fps), cpu_s});
      }
    }
  }
  return results;
}

}  // namespace auteur
