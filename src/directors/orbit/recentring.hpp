// Swings the orbit in behind a subject that is running away from it.
#pragma once
#include "directors/tracking/actor_group.hpp"

namespace auteur {

class Recentring {
 public:
  /// Returns the turn of this step, in radians. `yaw` is the direction of view, and `by_stick` says that the player is
  /// steering the subject relative to it.
  double turn(const TrackedActor& subject, double yaw, bool by_stick, double settle_time, double dt);
  void stop() { rate_ = 0; }

 private:
  double rate_ = 0;  // Radians a second.
};

}  // namespace auteur
