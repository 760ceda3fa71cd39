#include "lab/props.hpp"

#include "geometry/vector.hpp"
#include "preview/colour.hpp"

namespace auteur::villa {
namespace {

constexpr std::uint32_t water = 0x58B0CC, shutter = 0x4A8C8A, cypress_leaf = 0x3C6E48;

Vec3 moved(const Vec3& place, const dvec3& by) { return to_plain(to_glm(place) + by); }

void add_rings(Scene& scene, std::uint32_t colour, const Vec3& place, const std::vector<Hoop>& rings, int sides) {
  add_turned(painted(scene, colour), place, rings, sides);
}

/// A square block.
void add_slab(Scene& scene, std::uint32_t colour, const Vec3& place, double half_width, double from, double to) {
  add_box(painted(scene, colour),
          {moved(place, {-half_width, from, -half_width}), moved(place, {half_width, to, half_width})});
}

}  // namespace

Part& painted(Scene& scene, std::uint32_t colour) {
  const vec3 linear = hex_colour(colour);
  const std::array<float, 3> channels{linear.r, linear.g, linear.b};
  const auto found = std::ranges::find(scene.parts, channels, &Part::colour);
  return found != scene.parts.end() ? *found : scene.parts.emplace_back(Part{.colour = channels});
}

void add_turned(Part& part, const Vec3& place, std::span<const Hoop> rings, int sides) {
  const auto first = static_cast<std::uint32_t>(part.vertices.size());
  const auto index = [&](std::size_t ring, int side) {
    return first + static_cast<std::uint32_t>(ring * sides + side % sides);
  };
  for (std::size_t ring = 0; ring < rings.size(); ++ring) {
    const double reach = rings[ring].radius / std::cos(pi / sides);
    for (int side = 0; side < sides; ++side) {
      const double angle = (2 * side + 1) * pi / sides;
      part.vertices.push_back(moved(place, {reach * std::sin(angle), rings[ring].height, reach * std::cos(angle)}));
      if (ring == 0) continue;
      part.indices.insert(part.indices.end(), {index(ring - 1, side), index(ring - 1, side + 1), index(ring, side + 1),
                                               index(ring - 1, side), index(ring, side + 1), index(ring, side)});
    }
  }
}

void add_paving(Scene& scene, const Box& box, double side, std::uint32_t colour, std::uint32_t other_colour) {
  const dvec3 extent = to_glm(box.max) - to_glm(box.min);
  const dvec3 count(std::ceil(extent.x / side), 1, std::ceil(extent.z / side));
  const dvec3 slab = extent / count;
  for (int x = 0; x < count.x; ++x) {
    for (int z = 0; z < count.z; ++z) {
      add_box(painted(scene, (x + z) % 2 == 0 ? colour : other_colour),
              {moved(box.min, slab * dvec3(x, 0, z)), moved(box.min, slab * dvec3(x + 1, 1, z + 1))});
    }
  }
}

void add_framed_wall(Scene& scene, const Box& wall, std::span<const Doorway> openings, std::uint32_t colour) {
  constexpr double frame = 0.16, lip = 0.02, shutter_width = 0.55;
  const bool along_x = wall.max.x - wall.min.x >= wall.max.z - wall.min.z;
  const auto add_trim = [&](std::uint32_t paint, double from, double to, double low, double high, double proud) {
    const double foot = wall.min.y;
    add_box(painted(scene, paint),
            along_x ? Box{{from, foot + low, wall.min.z - proud}, {to, foot + high, wall.max.z + proud}}
                    : Box{{wall.min.x - proud, foot + low, from}, {wall.max.x + proud, foot + high, to}});
  };
  add_wall(painted(scene, colour), wall, openings);
  for (const Doorway& opening : openings) {
    const double left = opening.centre - opening.width / 2;
    const double right = opening.centre + opening.width / 2;
    add_trim(marble, left - frame, left + lip, opening.sill, opening.top - lip, 0.05);
    add_trim(marble, right - lip, right + frame, opening.sill, opening.top - lip, 0.05);
    add_trim(marble, left - frame, right + frame, opening.top - lip, opening.top + frame, 0.05);
    if (opening.sill == 0) continue;
    add_trim(marble, left - frame, right + frame, opening.sill - frame, opening.sill + lip, 0.08);
    add_trim(shutter, left - frame - shutter_width, left - frame, opening.sill, opening.top, 0.03);
    add_trim(shutter, right + frame, right + frame + shutter_width, opening.sill, opening.top, 0.03);
  }
}

void add_column(Scene& scene, const Vec3& place, double height) {
  add_slab(scene, marble, place, 0.4, 0, 0.2);
  add_rings(scene, marble, place, {{0.38, 0.2}, {0.29, 0.34}, {0.24, height - 0.36}, {0.36, height - 0.16}}, 12);
  add_slab(scene, marble, place, 0.4, height - 0.16, height);
}

void add_fountain(Scene& scene, const Vec3& place) {
  add_rings(scene, marble, place, {{1.7, 0}, {1.7, 0.5}, {1.45, 0.5}, {1.45, 0}}, 8);
  add_rings(scene, water, place, {{1.5, 0.38}, {0, 0.38}}, 8);
  add_rings(scene, marble, place, {{0.35, 0}, {0.16, 1.0}, {0.7, 1.3}, {0.7, 1.38}, {0, 1.38}}, 8);
  add_rings(scene, water, place, {{0.6, 1.39}, {0.12, 1.42}, {0.1, 1.8}, {0, 1.95}}, 8);
}

void add_table(Scene& scene, const Vec3& place) {
  add_rings(scene, oak, place, {{0.4, 0}, {0.1, 0.12}, {0.1, 0.7}, {0.75, 0.72}, {0.75, 0.8}, {0, 0.8}}, 12);
  add_rings(scene, water, place, {{0.08, 0.8}, {0.15, 0.95}, {0.06, 1.12}, {0.09, 1.2}}, 8);
}

void add_potted_plant(Scene& scene, const Vec3& place) {
  add_rings(scene, terracotta, place, {{0.22, 0}, {0.34, 0.55}, {0, 0.55}}, 8);
  add_bush(scene, moved(place, {0, 0.5, 0}), 0.45, leaf);
}

void add_bush(Scene& scene, const Vec3& place, double radius, std::uint32_t colour) {
  constexpr int bands = 5;
  std::vector<Hoop> rings;
  for (int ring = 0; ring <= bands; ++ring) {
    rings.push_back({radius * std::sin(pi * ring / bands), 0.9 * radius * (1 - std::cos(pi * ring / bands))});
  }
  add_rings(scene, colour, place, rings, 7);
}

void add_tree(Scene& scene, const Vec3& place, double height, std::uint32_t colour) {
  add_rings(scene, oak, place, {{height * 0.05, -0.1}, {height * 0.03, height * 0.6}}, 6);
  add_bush(scene, moved(place, dvec3(0, 0.46, 0) * height), height * 0.3, colour);
  add_bush(scene, moved(place, dvec3(0.2, 0.42, 0.1) * height), height * 0.2, colour);
  add_bush(scene, moved(place, dvec3(-0.17, 0.44, -0.13) * height), height * 0.19, colour);
}

void add_cypress(Scene& scene, const Vec3& place, double height) {
  add_rings(scene, oak, place, {{0.14, -0.1}, {0.12, 0.6}}, 6);
  add_rings(scene, cypress_leaf, place,
            {{0, 0.4}, {0.5, 0.6}, {0.68, height * 0.33}, {0.45, height * 0.68}, {0, height}}, 7);
}

}  // namespace auteur::villa
