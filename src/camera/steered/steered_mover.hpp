#pragma once
#include "camera/camera_mover.hpp"
#include "camera/steered/arm.hpp"
#include "camera/steered/blend.hpp"
#include "camera/steered/catch_up.hpp"

namespace auteur {

/// Moves a steered camera. It looks exactly where the steered pose does, and only its place is corrected: the pose
/// passes through a Blend, an Arm and a CatchUp, each of which changes nothing unless it must.
class SteeredMover final : public CameraMover {
 public:
  std::optional<dvec3> place_for_cut(const Update& update, CameraState& state, Cut why) override;
  void land(const Update& update, CameraState& state) override;
  void take_over(const Update& update, CameraState& state, bool blends) override;
  dvec3 move(const Update& update, CameraState& state) override;
  void give_way(const dvec3& by) override {
    catch_up_.give_way(by);
    arm_.hold();
  }
  void aim(const Update& update, CameraState& state) override;
  [[nodiscard]] int looked_at(const CameraState& state) const override {
    return state.objective.screen_goals.looked_at();
  }
  [[nodiscard]] bool is_on_its_way(const CameraState& state) const override {
    return catch_up_.gap() > state.cast.forecasts[0].radius;
  }
  [[nodiscard]] bool is_hindered() const override { return !arm_.is_idle(); }
  void sketch(const CameraState& state, Sketch& sketch) const override;

 private:
  void find_shoulders(const CameraState& state);
  void find_pivot(const Update& update, const CameraState& state);
  void keep_tempo(const Update& update, const CameraState& state, const dvec3& lead_step);
  ArmForecast look_ahead(const Update& update, CameraState& state);
  void plan(const Update& update, CameraState& state);
  [[nodiscard]] dvec3 target() const;
  [[nodiscard]] bool needs_arm(const Update& update, const CameraState& state) const;
  [[nodiscard]] bool is_lost(const Update& update, const CameraState& state) const;

  Steering steering_;
  Blend blend_;
  Arm arm_;
  CatchUp catch_up_;
  Pose pose_;  // The steered pose, blended.
  vec3 pose_velocity_{};
  dvec3 shoulders_{};            // The lead's, or where they were last.
  dvec3 pivot_{};                // Where the arm starts: there, or beside them on the line of aim.
  float tempo_ = 1;              // The arm's seconds in a real second.
  Spring aiming_;                // From 0 to 1.
  bool is_introducing_ = false;  // Whether a blend is leading to another subject, which it need not show yet.
  std::optional<double> catch_up_frequency_;  // Set when the next move is the first of a blend.
};

}  // namespace auteur
