#pragma once
#include "auteur/camera.hpp"

namespace auteur {

/// The yaw by which a game turns its movement stick.
class ControlYaw {
 public:
  /// Takes the view's rotation in this update, and returns the yaw in degrees.
  double follow(const Quat& rotation, const Input& input);

 private:
  double yaw_ = 0;  // Radians.
  bool was_moving_ = false;
};

}  // namespace auteur
