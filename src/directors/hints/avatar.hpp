// The player's character, as the hints see it.
#pragma once
#include "stage/roster.hpp"

namespace auteur {

struct Avatar {
  /// `look_ahead` is in seconds.
  Avatar(const Actor& actor, double now, double look_ahead);

  /// Degrees from its front to a place, on the level.
  [[nodiscard]] double angle_to(const dvec3& place) const;

  dvec3 chest, head;
  dvec3 predicted{};  ///< Where its chest will be.
  double yaw;         ///< Radians.
  double radius;      ///< Of a sphere round it.
  double scale;       ///< As ActorHistory::scale.
};

/// How far something goes in `seconds`, turning at `turn_rate` radians a second (Hansen-Schwartz 2009, equation 5.2).
dvec3 along_arc(const dvec3& level_velocity, double turn_rate, double seconds);

}  // namespace auteur
