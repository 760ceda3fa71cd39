// The line of action, which a cut must not cross.
#pragma once
#include "auteur/shot.hpp"
#include "picture/picture.hpp"

namespace auteur {

/// A line of action: the upright plane through `from` along `direction`.
struct Line {
  /// Metres to its left, as one who looks along it would see. 0 if the line has no length.
  [[nodiscard]] double left_of(const dvec3& point) const {
    return dot(point - from, unit_or(dvec3(direction.z, 0, -direction.x), dvec3(0)));
  }
  /// `either` within `margin` of it.
  [[nodiscard]] Side side_of(const dvec3& point, double margin) const {
    const double left = left_of(point);
    return left > margin ? Side::left : left < -margin ? Side::right : Side::either;
  }

  dvec3 from{}, direction{};
};

inline Line line_between(const Body& first, const Body& second) {
  return {to_glm(first.feet), to_glm(second.feet) - to_glm(first.feet)};
}

inline Side opposite(Side side) { return side == Side::left ? Side::right : side == Side::right ? Side::left : side; }

}  // namespace auteur
