#include "demo/quarrel.hpp"

#include "geometry/vector.hpp"
#include "lab/props.hpp"
#include "lab/routes.hpp"

namespace auteur {
namespace {

using namespace villa;

// Seconds at which each part begins.
constexpr double upset = 3.5, anger = 7, tears = 9.5, shooting = 13, falling = 14.2, horror = 15.4, fleeing = 16.6,
                 over = 19;

double eased(double time, double from, double to) {
  const double share = std::clamp((time - from) / (to - from), 0.0, 1.0);
  return share * share * (3 - 2 * share);
}

Body abe(double time) {
  const double falls = eased(time, falling, falling + 1);
  return {.feet = {-1.1 + 0.25 * eased(time, anger - 1, anger) - 0.8 * falls, 0, 0},
          .yaw = 90,
          .height = 1.8 - 0.75 * falls};
}

Body ben(double time) {
  const double backs = eased(time, shooting - 2, shooting - 0.5);
  const double flees = eased(time, fleeing, over + 1);
  return {.feet = {0.8 + 0.7 * backs + 2.4 * flees, 0, 0.1 + 0.9 * flees},
          .yaw = -90 + 160 * eased(time, fleeing - 0.3, fleeing + 0.4)};
}

Body cleo(double time) {
  return {.feet = {-0.1, 0, -1.7 - 0.3 * eased(time, tears - 1.5, tears)},
          .yaw = -40 * eased(time, falling, horror),
          .height = 1.66};
}

void add_sofa(Scene& scene, double x, double z) {
  Part& cloth = painted(scene, 0x4F7A86);
  add_box(cloth, {{x - 1.1, 0, z - 0.4}, {x + 1.1, 0.45, z + 0.45}});
  add_box(cloth, {{x - 1.1, 0.45, z - 0.4}, {x + 1.1, 0.9, z - 0.15}});
  for (const double end : {x - 1.3, x + 1.1}) add_box(cloth, {{end, 0, z - 0.4}, {end + 0.2, 0.65, z + 0.45}});
}

void add_bookcase(Scene& scene, double x, double z) {
  constexpr std::array<std::uint32_t, 4> bindings{0x9C3B35, 0x3D5A80, 0xC9A227, 0x4C7B54};
  add_box(painted(scene, oak), {{x, 0, z - 1}, {x + 0.1, 2.2, z + 1}});
  for (int shelf = 0; shelf < 5; ++shelf) {
    const double y = 0.1 + 0.42 * shelf;
    add_box(painted(scene, oak), {{x, y, z - 1}, {x + 0.4, y + 0.04, z + 1}});
    for (int book = 0; book < 12; ++book) {
      const double along = z - 0.92 + 0.155 * book;
      const double top = y + 0.26 + 0.03 * ((book * 7 + shelf) % 4);
      add_box(painted(scene, bindings.at((book * book + shelf) % 4)),
              {{x + 0.1, y, along}, {x + 0.33, top, along + 0.12}});
    }
  }
}

}  // namespace

Scene quarrel_scene() {
  constexpr double half_width = 5.5, half_depth = 5, height = 4;
  constexpr std::uint32_t plaster = 0xE3D3B4;
  Scene scene;
  add_box(painted(scene, leaf), {{-40, -0.3, -40}, {40, -0.1, 40}});
  add_paving(scene, {{-half_width, -0.1, -half_depth}, {half_width, 0, half_depth}}, 0.8, 0xB08558, 0xA27649);
  add_box(painted(scene, marble), {{-half_width, height, -half_depth}, {half_width, height + 0.2, half_depth}});
  const std::array windows{Doorway{-3, 1.5, 2.7, 1}, Doorway{3, 1.5, 2.7, 1}};
  for (const double z : {-half_depth - 0.2, half_depth}) {
    add_framed_wall(scene, {{-half_width, 0, z}, {half_width, height, z + 0.2}}, windows, plaster);
  }
  add_framed_wall(scene, {{-half_width - 0.2, 0, -half_depth}, {-half_width, height, half_depth}}, {}, plaster);
  add_framed_wall(scene, {{half_width, 0, -half_depth}, {half_width + 0.2, height, half_depth}},
                  std::array{Doorway{1.5, 1.3, 2.3}}, plaster);
  add_box(painted(scene, 0x8E3B46), {{-2.4, 0, -2.5}, {2.4, 0.01, 1.4}});
  add_sofa(scene, 0, -4.3);
  add_bookcase(scene, -half_width, -0.5);
  add_table(scene, {3.6, 0, -2.4});
  add_column(scene, {-2.8, 0, 2.6}, height);
  for (const Vec3& place : {Vec3{-4.8, 0, -4.3}, Vec3{4.8, 0, 4.3}, Vec3{4.8, 0, -0.3}}) add_potted_plant(scene, place);
  for (const Vec3& place : {Vec3{-4, 0, -12}, Vec3{5, 0, -14}, Vec3{3, 0, 13}}) add_tree(scene, place, 6, leaf);
  return scene;
}

Take quarrel_take() {
  Take take;
  take.add("abe", sampled(abe, over));
  take.add("ben", sampled(ben, over));
  take.add("cleo", sampled(cleo, over));
  return take;
}

std::vector<Event> quarrel_events(const Stage& stage) {
  const ActorId a = stage.find("abe").value();
  const ActorId b = stage.find("ben").value();
  const ActorId c = stage.find("cleo").value();
  return {{"say", a, {b, c}, 0, upset},
          {"argue", b, {a}, upset, anger},
          {"shout", a, {b}, anger, tears, 0.7},
          {"cry", c, {}, tears - 1, shooting, 0.6},
          {"shoot", b, {a}, shooting, falling, 1},
          {"fall", a, {b}, falling, horror, 1},
          {"shout", c, {a}, horror, fleeing, 0.8},
          {"flee", b, {}, fleeing, over, 0.7}};
}

}  // namespace auteur
