// Converts between Auteur's vertical field of view and a horizontal one, such as Unreal's. Angles are degrees.
#pragma once
#include <cmath>

namespace auteur {

/// The horizontal field of view of a frame whose width over its height is `aspect`. Give this to an Unreal camera.
inline double horizontal_fov(double fov_y, double aspect) {
  constexpr double half_degree = 3.14159265358979323846 / 360;
  return std::atan(std::tan(fov_y * half_degree) * aspect) / half_degree;
}

/// The `Lens::fov_y` that has this horizontal field of view.
inline double vertical_fov(double fov_x, double aspect) { return horizontal_fov(fov_x, 1 / aspect); }

}  // namespace auteur
