// Tells a jump from a climb by the feet alone, since a Stage does not know who is on the ground.
#pragma once
#include "directors/tracking/actor_group.hpp"

namespace auteur {

class Hop {
 public:
  /// How much of the subject's height above the level is a jump, up to `most` metres.
  double follow(const TrackedActor& subject, double most, double game_dt);
  /// The ground that it stands on has risen by so many metres.
  void carry(double rise) { ground_ += rise; }

 private:
  Spring lift_;
  double ground_ = 0, flown_ = 0, level_for_ = 0;
  bool flying_ = false, rising_ = true;
};

}  // namespace auteur
