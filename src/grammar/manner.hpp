// How the manner of an event changes its picture (Hornung 2003, section 2.1.2).
#pragma once
#include <algorithm>
#include <cmath>

#include "story/beat.hpp"

namespace auteur {

/// What a manner does to any set-up. The default changes nothing.
struct Inflection {
  double size = 1;       ///< Multiplies the subject's size on screen.
  double elevation = 0;  ///< Degrees that are added to the camera's elevation.
  double screen_y = 0;   ///< Added to the subject's height on screen.
  double handheld = 0;   ///< Degrees of hand-held sway.
  double roll = 0;       ///< Degrees by which the camera is canted.
  double pace = 1;       ///< Multiplies the length of a shot.
  bool operator==(const Inflection&) const = default;
};

inline Inflection inflection_of(const Beat& beat) {
  // Each of these is the effect of a manner of 1.
  constexpr double closeness_doublings = 0.5, involvement_doublings = 0.3, isolation_doublings = 0.2;
  constexpr double below_the_mighty = 14, above_the_humbled = 18;  // Degrees.
  constexpr double rise_on_screen = 0.12;
  constexpr double sway = 0.9, cant = 9;  // Degrees.
  constexpr double pace_halvings = 0.5;

  const double might = beat.manner[by_might];
  const double involvement = beat.manner[by_involvement];
  const double excitement = beat.manner[by_excitement];
  const double agitation = beat.agitation();
  const auto past = [](double value, double onset) { return std::max(value - onset, 0.0) / (1 - onset); };
  // Every fight is hectic and must stay easy to read, so physical action unsettles the camera only if it is to be felt.
  const bool is_plain_action = beat.scenery == Scenery::action && beat.kind == ActionKind::physical;
  const double unrest = past(agitation, 0.5) * (is_plain_action ? past(involvement, 0.625) : 1);
  return {.size = std::exp2(closeness_doublings * beat.manner[by_closeness] + involvement_doublings * involvement +
                            isolation_doublings * std::min(might, 0.0)),
          .elevation = -might * (might > 0 ? below_the_mighty : above_the_humbled),
          .screen_y = rise_on_screen * excitement,
          .handheld = sway * unrest,
          .roll = cant * unrest * past(excitement, 0.5),
          .pace = std::exp2(-pace_halvings * agitation)};
}

}  // namespace auteur
