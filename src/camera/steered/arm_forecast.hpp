// What the arm of a steered camera plans from, and how far it can reach.
#pragma once
#include "camera/steered/slide.hpp"
#include "search/appraisal.hpp"

namespace auteur {

/// The arm's seconds in a step of its forecast. In gentle play those are longer than real seconds.
inline constexpr float arm_interval = 0.05F;

/// The steered pose and its subject over the next steps.
struct ArmForecast {
  /// The shortest arm that still shows the whole subject, or the steered pose's own if that is shorter.
  [[nodiscard]] float framing_length(int step) const {
    constexpr float fullest_frame = 0.95F;  // The share of the frame's height that the subject may take up.
    return std::min(height / (2 * half.y * fullest_frame), length(posture[step].arm));
  }
  /// The offset from the middle of a line that passes beside something thin.
  [[nodiscard]] float pole_width() const {
    constexpr float thinness = 0.15F;  // The share of the subject's height.
    return thinness * height;
  }

  Ahead<vec3> pivot{};  ///< Where the arm starts, from the probe's origin.
  Ahead<ArmPosture> posture{};
  vec3 head{}, shoulders{};  ///< From the pivot, which is at the shoulders unless the player is aiming.
  float height = 0;          ///< The subject's.
  vec2 half{};               ///< Half the frame, at one metre.
  Mask mask = solid;         ///< What the arm keeps in front of.
  float tempo = 1;           ///< The arm's seconds in a real second.
  int stride = 1;            ///< Steps between the rays, which is more on a small budget.
  bool is_still = false;     ///< Whether neither the subject nor the steered pose is moving.
  bool is_patient = true;    ///< Whether to wait for what hides the subject to pass.
  bool may_slide = true;
};

/// How far an arm can go in one direction.
struct Reach {
  float wall = no_bound;  ///< The distance to the surface in the way.
  float free = no_bound;  ///< The longest arm that stands clear of it.
};

/// Casts along an arm. Something thin that is nearer than its `length`, such as a pole, does not count: it passes
/// sooner than the arm could make way.
Reach reach_of(Probe& probe, const ArmForecast& forecast, int step, const vec3& direction, float length);

}  // namespace auteur
