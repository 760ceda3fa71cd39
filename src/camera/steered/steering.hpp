#pragma once
#include "geometry/projection.hpp"

namespace auteur {

/// A steered pose, measured from the point on its subject that it circles.
struct ArmPosture : ViewAxes<vec3> {
  vec3 arm{};  ///< The line from that point to the eye.
};

/// Watches the pose that the player or the game's own rig sets, to tell where it is going.
class Steering {
 public:
  /// Starts from `pose` with no history.
  void begin(const Pose& pose, const dvec3& pivot);
  /// Takes the next pose, `dt` real seconds on.
  void take(const Pose& pose, const dvec3& pivot, double dt);

  /// Where the pose will be if it keeps turning round its pivot, ever more slowly.
  [[nodiscard]] ArmPosture after(float seconds) const;
  [[nodiscard]] const ArmPosture& now() const { return posture_; }
  /// Whether the last pose was turned so far from the one before that no motion leads from one to the other.
  [[nodiscard]] bool flicked() const { return flicked_; }
  /// How fast the end of the arm is going round the pivot, in metres a second.
  [[nodiscard]] float speed() const { return length(turn_rate_) * length(posture_.arm); }
  [[nodiscard]] bool is_still() const { return turn_rate_ == vec2(0) && drift_ == vec3(0); }

 private:
  ArmPosture posture_;
  vec2 turn_rate_{};  // Yaw and pitch, in radians a second.
  vec3 drift_{};      // The arm's change apart from its turning, in metres a second.
  bool flicked_ = false;
};

}  // namespace auteur
