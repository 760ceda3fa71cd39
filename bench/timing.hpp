// Films are deterministic, so each is repeated and each update keeps its best time, less the cost of reading the clock.
// That leaves out most of a busy machine's noise.
#pragma once
#include <algorithm>
#include <chrono>
#include <limits>
#include <numeric>
#include <vector>

namespace auteur {

inline constexpr double untimed = std::numeric_limits<double>::infinity();

using Times = std::vector<double>;  ///< Microseconds, one for each update.

template <class Work>
double microseconds_of(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
}

inline double clock_cost() {
  double least = untimed;
  for (int attempt = 0; attempt < 1000; ++attempt) least = std::min(least, microseconds_of([] {}));
  return least;
}

/// For each frame in turn, `prepare` returns the work to be timed.
template <class Prepare>
void keep_best_times(std::size_t frames, Times& best, const Prepare& prepare) {
  const double overhead = clock_cost();
  best.resize(frames, untimed);
  for (std::size_t frame = 0; frame < frames; ++frame)
    best[frame] = std::min(best[frame], microseconds_of(prepare(frame)) - overhead);
}

inline double sum_of(const Times& times) { return std::reduce(times.begin(), times.end()); }

}  // namespace auteur
