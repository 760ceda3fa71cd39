// A pose that the player or the game's own rig sets. The camera rides on it, and adds a correction.
#pragma once
#include "camera/rig.hpp"

namespace auteur {

class Steering {
 public:
  /// Starts from `pose` with no history. `pivot` is the leading subject's chest.
  void begin(const Pose& pose, const dvec3& pivot);

  /// Takes the next pose, `dt` real seconds on. Returns how far the arm turned beyond what was expected, as a level
  /// unit vector, for the correction to turn with it.
  vec3 take(const Pose& pose, const dvec3& pivot, double dt);

  /// Where the pose will be if the arm keeps turning, ever more slowly, around the figure. `ago` is the share of
  /// the last step that lies after the forecast's moment.
  [[nodiscard]] Ahead<vec3> forecast(const Figure& lead, const dvec3& origin, float interval, double ago) const;

  /// The pan and tilt, in radians, that keep `target` in its place on screen from `eye`. Without one they keep the
  /// pivot, and change by at most `most` from the last.
  dvec2 hold(const dvec3& eye, const std::optional<dvec3>& target, double most);
  [[nodiscard]] const dvec2& held_turn() const { return held_; }
  void keep_held(double share) { held_ *= share; }
  /// The steered rotation, panned and tilted.
  [[nodiscard]] Quat rotation(const dvec2& turn) const;
  /// What the steered pose points at, beyond the pivot. One query.
  [[nodiscard]] dvec3 crosshair(Probe& probe) const;

  [[nodiscard]] dvec3 position() const { return to_glm(pose_.position); }

 private:
  Pose pose_;
  dvec3 pivot_{}, last_position_{};
  dvec2 held_{};
  double turn_rate_ = 0;  // Radians a second.
};

}  // namespace auteur
