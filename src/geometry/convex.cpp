// The nearest point of a convex hull, by the method of Gilbert, Johnson and Keerthi 1988. It needs no faces.
#include "auteur/convex.hpp"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>
#include <optional>

#include "geometry/few.hpp"
#include "geometry/refusal.hpp"
#include "geometry/vector.hpp"

namespace auteur {
namespace {

constexpr int most_steps = 64;
constexpr double rounding = 1e-12;  // The share of a length that is put down to rounding.

using Simplex = Few<dvec3, 4>;

// Returns the point nearest to the origin in the line, plane or space through the corners, if it lies between them.
std::optional<dvec3> nearest_between(const Simplex& corners) {
  glm::dmat3 edges(0);
  for (int i = 1; i < corners.size(); ++i) edges[i - 1] = corners[i] - corners[0];
  glm::dmat3 products = transpose(edges) * edges;
  for (int i = corners.size() - 1; i < 3; ++i) products[i][i] = 1;
  const bool is_flat = !(determinant(products) > rounding * products[0][0] * products[1][1] * products[2][2]);
  if (is_flat) return std::nullopt;
  const dvec3 shares = inverse(products) * (-corners[0] * edges);
  if (std::min({shares.x, shares.y, shares.z, 1 - shares.x - shares.y - shares.z}) < 0) return std::nullopt;
  return corners.full() ? dvec3(0) : corners[0] + edges * shares;
}

// Adds a corner, keeps only those that the nearest point lies between, and returns that point.
dvec3 add_corner(Simplex& simplex, const dvec3& corner) {
  const Simplex old = simplex;
  std::optional<dvec3> best;
  for (unsigned kept = 0; kept < 1U << static_cast<unsigned>(old.size()); ++kept) {
    Simplex part;
    part.push(corner);
    for (int i = 0; i < old.size(); ++i) {
      if ((kept >> static_cast<unsigned>(i) & 1U) != 0) part.push(old[i]);
    }
    const std::optional<dvec3> point = nearest_between(part);
    if (point && (!best || dot(*point, *point) < dot(*best, *best))) best = point, simplex = part;
  }
  return best.value_or(corner);
}

// Returns the shortest line from `place` to the hull, which is zero if `place` is inside.
dvec3 way_to_hull(std::span<const Vec3> points, const dvec3& place) {
  Simplex simplex;
  dvec3 way = add_corner(simplex, to_glm(points[0]) - place);
  for (int step = 0; step < most_steps && way != dvec3(0); ++step) {
    const auto along = [&](const Vec3& point) { return dot(to_glm(point) - place, way); };
    const dvec3 corner = to_glm(*std::ranges::min_element(points, {}, along)) - place;
    if (length(way) <= rounding * length(corner)) return dvec3(0);
    if (dot(way - corner, way) <= rounding * dot(way, way)) break;
    const dvec3 shorter = add_corner(simplex, corner);
    if (dot(shorter, shorter) >= dot(way, way)) break;
    way = shorter;
  }
  return way;
}

}  // namespace

Status Convex::set(std::span<const Vec3> points, double radius) {
  if (points.empty() || !std::ranges::all_of(points, is_place))
    return bad_value("a convex shape needs one point or more, and each must be finite");
  if (!is_coordinate(radius) || radius < 0) return bad_value("a convex shape's radius must be finite, and 0 or more");
  points_ = std::make_shared<const std::vector<Vec3>>(points.begin(), points.end());
  offset_ = {};
  radius_ = radius;
  return {};
}

Convex Convex::moved(const Vec3& offset) const {
  Convex shape = *this;
  shape.offset_ = to_plain(to_glm(offset_) + to_glm(offset));
  return shape;
}

Vec3 Convex::nearest(const Vec3& place) const {
  if (empty()) return place;
  const dvec3 way = way_to_hull(*points_, to_glm(place) - to_glm(offset_));
  const double gap = length(way);
  return gap > radius_ ? to_plain(to_glm(place) + way * (1 - radius_ / gap)) : place;
}

}  // namespace auteur
