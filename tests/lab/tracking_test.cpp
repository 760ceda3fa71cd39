#include "lab/tracking.hpp"

#include <gmock/gmock.h>

#include "files/error.hpp"
#include "lab/tracking_problems.hpp"

namespace auteur {
namespace {

using testing::HasSubstr;

TEST(TrackingProblems, AreThe11OfTheThesisOrAll36) {
  EXPECT_EQ(tracking_problems().size(), 11);
  EXPECT_EQ(tracking_problems(std::vector<std::string>{"house-all-3", "all"}).size(), 36);
  EXPECT_EQ(tracking_problems(std::vector<std::string>{"house-all-3"}).at(0).shot.goal_count, 9);
}

TEST(Wanderers, WalkAboutAndCrossNoSurface) {
  for (const std::string_view name : arena_names) {
    const Arena arena = make_arena(name);
    for (Wanderer& subject : wanderers(arena, 3, 0, 0)) {
      double walked = 0;
      for (int frame = 0; frame < 3600; ++frame) {
        const dvec3 before = point_on(subject.body(), 0.3);
        subject.advance(arena, 1 / tracking_fps);
        const dvec3 after = point_on(subject.body(), 0.3);
        ASSERT_FALSE(arena.world.overlaps(to_plain(after), subject.body().radius, solid)) << name;
        ASSERT_LE(distance(before, after), walking_speed / tracking_fps + 1e-6);
        walked += distance(before, after);
      }
      EXPECT_GT(walked, 15) << name;
    }
  }
}

TEST(TrackingStatistics, AccuracyIsTheMeanOfTheMedianRun) {
  EXPECT_NEAR(accuracy({{0, 1}, {0.2F, 0}, {1, 0.6F}}).value, 0.4, 1e-6);
  EXPECT_NEAR(accuracy({{0}, {0.2F}, {0.4F}, {1}}).value, 0.3, 1e-6);
}

TEST(TrackingStatistics, UnreliableTimeIsBelowAQuarter) {
  EXPECT_DOUBLE_EQ(unreliable_seconds({{0.24F, 0.25F, 0}, {1, 1, 1}}, 2).value, 0.5);
}

TEST(TrackingStatistics, TheIntervalOfAMeanIsThatOfTheNormalLaw) {
  std::vector<Trace> runs(100, Trace{1});
  std::fill_n(runs.begin(), 50, Trace{0});
  const Interval interval = interval_of(unreliable_seconds(runs, 1).resampled);
  EXPECT_NEAR(interval.low, 0.5 - 1.96 * 0.05, 0.02);
  EXPECT_NEAR(interval.high, 0.5 + 1.96 * 0.05, 0.02);
}

TEST(TrackingStatistics, ASmallSteadyLeadIsClearAndAnErraticOneIsNot) {
  const Estimate base = accuracy({{0.1F}, {0.5F}, {0.9F}});
  EXPECT_TRUE(clearly_greater(accuracy({{0.11F}, {0.51F}, {0.91F}}), base));
  EXPECT_FALSE(clearly_greater(accuracy({{0.9F}, {0.6F}, {0.1F}}), base));
}

TEST(Tracking, DependsOnTheSeedAndNotOnTheThreads) {
  TrackingOptions options{
      .problems = {"house-all-2"}, .solvers = {"auteur"}, .evaluations = {6}, .runs = 4, .threads = 1};
  const auto resampled = [&] { return measure_tracking(options).at(0).accuracy.resampled; };
  const std::vector<double> alone = resampled();
  options.threads = 3;
  EXPECT_EQ(resampled(), alone);
  options.seed = 1;
  EXPECT_NE(resampled(), alone);
}

TEST(Tracking, AuteurLeadsEveryRowAndOnATenthOfTheEvaluationsMatchesTheHybridGa) {
  TrackingOptions options{.solvers = {"auteur", "hybrid-ga"}, .runs = 3};
  const std::vector<TrackingResult> at_60 = measure_tracking(options);
  options.solvers = {"auteur"};
  options.evaluations = {6};
  const std::vector<TrackingResult> at_6 = measure_tracking(options);
  double lead = 0;
  for (std::size_t i = 0; i < at_6.size(); ++i) {
    const double rival = at_60[2 * i + 1].accuracy.value;
    EXPECT_GE(at_60[2 * i].accuracy.value, rival) << at_6[i].problem;
    lead += at_6[i].accuracy.value - rival;
  }
  EXPECT_GE(lead, 0);
}

TEST(Tracking, TheCameraFollowsASubjectWhateverTheAllowanceOfEvaluations) {
  const std::vector<TrackingResult> results =
      measure_tracking({.problems = {"square-all-1"}, .solvers = {"camera"}, .evaluations = {1, 60}, .runs = 3});
  EXPECT_GT(results.at(0).accuracy.value, 0.8);
  EXPECT_EQ(results.at(0).accuracy.value, results.at(1).accuracy.value);
}

TEST(Tracking, PrintsATableForEachAllowanceOrJson) {
  TrackingOptions options{.problems = {"square-size-1"}, .solvers = {"ga"}, .evaluations = {1, 2}, .runs = 1};
  EXPECT_THAT(tracking(options), testing::AllOf(HasSubstr("at 1 "), HasSubstr("at 2 "), HasSubstr("square-size-1")));
  options.json = true;
  for (const char* key : {"problem", "solver", "evaluations_per_frame", "accuracy", "unreliable_s", "cpu_s"})
    EXPECT_THAT(tracking(options), HasSubstr('"' + std::string(key) + "\":"));
}

TEST(Tracking, RefusesBadOptions) {
  EXPECT_THROW(tracking({.problems = {"house-size-4"}}), InputError);
  EXPECT_THROW(tracking({.solvers = {"annealing"}}), InputError);
  EXPECT_THROW(tracking({.solvers = {}}), InputError);
  EXPECT_THROW(tracking({.evaluations = {0}}), InputError);
  EXPECT_THROW(tracking({.runs = 0}), InputError);
}

}  // namespace
}  // namespace auteur
