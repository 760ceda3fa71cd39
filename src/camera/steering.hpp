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

  /// The steered rotation, turned so that the pivot keeps its place on screen from `eye`, and then by `more`.
  [[nodiscard]] Quat rotation_from(const dvec3& eye, const dvec2& more) const;

  [[nodiscard]] dvec3 position() const { return to_glm(pose_.position); }

 private:
  Pose pose_;
  dvec3 pivot_{}, last_position_{};
  double turn_rate_ = 0;  // Radians a second.
};

}  // namespace auteur
