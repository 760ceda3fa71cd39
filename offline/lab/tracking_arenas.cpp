// The three arenas, rebuilt from the prose of Burelli 2012, section 5.1.2, which gives no dimensions.
#include <fmt/core.h>

#include "files/error.hpp"
#include "lab/shapes.hpp"
#include "lab/tracking_problems.hpp"

namespace auteur {
namespace {

constexpr double half_width = 8.5;  // m: the 17 m square of Burelli and Yannakakis 2010.
constexpr double lowest_eye = 0.2, highest_eye = 3.8;

Part arena_ground(const std::array<float, 3>& colour) {
  constexpr double edge = half_width + 0.5;
  Part part{.name = "ground", .colour = colour};
  add_box(part, {{-edge, -0.2, -edge}, {edge, 0, edge}});
  return part;
}

// Trees on a jittered grid: thin trunks, and crowns that begin above a subject's head.
Scene forest() {
  constexpr int rows = 6;
  constexpr double spacing = 2 * half_width / rows;
  Part trunks{.name = "trunks", .colour = {0.25F, 0.15F, 0.08F}};
  Part crowns{.name = "crowns", .colour = {0.08F, 0.3F, 0.1F}};
  Random random;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < rows; ++column) {
      const dvec3 cell = dvec3(row + 0.5, 0, column + 0.5) + dvec3(level_part(random.in_cube())) * 0.35;
      const dvec3 base = cell * spacing - dvec3(half_width, 0, half_width);
      const double radius = random.between(0.15F, 0.3F);
      const double bare = random.between(2.4F, 3.2F);
      add_cylinder(trunks, {to_plain(base), radius, bare, 8});
      add_cone(crowns, {{base.x, bare, base.z}, 4 * radius, 3, 8});
    }
  }
  return {{arena_ground({0.2F, 0.3F, 0.12F}), trunks, crowns}};
}

// Four rooms of unequal size, each with a door to both of its neighbours. The walls are higher than any eye.
Scene house() {
  constexpr double edge = half_width + 0.2, height = 4, thickness = 0.2;
  Part walls{.name = "walls", .colour = {0.75F, 0.7F, 0.6F}};
  for (const double side : {-edge - thickness, edge}) {
    add_box(walls, {{side, 0, -edge}, {side + thickness, height, edge}});
    add_box(walls, {{-edge, 0, side}, {edge, height, side + thickness}});
  }
  constexpr double door = 1.4, lintel = 2.4;
  add_wall(walls, {{-edge, 0, 1}, {edge, height, 1 + thickness}},
           std::to_array<Doorway>({{-4.5, door, lintel}, {5, door, lintel}}));
  add_wall(walls, {{-1.5, 0, -edge}, {-1.5 + thickness, height, 1}}, std::to_array<Doorway>({{-3, door, lintel}}));
  add_wall(walls, {{1.5, 0, 1 + thickness}, {1.5 + thickness, height, edge}},
           std::to_array<Doorway>({{5, door, lintel}}));
  return {{arena_ground({0.4F, 0.28F, 0.18F}), walls}};
}

// Open ground with one monument.
Scene square() {
  Part monument{.name = "monument", .colour = {0.6F, 0.6F, 0.62F}};
  add_box(monument, {{-1.5, 0, -1.5}, {1.5, 1, 1.5}});
  add_box(monument, {{-0.8, 1, -0.8}, {0.8, 5, 0.8}});
  return {{arena_ground({0.45F, 0.43F, 0.4F}), monument}};
}

Scene scene_named(std::string_view name) {
  if (name == "forest") return forest();
  if (name == "house") return house();
  if (name == "square") return square();
  throw InputError(fmt::format("there is no scene \"{}\"; choose forest, house or square", name));
}

}  // namespace

Arena make_arena(std::string_view name) {
  const Scene scene = scene_named(name);
  return {std::string(name),
          scene,
          make_world(scene),
          {{-half_width, lowest_eye, -half_width}, {half_width, highest_eye, half_width}}};
}

}  // namespace auteur
