#include "lab/hint_study.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "lab/routes.hpp"

namespace auteur {
namespace {

TEST(HintStudy, CountsFromAHintsStartAndChargesOneThatIsNeverSeenInFull) {
  const Playthrough play{take_of(standing({}), 4), {{"seen", {{0, 1, -4}}, 1, 3}, {"aside", {{8, 1, 0}}, 0, 3}}};
  Track plain;
  for (int frame = 0; frame <= 240; ++frame) plain.push_back({frame / 60.0, {{0, 1, 3}}});
  Track track = plain;
  for (int frame = 0; frame < 120; ++frame) track[frame].pose.rotation = {0, 1, 0, 0};
  const HintFigures figures = judge_hints(make_world(puzzle_scene()), play, track, plain);
  EXPECT_DOUBLE_EQ(figures.seen_pct, 50);
  EXPECT_DOUBLE_EQ(figures.first_seen_s, (1 + 3) / 2.0);
  EXPECT_NEAR(figures.seen_for_s, 0.5, 1e-9);
  EXPECT_NEAR(figures.mean_turn_deg, 90, 0.5);
}

TEST(HintStudy, HintsAreSeenLongerWithRulesThanWithout) {
  const auto rows = nlohmann::json::parse(report_hints({.runs = 1, .json = true}));
  ASSERT_EQ(rows.size(), 3U);
  EXPECT_LT(rows[0]["mean_turn_deg"], 0.001);
  EXPECT_GT(rows[1]["seen_for_s"], rows[0]["seen_for_s"]);
  EXPECT_GT(rows[2]["seen_for_s"], rows[0]["seen_for_s"]);
}

}  // namespace
}  // namespace auteur
