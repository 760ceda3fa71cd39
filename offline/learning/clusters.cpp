#include "learning/clusters.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <set>

namespace auteur {
namespace {

constexpr int restarts = 50, most_clusters = 10, most_rounds = 300;
constexpr int least_mean_size = 3;  // The points to a cluster. With fewer, the indices vote for clusters of one point.
constexpr std::size_t most_paired = 2000;
constexpr double infinity = std::numeric_limits<double>::infinity();

double squared_distance(const Features& a, const Features& b) {
  double sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) sum += squared(a[i] - b[i]);
  return sum;
}

std::vector<Features> seed_centroids(std::span<const Features> points, int k, Random& random) {
  std::vector<Features> centroids{points[random.below(static_cast<int>(points.size()))]};
  std::vector<double> gaps(points.size(), infinity);
  std::vector<double> sums(points.size());
  while (std::ssize(centroids) < k) {
    for (std::size_t i = 0; i < points.size(); ++i)
      gaps[i] = std::min(gaps[i], squared_distance(points[i], centroids.back()));
    std::partial_sum(gaps.begin(), gaps.end(), sums.begin());
    const auto drawn = std::upper_bound(sums.begin(), sums.end() - 1, random.uniform() * sums.back());
    centroids.push_back(points[drawn - sums.begin()]);
  }
  return centroids;
}

/// Whether any point changed cluster.
bool assign(std::span<const Features> points, Partition& partition) {
  bool changed = false;
  partition.scatter = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    std::pair nearest(infinity, 0);
    for (int cluster = 0; cluster < std::ssize(partition.centroids); ++cluster)
      nearest = std::min(nearest, {squared_distance(points[i], partition.centroids[cluster]), cluster});
    changed = changed || partition.labels[i] != nearest.second;
    partition.labels[i] = nearest.second;
    partition.scatter += nearest.first;
  }
  return changed;
}

std::vector<int> sizes_of(const Partition& partition) {
  std::vector<int> sizes(partition.centroids.size());
  for (const int label : partition.labels) ++sizes[label];
  return sizes;
}

void recentre(std::span<const Features> points, Partition& partition) {
  const std::vector<int> sizes = sizes_of(partition);
  for (std::size_t cluster = 0; cluster < sizes.size(); ++cluster) {
    if (sizes[cluster] > 0) std::ranges::fill(partition.centroids[cluster], 0);
  }
  for (std::size_t i = 0; i < points.size(); ++i) {
    const int label = partition.labels[i];
    const double share = 1.0 / sizes[label];
    for (std::size_t axis = 0; axis < points[i].size(); ++axis)
      partition.centroids[label][axis] += points[i][axis] * share;
  }
}

}  // namespace

Partition k_means(std::span<const Features> points, int k, Random& random) {
  Partition best{.scatter = infinity};
  for (int run = 0; run < (k == 1 ? 1 : restarts); ++run) {
    Partition partition{seed_centroids(points, k, random), std::vector(points.size(), -1)};
    for (int round = 0; assign(points, partition) && round < most_rounds; ++round) recentre(points, partition);
    if (partition.scatter < best.scatter) best = std::move(partition);
  }
  const std::vector<int> sizes = sizes_of(best);
  std::vector<int> order(k);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](int cluster) { return sizes[cluster]; });
  Partition sorted{.scatter = best.scatter};
  for (const int cluster : order) sorted.centroids.push_back(best.centroids[cluster]);
  for (const int label : best.labels)
    sorted.labels.push_back(static_cast<int>(std::ranges::find(order, label) - order.begin()));
  return sorted;
}

double davies_bouldin(std::span<const Features> points, const Partition& partition) {
  const auto& [centroids, labels, scatter] = partition;
  const std::vector<int> sizes = sizes_of(partition);
  std::vector<double> radii(sizes.size());
  for (std::size_t i = 0; i < points.size(); ++i)
    radii[labels[i]] += std::sqrt(squared_distance(points[i], centroids[labels[i]])) / sizes[labels[i]];
  double sum = 0;
  for (std::size_t a = 0; a < radii.size(); ++a) {
    double worst = 0;
    for (std::size_t b = 0; b < radii.size(); ++b) {
      if (a != b)
        worst = std::max(worst, (radii[a] + radii[b]) / std::sqrt(squared_distance(centroids[a], centroids[b])));
    }
    sum += worst;
  }
  return sum / static_cast<double>(radii.size());
}

