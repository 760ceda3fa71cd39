#include "auteur/style.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>
#include <vector>

#include "geometry/random.hpp"

namespace auteur {
namespace {

/// Every setting that a file can change. The bindings stop compiling when a field is added.
std::vector<double> settings_of(const Style& style) {
  const auto& [lens, motion, follow, live, orbit, dolly, hints] = style;
  const auto& [fov, aspect, near] = lens;
  const auto& [speed, acceleration, turn, settle, below, after, avoid, handheld, controller] = motion;
  const auto& [distance, bearing, elevation, x, y, room, visibility, size, vantage, screen, companion] = follow;
  return {fov,
          near,
          speed,
          acceleration,
          turn,
          settle,
          below,
          after,
          avoid ? 1.0 : 0.0,
          distance,
          bearing,
          elevation,
          x,
          y,
          room,
          visibility,
          size,
          vantage,
          screen,
          companion,
          controller == Controller::burelli ? 1.0 : 0.0};
}

/// No setting is at its default, or equal to another.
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

std::string default_file() {
  std::ostringstream text;
  text << std::ifstream(AUTEUR_SOURCE_DIR "/styles/default.toml").rdbuf();
  return text.str();
}

Style accepted(std::string_view text, Style style = {}) {
  std::string error;
  EXPECT_TRUE(read_style(text, "a.toml", style, error)) << error;
  return style;
}

std::string refusal(std::string_view text) {
  Style style;
  std::string error;
  EXPECT_FALSE(read_style(text, "a.toml", style, error)) << text;
  EXPECT_EQ(settings_of(style), settings_of({})) << text;
  return error;
}

TEST(Style, EachKeySetsItsOwnField) {
  EXPECT_EQ(settings_of(accepted(unusual)),
            (std::vector<double>{1, 2, 3, 4, 5, 6, 0.7, 8, 0, 10, 11, 12, -0.13, -0.14, 0.145, 15, 16, 17, 18, 19, 1}));
}

TEST(Style, TheDefaultFileGivesEverySettingItsDefault) {
  EXPECT_EQ(settings_of(accepted(default_file(), accepted(unusual))), settings_of({}));
}

TEST(Style, WhatAFileLeavesOutIsKept) {
  Style expected = accepted(unusual);
  EXPECT_EQ(settings_of(accepted("", expected)), settings_of(expected));
  expected.follow.distance = 2.5;
  EXPECT_EQ(settings_of(accepted("follow.distance = 2.5", accepted(unusual))), settings_of(expected));
}

TEST(Style, ReadsAFileSavedOnWindows) { EXPECT_EQ(accepted("\xEF\xBB\xBF[lens]\r\nfov_y = 45\r\n").lens.fov_y, 45); }

TEST(Style, AnUnknownKeyIsRefusedWithTheNearestKnownOne) {
  EXPECT_EQ(refusal("[follow]\nbearing = 90\ndistnace = 3"),
            "a.toml:3: unknown key 'follow.distnace'; did you mean 'distance'?");
  EXPECT_EQ(refusal("\n[Lense]"), "a.toml:2: unknown key 'Lense'; did you mean 'lens'?");
  EXPECT_EQ(refusal("[lens]\naspect = 2"),
            "a.toml:2: unknown key 'lens.aspect'; the known keys are fov_y, focal_length, sensor_height, near_plane");
}

TEST(Style, ANumberOutOfRangeIsRefusedWithTheRange) {
  EXPECT_EQ(refusal("[lens]\nfov_y = 180"), "a.toml:2: lens.fov_y must be from 1 to 170 degrees, not 180");
  EXPECT_EQ(refusal("motion.max_speed = 0"), "a.toml:1: motion.max_speed must be from 0.001 to 1000000 m/s, not 0");
  EXPECT_EQ(refusal("motion.cut_below = nan"), "a.toml:1: motion.cut_below must be from 0 to 1, not nan");
  EXPECT_EQ(refusal("follow.size_weight = inf"), "a.toml:1: follow.size_weight must be from 0 to 1000000, not inf");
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
    ASSERT_EQ(settings_of(style), settings_of({})) << text;
  }
}

}  // namespace
}  // namespace auteur
