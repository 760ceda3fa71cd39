#pragma once
#include "camera/control_yaw.hpp"
#include "camera/state.hpp"

namespace auteur {

/// The last stage: it adds what the host is told besides the pose, then shake and roll, and converts to the host's
/// conventions.
class Presenter {
 public:
  /// Measures the view's fade and focus. `looked_at` is the index of the subject to focus on.
  static void focus(const Shot& shot, CameraState& state, int looked_at);
  /// `asked` is the update's shot as the host gave it.
  View present(const Update& update, CameraState& state, const Shot& asked);

 private:
  void report_transition(const Update& update, View& view);

  double transition_time_ = 1;  // s
  ControlYaw control_yaw_;
  Spring roll_;  // Degrees.
};

}  // namespace auteur
