#include "learning/sight.hpp"

namespace auteur {
namespace {

// m. A surface this near in front of an object is the object's own, as when a platform is in the level too.
constexpr double skin = 0.05;
constexpr int closing_steps = 4;

// How many times `along` it is from the eye to the upright cylinder that holds the body.
std::optional<double> entry(const Body& body, const dvec3& eye, const dvec3& along) {
  constexpr double tiny = 1e-12;
  const dvec3 from = eye - to_glm(body.feet), flat = level_part(along);
  const double rise = std::abs(along.y) < tiny ? tiny : along.y, run = std::max(dot(flat, flat), squared(tiny));
  const double closest = -dot(from, flat) / run;
  const dvec3 aside = level_part(from) + flat * closest;
  const double spare = squared(body.radius) - dot(aside, aside);
  if (spare < 0) return std::nullopt;
  const double half_chord = std::sqrt(spare / run), base = -from.y / rise, top = (body.height - from.y) / rise;
  const double in = std::max(closest - half_chord, std::min(base, top));
  const double out = std::min(closest + half_chord, std::max(base, top));
  return in > 0 && in <= out ? std::optional(in) : std::nullopt;
}

dvec3 middle_of(const Body& body) { return to_glm(body.feet) + dvec3(0, body.height / 2, 0); }

// A point just inside the body, on the ray or about as near to it as any.
dvec3 nearest_point(const Body& body, const dvec3& eye, const dvec3& direction) {
  constexpr double inside = 0.98;
  if (const auto hit = entry(body, eye, direction)) return eye + direction * *hit;
  const dvec3 middle = middle_of(body);
  const double half_height = inside * body.height / 2;
  dvec3 point = middle;
  for (int step = 0; step < closing_steps; ++step) {
    const dvec3 offset = eye + direction * dot(point - eye, direction) - middle;
    point = middle + limit_length(level_part(offset), inside * body.radius);
    point.y += std::clamp(offset.y, -half_height, half_height);
  }
  return point;
}

// Whether the picture shows the body's surface on the line to a point inside it.
bool is_seen(const Picture& picture, int index, const dvec3& point) {
  const dvec3& eye = picture.projection.eye;
  const dvec3 direction = unit_or(point - eye, dvec3(0, 0, 1));
  const std::optional<double> surface = entry(picture.actors[index].body, eye, direction);
  return surface && picture.shows(index, eye + direction * (*surface - std::min(skin, *surface / 2)));
}

}  // namespace

double miss_of(const Picture& picture, const Glance& glance, int index) {
  constexpr double crown = 0.95;  // Of the height.
  const Projection& view = glance.view;
  const Body& body = picture.actors[index].body;
  double least = 1;
  for (const dvec3& point : {nearest_point(body, view.eye, normalize(view.ray(glance.at))), middle_of(body),
                             to_glm(body.feet) + dvec3(0, crown * body.height, 0)}) {
    const double miss = length((dvec2(view.project(point)) - glance.at) / glance.reach);
    if (miss < least && is_seen(picture, index, point)) least = miss;
  }
  return least;
}

}  // namespace auteur
