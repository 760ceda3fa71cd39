#include "lab/tracking_statistics.hpp"

#include <algorithm>
#include <numeric>

#include "geometry/random.hpp"

namespace auteur {
namespace {

constexpr int resamplings = 400;
constexpr float acceptable = 0.25F;

// How many times each run is counted.
using Counts = std::vector<int>;

template <class Measure>
Estimate estimate(int runs, const Measure& measure) {
  Estimate result{measure(Counts(runs, 1))};
  Random random;
  for (int i = 0; i < resamplings && runs > 1; ++i) {
    Counts counts(runs);
    for (int drawn = 0; drawn < runs; ++drawn) ++counts[random.below(runs)];
    result.resampled.push_back(measure(counts));
  }
  return result;
}

// One frame's fitness in each run, with the run's index, in rising order.
using Ranking = std::vector<std::pair<float, int>>;

double median(const Ranking& ranking, const Counts& counts) {
  const auto size = static_cast<int>(ranking.size());
  auto next = ranking.begin();
  int passed = 0;
  const auto at_rank = [&](int rank) {
    while (passed <= rank) passed += counts[next++->second];
    return std::prev(next)->first;
  };
  const double lower = at_rank((size - 1) / 2);
  return (lower + at_rank(size / 2)) / 2;
}

}  // namespace

Estimate mean_of(const std::vector<double>& runs) {
  const auto count = static_cast<int>(runs.size());
  return estimate(count, [&](const Counts& counts) {
    return std::inner_product(runs.begin(), runs.end(), counts.begin(), 0.0) / count;
  });
}

Estimate accuracy(const std::vector<Trace>& runs) {
  const auto count = static_cast<int>(runs.size());
  std::vector<Ranking> frames(runs.front().size());
  for (std::size_t frame = 0; frame < frames.size(); ++frame) {
    for (int run = 0; run < count; ++run) frames[frame].emplace_back(runs[run][frame], run);
    std::ranges::sort(frames[frame]);
  }
  return estimate(count, [&](const Counts& counts) {
    double sum = 0;
    for (const Ranking& frame : frames) sum += median(frame, counts);
    return sum / static_cast<double>(frames.size());
  });
}

Estimate unreliable_seconds(const std::vector<Trace>& runs, double fps) {
  std::vector<double> seconds;
  seconds.reserve(runs.size());
  for (const Trace& run : runs)
    seconds.push_back(
        static_cast<double>(std::ranges::count_if(run, [](float fitness) { return fitness < acceptable; })) / fps);
  return mean_of(seconds);
}

Interval interval_of(std::vector<double> values) {
  std::ranges::sort(values);
  const std::size_t tail = values.size() / 40;
  return {values[tail], values[values.size() - 1 - tail]};
}

bool clearly_greater(const Estimate& a, const Estimate& b) {
  if (a.resampled.empty()) return a.value > b.value;
  std::vector<double> differences(a.resampled.size());
  std::ranges::transform(a.resampled, b.resampled, differences.begin(), std::minus());
  return interval_of(differences).low > 0;
}

}  // namespace auteur
