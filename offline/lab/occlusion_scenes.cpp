#include "lab/occlusion_scenes.hpp"

#include <algorithm>

#include "geometry/random.hpp"
#include "lab/shapes.hpp"

namespace auteur {
namespace {

constexpr double edge = occlusion_site.max.x, ceiling = occlusion_site.max.y;
constexpr double wall_thickness = 0.2;

Body standing_at(double x, double z) { return {.feet = {x, 0, z}, .height = 2, .radius = 0.25}; }

Part slab(std::string name, double bottom, const std::array<float, 3>& colour) {
  Part part{.name = std::move(name), .colour = colour};
  add_box(part, {{-edge, bottom, -edge}, {edge, bottom + wall_thickness, edge}});
  return part;
}

Part ground(const std::array<float, 3>& colour) { return slab("ground", -wall_thickness, colour); }

Box along_x(double z, double from, double to, double height = ceiling) {
  return {{from, 0, z - wall_thickness / 2}, {to, height, z + wall_thickness / 2}};
}
Box along_z(double x, double from, double to, double height = ceiling) {
  return {{x - wall_thickness / 2, 0, from}, {x + wall_thickness / 2, height, to}};
}

// Thin occluders: hardly a place is blind, and hardly a place sees everything.
OcclusionScene forest() {
  constexpr int rows = 7;
  constexpr double plot = 2 * edge / rows, stray = 0.35 * plot, clearing = 1.2;
  constexpr double trunk_radius = 0.14, crown_radius = 0.62, crown_foot = 2.2, crown_height = 3;
  const std::array subjects{standing_at(-5, -3), standing_at(5.5, -2), standing_at(0.5, 5.5)};
  Part trunks{.name = "trunks", .colour = {0.25F, 0.14F, 0.07F}};
  Part crowns{.name = "crowns", .colour = {0.08F, 0.3F, 0.1F}, .mask = blocks_view};
  Random random;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < rows; ++column) {
      const dvec3 middle((column + 0.5) * plot - edge, 0, (row + 0.5) * plot - edge);
      const dvec3 foot = middle + level_part(dvec3(random.in_cube())) * stray;
      const auto crowded = [&](const Body& body) { return distance(to_glm(body.feet), foot) < clearing; };
      if (std::ranges::any_of(subjects, crowded)) continue;
      add_cylinder(trunks, {to_plain(foot), trunk_radius, crown_foot});
      add_cone(crowns, {{foot.x, crown_foot, foot.z}, crown_radius, crown_height});
    }
  }
  return {"forest", {.parts = {ground({0.3F, 0.36F, 0.16F}), trunks, crowns}}, subjects};
}

// Each subject has a room. One spot in the hall looks through all three doors.
OcclusionScene building() {
  constexpr double door = 1, lintel = 2.3;
  const auto door_at = [](double centre) { return Doorway{centre, door, lintel}; };
  Part walls{.name = "walls", .colour = {0.75F, 0.7F, 0.6F}};
  for (const double side : {-edge, edge}) {
    add_box(walls, along_x(side, -edge, edge));
    add_box(walls, along_z(side, -edge, edge));
  }
  constexpr double west = -3.5, east = 4, north = -4.2, south = 3.8;  // The walls of the hall.
  add_wall(walls, along_z(west, -edge, edge), std::array{door_at(-6), door_at(-2), door_at(2), door_at(6)});
  add_wall(walls, along_z(east, -edge, edge), std::array{door_at(-6), door_at(-2.4), door_at(2), door_at(6)});
  add_wall(walls, along_x(south, west, east), std::array{door_at(-2.2), door_at(1)});
  add_wall(walls, along_x(north, west, east), std::array{door_at(-1.5)});
  add_box(walls, along_z(-0.8, south, edge));
  for (const double z : {north, -0.8, south}) {
    add_box(walls, along_x(z, -edge, west));
    add_box(walls, along_x(z, east, edge));
  }
  return {"building",
          {.parts = {ground({0.4F, 0.28F, 0.18F}), walls, slab("roof", ceiling, {0.8F, 0.8F, 0.8F})}},
          {standing_at(-6.5, -2.3), standing_at(6.5, -2.8), standing_at(1, 6.5)}};
}

// Four streets. Each pair of subjects is seen from one crossing, and all three from nowhere.
OcclusionScene city() {
  constexpr double street = 1.15, lowest = 6, storey = 1.5;
  // The middle lines of the streets, between two that lie just outside the site.
  constexpr double outside = edge + street / 2;
  constexpr std::array<double, 4> xs{-outside, -4.5, 5, outside}, zs{-outside, -5, 4.5, outside};
  Part blocks{.name = "blocks", .colour = {0.6F, 0.58F, 0.56F}};
  for (std::size_t i = 1; i < xs.size(); ++i) {
    for (std::size_t k = 1; k < zs.size(); ++k) {
      const double height = lowest + storey * static_cast<double>((i + 2 * k) % 3);
      add_box(blocks,
              {{xs[i - 1] + street / 2, 0, zs[k - 1] + street / 2}, {xs[i] - street / 2, height, zs[k] - street / 2}});
    }
  }
  return {"city",
          {.parts = {ground({0.2F, 0.2F, 0.22F}), blocks}},
          {standing_at(xs[1], -1), standing_at(-0.5, zs[1]), standing_at(xs[2], zs[2])}};
}

// Three tunnels meet in a Y, away from the middle of the subjects, each through a portal.
OcclusionScene tunnels() {
  constexpr double width = 3, height = 3.5, portal = 1.1, lintel = 2.4;
  constexpr double mouth = width / 2 / std::numbers::sqrt3;  // Where the walls of two tunnels meet.
  constexpr dvec3 crossing{1.5, 0, -1};
  struct Arm {
    double yaw, length, subject;  // Degrees, and m from the crossing.
  };
  constexpr std::array<Arm, 3> arms{{{-40, 11, 8.5}, {80, 6.8, 4.5}, {200, 7.4, 5.5}}};

  OcclusionScene scene{"tunnels", {.parts = {ground({0.3F, 0.26F, 0.2F})}}, {}};
  for (std::size_t index = 0; index < arms.size(); ++index) {
    const Arm& arm = arms[index];
    Part walls{.name = "walls", .colour = {0.5F, 0.45F, 0.4F}};
    for (const double side : {-width / 2, width / 2}) add_box(walls, along_z(side, mouth, arm.length, height));
    add_box(walls, along_x(arm.length, -width / 2, width / 2, height));
    add_wall(walls, along_x(mouth, -width / 2, width / 2, height), std::array{Doorway{0, portal, lintel}});
    const vec3 heading = direction_at(static_cast<float>(to_radians(arm.yaw)));
    const auto placed = [&](const Vec3& v) { return to_plain(crossing + dvec3(turned(to_glm(v), heading))); };
    std::ranges::transform(walls.vertices, walls.vertices.begin(), placed);
    scene.level.parts.push_back(std::move(walls));
    const Vec3 feet = placed({0, 0, arm.subject});
    scene.subjects[index] = standing_at(feet.x, feet.z);
  }
  scene.level.parts.push_back(slab("roof", height, {0.5F, 0.45F, 0.4F}));
  return scene;
}

}  // namespace

std::vector<OcclusionScene> occlusion_scenes() { return {forest(), building(), city(), tunnels()}; }

}  // namespace auteur
