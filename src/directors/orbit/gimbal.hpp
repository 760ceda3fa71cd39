// The orbit's direction of view, which the player, the game, a lock and recentring all turn.
#pragma once
#include "geometry/damping.hpp"

namespace auteur {

/// Angles are radians. An elevation is that of the eye, so it is positive when the view looks down.
class Gimbal {
 public:
  explicit Gimbal(double elevation) : elevation_{elevation}, own_elevation_(elevation) {}

  [[nodiscard]] double yaw() const { return yaw_.value; }
  [[nodiscard]] double elevation() const { return elevation_.value; }
  /// The elevation that the player chose, which a lock only borrows.
  [[nodiscard]] double own_elevation() const { return own_elevation_; }

  void set_yaw(double yaw) { yaw_ = {wrap_angle(yaw)}; }
  void set_elevation(double elevation) { elevation_ = {own_elevation_ = elevation}; }
  /// Turns at once, and leaves any swing its speed.
  void turn(double by) { yaw_.value = wrap_angle(yaw_.value + by); }
  /// Tilts at once, but no further out of `limits`. Unless `borrowed`, the result is the player's own elevation.
  void tilt(double by, const dvec2& limits, bool borrowed);
  /// Brings the player's own elevation within `limits`, for a later swing to follow.
  void hold_to(const dvec2& limits);

  /// Eases toward a yaw and an elevation, at no more than `most_rate` radians a second.
  void swing(const dvec2& wanted, double settle_time, double most_rate, double dt);
  void stop() { yaw_.rate = elevation_.rate = 0; }

 private:
  Spring yaw_, elevation_;
  double own_elevation_;
};

}  // namespace auteur
