#pragma once
#include "geometry/vector.hpp"

namespace auteur {

/// Whether a sphere about the origin touches a triangle. One with no area counts as its edges.
inline bool triangle_within(double radius, const dvec3& a, const dvec3& b, const dvec3& c) {
  const dvec3 normal = cross(b - a, c - a);
  if (squared(dot(a, normal)) > squared(radius) * dot(normal, normal)) return false;

  const auto inside = [&](const dvec3& from, const dvec3& to) { return dot(cross(from, to), normal) > 0; };
  const auto edge_within = [&](const dvec3& from, const dvec3& to) {
    const dvec3 nearest = nearest_on_segment(dvec3(0), from, to);
    return dot(nearest, nearest) <= squared(radius);
  };
  return (inside(a, b) && inside(b, c) && inside(c, a)) || edge_within(a, b) || edge_within(b, c) || edge_within(c, a);
}

/// Most triangles fail by their bounds. The rest are tested in double precision, which long thin ones need.
inline bool sphere_touches_triangle(const vec3& centre, float radius, const vec3& a, const vec3& b, const vec3& c) {
  const auto gap = [&](int axis) {
    const float low = std::min(a[axis], std::min(b[axis], c[axis]));
    const float high = std::max(a[axis], std::max(b[axis], c[axis]));
    return std::max(low - centre[axis], centre[axis] - high);
  };
  if (std::max(gap(0), std::max(gap(1), gap(2))) > radius) return false;
  const dvec3 origin(centre);
  return triangle_within(radius, dvec3(a) - origin, dvec3(b) - origin, dvec3(c) - origin);
}

}  // namespace auteur
