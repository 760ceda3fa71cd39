// The last word on where the camera may be: a sphere around its near plane is clear, and its step crossed nothing.
#pragma once
#include "camera/state.hpp"

namespace auteur {

/// Queries that are set aside for the guard before anything else is paid for, and the fewest that a landing takes.
inline constexpr int guard_queries = 7, landing_queries = 4;

/// The least room around the eye, in metres: the promised 0.12, and a little for rounding.
inline constexpr float least_room = 0.122F;

struct GuardResult {
  dvec3 eye;
  float room;  ///< The radius that is known to be clear.
  Guard action = Guard::idle;
  bool cut = false;
  dvec3 joined_to{};            ///< The place from which a clear line leads to the eye,
  bool joined_to_lead = false;  ///< and whether that is the lead's chest.
};

/// Rules on a step from the eye's place to `wanted`, within the shot's confines.
GuardResult guard_step(const Update& update, const CameraState& state, const dvec3& wanted);

/// Rules on a place that is cut to, which must be in clear sight of the lead or, for a steered camera, of its last safe
/// place. Returns nothing if no place is safe and the camera can carry on where it is.
std::optional<GuardResult> guard_landing(const Update& update, const CameraState& state, const dvec3& wanted);

/// Puts the eye where the guard has ruled, with a near plane that fits there.
void settle(const Update& update, CameraState& state, const GuardResult& result);

}  // namespace auteur
