#include "directors/dolly/rail.hpp"

#include <limits>

namespace auteur {
namespace {

constexpr int samples = 8, halvings = 28;  // Of each stretch between two points.
constexpr double loyalty = 0.03;           // m nearer that another stretch must be, for each metre of rail to it.
constexpr double nudge = 1e-4;             // m

}  // namespace

Rail::Rail(const std::vector<dvec3>& points, bool closed) : closed_(closed) {
  const std::size_t last = points.size() - 1;
  for (std::size_t i = 0; i <= last; ++i) {
    const dvec3 in = i > 0 ? points[i] - points[i - 1] : points[last] - points[last - 1];
    const dvec3 out = i < last ? points[i + 1] - points[i] : points[1] - points[0];
    // Each chord counts as much as the other is long, as in the parabola through the three points.
    dvec3 tangent = between(normalize(in), normalize(out), length(in) / (length(in) + length(out)));
    if (!closed && (i == 0 || i == last)) tangent = normalize(i == 0 ? out : in);
    knots_.push_back({points[i], unit_or(tangent, dvec3(0)), i > 0 ? span() + length(in) : 0});
  }
}

dvec3 Rail::at(double along) const {
  along = closed_ ? along - span() * std::floor(along / span()) : std::clamp(along, 0.0, span());
  const auto to = std::ranges::upper_bound(knots_.begin() + 1, knots_.end() - 1, along, {}, &Knot::along);
  const Knot& from = *(to - 1);
  const double chord = to->along - from.along;
  const double t = (along - from.along) / chord;
  return between(from.place, to->place, t * t * (3 - 2 * t)) +
         (from.tangent * (1 - t) - to->tangent * t) * (chord * t * (1 - t));
}

double Rail::unwound(double along, double from) const {
  return closed_ ? from + std::remainder(along - from, span()) : along;
}

double Rail::nearest(const dvec3& point, std::optional<double> last) const {
  const auto gap = [&](double along) { return distance(at(along), point); };
  const auto falls = [&](double along) { return gap(along + nudge) < gap(along - nudge); };
  double best = 0;
  double least = std::numeric_limits<double>::infinity();
  const auto consider = [&](double along) {
    const double cost = gap(along) + (last ? loyalty * std::abs(unwound(along, *last) - *last) : 0);
    if (cost < least) least = cost, best = along;
  };

  double before = 0;
  bool fell = falls(0);
  if (!closed_ && !fell) consider(0);
  for (std::size_t i = 1; i < knots_.size(); ++i) {
    for (int sample = 1; sample <= samples; ++sample) {
      const double along = between(knots_[i - 1].along, knots_[i].along, static_cast<double>(sample) / samples);
      const bool falling = falls(along);
      if (fell && !falling) {
        double low = before;
        double high = along;
        for (int left = halvings; left > 0; --left) (falls((low + high) / 2) ? low : high) = (low + high) / 2;
        consider(low);
      }
      before = along;
      fell = falling;
    }
  }
  if (!closed_ && fell) consider(span());
  return best;
}

}  // namespace auteur
