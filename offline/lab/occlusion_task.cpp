#include "lab/occlusion_task.hpp"

#include <limits>
#include <numeric>
#include <vector>

#include "lab/lab_camera.hpp"

namespace auteur {
namespace {

constexpr int any_number_of_rays = std::numeric_limits<int>::max();  // It is evaluations that are rationed.

Bounds search_space(const std::array<Body, 3>& subjects) {
  dvec3 centre(0);
  for (const Body& body : subjects) centre += point_on(body, 0.5) / static_cast<double>(subjects.size());
  double half = 0;
  for (const Body& body : subjects) half = std::max(half, distance(point_on(body, 0.5), centre));
  return {max(centre - half, to_glm(occlusion_site.min)), min(centre + half, to_glm(occlusion_site.max))};
}

}  // namespace

OcclusionTask::OcclusionTask(const OcclusionScene& scene)
    : world_(make_world(scene.level)), subjects_(scene.subjects), bounds_(search_space(scene.subjects)) {
  for (const Body& body : scene.subjects) cast_.forecasts[cast_.count++] = standing_forecast(body);
  shot_.subject_count = cast_.count;
  shot_.goals[shot_.goal_count++] = {Visibility{}, Goal::all_subjects};
}

double OcclusionTask::fitness_at(const vec3& eye) const {
  constexpr float rounding = 1e-4F;  // m
  if (!(distance(bounds_.nearest(eye), eye) < rounding)) return 0;
  Probe probe(world_, any_number_of_rays);
  Problem problem(shot_, cast_, probe, bounds_, 1, Fitness::occlusion);
  // As a whole number of rays, so that two places that see as much compare equal.
  const double rays = problem.rays_per_evaluation();
  return std::round(problem.evaluate({eye}).fitness * rays) / rays;
}

OcclusionSurvey OcclusionTask::survey(const glm::ivec3& cells) const {
  const vec3 cell = bounds_.size() / vec3(cells);
  std::vector<double> values;
  for (int x = 0; x < cells.x; ++x) {
    for (int y = 0; y < cells.y; ++y) {
      for (int z = 0; z < cells.z; ++z) values.push_back(fitness_at(bounds_.min + cell * (vec3(x, y, z) + 0.5F)));
    }
  }
  const auto count = static_cast<double>(values.size());
  const auto share_at = [&](double value) { return static_cast<double>(std::ranges::count(values, value)) / count; };
  const double optimum = std::ranges::max(values);
  return {optimum, share_at(optimum), 1 - share_at(0), 1 - std::accumulate(values.begin(), values.end(), 0.0) / count};
}

PerBudget<double> OcclusionTask::attempt(Solver& solver) const {
  Probe probe(world_, any_number_of_rays);
  Problem problem(shot_, cast_, probe, bounds_, 0, Fitness::occlusion);
  PerBudget<double> fitness{};
  int allowed = 0;
  for (std::size_t i = 0; i < occlusion_budgets.size(); ++i) {
    problem.allow(occlusion_budgets[i] - allowed);
    allowed = occlusion_budgets[i];
    if (solver.best().fitness < 1) solver.search(problem);
    fitness[i] = fitness_at(solver.best().viewpoint.eye);
  }
  return fitness;
}

PerTime<OcclusionTask::Reading> OcclusionTask::film(std::uint64_t seed) const {
  constexpr double fps = 60, rays_per_evaluation = 27;
  // The paper's fitness ignores the aim. The nearest that a Shot comes to that is the widest frame, of almost 180°.
  constexpr double panorama = 100;
  Shot shot = shot_;
  shot.lens.aspect = panorama;
  LabCamera camera(shot, bounds_, seed);
  PerTime<Reading> readings{};
  long frame = 0;
  for (std::size_t i = 0; i < camera_seconds.size(); ++i) {
    vec3 eye{};
    for (; frame <= std::lround(camera_seconds[i] * fps); ++frame) eye = camera.film(world_, subjects_, 1 / fps).eye;
    readings[i] = {fitness_at(eye), camera.queries() / rays_per_evaluation};
  }
  return readings;
}

}  // namespace auteur
