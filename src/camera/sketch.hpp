#pragma once
#include "camera/camera_mover.hpp"

namespace auteur {

/// Draws a camera's last update for the host: forecasts, lines of sight, the mover's plan and the frame.
void draw(const CameraState& state, const CameraMover& mover, const Bridge& bridge, Sketch& sketch);

/// Draws a line through places that are measured from `origin`.
void draw_path(const Ahead<vec3>& places, const dvec3& origin, Sketch::Ink ink, Sketch& sketch);

}  // namespace auteur
