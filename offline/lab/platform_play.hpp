// How a simulated player gets through the platform level.
#pragma once
#include "files/take.hpp"
#include "geometry/random.hpp"
#include "lab/platform_level.hpp"

namespace auteur {

/// All but the pace are chances, from 0 to 1.
struct PlayHabits {
  double pace = 5;        ///< m/s.
  double greed = 0;       ///< Of going for a fuel cell,
  double aggression = 0;  ///< for an enemy,
  double caution = 0;     ///< and for a respawn point.
  double bounce = 0;      ///< Of jumping on the way to something.
  double clumsiness = 0;  ///< Of being hit back, at each blow.
};

struct PlatformRun {
  Take take;  ///< The level's objects at their own indices, and then the avatar, "hero".
  AreaLog areas;
};

/// Samples a second, of the avatar and the camera.
inline constexpr double platform_rate = 30;

PlatformRun play_platform_level(const PlatformLevel& level, const PlayHabits& habits, Random& random);

}  // namespace auteur
