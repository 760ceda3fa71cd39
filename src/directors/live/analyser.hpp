// Which event to film, and whether to leave the present one for it (Hornung 2003, section 4.5.1).
#pragma once
#include "grammar/library.hpp"

namespace auteur {

/// An event's importance, less for one that is nearly over or has yet to start, and 0 outside those times.
float priority_of(const Event& event, double now);

/// The running or imminent event that the first neuron prefers to each of the others. Its subject is on stage.
/// `passed_over` is one that could not be filmed just now.
std::optional<Beat> candidate_beat(const Roster& roster, const ShotLibrary& library, const Beat& current,
                                   EventId passed_over);

/// What the second neuron says of a candidate, while the present beat still runs.
bool keeps_current(const ShotLibrary& library, const Beat& current, const Beat& candidate);

}  // namespace auteur
