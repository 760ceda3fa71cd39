#include "auteur/edit.hpp"

#include "geometry/vector.hpp"

namespace auteur {
namespace {

constexpr double slow_reach = 0.6;  // s of the take, each side of the slowest moment, over which the speed eases.

// The seconds on screen from the slowest moment to a moment of the take. Slowness rises and falls as a cosine does.
double screen_time(const EditedShot& shot, double moment) {
  const double phase = pi * std::clamp((moment - shot.slow_at) / slow_reach, -1.0, 1.0);
  return moment + (1 / shot.slow_motion - 1) * slow_reach * (phase + std::sin(phase)) / (2 * pi);
}

}  // namespace

double EditedShot::length() const { return screen_time(*this, to) - screen_time(*this, from); }

double EditedShot::moment(double seconds) const {
  if (slow_motion == 1) return from + seconds;
  const double wanted = screen_time(*this, from) + seconds;
  double low = from, high = from + seconds;
  for (int halving = 0; halving < 50; ++halving)
    (screen_time(*this, (low + high) / 2) < wanted ? low : high) = (low + high) / 2;
  return low;
}

double Edit::length() const {
  double seconds = 0;
  for (const EditedShot& shot : shots) seconds += shot.length();
  return seconds;
}

}  // namespace auteur
