#pragma once
#include "camera/state.hpp"

namespace auteur {

/// Leads from the camera's last pose to a steered one. The eye goes round the subject and not through it, so the
/// subject stays in frame, and the arm keeps the blended pose out of the level as it would any other.
class Blend {
 public:
  /// Starts from the camera's pose and motion, with `rotation` in place of its own. Unless the blend `circles` the
  /// pivot, it only turns the camera, and leaves the place to the CatchUp.
  void begin(const Update& update, CameraState& state, const Quat& rotation, const dvec3& pivot, bool circles);
  void end() { *this = {}; }

  /// The pose for this update: the shot's steered pose itself, once the blend is over.
  Pose apply(const Update& update, const CameraState& state, const dvec3& pivot);

  /// In radians a second.
  [[nodiscard]] double frequency() const { return frequency_; }

 private:
  /// How the pose differs from the steered one: the yaw and pitch of the view, the yaw round the pivot, and what is
  /// then left of the place.
  using Difference = std::array<double, 6>;

  [[nodiscard]] Difference difference(const Pose& from, const Pose& steered, const dvec3& pivot) const;

  std::array<Spring, 6> springs_{};
  double frequency_ = 0;
  dvec3 coasting_eye_{};  // Where the camera is about to be, until the steered pose's own velocity is known.
  dvec3 last_pivot_{};
  dvec2 parallax_{};  // The yaw and pitch that make up for the eye being elsewhere, as far as it can turn.
  int updates_ = 0;
  bool circles_ = false;
  bool tracks_ = false;  // Whether the view is turned to make up for the eye being elsewhere.
};

}  // namespace auteur
