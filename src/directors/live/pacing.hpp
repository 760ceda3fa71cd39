// When the live director may leave the shot on air, and when it should.
#pragma once
#include "directors/live/on_air.hpp"

namespace auteur {

/// The age before which the shot does not give way to one of `next`.
double least_length(const OnAir& on_air, const Beat& next, Prompt prompt);

/// No cut is made across a decisive moment, except to the `wanted` event's own while there is still time to see it.
/// One that is not of this shot gives way to such a cut, and to any once the shot is old, so a battle is still cut.
bool holds_for_climax(const OnAir& on_air, const Roster& roster, const ShotLibrary& library, EventId wanted = {});

/// Whether the shot is due for a change, or no longer suits its beat.
bool is_stale(const OnAir& on_air, const Roster& roster, const ShotLibrary& library);

}  // namespace auteur
