// A cubic Hermite curve through points, measured along its chords, so that its direction and speed are continuous.
#pragma once
#include <optional>
#include <vector>

#include "geometry/vector.hpp"

namespace auteur {

class Rail {
 public:
  /// Neighbouring points are apart. The last of a closed rail repeats the first.
  Rail(const std::vector<dvec3>& points, bool closed);

  [[nodiscard]] double span() const { return knots_.back().along; }
  /// A closed rail goes round again, and an open one ends.
  [[nodiscard]] dvec3 at(double along) const;
  /// The same place as `along`, the short way round from `from`.
  [[nodiscard]] double unwound(double along, double from) const;
  /// Where it is nearest to `point`. Of stretches about as near, that which is nearer to `last` wins.
  [[nodiscard]] double nearest(const dvec3& point, std::optional<double> last) const;

 private:
  struct Knot {
    dvec3 place{}, tangent{};
    double along = 0;
  };

  std::vector<Knot> knots_;
  bool closed_;
};

}  // namespace auteur
