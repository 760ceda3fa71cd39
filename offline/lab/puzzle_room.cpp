#include "lab/puzzle_room.hpp"

#include "geometry/random.hpp"
#include "lab/props.hpp"
#include "lab/routes.hpp"

namespace auteur {
namespace {

using villa::painted;

constexpr std::uint32_t plaster = 0xD8C8A8, slate = 0x8C949C, pale_slate = 0xA4ACB0, gold = 0xF4C020, red = 0xE03828,
                        blue = 0x2878E0;
constexpr double half_width = 9, wall_height = 3.2, thickness = 0.4;  // m
constexpr double influence = 14, decay = 0.08, rounding = 0.7;

constexpr Hint lever{{8, 1.2, 1}, 0.9, influence, 1, decay}, door{{-1, 1.3, 9}, 1.4, influence, 1, decay};
constexpr Hint chest{{-7.6, 0.6, -1}, 1, influence, 1, decay}, orb{{2, 1.5, -7.8}, 0.9, influence, 1, decay};

Box round(const Hint& hint, const Vec3& half, double bottom, double top) {
  const Vec3& at = hint.position;
  return {{at.x - half.x, bottom, at.z - half.z}, {at.x + half.x, top, at.z + half.z}};
}

void add_things(Scene& scene) {
  add_cylinder(painted(scene, gold), {{1, 0, 0}, 0.7, 0.03});
  add_box(painted(scene, villa::marble), round(lever, {0.4, 0, 0.5}, 0, 0.9));
  add_box(painted(scene, villa::oak), round(lever, {0.06, 0, 0.06}, 0.9, 1.6));
  add_box(painted(scene, red), round(lever, {0.12, 0, 0.45}, 1.6, 1.85));
  add_box(painted(scene, blue), round(door, {1, 0, 0.06}, 0, 2.5));
  add_box(painted(scene, villa::oak), round(chest, {0.45, 0, 0.7}, 0, 0.7));
  add_box(painted(scene, gold), round(chest, {0.48, 0, 0.73}, 0.7, 0.9));
  add_cylinder(painted(scene, villa::marble), {{orb.position.x, 0, orb.position.z}, 0.3, 1.2});
  add_cone(painted(scene, villa::leaf), {{orb.position.x, 1.2, orb.position.z}, 0.4, 0.9});
}

}  // namespace

Scene puzzle_scene() {
  constexpr double in = half_width, out = half_width + thickness;
  Scene scene;
  villa::add_paving(scene, {{-out, -0.2, -out}, {out, 0, out}}, 1.5, slate, pale_slate);
  const std::array doorway{Doorway{door.position.x, 2, 2.5}};
  villa::add_framed_wall(scene, {{-out, 0, in}, {out, wall_height, out}}, doorway, plaster);
  add_box(painted(scene, plaster), {{-out, 0, -out}, {out, wall_height, -in}});
  for (const double side : {-1, 1}) {
    const double x = side < 0 ? -out : in;
    add_box(painted(scene, plaster), {{x, 0, -in}, {x + thickness, wall_height, in}});
    for (const double z : {-5.5, 5.5}) villa::add_column(scene, {side * 5.5, 0, z}, wall_height);
  }
  add_things(scene);
  return scene;
}

Playthrough puzzle_solution() {
  constexpr double speed = 1.8, seconds = 8;
  const Route route = through({{1, 0, -3}, {1, 0, 2}, {6.5, 0, 1.2}, {3, 0, 3}, {0, 0, 6}}, speed, rounding);
  return {take_of(route, seconds), {{"lever", lever, 0.5, 5.5}, {"door", door, 5.5, seconds}}};
}

Playthrough puzzle_stroll(std::uint64_t seed, std::uint64_t run) {
  constexpr double speed = 1.5, spell = 6, lead_in = 1;
  constexpr float reach = 4.5F;  // m from the middle, which keeps clear of the furniture.
  Playthrough play{.hints = {{"lever", lever}, {"chest", chest}, {"door", door}, {"orb", orb}}};
  double seconds = lead_in;
  for (TimedHint& hint : play.hints) {
    hint.start = seconds;
    hint.end = seconds += spell;
  }
  Random random(seed, run);
  std::vector<Vec3> waypoints{{}};
  while (path_length(waypoints) < speed * seconds)
    waypoints.push_back({random.between(-reach, reach), 0, random.between(-reach, reach)});
  play.take = take_of(through(waypoints, speed, rounding), seconds);
  return play;
}

}  // namespace auteur
