// The cameras that put two points at given places on screen lie on a toric surface (Lino and Christie 2012). A depth
// and a pitch prune it to two, as size and angle do in Galvane et al. 2014, section 6.1. The horizon stays level.
#pragma once
#include "picture/screen_goals.hpp"

namespace auteur {

/// A camera with a level horizon.
struct Stance {
  vec3 eye{};
  Bearing aim{};
};

/// The camera with this aim that has `point` at `mark`, `depth` in front of it. Marks are as for `bearing_for`.
Stance stance_on(const vec3& point, const vec2& mark, float depth, const Bearing& aim);

struct Toric {
  /// Meets the first mark, and the second's x. Where the points are too close for that depth, it comes nearer.
  [[nodiscard]] Stance at_pitch(float depth, float pitch) const;
  /// Meets both marks whole, which decides the pitch. `pitch` serves where any would do.
  [[nodiscard]] Stance exact(float depth, float pitch) const;
  /// The depth of the first point at which a camera with this aim meets both x. Not above 0 if there is none.
  [[nodiscard]] float depth_for(const Bearing& aim) const;

  vec3 first{}, second{};
  vec2 first_mark{}, second_mark{};
  bool second_nearer = false;  ///< Which of the two cameras.
};

}  // namespace auteur
