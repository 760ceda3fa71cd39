// The shape of a Body in our conventions: its box, its axes and its head.
#pragma once
#include <array>
#include <glm/mat3x3.hpp>

#include "auteur/stage.hpp"
#include "geometry/vector.hpp"

namespace auteur {

/// The heights of a person's eyes and chest, as shares of the body's.
inline constexpr double eye_level = 0.92, chest_level = 0.7;
/// The share of a head's size that is above the eyes. With a person's usual head, that is all above `eye_level`.
inline constexpr double above_the_eyes = 6 * (1 - eye_level);

inline constexpr double tallest_body = 1e4;        // m
inline constexpr double farthest_from_feet = 1e5;  // m, for a head or an anchor.

Status check(const Body& body);

/// Whether the body's own up is the world's. A ball's is, however it has rolled.
inline bool is_upright(const Body& body) { return (body.pitch == 0 && body.roll == 0) || body.kind == BodyKind::ball; }

inline bool has_face(const Body& body) { return body.kind == BodyKind::person || body.kind == BodyKind::animal; }

/// Whether the body is best described by its box, and not as an upright trunk and head.
inline bool is_boxy(const Body& body) { return body.kind != BodyKind::person || body.length || !is_upright(body); }

/// The body's own left, up and front, as columns.
glm::dmat3 axes_of(const Body& body);

/// The body's width, height and length.
inline dvec3 size_of(const Body& body) { return {2 * body.radius, body.height, body.length.value_or(2 * body.radius)}; }

/// A point on the line from the feet to the top of the body.
inline dvec3 point_on(const Body& body, double share_of_height) {
  const double rise = body.height * share_of_height;
  return to_glm(body.feet) + (is_upright(body) ? dvec3(0, rise, 0) : axes_of(body)[1] * rise);
}

inline double head_size_of(const Body& body) {
  return body.head_size.value_or(body.height / (body.kind == BodyKind::person ? 6 : 3));
}

/// Where the eyes are if the body does not say.
dvec3 usual_head_of(const Body& body);

inline dvec3 head_of(const Body& body) {
  if (body.head) return to_glm(*body.head);
  return body.kind == BodyKind::person && !body.head_size ? point_on(body, eye_level) : usual_head_of(body);
}

/// The eight corners of the body's box.
std::array<dvec3, 8> box_corners(const Body& body);

/// The distance from a place to the body's box, which is 0 inside it.
double distance_to_box(const Body& body, const dvec3& place);

/// Returns ActorHistory::scale. `full_height` stands in for the body's height, which a crouch would change.
double scale_of(const Body& body, double full_height);

}  // namespace auteur