double calinski_harabasz(std::span<const Features> points, const Partition& partition) {
  Random unused;
  const auto k = static_cast<double>(partition.centroids.size());
  const double apart = k_means(points, 1, unused).scatter - partition.scatter;
  return apart / (k - 1) / (partition.scatter / (static_cast<double>(points.size()) - k));
}

double krzanowski_lai(const std::array<double, 3>& scatters, int k, std::size_t dimensions) {
  const auto scaled = [&](int i) {
    return std::pow(k - 1 + i, 2.0 / static_cast<double>(dimensions)) * scatters.at(i);
  };
  return std::abs((scaled(0) - scaled(1)) / (scaled(1) - scaled(2)));
}

PairDistances::PairDistances(std::span<const Features> points) {
  std::vector<std::uint32_t> sample(points.size());
  std::iota(sample.begin(), sample.end(), 0);
  Random random;
  const std::size_t count = std::min(points.size(), most_paired);
  pairs_.reserve(count * (count - 1) / 2);
  for (std::size_t i = 0; i < count; ++i) {
    std::swap(sample[i], sample[i + random.below(static_cast<int>(sample.size() - i))]);
    for (std::size_t j = 0; j < i; ++j)
      pairs_.push_back({std::sqrt(squared_distance(points[sample[i]], points[sample[j]])), sample[i], sample[j]});
  }
  std::ranges::sort(pairs_, {}, &Pair::distance);
}

double PairDistances::dunn(const Partition& partition) const {
  double gap = infinity;
  double diameter = 0;
  for (const auto& [length, a, b] : pairs_) {
    if (partition.labels[a] == partition.labels[b]) {
      diameter = length;
    } else {
      gap = std::min(gap, length);
    }
  }
  return gap / diameter;
}

double PairDistances::hubert_levin(const Partition& partition) const {
  double sum = 0;
  double least = 0;
  double most = 0;
  std::size_t count = 0;
  for (const auto& [length, a, b] : pairs_) {
    if (partition.labels[a] != partition.labels[b]) continue;
    sum += length;
    least += pairs_[count].distance;
    most += pairs_[pairs_.size() - ++count].distance;
  }
  return (sum - least) / (most - least);
}

int winner_of(const Ballot& ballot) {
  return std::ranges::max(ballot, {}, [&](int k) { return std::pair(std::ranges::count(ballot, k), -k); });
}

Clustering find_clusters(std::span<const Features> points, Random& random) {
  const auto different = static_cast<int>(std::set(points.begin(), points.end()).size());
  const int most = std::clamp(static_cast<int>(points.size()) / least_mean_size, 2, most_clusters);
  std::vector<Partition> partitions(1);
  for (int k = 1; k <= std::min(most + 1, different); ++k) partitions.push_back(k_means(points, k, random));
  partitions.emplace_back();  // More clusters than points leave no scatter.

  const PairDistances pairs(points);
  Ballot ballot;
  std::array<double, index_names.size()> best{};
  ballot.fill(2);
  best.fill(-infinity);
  for (int k = 2; k <= std::min(most, different); ++k) {
    const Partition& partition = partitions[k];
    const std::array merits{
        -davies_bouldin(points, partition),
        krzanowski_lai({partitions[k - 1].scatter, partition.scatter, partitions[k + 1].scatter}, k, points[0].size()),
        calinski_harabasz(points, partition), pairs.dunn(partition), -pairs.hubert_levin(partition)};
    for (std::size_t index = 0; index < merits.size(); ++index) {
      if (!(merits.at(index) > best.at(index))) continue;
      best.at(index) = merits.at(index);
      ballot.at(index) = k;
    }
  }
  return {ballot, partitions[winner_of(ballot)]};
}

}  // namespace auteur
