#pragma once
#include "auteur/camera.hpp"
#include "geometry/vector.hpp"

namespace auteur {

/// Whether the player is working the camera, so that a director should let go of it.
inline bool takes_the_stick(const Input& input) {
  return input.turn != 0 || input.tilt != 0 || input.zoom != 0 || input.aiming;
}

/// Reports a director's own turn of the player's view, in radians of yaw, so that View::control_yaw turns with the
/// picture while the movement stick is held.
inline void carry_the_stick(Camera& camera, double turn) {
  Input input = camera.input();
  if (!input.moving || turn == 0) return;
  input.turn -= to_degrees(turn);
  camera.set_input(input);
}

}  // namespace auteur
