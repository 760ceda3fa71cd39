#pragma once
#include "geometry/vector.hpp"

namespace auteur {

/// Smooths away an actor's snaps: the feet that jump up each stair, and the corrections that a network makes.
/// A snap is a short burst of speed, after which the actor goes on as it was. All other motion passes unchanged.
class SnapFilter {
 public:
  /// Returns where a camera should take the feet to be, `dt` seconds after the last call.
  dvec3 smooth(const dvec3& feet, double height, double dt);

 private:
  void watch(const dvec3& velocity, double height, double dt);

  dvec3 feet_{};
  dvec3 velocity_{};         // The velocity before any burst.
  dvec3 slip_{};             // How far the feet are ahead of where they are taken to be.
  double burst_for_ = 0;     // The seconds for which a burst has lasted.
  double expected_for_ = 0;  // The seconds for which another snap is expected, since there has just been one.
  int places_ = 0;           // Counts the first two places, before which there is no velocity.
};

}  // namespace auteur
