#pragma once
#include "camera/steered/steering.hpp"

namespace auteur {

/// How far the arm leans across and up the frame, as tangents. The subject moves as far the other way on screen.
struct Slide {
  /// The end of an arm of this `length` is kept from accelerating hard, so a short arm slides sooner than a long one.
  void approach(const vec2& wanted, float length, float dt);

  /// The direction of an arm that has slid so.
  [[nodiscard]] vec3 direction(const ArmPosture& posture) const {
    return unit_or(unit_or(posture.arm, -posture.forward) + posture.right * value.x + posture.top * value.y, up);
  }

  vec2 value{}, rate{};
};

}  // namespace auteur
