// The decisive moment of an event: a kill, a goal, a crash. A film holds its shot through it.
#pragma once
#include <optional>

#include "auteur/event.hpp"

namespace auteur {

/// The end of an important event, at which its outcome is seen.
struct Climax {
  static constexpr double approach = 0.45;  ///< The seconds before it in which a viewer must already be watching.
  static constexpr double outcome = 0.7;    ///< The seconds after it that a viewer needs to take it in.

  [[nodiscard]] bool is_under_way(double now) const { return now > time - approach && now < time + outcome; }

  double time = 0;
  float weight = 0;  ///< How decisive it is, above 0 and up to 1.
};

/// Returns nothing for an event of ordinary importance, or one with no end in sight.
inline std::optional<Climax> climax_of(double importance, double end) {
  constexpr double ordinary = 0.7;
  if (importance <= ordinary || end == std::numeric_limits<double>::infinity()) return std::nullopt;
  return Climax{end, static_cast<float>((importance - ordinary) / (1 - ordinary))};
}
inline std::optional<Climax> climax_of(const Event& event) { return climax_of(event.importance, event.end); }

}  // namespace auteur
