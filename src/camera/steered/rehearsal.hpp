// What would happen over the next steps if the arm slid to one side, and shortened as it had to.
#pragma once
#include "camera/steered/arm_forecast.hpp"

namespace auteur {

/// The arm as it is now.
struct ArmStart {
  Slide slide;
  float length = 0, rate = 0;  ///< Its length, and how fast that is growing.
  Reach reach;
};

struct Rehearsal {
  vec2 slide{};
  float cost = no_bound;
  float hindrance = 0;  ///< The part of the cost that is not for sliding.
  Ahead<vec3> eye{};
  Ahead<float> longest{};  ///< The length that the arm must be down to at each step.
  bool stranded = false;   ///< Whether the camera would be left behind something that is not about to pass.
};

/// Gives up, with no cost, as soon as that reaches `bound` or the probe runs out.
Rehearsal rehearse(Probe& probe, const ArmForecast& forecast, const ArmStart& start, const vec2& slide, float bound);

}  // namespace auteur
