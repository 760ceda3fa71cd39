// k-means, and the vote of five validity indices on k (Burelli 2012, section 8.1.3).
#pragma once
#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "geometry/random.hpp"

namespace auteur {

using Features = std::vector<double>;

struct Partition {
  std::vector<Features> centroids;  ///< From the largest cluster to the smallest.
  std::vector<int> labels;
  double scatter = 0;  ///< The sum of squared distances to the centroids.
};

/// The best of 50 runs, each seeded as in Arthur and Vassilvitskii 2007. There must be `k` different points.
Partition k_means(std::span<const Features> points, int k, Random& random);

double davies_bouldin(std::span<const Features> points, const Partition& partition);
double calinski_harabasz(std::span<const Features> points, const Partition& partition);
/// From the scatters with one cluster fewer, with `k`, and with one more.
double krzanowski_lai(const std::array<double, 3>& scatters, int k, std::size_t dimensions);

/// The indices that need every pair of points. Of over 2,000 points it takes a sample.
class PairDistances {
 public:
  explicit PairDistances(std::span<const Features> points);

  [[nodiscard]] double dunn(const Partition& partition) const;
  [[nodiscard]] double hubert_levin(const Partition& partition) const;

 private:
  struct Pair {
    double distance;
    std::uint32_t a, b;
  };
  std::vector<Pair> pairs_;  // The nearest first.
};

inline constexpr std::array<std::string_view, 5> index_names{"Davies-Bouldin", "Krzanowski-Lai", "Calinski-Harabasz",
                                                             "Dunn", "Hubert-Levin"};
/// The k that each index favours.
using Ballot = std::array<int, index_names.size()>;

/// The k with the most votes, and the smallest of equals.
int winner_of(const Ballot& ballot);

struct Clustering {
  Ballot ballot{};
  Partition partition;
};

/// Tries k from 2 to 10. There must be two different points.
Clustering find_clusters(std::span<const Features> points, Random& random);

}  // namespace auteur
