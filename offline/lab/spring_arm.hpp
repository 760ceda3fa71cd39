// The third-person rig that game engines ship, as a baseline.
#pragma once
#include "auteur/world.hpp"
#include "files/take.hpp"
#include "files/track.hpp"
#include "geometry/vector.hpp"

namespace auteur {

/// A 4 m boom, 15 degrees above level, that swings behind the subject with a lag. A 0.2 m sphere swept along it
/// shortens it at once, and it eases back out.
class SpringArm {
 public:
  /// Snaps into place on the first call, and when the subject begins a new run.
  Frame update(const World& world, const Presence& subject, double time);

 private:
  std::optional<int> run_;
  double time_ = 0;
  dvec3 pivot_{};
  double yaw_ = 0;        // Radians.
  double extension_ = 1;  // The share of its length that the boom has.
};

/// Films one actor for the whole take. The arm rests while the actor is absent.
Track run_spring_arm(const World& world, const Take& take, std::size_t actor, double fps = 60);

}  // namespace auteur
