#include "lab/shapes.hpp"

#include <utility>

#include "geometry/vector.hpp"

namespace auteur {
namespace {

std::uint32_t next_vertex(const Part& part) { return static_cast<std::uint32_t>(part.vertices.size()); }

// A convex polygon, anticlockwise as seen from outside.
void add_face(Part& part, const std::vector<Vec3>& corners) {
  const std::uint32_t first = next_vertex(part);
  part.vertices.insert(part.vertices.end(), corners.begin(), corners.end());
  for (std::uint32_t corner = first + 2; corner < next_vertex(part); ++corner) {
    part.indices.insert(part.indices.end(), {first, corner - 1, corner});
  }
}

// Anticlockwise as seen from above.
std::vector<Vec3> rim(const Upright& shape, double height) {
  std::vector<Vec3> points;
  for (int side = 0; side < shape.sides; ++side) {
    const double angle = 2 * pi * side / shape.sides;
    points.push_back(
        to_plain(to_glm(shape.base) + dvec3(shape.radius * std::sin(angle), height, shape.radius * std::cos(angle))));
  }
  return points;
}

// The part of `box` between two values of one coordinate.
Box slice(Box box, double Vec3::* axis, double from, double to) {
  box.min.*axis = std::min(from, to);
  box.max.*axis = std::max(from, to);
  return box;
}

void add_lattice(Part& part, const dvec3& a, const dvec3& b, const dvec3& c, std::uint32_t cuts) {
  for (std::uint32_t row = 0; row <= cuts; ++row) {
    for (std::uint32_t column = 0; column <= row; ++column) {
      const std::uint32_t here = next_vertex(part);
      const dvec3 sum =
          a * static_cast<double>(cuts - row) + b * static_cast<double>(row - column) + c * static_cast<double>(column);
      part.vertices.push_back(to_plain(sum / static_cast<double>(cuts)));
      if (column == 0) continue;
      const std::uint32_t above = here - row - 1;
      part.indices.insert(part.indices.end(), {above, here - 1, here});
      if (column < row) part.indices.insert(part.indices.end(), {above, here, above + 1});
    }
  }
}

}  // namespace

void add_box(Part& part, const Box& box) {
  // Bits 0, 1 and 2 of a corner's number choose the greater x, y and z.
  constexpr std::array<std::array<unsigned, 4>, 6> faces{
      {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};
  const auto corner = [&](unsigned number) {
    const auto side = [&](unsigned bit) { return (number & bit) != 0 ? box.max : box.min; };
    return Vec3{side(1).x, side(2).y, side(4).z};
  };
  for (const auto& [a, b, c, d] : faces) add_face(part, {corner(a), corner(b), corner(c), corner(d)});
}

void add_cylinder(Part& part, const Upright& shape) {
  const std::vector<Vec3> low = rim(shape, 0);
  const std::vector<Vec3> high = rim(shape, shape.height);
  for (std::size_t side = 0; side < low.size(); ++side) {
    const std::size_t next = (side + 1) % low.size();
    add_face(part, {low[side], low[next], high[next], high[side]});
  }
  add_face(part, high);
  add_face(part, {low.rbegin(), low.rend()});
}

void add_cone(Part& part, const Upright& shape) {
  const std::vector<Vec3> low = rim(shape, 0);
  const Vec3 tip{shape.base.x, shape.base.y + shape.height, shape.base.z};
  for (std::size_t side = 0; side < low.size(); ++side) add_face(part, {low[side], low[(side + 1) % low.size()], tip});
  add_face(part, {low.rbegin(), low.rend()});
}

void add_stairs(Part& part, const Box& box, Ascent ascent, int steps) {
  const auto axis = ascent == Ascent::plus_x || ascent == Ascent::minus_x ? &Vec3::x : &Vec3::z;
  const bool forward = ascent == Ascent::plus_x || ascent == Ascent::plus_z;
  const double foot = (forward ? box.min : box.max).*axis;
  const double tread = ((forward ? box.max : box.min).*axis - foot) / steps;
  for (int step = 0; step < steps; ++step) {
    Box block = slice(box, axis, foot + step * tread, foot + (step + 1) * tread);
    block.max.y = std::lerp(box.min.y, box.max.y, (step + 1.0) / steps);
    add_box(part, block);
  }
}

void add_wall(Part& part, const Box& wall, std::span<const Doorway> doorways) {
  const auto axis = wall.max.x - wall.min.x >= wall.max.z - wall.min.z ? &Vec3::x : &Vec3::z;
  const double foot = wall.min.y;
  double built = wall.min.*axis;
  for (const Doorway& doorway : doorways) {
    const Box bay = slice(wall, axis, doorway.centre - doorway.width / 2, doorway.centre + doorway.width / 2);
    if (bay.min.*axis > built) add_box(part, slice(wall, axis, built, bay.min.*axis));
    if (doorway.sill > 0) add_box(part, slice(bay, &Vec3::y, foot, foot + doorway.sill));
    if (foot + doorway.top < wall.max.y) add_box(part, slice(bay, &Vec3::y, foot + doorway.top, wall.max.y));
    built = bay.max.*axis;
  }
  if (wall.max.*axis > built) add_box(part, slice(wall, axis, built, wall.max.*axis));
}

Scene scene_of(std::span<const Box> boxes) {
  Scene scene;
  for (const Box& box : boxes) add_box(scene.parts.emplace_back(), box);
  return scene;
}

Scene subdivided(const Scene& scene, int cuts) {
  Scene finer = scene;
  for (Part& part : finer.parts) {
    const std::vector<Vec3> vertices = std::exchange(part.vertices, {});
    const std::vector<std::uint32_t> indices = std::exchange(part.indices, {});
    const auto corner = [&](std::size_t index) { return to_glm(vertices[indices[index]]); };
    for (std::size_t first = 0; first < indices.size(); first += 3) {
      add_lattice(part, corner(first), corner(first + 1), corner(first + 2), static_cast<std::uint32_t>(cuts));
    }
  }
  return finer;
}

}  // namespace auteur
