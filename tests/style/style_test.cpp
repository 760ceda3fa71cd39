#include "auteur/style.hpp"

#include <gtest/gtest.h>

#include "files/input.hpp"
#include "support/styles.hpp"

namespace auteur {
namespace {

/// None of these is at its default.
constexpr std::string_view unusual = R"(
lens = {fov_y = 1, near_plane = 2}
[motion]
max_speed = 3
max_acceleration = 4
max_turn_rate = 5
settle_time = 6
cut_below = 0.7
cut_after = 8
avoid_obstacles = false
controller = "burelli"
[follow]
distance = 10
bearing = 11
elevation = 12
screen_x = -0.13
screen_y = -0.14
look_room = 0.145
visibility_weight = 15
size_weight = 16
vantage_weight = 17
screen_weight = 18
companion_weight = 19
)";

std::string refusal(std::string_view text) {
  Style style;
  std::string error;
  EXPECT_FALSE(read_style(text, "a.toml", style, error)) << text;
  EXPECT_EQ(values_of(style), values_of({})) << text;
  return error;
}

TEST(Style, TheDefaultFileGivesEverySettingItsDefault) {
  Random random(1);
  EXPECT_EQ(values_of(style_of(read_file(AUTEUR_SOURCE_DIR "/styles/default.toml"), any_style(random))), values_of({}));
}

TEST(Style, WhatAFileLeavesOutIsKept) {
  Style expected = style_of(unusual);
  EXPECT_EQ(values_of(style_of("", expected)), values_of(expected));
  expected.follow.distance = 2.5;
  EXPECT_EQ(values_of(style_of("follow.distance = 2.5", style_of(unusual))), values_of(expected));
}

TEST(Style, ReadsAFileSavedOnWindows) { EXPECT_EQ(style_of("\xEF\xBB\xBF[lens]\r\nfov_y = 45\r\n").lens.fov_y, 45); }

TEST(Style, AnUnknownKeyIsRefusedWithTheNearestKnownOne) {
  EXPECT_EQ(refusal("[follow]\nbearing = 90\ndistnace = 3"),
            "a.toml:3: unknown key 'follow.distnace'; did you mean 'distance'?");
  EXPECT_EQ(refusal("\n[Lense]"), "a.toml:2: unknown key 'Lense'; did you mean 'lens'?");
  EXPECT_EQ(refusal("[lens]\naspect = 2"),
            "a.toml:2: unknown key 'lens.aspect'; the known keys are fov_y, near_plane, orthographic, ortho_height, "
            "focal_length, sensor_height");
}

TEST(Style, ANumberOutOfRangeIsRefusedWithTheRange) {
  EXPECT_EQ(refusal("[lens]\nfov_y = 180"), "a.toml:2: lens.fov_y must be from 1 to 170 degrees, not 180");
  EXPECT_EQ(refusal("motion.max_speed = 0"), "a.toml:1: motion.max_speed must be 0.001 m/s or more, not 0");
  EXPECT_EQ(refusal("motion.cut_below = nan"), "a.toml:1: motion.cut_below must be from 0 to 1, not nan");
  EXPECT_EQ(refusal("follow.size_weight = inf"), "a.toml:1: follow.size_weight must be from 0 to 1000000, not inf");
}

TEST(Style, LimitsOutOfOrderAreRefusedAtTheOneThatWasGiven) {
  EXPECT_EQ(refusal("[orbit]\nmax_distance = 0.5"), "a.toml:2: orbit.max_distance must not be below min_distance");
  EXPECT_EQ(refusal("dolly.min_fov = 100"), "a.toml:1: dolly.min_fov must not be above max_fov");
}

TEST(Style, AValueOfTheWrongKindIsRefused) {
  EXPECT_EQ(refusal("lens.fov_y = '60'"), "a.toml:1: lens.fov_y must be a number from 1 to 170 degrees");
  EXPECT_EQ(refusal("motion.cut_below = true"), "a.toml:1: motion.cut_below must be a number from 0 to 1");
  EXPECT_EQ(refusal("motion.avoid_obstacles = 1"), "a.toml:1: motion.avoid_obstacles must be true or false");
  EXPECT_EQ(refusal("lens = 35"), "a.toml:1: lens must be a table, headed [lens]");
}

TEST(Style, TheEarliestFaultIsTheOneReported) {
  EXPECT_TRUE(refusal("[follow]\nzoom = 1\ndistance = 0\n[lens]\nfov_y = 0").starts_with("a.toml:2: "));
}

TEST(Style, ANewerVersionIsRefusedRatherThanItsKeys) {
  EXPECT_EQ(refusal("novelty = 1\nversion = 2"),
            "a.toml:2: version 2 needs a newer Auteur; this one reads up to version 1");
  for (const char* text : {"version = 0", "version = 1.5", "version = '1'"}) {
    EXPECT_EQ(refusal(text), "a.toml:1: version must be a whole number, 1 or more");
  }
}

TEST(Style, BrokenTomlIsRefusedWithItsLine) {
  for (const char* text : {"[lens]\nfov_y 45", "[lens]\nfov_y = 4,5", "[lens]\n[lens]", "\n[=", "\n\xFF\xFE"}) {
    EXPECT_TRUE(refusal(text).starts_with("a.toml:2: ")) << refusal(text);
  }
}

TEST(Style, ALetterOfAnyScriptOutsideQuotesIsRefusedWithItsLine) {
  for (const std::string letter : {"é", "Ж", "Ȩ", "ⴀ", "ﬁ", "漢"}) {
    for (const std::string& line : {"fov" + letter + " = 45", letter + " = 45", "fov_y = 45" + letter})
      EXPECT_THAT(refusal("[lens]\n" + line), testing::StartsWith("a.toml:2: "));
  }
}

TEST(Style, AnotherEncodingIsRefusedAtTheLineThatShowsIt) {
  EXPECT_EQ(refusal("[lens]\n\nfov_y = 45 # 45\xB0\n"), "a.toml:3: this is not UTF-8 text; save the file as UTF-8");
}

TEST(Style, ADamagedFileIsReadOrRefusedInOneLine) {
  constexpr std::string_view slips = "[]{}=.,\"'\\\n\r#-+_:0ex \xC3";
  Random random(1);
  const auto pick = [&](std::string_view among) { return random.below(static_cast<int>(among.size())); };
  for (int trial = 0; trial < 3000; ++trial) {
    std::string text(unusual), error;
    for (int slip = random.below(3); slip >= 0; --slip) text[pick(text)] = slips[pick(slips)];
    if (trial % 4 == 0) text.resize(pick(text));
    Style style;
    if (read_style(text, "a.toml", style, error)) continue;
    ASSERT_TRUE(error.starts_with("a.toml:") && error.find('\n') == std::string::npos) << error;
    ASSERT_EQ(write_style(style), write_style({})) << text;
  }
}

}  // namespace
}  // namespace auteur
