// The rules that a cut must keep.
#pragma once
#include "auteur/view.hpp"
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

/// The two pictures either side of a cut.
struct Splice {
  /// Whether it would turn round two actors who are in its story: both pictures hold one of them, from opposite sides.
  [[nodiscard]] bool crosses_line(const Body& first, const Body& second) const;
  /// Whether an actor in both pictures changes too little, in angle and in size, for the cut to read as a new shot.
  [[nodiscard]] bool jumps(const Body& body) const;

  Projection before, after;
};

/// Whether an actor's head is in the picture, or so nearly that it may be by the next frame.
bool holds(const Projection& picture, const Body& body);

}  // namespace auteur
