// What would happen over the next half second if the arm slid to one side, and shortened as it had to.
#pragma once
#include "camera/steered/steering.hpp"
#include "geometry/damping.hpp"
#include "search/appraisal.hpp"

namespace auteur {

/// Real seconds in a step of a steered camera's forecast.
TUNE(arm_interval, 0.05F);

/// How far the arm leans across and up the frame, as tangents. The subject moves as far the other way on screen.
struct Slide {
  /// The end of an arm of this `length` is kept from accelerating hard, so a short arm slides sooner than a long one.
  void approach(const vec2& wanted, float length, float dt);

  vec2 value{}, rate{};
};

/// The direction of an arm that has slid.
inline vec3 slid(const Posture& posture, const vec2& slide) {
  return unit_or(unit_or(posture.arm, -posture.forward) + posture.right * slide.x + posture.top * slide.y, up);
}

/// How far an arm can go in one direction.
struct Reach {
  float wall = no_bound;  ///< The distance to the surface in the way.
  float free = no_bound;  ///< The longest arm that stands well clear of it.
};

/// What every rehearsal of one tick starts from.
struct Outlook {
  Ahead<vec3> pivot{};  ///< From the probe's origin.
  Ahead<Posture> posture{};
  Mask mask = solid;
  vec2 half{};       ///< Half the frame, at one metre.
  float height = 0;  ///< The subject's.
  vec3 head{}, shoulders{};  ///< From the pivot, which is at the shoulders unless the player is aiming.
  bool is_patient = true;  ///< Whether to wait for what hides the subject to pass.
  int stride = 1;    ///< Steps between the rays, which is more on a small budget.

  Slide slide;
  float length = 0, rate = 0;  ///< The arm's length now, and how fast it is growing.
  Reach reach;                 ///< Of the arm as it is now.
};

struct Rehearsal {
  vec2 slide{};
  float cost = no_bound;
  Ahead<vec3> eye{};
  Ahead<float> longest{};  ///< The length that the arm must be down to at each step.
  bool stranded = false;   ///< The camera would be left behind something that is not about to pass.
};

/// The shortest arm that still shows the whole subject, or the steered pose's own if that is shorter.
float framing_length(const Outlook& outlook, int step);

/// Casts along an arm. Something thin, such as a pole, does not count: it passes sooner than the arm could make way.
Reach reach_of(Probe& probe, const Outlook& outlook, int step, const vec3& direction);

/// Gives up, with no cost, as soon as that reaches `bound`.
Rehearsal rehearse(Probe& probe, const Outlook& outlook, const vec2& slide, float bound);

}  // namespace auteur
