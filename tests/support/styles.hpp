// Styles for tests, made from the table of settings so that a new setting is tested without a word about it here.
#pragma once
#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "auteur/settings.hpp"
#include "geometry/random.hpp"

namespace auteur {

inline std::map<std::string, double> values_of(const Style& style) {
  std::map<std::string, double> values;
  for (const Setting& setting : settings()) EXPECT_TRUE(get_setting(style, setting.name, values[setting.name]));
  return values;
}

/// Any value in the setting's range, with the ends more often than chance would give them.
inline double any_value(const Setting& setting, Random& random) {
  if (setting.type != Setting::Type::number) return random.below(static_cast<int>(setting.max) + 1);
  if (const int end = random.below(8); end < 2) return end == 0 ? setting.min : setting.max;
  const double share = random.uniform() / 3.0 * 2.9;
  return std::isinf(setting.max) ? setting.min + std::pow(1e30, share) : std::lerp(setting.min, setting.max, share);
}

/// Changes about half of the settings. A change that would put two limits out of order is refused, and so left out.
inline Style any_style(Random& random, Style style = {}) {
  for (const Setting& setting : settings()) {
    if (random.below(2) == 0) static_cast<void>(set_setting(style, setting.name, any_value(setting, random)));
  }
  return style;
}

inline Style style_of(std::string_view text, Style style = {}) {
  std::string error;
  EXPECT_TRUE(read_style(text, "a.toml", style, error)) << error << "\nin:\n" << text;
  return style;
}

}  // namespace auteur
