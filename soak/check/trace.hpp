// Prints an episode, for debugging.
#pragma once
#include <string>

#include "check/checker.hpp"

namespace soak {

std::string describe(const Finding& finding);

void trace_level(const Level& level, int budget);
void trace_switch(std::string_view director, double blend, const std::optional<DollyMount>& mount);
void trace_frame(double time, std::string_view subject, const Frame& frame, const Verdict& verdict, const Level& level);

}  // namespace soak
