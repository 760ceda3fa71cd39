// The arm's rays are thin and far apart. This looks just ahead of a steered eye at every update, so that it brakes or
// swerves where the guard would have to stop it dead.
#pragma once
#include "world/probe.hpp"

namespace auteur {

/// The velocity nearest to `wanted` that keeps an eye at the probe's origin clear of the level. `inward` points at the
/// subject, `clearance` is the radius that is known to be clear, and `braking` is in m/s².
vec3 swerve(Probe& probe, const vec3& wanted, const vec3& inward, float clearance, float braking, float dt);

}  // namespace auteur
