#include "auteur/settings.hpp"

#include <cmath>

#include "capi/game.hpp"

namespace auteur {
namespace {

class CStyle : public CGame {
 protected:
  CStyle() {
    EXPECT_OK(auteur_style_create(&style));
    EXPECT_OK(auteur_style_create(&other));
  }
  ~CStyle() override {
    for (auteur_style* each : {style, other}) auteur_style_destroy(each);
  }

  static double get(const auteur_style* from, const char* name) {
    double value = -77;
    EXPECT_OK(auteur_style_get_setting(from, name, &value, nullptr, 0));
    return value;
  }
  auteur_status set(const char* name, double value) {
    return auteur_style_set_setting(style, name, value, error.data(), error.size());
  }

  auteur_style *style = nullptr, *other = nullptr;
  std::array<char, 256> error{};
};

/// A value that is not the default, and that keeps each least below its greatest.
double other_value(const auteur_setting& row) {
  if (row.type != AUTEUR_SETTING_NUMBER) return std::fmod(row.default_value + 1, row.max + 1);
  const double step = std::min(0.125, (row.max - row.min) / 16);
  return row.default_value + (row.default_value + step <= row.max ? step : -step);
}

TEST_F(CStyle, EveryRowOfTheTableIsSetWrittenReadAndRefusedOutOfRange) {
  int32_t count = 0;
  EXPECT_OK(auteur_setting_count(&count));
  ASSERT_EQ(count, std::ssize(settings()));
  for (int32_t index = 0; index < count; ++index) {
    auteur_setting row = usual(auteur_setting_default);
    EXPECT_OK(auteur_setting_at(index, &row));
    EXPECT_EQ(get(style, row.name), row.default_value);
    EXPECT_OK(set(row.name, other_value(row)));
    EXPECT_THAT(set(row.name, row.min - 1), IsRefused(AUTEUR_BAD_VALUE, " must be "));
    const char* toml = nullptr;
    EXPECT_OK(auteur_style_write(style, 0, &toml));
    EXPECT_OK(auteur_style_read(other, toml, std::strlen(toml), nullptr, nullptr, 0));
    EXPECT_EQ(get(other, row.name), other_value(row)) << row.name;
  }
}

TEST_F(CStyle, ARefusalGivesTheRangeOrTheNameThatWasMeantAndChangesNothing) {
  EXPECT_THAT(set("orbit.distance", 1e9), IsRefused(AUTEUR_BAD_VALUE, "from 0.1 to 1000 m"));
  EXPECT_THAT(set("orbit.distanse", 5), IsRefused(AUTEUR_BAD_VALUE, "'orbit.distance'"));
  EXPECT_THAT(auteur_style_set_choice(style, "orbit.inherit", "all", nullptr, 0), IsRefused(AUTEUR_BAD_VALUE, "none"));

  std::vector<double> values;
  for (const Setting& row : settings()) values.push_back(row.default_value);
  const auto value_of = [&](const char* name) -> double& { return values[find_setting(name) - settings().data()]; };
  value_of("orbit.min_distance") = 20;
  EXPECT_THAT(auteur_style_set_settings(style, values.data(), values.size()), IsRefused(AUTEUR_BAD_VALUE, "above"));
  const char* toml = nullptr;
  EXPECT_OK(auteur_style_write(style, 0, &toml));
  EXPECT_EQ(toml, write_style({}));
  value_of("orbit.max_distance") = 30;
  EXPECT_OK(auteur_style_set_settings(style, values.data(), values.size()));
  EXPECT_EQ(get(style, "orbit.min_distance"), 20);
}

TEST_F(CStyle, ARunningDirectorTakesANewStyleWithoutACut) {
  film(follow, 20);
  EXPECT_OK(set("follow.distance", 9));
  EXPECT_OK(auteur_director_set_style(follow, style));
  EXPECT_EQ(film(follow).cut, AUTEUR_CUT_NONE);
  EXPECT_LT(film(follow, 100).pose.position.z, -7);
}

}  // namespace
}  // namespace auteur
