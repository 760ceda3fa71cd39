#pragma once
#include "search/problem.hpp"

namespace auteur {

/// Whether any goal's score depends on where the camera points.
bool aim_matters(const Problem& problem);

/// In closed form: the aim that puts the `favoured` mark at its screen position, if it has one, and otherwise
/// centres it together with as many of the others as fit across the frame.
Bearing framed_aim(const Problem& problem, const vec3& eye, int favoured);

}  // namespace auteur
