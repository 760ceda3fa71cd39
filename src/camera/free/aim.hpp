#pragma once
#include "picture/screen_goals.hpp"

namespace auteur {

/// The pan-and-tilt head: damps the direction of view toward the one that the composition wants.
class Aim {
 public:
  /// Points there at once, and stops turning.
  void snap(const Bearing& wanted);
  /// Takes over a direction without moving, so that the next `follow` sees no sudden change in what is wanted.
  void retarget() { has_wanted_ = false; }

  /// `half` is half the frame at one metre.
  void follow(const Bearing& wanted, const Motion& motion, const vec2& half, double dt);
  /// Turns straight toward it at the greatest rate, with no damping.
  void slew(const Bearing& wanted, const Motion& motion, double dt);
  /// Slows to a stop.
  void rest(const Motion& motion, double dt);

  [[nodiscard]] const dvec2& bearing() const { return bearing_; }

 private:
  dvec2 bearing_{}, rate_{}, wanted_{};
  bool has_wanted_ = false;
};

}  // namespace auteur
