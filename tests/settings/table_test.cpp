#include <gmock/gmock.h>

#include <limits>
#include <nlohmann/json.hpp>
#include <set>

#include "files/input.hpp"
#include "jobs/settings.hpp"
#include "support/styles.hpp"

namespace auteur {
namespace {

using testing::HasSubstr;

// A value that the setting may take in a default style, and does not have there.
double other_value(const Setting& setting) {
  if (setting.type != Setting::Type::number) return setting.default_value == 0 ? 1 : 0;
  return setting.default_value == 0 ? 0.25 : setting.default_value * 0.75;
}

TEST(Settings, EachIsDescribedInFullAndItsDefaultIsInRange) {
  std::set<std::string> names;
  for (const Setting& setting : settings()) {
    EXPECT_TRUE(names.insert(setting.name).second) << setting.name;
    EXPECT_EQ(find_setting(setting.name), &setting);
    EXPECT_THAT(setting.description, testing::MatchesRegex("[A-Z].{20,}\\.")) << setting.name;
    EXPECT_TRUE(setting.min <= setting.default_value && setting.default_value <= setting.max) << setting.name;
    EXPECT_EQ(setting.choices.empty(), setting.type != Setting::Type::choice) << setting.name;
  }
  EXPECT_TRUE(check_style({}));
}

TEST(Settings, ADescriptionIsItsFieldsComment) {
  const Setting& setting = *find_setting("motion.max_acceleration");
  EXPECT_STREQ(setting.description,
               "The camera's greatest acceleration, in metres a second squared. Lower is gentler, but can lose a "
               "subject that darts. Braking may take 40% more.");
  EXPECT_STREQ(setting.unit, "m/s^2");
  EXPECT_EQ(setting.default_value, Motion{}.max_acceleration);
  EXPECT_EQ(find_setting("orbit.damping_x")->default_value, 0.2);
  EXPECT_EQ(find_setting("dolly.damping_x")->default_value, 0.3);
}

TEST(Settings, ANameReachesTheFieldOfThatName) {
  Style style;
  ASSERT_TRUE(set_setting(style, "follow.bearing", 90) && set_setting(style, "dolly.dead_zone_y", 0.5) &&
              set_setting(style, "orbit.recentre", 0) && set_setting(style, "dolly.fit", "zoom") &&
              set_setting(style, "hints.patience", 7));
  EXPECT_EQ(style.follow.bearing, 90);
  EXPECT_EQ(style.dolly.slack.dead_zone_y, 0.5);
  EXPECT_FALSE(style.orbit.recentre);
  EXPECT_EQ(style.dolly.fit, DollyStyle::Fit::zoom);
  EXPECT_EQ(style.hints.patience, 7);
}

TEST(Settings, EachChangesItselfAloneByNameAndAsTheOneKeyOfAFile) {
  for (const Setting& setting : settings()) {
    Style style;
    auto expected = values_of(style);
    ASSERT_TRUE(set_setting(style, setting.name, expected[setting.name] = other_value(setting))) << setting.name;
    EXPECT_EQ(values_of(style), expected);
    const std::string text = write_style(style);
    EXPECT_EQ(std::ranges::count(text, '='), 2) << text;
    EXPECT_EQ(values_of(style_of(text)), expected) << text;
  }
}

TEST(Settings, AValueOutOfRangeIsRefusedWithTheRangeAndChangesNothing) {
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  Style style;
  for (const Setting& setting : settings()) {
    const double between = setting.type == Setting::Type::number ? nan : 0.5;
    for (const double value : {setting.min - 1, std::isinf(setting.max) ? nan : setting.max + 1, between}) {
      const Status status = set_setting(style, setting.name, value);
      EXPECT_EQ(status.code, Status::Code::bad_value);
      EXPECT_THAT(status.message, testing::StartsWith(setting.name + std::string(" must be ")));
    }
  }
  std::string error;
  EXPECT_FALSE(set_setting(style, "lens.fov_y", 180, &error));
  EXPECT_EQ(error, "lens.fov_y must be from 1 to 170 degrees, not 180");
  EXPECT_FALSE(set_setting(style, "orbit.distance", "6 m"));
  EXPECT_FALSE(set_setting(style, "dolly.fit", "crop", &error));
  EXPECT_EQ(error, R"(dolly.fit must be one of "none", "dolly", "zoom", not "crop")");
  EXPECT_FALSE(set_setting(style, "orbit.max_distance", 0.5, &error));
  EXPECT_EQ(error, "orbit.min_distance must not be above max_distance, but 1 is above 0.5");
  EXPECT_EQ(values_of(style), values_of({}));
}

TEST(Settings, AnUnknownNameIsRefusedWithTheNearest) {
  Style style;
  std::string error;
  double value = 3;
  EXPECT_FALSE(set_setting(style, "orbit.distnace", 5, &error));
  EXPECT_EQ(error, "there is no setting 'orbit.distnace'; did you mean 'orbit.distance'?");
  EXPECT_FALSE(get_setting(style, "", value));
  EXPECT_EQ(value, 3);
  EXPECT_EQ(find_setting("lens.aspect"), nullptr);
  EXPECT_EQ(values_of(style), values_of({}));
}

TEST(Settings, FieldsThatWereSetDirectlyAreCheckedByTheSameTable) {
  EXPECT_STREQ(check_style({.dolly = {.fill = 2}}).message, "dolly.fill must be from 0.05 to 1");
  EXPECT_STREQ(check_style({.orbit = {.min_elevation = 85}}).message,
               "orbit.min_elevation must not be above max_elevation");
  EXPECT_THAT(check_style({.orbit = {.inherit = OrbitStyle::Inherit{3}}}).message, HasSubstr("orbit.inherit"));
}

TEST(Settings, TheManualAndTheDefaultFileAreUpToDate) {
  EXPECT_EQ(read_file(AUTEUR_SOURCE_DIR "/docs/settings.md"), list_settings({}, SettingsFormat::markdown))
      << "./run docs";
  EXPECT_EQ(read_file(AUTEUR_SOURCE_DIR "/styles/default.toml"), list_settings({}, SettingsFormat::toml))
      << "./run docs";
}

TEST(Settings, TheirJsonGivesAStylesValues) {
  const auto list = nlohmann::json::parse(list_settings(style_of("dolly.fit = 'zoom'"), SettingsFormat::json));
  ASSERT_EQ(list.size(), settings().size());
  const auto& fit = list.at(find_setting("dolly.fit") - settings().data());
  EXPECT_EQ(fit.at("value"), "zoom");
  EXPECT_EQ(fit.at("default"), "none");
  EXPECT_EQ(fit.at("choices").size(), 3U);
  EXPECT_TRUE(list.at(find_setting("motion.max_speed") - settings().data()).at("max").is_null());
}

TEST(Settings, AnyValueCanBeGivenAsAConsoleHasIt) {
  Style style;
  EXPECT_TRUE(set_setting(style, "orbit.distance", "6.5") && set_setting(style, "chase.look_back", "false"));
  EXPECT_EQ(style.orbit.distance, 6.5);
  EXPECT_FALSE(style.chase.look_back);
}

}  // namespace
}  // namespace auteur
