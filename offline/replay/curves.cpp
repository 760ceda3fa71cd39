#include "replay/curves.hpp"

#include "geometry/vector.hpp"

namespace auteur {
namespace {

// Beyond an end, the curve is turned half round about it.
double extended(const Curve& curve, std::ptrdiff_t index) {
  const std::ptrdiff_t last = std::ssize(curve) - 1;
  if (index < 0) return 2 * curve[0] - curve[std::min(-index, last)];
  return index <= last ? curve[index] : 2 * curve[last] - curve[std::max<std::ptrdiff_t>(2 * last - index, 0)];
}

}  // namespace

Curve bridged(const std::vector<std::optional<double>>& values) {
  Curve curve;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!values[i]) continue;
    const double from = curve.empty() ? *values[i] : curve.back();
    const auto gap = static_cast<double>(i + 1 - curve.size());
    for (int step = 1; curve.size() <= i; ++step) curve.push_back(std::lerp(from, *values[i], step / gap));
  }
  curve.resize(values.size(), curve.back());
  return curve;
}

Curve blurred(const Curve& curve, double width) {
  const auto reach = static_cast<std::ptrdiff_t>(std::ceil(2.5 * width));
  Curve weights;
  double total = 0;
  for (std::ptrdiff_t i = -reach; i <= reach; ++i)
    total += weights.emplace_back(std::exp(-squared(static_cast<double>(i) / width) / 2));
  Curve padded;
  for (std::ptrdiff_t i = -reach; i < std::ssize(curve) + reach; ++i) padded.push_back(extended(curve, i) / total);
  Curve result(curve.size());
  for (std::size_t i = 0; i < curve.size(); ++i) {
    for (std::size_t j = 0; j < weights.size(); ++j) result[i] += weights[j] * padded[i + j];
  }
  return result;
}

Curve ceiling_of(const Curve& curve, double width, double slope) {
  const auto reach = static_cast<std::ptrdiff_t>(std::ceil(width));
  Curve result(curve.size());
  for (std::ptrdiff_t i = 0; i < std::ssize(curve); ++i) {
    result[i] = *std::max_element(curve.begin() + std::max<std::ptrdiff_t>(i - reach, 0),
                                  curve.begin() + std::min(i + reach + 1, std::ssize(curve)));
  }
  for (std::size_t i = 1; i < result.size(); ++i) result[i] = std::max(result[i], result[i - 1] - slope);
  for (std::size_t i = result.size() - 1; i > 0; --i) result[i - 1] = std::max(result[i - 1], result[i] - slope);
  return blurred(result, width);
}

double spline_at(const Curve& curve, double place) {
  const auto index = static_cast<std::ptrdiff_t>(std::floor(place));
  const double t = place - static_cast<double>(index);
  const double u = 1 - t;
  // Measured from one of them, so that a level curve gives the very same number everywhere.
  const double base = extended(curve, index);
  return base + (u * u * u * (extended(curve, index - 1) - base) +
                 (4 - 3 * u * u * (2 - u)) * (extended(curve, index + 1) - base) +
                 t * t * t * (extended(curve, index + 2) - base)) /
                    6;
}

}  // namespace auteur
