// Where a shot's goals put the camera in the open, in closed form.
#pragma once
#include "picture/objective.hpp"

namespace auteur {

/// The camera's place at each step: on the toric surface where two subjects have places across the screen, and
/// otherwise on the sphere around the subject that the weightiest Size and Vantage goals describe. What they leave
/// free stays as it is for a camera now at `eye`, or takes a natural value without one.
Ahead<vec3> place(const Objective& objective, const std::optional<vec3>& eye);

}  // namespace auteur
