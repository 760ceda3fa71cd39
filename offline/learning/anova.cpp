#include "learning/anova.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "geometry/vector.hpp"

namespace auteur {
namespace {

// The regularised incomplete beta function, by its series (Abramowitz and Stegun 1964, 26.5.4).
double incomplete_beta(double x, double a, double b) {
  if (x <= 0) return 0;
  if (x > (a + 1) / (a + b + 2)) return 1 - incomplete_beta(1 - x, b, a);
  constexpr double precision = 1e-14;
  double sum = 0;
  double term = 1;
  for (int n = 0; term > precision * sum; ++n) {
    sum += term;
    term *= x * (a + b + n) / (a + 1 + n);
  }
  return sum / a *
         std::exp(a * std::log(x) + b * std::log1p(-x) + std::lgamma(a + b) - std::lgamma(a) - std::lgamma(b));
}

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
               incomplete_beta(inside / (inside + apart), (count - groups) / 2, (groups - 1) / 2.0)};
}

}  // namespace auteur
