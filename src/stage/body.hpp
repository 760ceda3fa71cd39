#pragma once
#include "auteur/stage.hpp"
#include "geometry/vector.hpp"

namespace auteur {

/// Shares of a body's height.
inline constexpr double eye_level = 0.92, chest_level = 0.7;

inline constexpr double tallest_body = 1e4;  // m

/// Of a body in our conventions.
Status check(const Body& body);

inline dvec3 point_on(const Body& body, double share_of_height) {
  return to_glm(body.feet) + dvec3(0, body.height * share_of_height, 0);
}

inline dvec3 head_of(const Body& body) { return body.head ? to_glm(*body.head) : point_on(body, eye_level); }

}  // namespace auteur
