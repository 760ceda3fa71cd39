// The camera's own motion: a damped, acceleration-limited chase of a moving target.
#pragma once
#include "camera/clock.hpp"
#include "camera/limits.hpp"
#include "search/appraisal.hpp"

namespace auteur {

/// Real seconds in a step of the forecast. A slower camera looks further ahead.
float step_interval(const Motion& motion);

/// Where the camera is wanted at each step, from the leading subject's chest.
using Course = Ahead<vec3>;

struct Rollout {
  Path path;
  vec3 acceleration{};  ///< The first, which is the one that is carried out.
};

/// The state that every rollout of one tick starts from.
struct Rig {
  Rig(const Motion& motion, const ActorForecast& lead);

  /// Rolls the motion forward along a course, and prices it as far as `bound`.
  void roll(const Objective& objective, const Course& course, Rollout& rollout, float bound = no_bound) const;

  vec3 eye{}, velocity{}, acceleration{};
  Ahead<vec3> pivot{};
  Ahead<vec3> pull{};  ///< The part of each step's acceleration that the pivot's place and motion call for.
  /// Where a camera that has lost its subject should get to. Without it, all courses that see nothing look alike.
  std::optional<vec3> waypoint;
  float interval, stiffness, damping, max_speed, max_acceleration, max_turn;
};

}  // namespace auteur
