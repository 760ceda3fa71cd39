// How hard a sampled function is to maximise (Burelli 2012, section 6.2, after Törn et al. 1999).
#pragma once
#include <cstddef>
#include <span>
#include <vector>

#include "geometry/vector.hpp"

namespace auteur {

/// Evenly spaced places, and the same rotations at each. Samples run through pitch first, then yaw, y, x and z.
struct Lattice {
  [[nodiscard]] std::size_t rotations() const { return static_cast<std::size_t>(yaws) * pitches; }
  [[nodiscard]] std::size_t places() const { return static_cast<std::size_t>(counts.x) * counts.y * counts.z; }
  [[nodiscard]] std::size_t size() const { return places() * rotations(); }
  /// The place's steps from the first, along each axis.
  [[nodiscard]] glm::ivec3 steps_to(std::size_t place) const {
    return {place / counts.y % counts.x, place % counts.y, place / counts.y / counts.x};
  }

  glm::ivec3 counts{1};
  dvec3 spacing{1};           ///< m.
  int yaws = 1, pitches = 1;  ///< The last yaw is next to the first.
};

/// A local optimum is a sample with no better neighbour, diagonals included, so a plateau is made of them.
/// The basin is the samples from which steepest ascent ends at a global optimum. Distances are between places.
struct Complexity {
  double basin = 0;         ///< p*: its share of the samples.
  double miss = 0;          ///< P, equation 6.1: the chance that a frame's random samples all miss it.
  double embeddedness = 0;  ///< E, equation 6.2: 1 less the mean distance to it, over the lattice's diagonal.
  double local_optima = 0;  ///< NoL, equation 6.3: the other optima, for each global one.
  double correlation = 0;   ///< FDC, of value with distance to a global optimum. 0 if either is constant.
};

/// `values` has one finite number for each sample of the lattice.
Complexity measure_complexity(const Lattice& lattice, std::span<const float> values, int evaluations_per_frame);

/// D, equation 6.4, for one step: the mean change of a sample in a second.
double measure_dynamism(std::span<const float> before, std::span<const float> after, double seconds);

}  // namespace auteur
