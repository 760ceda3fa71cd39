// Smoothing with the whole of a curve known, so that nothing lags.
#pragma once
#include <optional>
#include <vector>

namespace auteur {

/// Values at equal steps.
using Curve = std::vector<double>;

/// Fills each gap with a straight line, and holds the ends. At least one value is given.
Curve bridged(const std::vector<std::optional<double>>& values);

/// A Gaussian blur of `width` steps. Its ends carry on as they were going.
Curve blurred(const Curve& curve, double width);

/// A smooth curve that stays at or just about above this one, and changes by at most `slope` a step.
Curve ceiling_of(const Curve& curve, double width, double slope);

/// The cubic B-spline on the values, `place` steps along.
double spline_at(const Curve& curve, double place);

}  // namespace auteur
