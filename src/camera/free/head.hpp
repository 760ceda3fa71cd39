#pragma once
#include "camera/free/aim.hpp"
#include "camera/state.hpp"

namespace auteur {

/// Points a free camera: it solves the direction that the shot's composition wants, and has an Aim damp it.
class Head {
 public:
  /// Points straight there, for a cut.
  void snap(const Shot& shot, CameraState& state);
  /// Sets how much each subject counts for, from 0 to 1. It then follows whether the subject is in sight.
  void attend(const PerSubject<float>& attention) { attention_ = attention; }
  /// Starts at rest from a rotation that it did not give.
  void begin(const Quat& rotation);
  /// Expects a sudden change in the direction that is wanted, and does not hurry after it.
  void retarget() { aim_.retarget(); }
  /// `chased` is the direction that a controller other than the planner has chosen.
  void turn(const Update& update, CameraState& state, const std::optional<Bearing>& chased);

  [[nodiscard]] int looked_at() const { return screen_goals_.looked_at(); }

 private:
  Bearing wanted(const Shot& shot, const CameraState& state);
  [[nodiscard]] Quat rotation() const { return rotation_at(aim_.bearing().x, aim_.bearing().y); }

  ScreenGoals screen_goals_;
  Aim aim_;
  PerSubject<float> attention_ = full_attention;
};

}  // namespace auteur
