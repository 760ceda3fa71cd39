#include "files/figure.hpp"

namespace auteur {
namespace {

struct Paint {
  const char* name;
  vec3 colour;
};
constexpr Paint skin_paint{"skin", {0.78F, 0.47F, 0.29F}}, trousers_paint{"legs", {0.05F, 0.07F, 0.12F}},
    hair_paint{"hair", {0.08F, 0.04F, 0.02F}}, glass_paint{"glass", {0.03F, 0.06F, 0.1F}},
    dark_paint{"dark", {0.02F, 0.02F, 0.025F}}, pale_paint{"pale", {0.9F, 0.88F, 0.8F}},
    tail_light_paint{"tail lights", {0.9F, 0.25F, 0.02F}};

using Outline = std::vector<dvec3>;

/// An upright rectangle across the body at `z`, from `left` to `right` in x and from `bottom` to `top` in y.
Outline upright(double z, double left, double right, double bottom, double top) {
  return {{left, bottom, z}, {right, bottom, z}, {right, top, z}, {left, top, z}};
}

/// A level rectangle at `y`.
Outline level(double y, double left, double right, double back, double front) {
  return {{left, y, back}, {right, y, back}, {right, y, front}, {left, y, front}};
}

Outline oval(const dvec3& centre, const dvec3& one_way, const dvec3& other_way, int sides) {
  Outline outline;
  for (int side = 0; side < sides; ++side) {
    const double angle = 2 * pi * side / sides;
    outline.push_back(centre + one_way * std::cos(angle) + other_way * std::sin(angle));
  }
  return outline;
}

/// Makes parts from shapes whose coordinates are shares of `size`.
struct Sculptor {
  /// Adds the convex solid that has these cross-sections.
  void loft(const Paint& paint, const std::vector<Outline>& sections) const {
    Part part{.name = paint.name, .colour = {paint.colour.x, paint.colour.y, paint.colour.z}};
    dvec3 middle(0);
    for (const Outline& section : sections) {
      for (const dvec3& corner : section) middle += to_glm(part.vertices.emplace_back(to_plain(corner * size)));
    }
    const auto count = static_cast<std::uint32_t>(part.vertices.size());
    const auto sides = static_cast<std::uint32_t>(sections[0].size());
    middle /= count;
    const auto add = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
      const dvec3 first = to_glm(part.vertices[a]);
      if (dot(cross(to_glm(part.vertices[b]) - first, to_glm(part.vertices[c]) - first), first - middle) < 0)
        std::swap(b, c);
      part.indices.insert(part.indices.end(), {a, b, c});
    };
    for (std::uint32_t here = 0; here + sides < count; ++here) {
      const std::uint32_t next = here - here % sides + (here + 1) % sides;
      add(here, next, next + sides);
      add(here, next + sides, here + sides);
    }
    for (const std::uint32_t end : {0U, count - sides}) {
      for (std::uint32_t corner = end + 2; corner < end + sides; ++corner) add(end, corner - 1, corner);
    }
    parts.push_back(std::move(part));
  }

  /// Adds the solid and its mirror image on the other side of the body.
  void pair(const Paint& paint, std::vector<Outline> sections) const {
    loft(paint, sections);
    for (Outline& section : sections) {
      for (dvec3& corner : section) corner.x = -corner.x;
    }
    loft(paint, sections);
  }

  /// Adds a box, and its mirror image if it lies to one side.
  void box(const Paint& paint, const dvec3& low, const dvec3& high) const {
    const std::vector ends{upright(low.z, low.x, high.x, low.y, high.y), upright(high.z, low.x, high.x, low.y, high.y)};
    low.x > 0 ? pair(paint, ends) : loft(paint, ends);
  }

