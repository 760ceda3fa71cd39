#pragma once
#include "camera/camera_mover.hpp"

namespace auteur {

/// The stage that tells the host what happened in an update.
class Notifier {
 public:
  /// Fills in the view's notices and the progress of its blend, and ends a blend that has arrived. The view must still
  /// have the last update's shot id.
  void notify(const Update& update, CameraState& state, const CameraMover& mover);

 private:
  void watch_subject(const Update& update, CameraState& state, int looked_at);

  bool owes_on_air_ = true;  // Whether the shot is new, and has yet to be shown.
  bool is_lost_ = false;
  double unseen_for_ = 0;  // The seconds for which the subject has been absent or out of view.
};

}  // namespace auteur
