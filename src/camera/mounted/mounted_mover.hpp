#pragma once
#include "camera/camera_mover.hpp"
#include "camera/mounted/operator.hpp"
#include "geometry/damping.hpp"

namespace auteur {

/// Moves a camera that a tripod, a glide or a track carries, within the shot's limits of motion. If the stage knows the
/// future, the head follows an Operator's plan. If not, it follows the subjects as they are now, and is damped.
class MountedMover final : public CameraMover {
 public:
  std::optional<dvec3> place_for_cut(const Update& update, CameraState& state, Cut why) override;
  void land(const Update& update, CameraState& state) override;
  void take_over(const Update& update, CameraState& state, bool blends) override;
  dvec3 move(const Update& update, CameraState& state) override;
  void give_way(const dvec3& /*by*/) override {}
  void aim(const Update& update, CameraState& state) override;

  [[nodiscard]] int looked_at(const CameraState& /*state*/) const override { return 0; }
  [[nodiscard]] bool is_on_its_way(const CameraState& /*state*/) const override { return false; }
  [[nodiscard]] bool is_hindered() const override { return false; }
  void sketch(const CameraState& /*state*/, Sketch& /*sketch*/) const override {}

  /// The vertical field of view that is wanted now, in degrees.
  [[nodiscard]] double fov_y() const { return fov_y_; }

 private:
  void follow_plan(const Update& update, const CameraState& state);
  void survey(const Update& update, CameraState& state);

  Operator operator_;
  std::optional<dvec3> first_head_;  // Where the lead was when a track began, if the future is unknown.
  dvec3 place_{};                    // Where the mount is now, and how its head is set.
  HeadMoves<double> head_;
  double fov_y_ = 60;
  std::array<Spring, 3> place_gap_{};  // How far the camera still is from those.
  HeadMoves<Spring> head_gap_;
  std::optional<dvec3> last_wanted_;
  bool has_landed_ = false;  // Whether the last update was a cut, which leaves no velocity to keep to.
};

}  // namespace auteur
