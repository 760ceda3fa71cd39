#include "lab/solvers/solvers.hpp"

#include <gtest/gtest.h>

#include "search/potential_field.hpp"
#include "support/box_world.hpp"
#include "support/counting_world.hpp"

namespace auteur {
namespace {

constexpr Bounds room{{-8, 0.2, -8}, {8, 4, 8}};
constexpr int plenty = 1 << 30;

// Two subjects beside a pillar. The first has a goal of every kind.
struct Setting {
  Setting() {
    cast.forecasts[cast.count++] = standing_forecast({});
    cast.forecasts[cast.count++] = standing_forecast({.feet = {2, 0, 1}});
    want({{Visibility{}, Goal::all_subjects},
          {Size{0.3}},
          {Vantage{170, 25}},
          {ScreenPosition{-0.3, 0.3}},
          {Region{{{-8, 1, -8}, {8, 4, 0}}}}});
  }

  void want(std::initializer_list<Goal> goals) {
    shot = {.subject_count = cast.count};
    for (const Goal& goal : goals) shot.goals.at(shot.goal_count++) = goal;
  }
  Problem problem(int evaluations) { return {shot, cast, probe, room, evaluations}; }
  float frame(Solver& solver, int evaluations) {
    Problem now = problem(evaluations);
    solver.track(now);
    return problem(1).evaluate(solver.best().viewpoint).fitness;
  }

  BoxWorld world{{{{-0.5, 0, -3}, {1, 5, -2}}}};
  Probe probe{world, plenty};
  Shot shot;
  Cast cast;
};

class AnySolver : public testing::TestWithParam<const char*>, protected Setting {
 protected:
  std::unique_ptr<Solver> solver = make_solver(GetParam(), Random(1));
};
INSTANTIATE_TEST_SUITE_P(Tracking, AnySolver,
                         testing::Values("auteur", "hybrid-ga", "ga", "de", "pso", "apf", "sliding-octree"),
                         [](const auto& each) {
                           std::string name = each.param;
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

TEST_P(AnySolver, KeepsToItsAllowanceByTheWorldsOwnCount) {
  for (const int evaluations : {0, 1, 6, 60, 200}) {
    const CountingWorld counting(world);
    Probe counted(counting, plenty);
    Problem now(shot, cast, counted, room, evaluations);
    solver->track(now);
    EXPECT_LE(now.evaluations(), evaluations);
    EXPECT_GT(now.evaluations(), evaluations - 1);
    EXPECT_LE(counting.count(), evaluations * now.rays_per_evaluation());
  }
}

TEST_P(AnySolver, StopsBeforeTheProbeRunsOut) {
  Probe scant(world, 47);
  Problem now(shot, cast, scant, room, 1000);
  solver->track(now);
  EXPECT_EQ(solver->best().fitness, problem(1).evaluate(solver->best().viewpoint).fitness);
}

TEST_P(AnySolver, ReportsTheTrueFitnessOfAPlaceInBoundsWhileTheSubjectsMove) {
  for (int i = 0; i < 100; ++i) {
    cast.forecasts[0] = standing_forecast({.feet = {-0.05 * i, 0, 0}, .yaw = 5.0 * i});
    cast.forecasts[1].present = i % 30 < 20;
    const float fitness = frame(*solver, 1 + i % 9);
    ASSERT_EQ(solver->best().fitness, fitness);
    const vec3 eye = solver->best().viewpoint.eye;
    ASSERT_LT(distance(room.nearest(eye), eye), 1e-5);
  }
}

TEST_P(AnySolver, IsTheSameForTheSameSeedHoweverItIsInterrupted) {
  want({{Size{0.3}, 0}, {Vantage{170, 25}, 1}});
  Problem whole = problem(300);
  solver->search(whole);
  const auto interrupted = make_solver(GetParam(), Random(1));
  for (int i = 0; i < 300; ++i) {
    Problem one = problem(1);
    interrupted->search(one);
  }
  EXPECT_EQ(interrupted->best().viewpoint, solver->best().viewpoint);
}

// Equation 3.1 has local optima, in which a local search rightly stays.
TEST_P(AnySolver, FindsAVantageFromOneOfAFewStarts) {
  want({{Vantage{60, 10}}});
  float best = 0;
  for (int seed = 0; seed < 8; ++seed) best = std::max(best, frame(*make_solver(GetParam(), Random(seed)), 6000));
  EXPECT_GT(best, 0.95);
}

TEST_P(AnySolver, SurvivesNoGoalsAndNobodyPresent) {
  want({});
  EXPECT_EQ(frame(*solver, 100), 1);
  cast.forecasts[0].present = cast.forecasts[1].present = false;
  want({{Size{}, Goal::all_subjects}, {Visibility{}}});
  EXPECT_GE(frame(*solver, 100), 0);
  EXPECT_TRUE(is_place(to_plain(solver->best().viewpoint.eye)));
}

TEST(Solvers, AnUnknownNameGivesNone) { EXPECT_EQ(make_solver("annealing", Random()), nullptr); }

TEST(PotentialField, EachForcePointsTowardItsGoal) {
  Setting setting;
  const Viewpoint start{{0, 1, 3}, {pi - 0.7, 0}};
  for (const Goal& goal : {Goal{Size{0.1}}, Goal{Size{2}}, Goal{Vantage{60, 20}}, Goal{ScreenPosition{0, 0}},
                           Goal{Region{{{5, 1, 5}, {6, 2, 6}}}}}) {
    setting.want({goal});
    Problem problem = setting.problem(2);
    const Particle particle{start, problem.evaluate(start)};
    EXPECT_GT(problem.evaluate(descend(problem, particle, 0.05F)).fitness, particle.evaluation.fitness)
        << goal.want.index();
  }
}

TEST(PotentialField, StepsOutFromBehindAnEdge) {
  Setting setting;
  setting.world.add({{-3, 0, 1}, {-0.05, 3, 1.1}});
  setting.want({{Visibility{}}});
  Problem problem = setting.problem(1);
  const Viewpoint start{{0, 1, 4}, {pi, 0}};
  EXPECT_GT(descend(problem, {start, problem.evaluate(start)}, 1).eye.x, 0.5);
}

TEST(AuteurSolver, SwingsRoundWithATurningSubjectOnTwoEvaluationsAFrame) {
  Setting setting;
  setting.want({{Vantage{170, 25}}});
  const auto solver = make_auteur(Random(1));
  for (int i = 0; i < 120; ++i) {
    setting.cast.forecasts[0] = standing_forecast({.yaw = 6.0 * i});
    ASSERT_GT(setting.frame(*solver, 2), 0.9) << i;
  }
}

TEST(AuteurSolver, MeetsEveryKindOfGoalAtOnce) {
  Setting setting;
  EXPECT_GT(setting.frame(*make_auteur(Random(1)), 600), 0.95);
}

}  // namespace
}  // namespace auteur
