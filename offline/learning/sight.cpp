#include "learning/sight.hpp"

namespace auteur {
namespace {

// m. A surface this near in front of an object is the object's own, as when a platform is in the level too.
constexpr double skin = 0.05;
constexpr int closing_steps = 4;

// How many times `along` it is from the eye to the body.
std::optional<double> entry(const SightTarget& body, const dvec3& eye, const dvec3& along) {
  constexpr double tiny = 1e-12;
  const dvec3 from = eye - body.feet, flat = level_part(along);
  const double rise = std::abs(along.y) < tiny ? tiny : along.y, run = std::max(dot(flat, flat), squared(tiny));
  const double closest = -dot(from, flat) / run;
  const dvec3 aside = level_part(from) + flat * closest;
  const double spare = squared(body.radius) - dot(aside, aside);
  if (spare < 0) return std::nullopt;
  const double half_chord = std::sqrt(spare / run), base = -from.y / rise, top = (body.height - from.y) / rise;
  const double in = std::max(closest - half_chord, std::min(base, top));
  const double out = std::min(closest + half_chord, std::max(base, top));
  // A body that holds the eye, as in a first-person view, is not seen and hides nothing.
  return in > 0 && in <= out ? std::optional(in) : std::nullopt;
}

dvec3 middle_of(const SightTarget& body) { return body.feet + dvec3(0, body.height / 2, 0); }

// A point just inside the body, on the ray or about as near to it as any.
dvec3 nearest_point(const SightTarget& body, const dvec3& eye, const dvec3& direction) {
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

bool is_seen(const World& world, const dvec3& eye, const dvec3& point, std::span<const SightTarget> cast,
             std::size_t index) {
  const dvec3 direction = unit_or(point - eye, dvec3(0, 0, 1));
  const std::optional<double> surface = entry(cast[index], eye, direction);
  if (!surface) return false;
  const double clear = *surface - skin;
  const auto hides = [&](const SightTarget& other) { return entry(other, eye, direction).value_or(clear) < clear; };
  return std::ranges::none_of(cast, hides) &&
         !world.blocked(to_plain(eye), to_plain(eye + direction * clear), blocks_view);
}

}  // namespace

double miss_of(const World& world, const Glance& glance, std::span<const SightTarget> cast, std::size_t index) {
  constexpr double crown = 0.95;  // Of the height.
  const Projection& view = glance.view;
  const SightTarget& body = cast[index];
  double least = 1;
  for (const dvec3& point : {nearest_point(body, view.eye, normalize(view.ray(glance.at))), middle_of(body),
                             body.feet + dvec3(0, crown * body.height, 0)}) {
    if (!view.contains(point)) continue;
    const double miss = length((dvec2(view.project(point)) - glance.at) / glance.reach);
    if (miss < least && is_seen(world, view.eye, point, cast, index)) least = miss;
  }
  return least;
}

}  // namespace auteur
