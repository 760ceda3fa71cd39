#include "lab/landscape_measures.hpp"

#include <array>
#include <cstdint>
#include <limits>
#include <numeric>

namespace auteur {
namespace {

/// Values this close to the best differ from it by rounding alone.
constexpr float tie = 1e-6F;

struct Neighbour {
  float value;
  std::uint32_t sample;
};

/// Replaces each entry by the best of itself and the two beside it on one axis. It keeps its own on a tie.
void spread_best(std::vector<Neighbour>& best, std::size_t stride, std::size_t count, bool wraps) {
  const std::size_t length = stride * count;
  std::vector<Neighbour> block(length);
  for (auto start = best.begin(); start != best.end(); start += static_cast<std::ptrdiff_t>(length)) {
    std::copy_n(start, length, block.begin());
    const auto offer = [&](std::size_t to, std::size_t from) {
      if (block[from].value > start[to].value) start[to] = block[from];
    };
    for (std::size_t i = stride; i < length; ++i) {
      offer(i, i - stride);
      offer(i - stride, i);
    }
    for (std::size_t i = 0; wraps && i < stride; ++i) {
      offer(i, length - stride + i);
      offer(length - stride + i, i);
    }
  }
}

/// The best of the 243 samples round each, found an axis at a time. An optimum is its own.
std::vector<Neighbour> best_neighbours(const Lattice& lattice, std::span<const float> values) {
  std::vector<Neighbour> best(values.size());
  for (std::uint32_t i = 0; i < best.size(); ++i) best[i] = {values[i], i};
  constexpr std::size_t yaw_axis = 1;
  const std::array counts{lattice.pitches, lattice.yaws, lattice.counts.y, lattice.counts.x, lattice.counts.z};
  for (std::size_t axis = 0, stride = 1; axis < counts.size(); stride *= counts[axis++]) {
    spread_best(best, stride, counts[axis], axis == yaw_axis);
  }
  return best;
}

/// Where steepest ascent ends. It shortens the paths that it walks.
Neighbour climb(std::vector<Neighbour>& best, std::uint32_t sample) {
  while (best[sample].sample != sample) {
    best[sample] = best[best[sample].sample];
    sample = best[sample].sample;
  }
  return best[sample];
}

/// From each place to the nearest marked one: exact, since squared distances add up an axis at a time.
std::vector<double> distances_to(const Lattice& lattice, const std::vector<bool>& marked) {
  std::vector<double> squares(marked.size());
  for (std::size_t i = 0; i < marked.size(); ++i) squares[i] = marked[i] ? 0 : std::numeric_limits<double>::infinity();
  std::size_t stride = 1;
  for (const int axis : {1, 0, 2}) {
    const std::vector<double> before = squares;
    for (std::size_t place = 0; place < before.size(); ++place) {
      const int own = lattice.steps_to(place)[axis];
      for (int other = 0; other < lattice.counts[axis]; ++other) {
        const double rest = before[place - own * stride + other * stride];
        squares[place] = std::min(squares[place], rest + squared((other - own) * lattice.spacing[axis]));
      }
    }
    stride *= lattice.counts[axis];
  }
  for (double& square : squares) square = std::sqrt(square);
  return squares;
}

template <class Numbers>
double average(const Numbers& numbers) {
  return std::accumulate(numbers.begin(), numbers.end(), 0.0) / static_cast<double>(numbers.size());
}

/// Pearson's, between each sample's value and its place's distance (Jones and Forrest 1995).
double correlation_of(std::span<const float> values, const std::vector<double>& distances) {
  const double mean_value = average(values), mean_distance = average(distances);
  const std::size_t rotations = values.size() / distances.size();
  double shared = 0, value_spread = 0, distance_spread = 0;
  for (std::size_t place = 0; place < distances.size(); ++place) {
    const double farther = distances[place] - mean_distance;
    for (const float value : values.subspan(place * rotations, rotations)) {
      shared += (value - mean_value) * farther;
      value_spread += squared(value - mean_value);
      distance_spread += squared(farther);
    }
  }
  const double spread = std::sqrt(value_spread * distance_spread);
  return spread > 0 ? shared / spread : 0;
}

}  // namespace

Complexity measure_complexity(const Lattice& lattice, std::span<const float> values, int evaluations_per_frame) {
  const float global = std::ranges::max(values) - tie;
  std::vector<Neighbour> best = best_neighbours(lattice, values);
  std::vector<bool> has_optimum(lattice.places()), has_basin(lattice.places());
  double globals = 0, locals = 0, attracted = 0;
  for (std::uint32_t sample = 0; sample < values.size(); ++sample) {
    const Neighbour top = climb(best, sample);
    if (top.value < global) {
      locals += top.sample == sample ? 1 : 0;
      continue;
    }
    const std::size_t place = sample / lattice.rotations();
    has_basin[place] = true;
    ++attracted;
    if (values[sample] < global) continue;
    has_optimum[place] = true;
    ++globals;
  }
  const double basin = attracted / static_cast<double>(values.size());
  const double diagonal = length(dvec3(lattice.counts - 1) * lattice.spacing);
  return {.basin = basin,
          .miss = std::pow(1 - basin, evaluations_per_frame),
          .embeddedness = diagonal > 0 ? 1 - average(distances_to(lattice, has_basin)) / diagonal : 1,
          .local_optima = locals / globals,
          .correlation = correlation_of(values, distances_to(lattice, has_optimum))};
}

double measure_dynamism(std::span<const float> before, std::span<const float> after, double seconds) {
  double change = 0;
  for (std::size_t i = 0; i < before.size(); ++i) change += std::abs(after[i] - before[i]);
  return change / static_cast<double>(before.size()) / seconds;
}

}  // namespace auteur
