// What a column's heading says: which column it is, and its unit.
#pragma once
#include <optional>
#include <string>
#include <string_view>

namespace auteur {

enum class Unit { none, seconds, metres, degrees };

struct Heading {
  std::string text;  ///< As written.
  std::string key;   ///< Its letters and digits, in lower case, without the unit.
  std::string unit{};
};

Heading heading_of(std::string_view text);

/// How well a heading names a column, which is given as the manual spells it: 0 if exactly, more for an alias.
std::optional<int> remoteness(const Heading& heading, std::string_view column);

/// Whether it names any column that a table of ours may need.
bool is_familiar(const Heading& heading);
/// Whether it is a name for a frame's number.
bool names_frames(const Heading& heading);

/// A value times `times` and over `over` is in our unit. Dividing keeps 50 ms the very same number as 0.05 s.
struct UnitScale {
  double times = 1, over = 1;
  bool counts_frames = false;  ///< Then `over` is the rate, or 0 if the heading gives none.
};

/// Nothing for a unit that is unknown, or of another kind.
std::optional<UnitScale> scale_of(const Heading& heading, Unit kind);

}  // namespace auteur
