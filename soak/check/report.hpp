#pragma once
#include "check/episode.hpp"

namespace soak {

/// Plays `count` episodes from `first` on, and prints the table and the first `listed` faults of each kind.
/// The output does not depend on the number of threads. Returns whether there was no fault.
bool play_and_report(const Episode& first, int count, int threads, int listed);

}  // namespace soak
