// Damping that gives the same motion at any frame rate.
#pragma once
#include "geometry/vector.hpp"

namespace auteur {

/// The share of a gap that a lag of time constant `lag` closes in `dt`.
template <class T>
T share_closed(T dt, T lag) {
  return 1 - std::exp(-dt / lag);
}

/// A critically damped spring, stepped by its exact solution.
struct Spring {
  /// `frequency` is in radians a second.
  void approach(double target, double frequency, double dt) {
    constexpr double arrived = 1e-7;
    const double gap = value - target;
    if (std::abs(gap) < arrived && std::abs(rate) < arrived) {
      *this = {target, 0};
      return;
    }
    const double decay = std::exp(-frequency * dt);
    const double carried = (rate + frequency * gap) * dt;
    value = target + (gap + carried) * decay;
    rate = (rate - frequency * carried) * decay;
  }

  double value = 0, rate = 0;
};

/// The frequency of a critically damped spring that closes nine tenths of a gap in `settle_time`.
constexpr double frequency_for(double settle_time) { return 4 / settle_time; }

}  // namespace auteur
