// Smoothing with the whole of a curve known, so that nothing lags. A curve is a vector or a Few of values at equal
// steps.
#pragma once
#include <limits>

#include "geometry/vector.hpp"

namespace auteur {

/// Marks a step of a curve that has no value yet.
inline constexpr double no_value = std::numeric_limits<double>::quiet_NaN();

/// Returns a value at any index. Beyond an end, the curve is turned half round about it, and so carries on as it was
/// going.
template <class Curve>
double extended(const Curve& curve, int index) {
  const int last = static_cast<int>(curve.size()) - 1;
  if (index < 0) return 2 * curve[0] - curve[std::min(-index, last)];
  return index <= last ? curve[index] : 2 * curve[last] - curve[std::max(2 * last - index, 0)];
}

/// Fills each gap with a straight line, and holds the ends. A curve with no values at all is 0.
template <class Curve>
Curve bridged(Curve curve) {
  int known = -1;
  for (int i = 0; i < std::ssize(curve); ++i) {
    if (std::isnan(curve[i])) continue;
    for (int gap = known + 1; gap < i; ++gap)
      curve[gap] =
          known < 0 ? curve[i] : std::lerp(curve[known], curve[i], (gap - known) / static_cast<double>(i - known));
    known = i;
  }
  std::fill(curve.begin() + (known + 1), curve.end(), known < 0 ? 0 : curve[known]);
  return curve;
}

/// Returns a Gaussian blur of `width` steps.
template <class Curve>
Curve blurred(const Curve& curve, double width) {
  const int count = static_cast<int>(curve.size());
  Curve sum = curve;
  double total = 1;
  for (int reach = 1; reach <= 2.5 * width + 1; ++reach) {
    const double weight = std::exp(-squared(reach / width) / 2);
    total += 2 * weight;
    for (int i = 0; i < count; ++i) sum[i] += weight * (extended(curve, i - reach) + extended(curve, i + reach));
  }
  for (double& value : sum) value /= total;
  return sum;
}

/// Returns a smooth curve that stays at or just about above this one, and changes by at most `slope` a step.
template <class Curve>
Curve ceiling_of(const Curve& curve, double width, double slope) {
  const int reach = static_cast<int>(std::ceil(width)), count = static_cast<int>(curve.size());
  Curve result = curve;
  for (int i = 0; i < count; ++i)
    result[i] =
        *std::max_element(curve.begin() + std::max(i - reach, 0), curve.begin() + std::min(i + reach + 1, count));
  for (int i = 1; i < count; ++i) result[i] = std::max(result[i], result[i - 1] - slope);
  for (int i = count - 1; i > 0; --i) result[i - 1] = std::max(result[i - 1], result[i] - slope);
  return blurred(result, width);
}

/// Returns the cubic B-spline on the values, `place` steps along.
template <class Curve>
double spline_at(const Curve& curve, double place) {
  const auto index = static_cast<int>(std::floor(place));
  const double t = place - index, u = 1 - t;
  // The values are measured from one of them, so that a level curve gives the very same number everywhere.
  const double base = extended(curve, index);
  const auto beside = [&](int offset) { return extended(curve, index + offset) - base; };
  return base + (u * u * u * beside(-1) + (4 - 3 * u * u * (2 - u)) * beside(1) + t * t * t * beside(2)) / 6;
}

/// Keeps a pan and a tilt to `most` a step. As the mean of a head that lags and one that leads, they are never late.
template <class Curve>
void slow_down(Curve& pan, Curve& tilt, double most) {
  const auto follow = [most](Curve& x, Curve& y, int from, int to) {
    const dvec2 turn(x[to] - x[from], y[to] - y[from]), excess = turn - limit_length(turn, most);
    x[to] -= excess.x, y[to] -= excess.y;
  };
  Curve early_pan = pan, early_tilt = tilt;
  const int last = static_cast<int>(pan.size()) - 1;
  for (int i = 1; i <= last; ++i) {
    follow(pan, tilt, i - 1, i);
    follow(early_pan, early_tilt, last - i + 1, last - i);
  }
  for (int i = 0; i <= last; ++i) pan[i] = (pan[i] + early_pan[i]) / 2, tilt[i] = (tilt[i] + early_tilt[i]) / 2;
}

}  // namespace auteur
