#pragma once
#include "camera/free/rig.hpp"

namespace auteur {

/// The way that a blend takes in the open: round the subjects, from where the camera was to where the new shot wants
/// it. It is measured from the subjects, so however long it takes, it goes along with them.
class Glide {
 public:
  /// Starts, or starts again, from wherever the eye is at the next tick.
  void begin(BlendCurve curve) {
    curve_ = curve;
    phase_ = 0;
    from_.reset();
    skipped_ = false;
  }
  /// After a cut, the glide has no way left to go, but it still takes its time.
  void skip() { skipped_ = true; }
  void end() { phase_.reset(); }
  [[nodiscard]] bool under_way() const { return phase_.has_value(); }

  /// One tick, `elapsed` seconds after the last. Returns the places that stand in for the `wanted` ones, if any do. It
  /// adds the acceleration along them to the rig's pull, so that the rig neither trails them nor overshoots.
  std::optional<Ahead<vec3>> advance(const Objective& objective, const Ahead<vec3>& wanted, double settle_time,
                                     double elapsed, Rig& rig);

 private:
  [[nodiscard]] vec3 arm_at(float phase, const vec3& wanted) const;

  std::optional<float> phase_;  // The time so far, multiplied by the frequency of the spring that paces the glide.
  std::optional<vec3> from_;    // From the middle of the subjects to where the eye began.
  float turn_ = 0;              // Radians from there round to the wanted place, which may come to over half a turn.
  BlendCurve curve_ = BlendCurve::settle;
  bool skipped_ = false;
};

}  // namespace auteur
