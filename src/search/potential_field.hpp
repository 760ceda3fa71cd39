// The forces of Burelli 2012, equations 3.7 to 3.13, each turned to point toward its goal.
#pragma once
#include "search/problem.hpp"

namespace auteur {

/// A viewpoint in the field, and what was measured there.
struct Particle {
  Viewpoint viewpoint;
  Problem::Evaluation evaluation;
};

/// Where one Euler step down the field takes the camera and the point that it looks at.
/// `first_step` is equation 3.13's s0.
Viewpoint descend(const Problem& problem, const Particle& particle, float first_step);

}  // namespace auteur
