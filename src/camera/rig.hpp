// The camera's own motion: a damped, acceleration-limited chase of a moving target.
#pragma once
#include "search/appraisal.hpp"

namespace auteur {

/// Search and planning run this often, in real seconds, whatever the frame rate.
inline constexpr double tick_interval = 1.0 / 30;

/// A limit on speed or acceleration, as a float that neither overflows nor vanishes when it is squared.
inline float workable(double limit) { return static_cast<float>(std::clamp(limit, 1e-6, 1e6)); }

/// Real seconds in a step of the forecast. A slower camera looks further ahead.
float step_interval(const Motion& motion);

/// Where the camera is wanted at each step, from the leading subject's chest.
using Course = Ahead<vec3>;

struct Rollout {
  Path path;
  vec3 acceleration{};  ///< The first, which is the one that is carried out.
};

/// The state that every rollout of one tick starts from. A steered camera rides on a carrier, the steered pose,
/// and only its offset from that is damped and limited. A free camera's carrier stands at the origin.
struct Rig {
  Rig(const Motion& motion, const Figure& lead, const std::optional<Ahead<vec3>>& steered_path);

  /// Rolls the motion forward along a course, and prices it as far as `bound`.
  void roll(const Objective& objective, const Course& course, Rollout& rollout, float bound = no_bound) const;

  [[nodiscard]] vec3 eye() const { return carrier[0] + offset; }
  [[nodiscard]] vec3 carrier_velocity() const { return (carrier[1] - carrier[0]) / interval; }

  vec3 offset{}, velocity{}, acceleration{};  ///< Relative to the carrier.
  Ahead<vec3> pivot{}, carrier{};
  Ahead<vec3> pull{};  ///< The part of each step's acceleration that the pivot's place and motion call for.
  /// Where a camera that has lost its subject should get to. Without it, all courses that see nothing look alike.
  std::optional<vec3> waypoint;
  float interval, stiffness, damping, max_speed, max_acceleration, max_turn;
  bool steered;
};

}  // namespace auteur
