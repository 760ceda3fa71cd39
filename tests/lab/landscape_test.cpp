#include "lab/landscape.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "files/scratch.hpp"

namespace auteur {
namespace {

constexpr Survey quick{.spacing = 1, .seconds = 2};

TrackingProblem named(const std::string& name) { return tracking_problems({&name, 1}).front(); }

Landscape survey_of(const std::string& name, const Survey& survey = quick) {
  const TrackingProblem problem = named(name);
  return survey_landscape(make_arena(problem.arena), problem.shot, survey);
}

TEST(Landscape, OfAFixedRegionIsOneStillPeak) {
  Shot shot{.subject_count = 1};
  ASSERT_TRUE(shot.add(Goal{Region{{{2, 1.5, -3}, {2, 1.5, -3}}}}));
  const Landscape peak = survey_landscape(make_arena("square"), shot, quick);
  EXPECT_EQ(peak.complexity.miss, 0);
  EXPECT_NEAR(peak.complexity.embeddedness, 1, 1e-9);
  EXPECT_EQ(peak.complexity.local_optima, 0);
  EXPECT_NEAR(peak.complexity.correlation, -1, 1e-6);
  EXPECT_EQ(peak.dynamism, 0);
}

TEST(Landscape, OfAnAngleIsSmootherAndFasterThanOfVisibility) {
  const Landscape angle = survey_of("forest-angle-1"), visibility = survey_of("forest-visibility-3");
  EXPECT_LT(angle.complexity.correlation, visibility.complexity.correlation);
  EXPECT_LT(angle.complexity.local_optima, visibility.complexity.local_optima);
  EXPECT_GT(angle.dynamism, visibility.dynamism);
}

TEST(Landscape, DependsOnTheSeedAlone) {
  Survey other = quick;
  other.seed = 1;
  EXPECT_EQ(survey_of("house-angle-1").dynamism, survey_of("house-angle-1").dynamism);
  EXPECT_NE(survey_of("house-angle-1").dynamism, survey_of("house-angle-1", other).dynamism);
}

TEST(Landscape, MapShowsTheMonumentAndItsShadow) {
  const HeatMap map = map_landscape(make_arena("square"), named("square-visibility-1"), 0);
  const auto at = [&](const dvec3& place) {
    const glm::ivec3 square((place - to_glm(map.box.min)) / (map.box.max.x - map.box.min.x) * (1.0 * map.columns));
    return map.best.at(square.z * map.columns + square.x);
  };
  const dvec3 toward = normalize(to_glm(map.subjects.at(0).feet));
  EXPECT_EQ(at({1.5, 0, 0}), std::nullopt);
  EXPECT_EQ(at(toward * -2.5), 0);
  EXPECT_EQ(std::ranges::max(map.best), 1);
}

TEST(Landscape, ReportGivesEveryMeasureAndAPng) {
  const Scratch folder;
  const auto rows = nlohmann::json::parse(report_landscapes({{"house-angle-1"}, quick, true, folder / "map.png"}));
  const Landscape expected = survey_of("house-angle-1");
  ASSERT_EQ(rows.size(), 1);
  EXPECT_EQ(rows[0]["problem"], "house-angle-1");
  EXPECT_EQ(rows[0]["P"], expected.complexity.miss);
  EXPECT_EQ(rows[0]["E"], expected.complexity.embeddedness);
  EXPECT_EQ(rows[0]["NoL"], expected.complexity.local_optima);
  EXPECT_EQ(rows[0]["FDC"], expected.complexity.correlation);
  EXPECT_EQ(rows[0]["D"], expected.dynamism);
  EXPECT_THAT(folder.read("map.png"), testing::StartsWith("\x89PNG"));
  EXPECT_THAT(folder.names(), testing::ElementsAre("map.png"));
}

TEST(Landscape, ARefusedReportLeavesFilesAlone) {
  const Scratch folder;
  const auto map = folder.write("map.png", "earlier work");
  EXPECT_THAT(refusal_of([&] { report_landscapes({.problems = {"cave"}, .map = map}); }), testing::HasSubstr("cave"));
  EXPECT_THAT(refusal_of([&] { report_landscapes({.map = folder / "map.jpg"}); }), testing::HasSubstr("ends in .png"));
  EXPECT_EQ(folder.read("map.png"), "earlier work");
  EXPECT_THAT(folder.names(), testing::ElementsAre("map.png"));
}

}  // namespace
}  // namespace auteur
