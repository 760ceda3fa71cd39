#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "auteur/style.hpp"

namespace auteur {
namespace {

/// In the order of styles/default.toml.
std::vector<double> numbers_of(const Style& style) {
  std::vector<double> all;
  const auto add = [&](std::initializer_list<double> own, const Slack& s) {
    all.insert(all.end(), own);
    all.insert(all.end(), {s.damping_x, s.damping_y, s.damping_z, s.dead_zone_x, s.dead_zone_y, s.soft_zone_x,
                           s.soft_zone_y, s.look_ahead});
  };
  const OrbitStyle& o = style.orbit;
  add({o.distance, o.min_distance, o.max_distance, o.elevation, o.min_elevation, o.max_elevation, o.max_turn, o.height,
       o.shoulder, o.recentre_after, o.recentre_time, o.jump_height, o.shift_time},
      o.slack);
  const DollyStyle& d = style.dolly;
  add({d.distance, d.heading, d.elevation, d.screen_x, d.screen_y, d.fill, d.min_distance, d.max_distance, d.min_fov,
       d.max_fov, d.travel_time},
      d.slack);
  return all;
}

TEST(RigStyle, TheDefaultFileGivesEveryKeyAndEachSetsItsOwnField) {
  std::ifstream file(AUTEUR_SOURCE_DIR "/styles/default.toml");
  const std::vector<double> defaults = numbers_of({});
  std::size_t index = 0;
  std::string table;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with('[')) table = line;
    std::string key;
    char equals = 0;
    double value = 0;
    const bool is_number = static_cast<bool>(std::istringstream(line) >> key >> equals >> value) && equals == '=';
    if (!is_number || (table != "[orbit]" && table != "[dolly]")) continue;
    std::vector<double> expected = defaults;
    EXPECT_EQ(expected.at(index), value) << key;
    const double changed = expected.at(index++) = value == 0 ? 0.25 : value / 2;
    Style style;
    std::ostringstream text;
    text << table << '\n' << key << " = " << changed;
    std::string error;
    EXPECT_TRUE(read_style(text.str(), "a.toml", style, error)) << error;
    EXPECT_EQ(numbers_of(style), expected) << key;
  }
  EXPECT_EQ(index, defaults.size());
}

TEST(RigStyle, ReadsItsWordsAndRefusesLimitsOutOfOrder) {
  Style style;
  std::string error;
  ASSERT_TRUE(read_style("orbit.recentre = false\norbit.inherit = 'any'\ndolly.fit = 'zoom'", "a.toml", style, error))
      << error;
  EXPECT_FALSE(style.orbit.recentre);
  EXPECT_EQ(style.orbit.inherit, OrbitStyle::Inherit::any);
  EXPECT_EQ(style.dolly.fit, DollyStyle::Fit::zoom);
  EXPECT_FALSE(read_style("[orbit]\nmax_distance = 0.5", "a.toml", style, error));
  EXPECT_EQ(error, "a.toml:2: orbit.max_distance must not be below min_distance");
}

}  // namespace
}  // namespace auteur
