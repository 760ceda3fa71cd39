#include "learning/anova.hpp"

#include <algorithm>
#include <boost/math/special_functions/beta.hpp>
#include <cmath>
#include <numeric>
#include <vector>

#include "geometry/vector.hpp"

namespace auteur {
namespace {

// Values so large that their squares overflow give a NaN, and no exception.
using BetaPolicy =
    boost::math::policies::policy<boost::math::policies::domain_error<boost::math::policies::ignore_error>,
                                  boost::math::policies::promote_double<false>>;

}  // namespace

std::optional<Anova> analyse_variance(std::span<const double> values, std::span<const int> labels, int groups) {
  if (std::ranges::min(values) == std::ranges::max(values)) return std::nullopt;
  const auto count = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  std::vector<double> sums(groups);
  std::vector<double> sizes(groups);
  for (std::size_t i = 0; i < values.size(); ++i) {
    sums[labels[i]] += values[i];
    ++sizes[labels[i]];
  }
  double apart = 0;
  double inside = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const double own = sums[labels[i]] / sizes[labels[i]];
    apart += squared(own - mean);
    inside += squared(values[i] - own);
  }
  return Anova{apart / (groups - 1) / (inside / (count - groups)),
               boost::math::ibeta((count - groups) / 2, (groups - 1) / 2.0, inside / (inside + apart), BetaPolicy())};
}

}  // namespace auteur
