// A Motion's limits, as the stages use them.
#pragma once
#include <algorithm>

#include "auteur/shot.hpp"

namespace auteur {

/// Braking may take this many times a Motion's acceleration.
inline constexpr float braking_factor = 1.4F;

/// A limit on speed or acceleration, as a float that neither overflows nor vanishes when it is squared.
inline float workable(double limit) { return static_cast<float>(std::clamp(limit, 1e-6, 1e6)); }

/// A steered camera is corrected at less than the hardest braking, but harder than a free one sets off.
inline float correcting_acceleration(const Motion& motion) { return 1.2F * workable(motion.max_acceleration); }

inline float hardest_braking(const Motion& motion) { return braking_factor * workable(motion.max_acceleration); }

}  // namespace auteur
