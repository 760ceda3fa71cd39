// The lines of a scene's dialogue, in their own words.
#pragma once
#include <string>

namespace auteur {

struct SpokenLine {
  /// Lines that meet end to end are never heard together.
  [[nodiscard]] bool is_heard_at(double time) const { return start <= time && time < end; }

  double start = 0, end = 0;  ///< s, on the take's clock.
  std::string text;           ///< Such as "GWEN: I hate crowds."
};

}  // namespace auteur
