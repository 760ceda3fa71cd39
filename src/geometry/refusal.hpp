// Checking the numbers that enter the library.
#pragma once
#include "auteur/status.hpp"

namespace auteur {

inline Status bad_value(const char* message) { return {Status::Code::bad_value, message}; }
inline Status stale_id(const char* message) { return {Status::Code::stale_id, message}; }

/// False for NaN.
inline bool within(double value, double low, double high) { return value >= low && value <= high; }

/// The longest step of either clock, in seconds.
inline constexpr double longest_step = 1e6;

}  // namespace auteur