  std::vector<Part>& parts;
  dvec3 size;
};

Figure person_figure(const Body& body, const Paint& shirt) {
  constexpr double largest_head = 0.8;  // A share of the height.
  const double head_size = std::min(head_size_of(body), largest_head * body.height), chin = body.height - head_size;
  Figure figure{.neck = {0, chin, 0}};
  const Sculptor trunk{figure.trunk, {body.height, chin, body.height}}, head{figure.head, dvec3(head_size)};
  trunk.box(shirt, {-0.097, 0.6, -0.057}, {0.097, 0.995, 0.057});
  trunk.box(shirt, {0.103, 0.62, -0.03}, {0.148, 0.98, 0.03});
  trunk.box(skin_paint, {0.108, 0.55, -0.023}, {0.143, 0.62, 0.023});
  trunk.box(trousers_paint, {0.011, 0.05, -0.04}, {0.091, 0.6, 0.04});
  trunk.box(hair_paint, {0.011, 0, -0.046}, {0.091, 0.05, 0.103});
  head.box(skin_paint, {-0.31, 0, -0.27}, {0.31, 0.83, 0.34});
  head.box(skin_paint, {-0.05, 0.31, 0.34}, {0.05, 0.48, 0.45});
  head.box(hair_paint, {0.085, 0.48, 0.34}, {0.205, 0.57, 0.36});
  head.box(hair_paint, {-0.34, 0.76, -0.38}, {0.34, 1, 0.38});
  head.box(hair_paint, {-0.34, 0.21, -0.38}, {0.34, 0.76, -0.1});
  return figure;
}

Figure animal_figure(const Body& body, const Paint& coat, double stride) {
  const dvec3 size = size_of(body);
  const double head_size = std::min({head_size_of(body), size.y, size.z / 2});
  Figure figure{.neck = {0, size.y - 0.6 * head_size, size.z / 2 - 0.8 * head_size}};
  const Sculptor trunk{figure.trunk, size}, head{figure.head, dvec3(head_size)};
  const dvec3 neck = figure.neck / size;
  const double chest = std::max(neck.z - 0.04, 0.05);
  const auto girth = [](double z, double share) {
    return oval({0, 0.54, z}, {0.5 * share, 0, 0}, {0, 0.19 * share, 0}, 8);
  };
  trunk.loft(coat, {girth(-0.38, 0.6), girth(-0.3, 1), girth(chest - 0.06, 1), girth(chest, 0.7)});
  trunk.loft(coat, {level(0.55, -0.25, 0.25, chest - 0.16, chest),
                    level(std::max(neck.y, 0.6), -0.16, 0.16, neck.z - 0.07, neck.z + 0.02)});
  trunk.loft(coat, {upright(-0.36, -0.08, 0.08, 0.57, 0.65), upright(-0.5, -0.04, 0.04, 0.74, 0.8)});
  // It trots: each leg swings with the one that is diagonally opposite.
  for (const double side : {-1.0, 1.0}) {
    for (const double hip : {-0.28, chest - 0.07}) {
      const double foot = hip + 0.12 * stride * (hip > -0.28 ? side : -side);
      const Outline ankle = level(0.05, 0.24 * side, 0.42 * side, foot - 0.022, foot + 0.022);
      trunk.loft(coat, {level(0.5, 0.14 * side, 0.46 * side, hip - 0.055, hip + 0.055), ankle});
      trunk.loft(dark_paint, {ankle, level(0, 0.23 * side, 0.43 * side, foot - 0.025, foot + 0.045)});
    }
  }
  head.loft(coat, {upright(-0.3, -0.28, 0.28, -0.3, 0.3), upright(0.3, -0.26, 0.26, -0.3, 0.28)});
  head.loft(pale_paint, {upright(0.3, -0.2, 0.2, -0.3, 0.06), upright(0.74, -0.12, 0.12, -0.26, -0.04)});
  head.box(dark_paint, {-0.08, -0.14, 0.72}, {0.08, -0.02, 0.8});
  head.box(dark_paint, {0.12, 0.09, 0.2}, {0.275, 0.18, 0.31});
  head.pair(coat, {level(0.28, 0.07, 0.28, -0.24, -0.06), level(0.6, 0.2, 0.25, -0.17, -0.13)});
  return figure;
}

Figure road_figure(const Body& body, const Paint& paint) {
  constexpr double van_height = 0.9;  // A share of the width, from which the cabin runs the whole length.
  const dvec3 size = size_of(body);
  const bool is_van = size.y > van_height * size.x;
  const double wheel = std::min((is_van ? 0.17 : 0.24) * size.y, 0.11 * size.z);  // The radius, in m.
  const double sill = 0.7 * wheel / size.y, waist = 0.58, eaves = is_van ? 0.86 : 0.95;
  // The cabin's back and front, at the waist and at the roof.
  const dvec2 below = is_van ? dvec2(-0.49, 0.49) : dvec2(-0.38, 0.22);
  const dvec2 above = is_van ? dvec2(-0.49, 0.46) : dvec2(-0.25, 0.06);
  const double roof_side = is_van ? 0.46 : 0.37;
  Figure figure;
  const Sculptor car{figure.trunk, size};
  car.loft(paint, {upright(-0.495, -0.47, 0.47, sill, waist), upright(below.y, -0.47, 0.47, sill, waist),
                   upright(0.495, -0.47, 0.47, sill, is_van ? waist : 0.48)});
  car.loft(glass_paint,
           {level(waist, -0.46, 0.46, below.x, below.y), level(eaves, -roof_side, roof_side, above.x, above.y)});
  car.box(paint, {-roof_side, eaves, above.x}, {roof_side, 1, above.y});
  car.box(pale_paint, {0.24, 0.34, 0.48}, {0.43, 0.44, 0.5});
  car.box(tail_light_paint, {0.24, 0.42, -0.5}, {0.44, 0.52, -0.48});
  const auto rim = [&](double x, double z, double radius) {
    return oval({x, wheel / size.y, z}, {0, radius / size.y, 0}, {0, 0, radius / size.z}, 12);
  };
  for (const double axle : {-0.3, 0.31}) {
    car.pair(dark_paint, {rim(0.35, axle, wheel), rim(0.495, axle, wheel)});
    car.pair(pale_paint, {rim(0.48, axle, wheel / 2), rim(0.5, axle, wheel / 2)});
  }
  return figure;
}

Figure winged_figure(const Body& body, const Paint& paint) {
  const dvec3 size = size_of(body);
  const double radius = std::min(0.28 * size.y, 0.08 * size.z);  // Of the fuselage, in m.
  const double wide = radius / size.x, high = radius / size.y;
  const auto hoop = [&](double z, double share, double y) {
    return oval({0, y, z}, {wide * share, 0, 0}, {0, high * share, 0}, 8);
  };
  const auto chord = [](double x, double y, double thickness, double back, double front) {
    return Outline{{x, y, back}, {x, y, front}, {x, y + thickness, front}, {x, y + thickness, back}};
  };
  Figure figure;
  const Sculptor plane{figure.trunk, size};
  plane.loft(paint, {hoop(-0.5, 0.3, high), hoop(0, 1, high), hoop(0.3, 1, high), hoop(0.44, 0.7, high),
                     hoop(0.5, 0.2, high)});
  plane.loft(glass_paint, {hoop(0.05, 0.2, 1.9 * high), hoop(0.2, 0.65, 1.9 * high), hoop(0.33, 0.2, 1.9 * high)});
  plane.pair(paint, {chord(0, 0.6 * high, 0.06, -0.04, 0.24), chord(0.42, high, 0.035, -0.03, 0.13)});
  plane.pair(pale_paint, {chord(0.42, high, 0.035, -0.03, 0.13), chord(0.5, 1.08 * high, 0.03, -0.02, 0.09)});
  plane.pair(paint, {chord(0, high, 0.04, -0.49, -0.33), chord(0.18, high, 0.025, -0.5, -0.42)});
  plane.loft(pale_paint, {level(high, -0.01, 0.01, -0.49, -0.28), level(1, -0.005, 0.005, -0.5, -0.42)});
  return figure;
}

Figure ball_figure(const Body& body, const Paint& paint) {
  constexpr int bands = 8, sides = 16;
  std::vector<Outline> sections;
  for (int band = 0; band <= bands; ++band) {
    const double latitude = pi * band / bands, radius = std::max(std::sin(latitude), 0.02) / 2;
    sections.push_back(oval({0, (1 - std::cos(latitude)) / 2, 0}, {radius, 0, 0}, {0, 0, radius}, sides));
  }
  Figure figure;
  Sculptor{figure.trunk, size_of(body)}.loft(paint, sections);
  return figure;
}

}  // namespace

