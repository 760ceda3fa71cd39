// Working a stand's head and lens, with the action known in advance.
#pragma once
#include "picture/sizes.hpp"
#include "replay/rush.hpp"
#include "replay/stands.hpp"

namespace auteur {

/// Where a camera's head points, in radians, and how wide its lens is, at each step.
struct Moves {
  Curve pan, tilt, lens;  ///< The lens is the logarithm of half the frame's height at one metre.
};

inline double lens_of(double fov_y) { return std::log(std::tan(to_radians(fov_y) / 2)); }
inline double fov_of(double lens) { return to_degrees(2 * std::atan(std::exp(lens))); }

/// Turns by at most `most` radians a step. As the mean of a head that lags and one that leads, it is never late.
Moves slowed(Moves moves, double most);

/// Pans, tilts and zooms as little as will keep the lead at about `size`, or locks off. Those who matter beside the
/// lead are held too, unless it is a `single`.
Rush operate(const Reel& reel, const Assignment& assignment, const Stand& stand, ShotSize size, bool single);

}  // namespace auteur
