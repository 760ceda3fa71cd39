#include "search/problem.hpp"

#include <gtest/gtest.h>

#include "support/box_world.hpp"

namespace auteur {
namespace {

constexpr Bounds room{{-10, 0, -10}, {10, 10, 10}};
constexpr float towards_minus_z = std::numbers::pi_v<float>;
constexpr Viewpoint in_front{{0, 1, 5}, {towards_minus_z, 0}};

// One subject, 2 m tall and half a metre wide, who stands at the origin and faces +Z.
class ThesisObjective : public testing::Test {
 protected:
  ThesisObjective() { cast.forecasts[cast.count++] = standing_forecast({.height = 2}); }

  Problem problem_of(std::initializer_list<Goal> goals, int evaluations = 1) {
    shot = {.subject_count = cast.count};
    for (const Goal& goal : goals) shot.goals.at(shot.goal_count++) = goal;
    return {shot, cast, probe, room, evaluations};
  }
  float fitness(std::initializer_list<Goal> goals, const Viewpoint& viewpoint) {
    return problem_of(goals).evaluate(viewpoint).fitness;
  }

  BoxWorld world;
  Probe probe{world, 1000};
  Shot shot;
  Cast cast;
};

TEST_F(ThesisObjective, TheExactVantageScoresAsPrintedAndNotOne) {
  const vec3 eye = up + direction_at(to_radians(170.F), to_radians(25.F)) * 4.F;
  EXPECT_NEAR(fitness({{Vantage{170, 25}}}, {eye}), 0.973, 1e-3);
  EXPECT_NEAR(fitness({{Vantage{.elevation = 25}}}, {eye}), 1, 1e-3);
  EXPECT_NEAR(fitness({{Vantage{.bearing = 180}}}, in_front), 0.5, 1e-3);
}

TEST_F(ThesisObjective, SizeIsTheRatioOfTheProjectedBoxAndNothingOutOfFrame) {
  const double size = 2 / (2 * 4.75 * std::tan(pi / 6));  // The near face is 4.75 m away.
  EXPECT_NEAR(fitness({{Size{size}}}, in_front), 1, 0.01);
  EXPECT_NEAR(fitness({{Size{size * 2}}}, in_front), 0.5, 0.01);
  EXPECT_NEAR(fitness({{Size{size / 4}}}, in_front), 0.25, 0.01);
  EXPECT_EQ(fitness({{Size{size}}}, {in_front.eye, {0, 0}}), 0);
}

TEST_F(ThesisObjective, VisibilityIsTheShareOfFivePointsThatAreClear) {
  EXPECT_EQ(fitness({{Visibility{}}}, in_front), 1);
  world.add({{-2, 0, 0.5}, {2, 0.6, 0.6}});
  EXPECT_FLOAT_EQ(fitness({{Visibility{}}}, in_front), 0.8F);
  EXPECT_FLOAT_EQ(fitness({{Visibility{0.5}}}, in_front), 0.7F);
}

TEST_F(ThesisObjective, ASubjectOutOfFrameIsUnseenAndCostsNoRays) {
  EXPECT_EQ(fitness({{Visibility{}}}, {in_front.eye, {0, 0}}), 0);
  EXPECT_EQ(probe.spent(), 0);
}

TEST_F(ThesisObjective, AnotherActorOccludes) {
  cast.crowd.admit(CrowdMember({.feet = {0, 0, 4}, .height = 2}, dvec3(0)));
  EXPECT_EQ(fitness({{Visibility{}}}, in_front), 0);
}

TEST_F(ThesisObjective, ScreenPositionAndRegionFallWithDistance) {
  const Viewpoint at_eye_level{{0, 2 * eye_level, 5}, in_front.aim};
  EXPECT_NEAR(fitness({{ScreenPosition{1, 1}}}, at_eye_level), 0.5, 1e-4);
  EXPECT_NEAR(fitness({{Region{{{-1, 0, -1}, {1, 2, 2}}}}}, in_front), 1 - 3.0 / 30, 1e-6);
}

TEST_F(ThesisObjective, IsTheWeightedMeanOfTheGoalsOnThosePresent) {
  cast.count = 2;
  EXPECT_NEAR(fitness({{Visibility{}, 0, 3}, {Vantage{.bearing = 180}, 0, 1}, {Size{}, 1, 9}}, in_front), 0.875, 1e-3);
}

TEST_F(ThesisObjective, RaysForProposalsCountAtTheRateOfAnEvaluation) {
  Problem problem = problem_of({{Visibility{}}}, 2);
  for (int ray = 0; ray < 5; ++ray) problem.reach(up, up, 1);
  EXPECT_EQ(problem.evaluations(), 1);
  EXPECT_TRUE(problem.affords());
  EXPECT_FALSE(problem.affords(1));
}

TEST_F(ThesisObjective, EarlyRejectionSavesRaysButCostsAWholeEvaluation) {
  Problem problem = problem_of({{Visibility{}}, {Vantage{.bearing = 180}}});
  EXPECT_LE(problem.evaluate(in_front, 0.9F).fitness, 0.9F);
  EXPECT_EQ(probe.spent(), 0);
  EXPECT_FALSE(problem.affords());
}

}  // namespace
}  // namespace auteur
