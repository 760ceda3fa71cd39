#include "lab/occlusion.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "files/error.hpp"
#include "lab/shapes.hpp"

namespace auteur {
namespace {

/// Three subjects along x, with a wall between the last and the others.
OcclusionTask walled_off() {
  const auto at = [](double x) { return Body{.feet = {x, 0, 0}, .height = 2}; };
  return OcclusionTask({"", scene_of(std::array{Box{{1.99, -9, -9}, {2.01, 9, 9}}}), {at(-4), at(0), at(4)}});
}

/// Evaluates one place for ever, and counts how often.
struct Stubborn final : Solver {
  explicit Stubborn(const vec3& place) : Solver(Random()), eye(place) {}
  void step(Problem& problem) override {
    for (int ray = 0; ray < rays && problem.affords(1); ++ray) problem.reach(eye, up, 1);
    evaluate(problem, {eye});
    ++steps;
  }
  vec3 eye;
  int rays = 0, steps = 0;
};

TEST(OcclusionTask, SearchesTheCubeAroundTheSubjectsAboveTheGround) {
  const OcclusionTask task = walled_off();
  EXPECT_EQ(task.bounds().min, vec3(-4, 0, -4));
  EXPECT_EQ(task.bounds().max, vec3(4, 4, 4));
}

TEST(OcclusionTask, MeasuresTheComplexityOfAKnownScene) {
  const OcclusionSurvey survey = walled_off().survey({8, 2, 2});
  EXPECT_DOUBLE_EQ(survey.optimum, 2.0 / 3);
  EXPECT_DOUBLE_EQ(survey.optimal_share, 0.75);
  EXPECT_DOUBLE_EQ(survey.feasible_share, 1);
  EXPECT_NEAR(survey.complexity, 1 - (0.75 * 2 + 0.25) / 3, 1e-12);
}

TEST(OcclusionTask, ChargesRaysForProposalsAtTheRateOfAnEvaluation) {
  for (const auto& [rays, steps] : {std::pair(0, 750), std::pair(54, 250)}) {
    Stubborn solver({3, 1, 1});
    solver.rays = rays;
    EXPECT_DOUBLE_EQ(walled_off().attempt(solver).back(), 1.0 / 3);
    EXPECT_NEAR(solver.steps, steps, rays == 0 ? 0 : 3);  // A budget may end within a step.
  }
}

TEST(OcclusionTask, GivesNothingForAPlaceOutsideTheCube) {
  Stubborn solver({0, 5, 0});
  EXPECT_EQ(walled_off().attempt(solver).back(), 0);
}

TEST(LabOcclusion, RebuildsThePapersScenesInWhichAuteurNearsTheOptimumBy150Evaluations) {
  const std::vector<OcclusionTable> tables = measure_occlusion({.solvers = {"auteur"}});
  constexpr std::array complexities{0.40, 0.85, 0.89, 0.91};
  ASSERT_EQ(tables.size(), complexities.size());
  static_assert(occlusion_budgets[2] == 150);
  for (std::size_t i = 0; i < tables.size(); ++i) {
    SCOPED_TRACE(tables[i].scene);
    EXPECT_NEAR(tables[i].survey.complexity, complexities[i], 0.01);
    EXPECT_DOUBLE_EQ(tables[i].survey.optimum, tables[i].scene == "city" ? 2.0 / 3 : 1);
    EXPECT_GE(tables[i].rows[2][0].fitness.value, 0.95 * tables[i].survey.optimum);
  }
}

TEST(LabOcclusion, TheCameraAveragesNineTenthsOfTheOptimumWithinASecond) {
  static_assert(camera_seconds[3] == 1);
  for (const OcclusionScene& scene : occlusion_scenes()) {
    const OcclusionTask task(scene);
    constexpr int runs = 40;
    double sum = 0;
    for (int seed = 0; seed < runs; ++seed) sum += task.film(seed)[3].fitness;
    EXPECT_GE(sum / runs, 0.9 * (scene.name == "city" ? 2.0 / 3 : 1)) << scene.name;
  }
}

TEST(LabOcclusion, ReportsTheSameOnAnyNumberOfThreads) {
  const auto report = [](unsigned threads) {
    const OcclusionOptions options{.runs = 3, .seed = 7, .threads = threads, .json = true};
    return occlusion_report(measure_occlusion(options), options);
  };
  const std::string text = report(1);
  EXPECT_EQ(text, report(3));
  const auto list = nlohmann::json::parse(text);
  EXPECT_EQ(list.size(), 4 * 6 * 5);
  EXPECT_EQ(list.back()["scene"], "tunnels");
  EXPECT_EQ(list.back()["solver"], "camera");
  EXPECT_EQ(list.back()["seconds"], 3);
  EXPECT_EQ(list[list.size() - 6]["solver"], "random");
  EXPECT_EQ(list[list.size() - 6]["evaluations"], 750);
  for (const auto& entry : list) {
    const double fitness = entry["fitness"];
    EXPECT_LE(fitness, entry["optimum"].get<double>() + 1e-9);
    EXPECT_GE(fitness, entry["fitness_interval"][0].get<double>() - 1e-9);
    EXPECT_LE(fitness, entry["fitness_interval"][1].get<double>() + 1e-9);
  }
}

TEST(LabOcclusion, RefusesBadOptions) {
  EXPECT_THROW(measure_occlusion({.runs = 0}), InputError);
  EXPECT_THROW(measure_occlusion({.runs = 10001}), InputError);
  EXPECT_THROW(measure_occlusion({.solvers = {}}), InputError);
  EXPECT_THROW(measure_occlusion({.solvers = {"octree"}}), InputError);
}

}  // namespace
}  // namespace auteur
