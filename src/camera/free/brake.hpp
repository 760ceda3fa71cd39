// The planner's rays are thin and its steps are long. This checks the next few ticks finely, so that the camera
// brakes or swerves smoothly where the guard would have to stop it dead.
#pragma once
#include "world/probe.hpp"

namespace auteur {

/// The acceleration nearest to `planned`, and no more than `most`, that keeps a camera at `eye` clear of the level.
/// `known_room` is a radius round the eye that has just been found clear.
vec3 brake(Probe& probe, const vec3& eye, const vec3& velocity, const vec3& planned, float most, float known_room);

}  // namespace auteur