bool is_winged(const Body& body) {
  constexpr double widest_on_a_road = 5;  // m
  const dvec3 size = size_of(body);
  return size.x > widest_on_a_road ? size.x > size.z / 2 : size.x >= 0.8 * size.z && size.x >= 2 * size.y;
}

Figure figure_of(const Body& body, const vec3& colour, double stride) {
  const Paint own{"colour", colour};
  if (body.kind == BodyKind::person) return person_figure(body, own);
  if (body.kind == BodyKind::animal) return animal_figure(body, own, stride);
  if (body.kind == BodyKind::vehicle) return is_winged(body) ? winged_figure(body, own) : road_figure(body, own);
  if (body.kind == BodyKind::ball) return ball_figure(body, own);
  Figure figure;
  Sculptor{figure.trunk, size_of(body)}.box(own, {-0.5, 0, -0.5}, {0.5, 1, 0.5});
  return figure;
}

double head_turn_of(const Body& body) { return wrap_angle(to_radians(body.head_yaw.value_or(body.yaw) - body.yaw)); }

std::vector<Part> joined_by_name(const std::vector<Part>& parts) {
  std::vector<Part> joined;
  for (const Part& part : parts) {
    auto whole = std::ranges::find(joined, part.name, &Part::name);
    if (whole == joined.end()) whole = joined.insert(whole, {.name = part.name, .colour = part.colour});
    for (const std::uint32_t index : part.indices)
      whole->indices.push_back(static_cast<std::uint32_t>(whole->vertices.size()) + index);
    whole->vertices.insert(whole->vertices.end(), part.vertices.begin(), part.vertices.end());
  }
  return joined;
}

}  // namespace auteur
