#include "demo/villa.hpp"

#include "geometry/random.hpp"
#include "lab/props.hpp"
#include "lab/routes.hpp"

namespace auteur {
namespace villa {
namespace {

constexpr std::uint32_t grass = 0x86AC58, sand = 0xD8C49C, dark_sand = 0xCDB78E, plaster = 0xF0D2A0;
constexpr std::uint32_t inner_plaster = 0xA8C4C0, boards = 0xC09060, dark_boards = 0xB48456, tile = 0xC87C58;
constexpr std::uint32_t rug = 0x3E6490, hill = 0x6C9A68, blossom = 0xE8A0B0, lavender = 0x9484C8;
constexpr std::array<std::uint32_t, 4> foliage{leaf, 0x7CA848, 0x4C8850, 0xD0A840};

constexpr double turf = -0.03;  // The paving, at 0, stands proud of the grass.
constexpr double storey = 3.6, ceiling = 3.35;
constexpr int steps = 18;
constexpr double tread = 0.35, flight = steps * tread;
// Where each flight of stairs meets the upper floor.
constexpr double inner_stair_top = 21.4, outer_stair_top = -11;

constexpr Doorway door(double centre) { return {centre, 1.4, 2.4}; }
constexpr Doorway window(double centre) { return {centre, 1.3, 2.6, 1}; }

void add_walls(Scene& scene, double floor) {
  const bool upstairs = floor > 0;
  const double top = floor + storey;
  const auto wall = [&](const Box& box, const std::vector<Doorway>& openings, std::uint32_t colour = plaster) {
    add_framed_wall(scene, box, openings, colour);
  };
  wall({{-7, floor, 10}, {7, top, 10.3}}, {window(-4.4), upstairs ? window(0) : door(0), window(4.4)});
  wall({{-7, floor, 24.7}, {7, top, 25}}, {window(-4.4), window(-0.6), window(4.6)});
  wall({{-7, floor, 10.3}, {-6.7, top, 24.7}}, {window(13), upstairs ? door(17.5) : window(17.5), window(22)});
  wall({{6.7, floor, 10.3}, {7, top, 24.7}}, {window(13)});
  wall({{2, floor, 10.3}, {2.25, floor + ceiling, 24.7}}, {door(upstairs ? 23 : 13.4)}, inner_plaster);
}

void add_house(Scene& scene) {
  add_walls(scene, 0);
  add_walls(scene, storey);
  add_paving(scene, {{-6.9, -0.2, 10}, {6.9, 0, 24.9}}, 1.25, marble, tile);
  add_stairs(painted(scene, boards), {{3.9, 0, inner_stair_top - flight}, {6.7, storey, inner_stair_top}},
             Ascent::plus_z, steps);
  for (const Box& floor :
       {Box{{-6.98, ceiling, 10.1}, {2.3, storey, 24.9}}, Box{{2.3, ceiling, inner_stair_top}, {6.9, storey, 24.9}}}) {
    add_box(painted(scene, marble), {floor.min, {floor.max.x, storey - 0.05, floor.max.z}});
    add_paving(scene, {{floor.min.x, storey - 0.05, floor.min.z}, {floor.max.x, storey + 0.004, floor.max.z}}, 1.25,
               boards, dark_boards);
  }
  add_box(painted(scene, marble), {{-7.3, storey + ceiling, 9.7}, {7.3, 2 * storey + 0.05, 25.3}});
  const std::array<Hoop, 4> roof{{{0, 0.05}, {8.2, 0.05}, {8.2, 0.22}, {0, 3.6}}};
  add_turned(painted(scene, terracotta), {0, 2 * storey, 17.5}, roof, 4);
  add_box(painted(scene, plaster), {{3, 2 * storey, 14}, {4, 2 * storey + 3.4, 15}});
}

void add_furniture(Scene& scene) {
  add_box(painted(scene, rug), {{-5.5, 0, 15}, {-1, 0.015, 21}});
  add_table(scene, {-3.2, 0, 18});
  add_box(painted(scene, rug), {{-4.6, storey, 12}, {0.4, storey + 0.015, 16}});
  add_table(scene, {-2, storey, 14});
  for (const Vec3& place : {Vec3{1.3, 0, 16},
                            {-6, 0, 24},
                            {6, 0, 11},
                            {3, 0, 16.5},
                            {-6, storey, 24},
                            {-6, storey, 15.3},
                            {-1.8, 0, 9.3},
                            {1.8, 0, 9.3},
                            {-10.2, storey, 14.6},
                            {-10.2, storey, 20.4}}) {
    add_potted_plant(scene, place);
  }
}

void add_terrace(Scene& scene) {
  constexpr double edge = outer_stair_top, parapet = storey + 0.9;
  add_paving(scene, {{edge, ceiling, 13.6}, {-6.98, storey, 21.4}}, 1.4, sand, dark_sand);
  add_wall(painted(scene, marble), {{edge, storey, 13.85}, {edge + 0.25, parapet, 21.15}},
           std::array{Doorway{17.5, 2.8}});
  for (const double z : {13.6, 21.15}) {
    add_box(painted(scene, marble), {{edge, storey, z}, {-7, parapet, z + 0.25}});
    add_column(scene, {edge + 0.45, turf, z < 17.5 ? z + 0.45 : z - 0.2}, ceiling - turf);
  }
  add_stairs(painted(scene, sand), {{edge - flight, turf, 16.1}, {edge, storey, 18.9}}, Ascent::plus_x, steps);
}

void add_colonnade(Scene& scene) {
  constexpr double height = 3.7, bay = 3.2, first = 11.5, last = first - 5 * bay;
  add_paving(scene, {{-23.8, -0.2, last - 1}, {-18.2, 0, 20}}, 1.4, sand, dark_sand);
  for (const double x : {-23.0, -19.0}) {
    add_box(painted(scene, marble), {{x - 0.32, height, last - 0.6}, {x + 0.32, height + 0.45, first + 0.6}});
    for (int column = 0; column <= 5; ++column) add_column(scene, {x, 0, first - column * bay}, height);
  }
  for (int beam = 0; beam <= 10; ++beam) {
    const double z = first - beam * bay / 2;
    add_box(painted(scene, oak), {{-23.9, height + 0.45, z - 0.16}, {-18.1, height + 0.72, z + 0.16}});
  }
}

void add_garden(Scene& scene) {
  add_paving(scene, {{-1.5, -0.2, -22}, {1.5, 0, -5}}, 1.5, sand, dark_sand);
  add_paving(scene, {{-4.5, -0.2, -5}, {4.5, 0, 4}}, 1.5, sand, dark_sand);
  add_paving(scene, {{-1.5, -0.2, 4}, {1.5, 0, 10}}, 1.5, sand, dark_sand);
  add_paving(scene, {{-18.2, -0.2, -1.1}, {-4.5, 0, 1.7}}, 1.5, sand, dark_sand);
  add_fountain(scene, {0, 0, -0.5});
  for (const double side : {-1.0, 1.0}) {
    for (const double z : {-16.0, -11.5, -7.0}) add_cypress(scene, {side * 3.6, 0, z}, 5);
    add_cypress(scene, {side * 8.6, 0, 8.6}, 6.5);
    for (int bush = 0; bush < 4; ++bush) {
      add_bush(scene, {side * (3.1 + 1.15 * bush), -0.25, 9}, 0.62, bush % 2 == 0 ? lavender : leaf);
      add_bush(scene, {-7 - 2.8 * bush, -0.25, 0.3 + side * 2.3}, 0.55, bush % 2 == 0 ? leaf : lavender);
    }
  }
  add_tree(scene, {-13.5, 0, 6.5}, 5.6, blossom);
  add_tree(scene, {-11, 0, -6.5}, 5.8, leaf);
  add_tree(scene, {9.5, 0, 1}, 6, blossom);
  add_tree(scene, {-27.5, 0, 16}, 6.2, blossom);
}

/// Woods and hills all round, beyond the garden.
void add_landscape(Scene& scene) {
  constexpr int trees = 64, hills = 18;
  const dvec3 middle(-7, 0, 5);
  add_box(painted(scene, grass), {{-900, -1, -900}, {900, turf, 900}});
  Random random;
  const auto around = [&](int index, int count, float nearest, float farthest) {
    const auto yaw = static_cast<float>(2 * pi * index / count);
    return to_plain(middle + dvec3(direction_at(yaw) * random.between(nearest, farthest)));
  };
  for (int tree = 0; tree < trees; ++tree) {
    const Vec3 place = around(tree, trees, 30, 48);
    add_tree(scene, place, random.between(5.5F, 8.5F), foliage[tree % 7 % foliage.size()]);
  }
  for (int index = 0; index < hills; ++index) {
    const double height = random.between(14, 36);
    const std::array<Hoop, 4> slope{{{75, -1}, {42, height * 0.6}, {18, height * 0.92}, {0, height}}};
    add_turned(painted(scene, hill), around(index, hills, 170, 260), slope, 9);
  }
}

/// On the stairs it follows the edges of the steps.
std::vector<Vec3> waypoints() {
  constexpr double toe_room = 1.15 * tread;
  return {{0, 0, -12},
          {0, 0, -6},
          {-2.8, 0, -2},
          {-2.8, 0, 1},
          {0, 0, 5},
          {0, 0, 13.4},
          {5.3, 0, 13.4},
          {5.3, 0, inner_stair_top - flight - tread},
          {5.3, storey, inner_stair_top - toe_room},
          {5.3, storey, 23},
          {-1.5, storey, 23},
          {-3.6, storey, 17.5},
          {outer_stair_top - toe_room, storey, 17.5},
          {outer_stair_top - flight - tread, 0, 17.5},
          {-21, 0, 17.5},
          {-21, 0, 0.3},
          {-12, 0, 0.3}};
}

}  // namespace
}  // namespace villa

Scene demo_scene() {
  Scene scene;
  villa::add_house(scene);
  villa::add_furniture(scene);
  villa::add_terrace(scene);
  villa::add_colonnade(scene);
  villa::add_garden(scene);
  villa::add_landscape(scene);
  return scene;
}

Take demo_take() {
  constexpr double speed = 4.5;  // m/s.
  constexpr double turn_time = 0.7, pause = 0.6;
  const Route rounded = through(villa::waypoints(), speed, turn_time);
  // Heights are rounded far less, or the feet would cut into the top of the stairs.
  const Route close = through(villa::waypoints(), speed, turn_time / 8);
  const auto route = [&](double time) {
    std::optional<Body> body = rounded(time - pause);
    body->feet.y = close(time - pause)->feet.y;
    return body;
  };
  return take_of(route, path_length(villa::waypoints()) / speed + 2 * pause);
}

}  // namespace auteur
