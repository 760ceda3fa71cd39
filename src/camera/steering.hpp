// A pose that the player or the game's own rig sets. The camera rides on it, and adds a correction.
#pragma once
#include "camera/rig.hpp"

namespace auteur {

class Steering {
 public:
  /// How a pose differs from what the last one promised.
  struct Change {
    vec3 turn{0, 0, 1};  ///< What the player turned the arm by, as a level unit vector. The correction turns with it.
    vec3 kick{};         ///< The change of velocity that was not the player's doing.
  };

  /// Starts from `pose` with no history. `pivot` is the leading subject's chest.
  void begin(const Pose& pose, const dvec3& pivot);

  /// Takes the next pose, `dt` real seconds on. If it is `commanded`, or jumps, the arm's change is the player's.
  Change take(const Pose& pose, const dvec3& pivot, bool commanded, double dt);

  /// Where the pose will be if the arm keeps turning, ever more slowly, around the figure. `ago` is the share of
  /// the last step that lies after the forecast's moment.
  [[nodiscard]] Ahead<vec3> forecast(const Figure& lead, const dvec3& origin, float interval, double ago) const;

  /// The pan and tilt, in radians, that keep `target` in its place on screen from `eye`.
  [[nodiscard]] dvec2 turn_to_hold(const dvec3& target, const dvec3& eye) const;
  /// The same for the pivot, which may drift a little first: a correction should change the direction of view least.
  [[nodiscard]] dvec2 turn_to_hold_pivot(const dvec3& eye, const dvec2& half) const;
  /// The steered rotation, panned and tilted.
  [[nodiscard]] Quat rotation(const dvec2& turn) const;
  /// What the steered pose points at, beyond the pivot. One query.
  [[nodiscard]] dvec3 crosshair(Probe& probe) const;

  [[nodiscard]] dvec3 position() const { return to_glm(pose_.position); }
  /// Nothing until two poses are known, or while the player is moving the arm.
  [[nodiscard]] std::optional<vec3> velocity() const { return was_commanded_ ? std::nullopt : velocity_; }

 private:
  Pose pose_;
  dvec3 pivot_{}, last_position_{};
  std::optional<vec3> velocity_;
  bool was_commanded_ = false;
  double turn_rate_ = 0;  // Radians a second.
};

}  // namespace auteur
