#pragma once
#include "auteur/camera.hpp"

namespace auteur {

/// Whether the player is working the camera, so that a director should let go of it.
inline bool takes_the_stick(const Input& input) {
  return input.turn != 0 || input.tilt != 0 || input.zoom != 0 || input.aiming;
}

}  // namespace auteur
