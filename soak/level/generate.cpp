// The five kinds of level. All lengths are metres.
#include <array>

#include "level/level.hpp"

namespace soak {
namespace {

constexpr double door_height = 2.1, house_height = 4, zone_inset = 0.5;

void add_between(Level& level, const char* name, const Vec3& low, const Vec3& high, int mover = ground) {
  level.scenery.add(name, (low + high) * 0.5, (high - low) * 0.5, 0, mover);
}

int add_zone(Level& level, const Vec3& low, const Vec3& high, int mover = ground) {
  level.zones.push_back({(low + high) * 0.5, (high - low) * 0.5 - Vec3{zone_inset, 0, zone_inset}, mover});
  return static_cast<int>(level.zones.size()) - 1;
}

void add_room(Level& level, const char* name, const Vec3& low, const Vec3& high, int mover, std::vector<int> doors) {
  level.rooms.push_back({name, (low + high) * 0.5, (high - low) * 0.5, mover, std::move(doors)});
}

void join(Level& level, int from, const Vec3& start, int to, const Vec3& end, std::optional<int> stop = {}) {
  level.zones[from].passages.push_back({to, start, end, stop});
  level.zones[to].passages.push_back({from, end, start, stop});
}

int add_door(Level& level, const Placement& hinge, double width, bool swings, double seconds) {
  const char* name = swings ? "swinging door" : "sliding door";
  const int mover = level.scenery.add_mover(name, hinge), block = static_cast<int>(level.scenery.blocks().size());
  level.scenery.add(name, {width / 2, door_height / 2, 0}, {width / 2, door_height / 2, 0.015}, 0, mover);
  level.doors.push_back({mover, block, hinge, width, swings, seconds});
  return static_cast<int>(level.doors.size()) - 1;
}

/// Scatters obstacles over a zone, clear of its edges so that its passages stay open.
void furnish(Level& level, Dice& dice, const Zone& zone, int count, double height) {
  for (int each = 0; each < count; ++each) {
    const double girth = dice.between(0.2, 0.6);
    const std::array<std::pair<const char*, Vec3>, 4> props{{
        {"pillar", {girth, height / 2, girth}},
        {"pole", {girth / 8, height / 2, girth / 8}},
        {"thin wall", {girth * 4, std::min(height, dice.between(1, 4)) / 2, 0.02}},
        {"crate", {girth, dice.between(0.25, 0.6), girth}},
    }};
    const auto& [name, half] = props[dice.below(props.size())];
    const double margin = length(flat(half)) + 0.7;
    if (std::min(zone.half.x, zone.half.z) < margin) continue;
    const Vec3 offset{dice.within(zone.half.x - margin), half.y, dice.within(zone.half.z - margin)};
    level.scenery.add(name, zone.centre + offset, half, dice.within(pi));
  }
}

/// A wall of a house, which runs along its own X.
struct Wall {
  Placement start;
  double length, thickness;
};

void add_wall_part(Level& level, const Wall& wall, const char* name, double from, double to, double bottom = 0) {
  level.scenery.add(name, wall.start.to_world({(from + to) / 2, (bottom + house_height) / 2, 0}),
                    {(to - from) / 2, (house_height - bottom) / 2, wall.thickness / 2}, wall.start.yaw);
}

/// Builds a wall with a doorway between the zones behind and before it. Returns its door, if it has one.
std::optional<int> add_doorway(Level& level, Dice& dice, const Wall& wall, int behind, int before) {
  const double width = dice.between(0.9, std::min(2.0, wall.length - 0.5));
  const double from = dice.between(0.2, wall.length - width - 0.2), middle = from + width / 2;
  add_wall_part(level, wall, "wall", 0, from);
  add_wall_part(level, wall, "wall", from + width, wall.length);
  add_wall_part(level, wall, "lintel", from, from + width, door_height);
  join(level, behind, wall.start.to_world({middle, 0, -0.7}), before, wall.start.to_world({middle, 0, 0.7}));
  if (dice.chance(0.45)) return std::nullopt;
  const bool swings = width < 1.4 && dice.chance(0.7);
  return add_door(level, {wall.start.to_world({from, 0, 0}), wall.start.yaw}, width, swings, dice.between(0.4, 1.2));
}

double any_room_width(Dice& dice) { return dice.chance(0.25) ? dice.between(1.6, 2.2) : dice.between(3, 10); }

/// A grid of rooms, of which the narrow ones are corridors, and a garden at the front door.
void build_house(Level& level, Dice& dice) {
  level.name = "house";
  constexpr int side = 3, garden = side * side;
  std::array<double, side + 1> xs{}, zs{};
  for (int each = 0; each < side; ++each) {
    xs[each + 1] = xs[each] + any_room_width(dice);
    zs[each + 1] = zs[each] + any_room_width(dice);
  }
  std::vector<Room> rooms;
  for (int cell = 0; cell < garden; ++cell) {
    const Vec3 low{xs[cell % side], 0, zs[cell / side]}, high{xs[cell % side + 1], 0, zs[cell / side + 1]};
    const double height = dice.one_of({2.15, 2.5, 3.0, 3.8});
    add_between(level, "ceiling", low + up(height), high + up(house_height));
    furnish(level, dice, level.zones[add_zone(level, low, high)], dice.below(4), height);
    rooms.push_back({"room", (low + high + up(height)) * 0.5, (high - low + up(height)) * 0.5});
  }
  furnish(level, dice, level.zones[add_zone(level, {0, 0, -10}, {xs[side], 0, 0})], 4, 4);

  const double thickness = dice.one_of({0.04, 0.15, 0.3});
  std::array<bool, garden + 1> doorless{};
  rooms.push_back(
      {"house", Vec3{xs[side], house_height, zs[side]} * 0.5, Vec3{xs[side], house_height, zs[side]} * 0.5});
  const auto divide = [&](const Wall& wall, bool opens, int behind, int before) {
    if (!opens) return add_wall_part(level, wall, "wall", -thickness / 2, wall.length + thickness / 2);
    const std::optional<int> door = add_doorway(level, dice, wall, behind, before);
    for (const int cell : {behind, before}) {
      if (door) rooms[cell].doors.push_back(*door);
      doorless[cell] = doorless[cell] || !door;
    }
  };
  for (int line = 0; line <= side; ++line) {
    for (int each = 0; each < side; ++each) {
      const bool inner = line > 0 && line < side, front_door = line == 0 && each == 1;
      divide({{{xs[each], 0, zs[line]}, 0}, xs[each + 1] - xs[each], thickness}, inner || front_door,
             front_door ? garden : (line - 1) * side + each, line * side + each);
      divide({{{xs[line], 0, zs[each + 1]}, pi / 2}, zs[each + 1] - zs[each], thickness},
             inner && (each == 1 || dice.chance(0.6)), each * side + line - 1, each * side + line);
    }
  }
  for (int cell = 0; cell <= garden; ++cell) {
    if (!doorless[cell]) level.rooms.push_back(rooms[cell]);
  }
}

/// Open ground with anything from no obstacles to a wood of them, a colonnade and a low canopy.
void build_yard(Level& level, Dice& dice) {
  level.name = "yard";
  furnish(level, dice, level.zones[add_zone(level, {-18, 0, -18}, {18, 0, 18})], dice.one_of({0, 15, 40, 80}), 5);
  const double spacing = dice.between(1.8, 4);
  for (int each = -4; each <= 4; ++each) level.scenery.add("pillar", {each * spacing, 2.5, 6}, {0.35, 2.5, 0.35});
  level.scenery.add("canopy", {dice.within(10), 2.3, dice.within(10)}, {4, 0.1, 3}, dice.within(pi));
}

/// A floor, a roof and three walls, which leave the -X end open. The floor's top is at the mover's `floor` height.
void add_cabin(Level& level, int mover, double floor, const Vec3& size) {
  constexpr double skin = 0.08;
  const double x = size.x / 2, z = size.z / 2, roof = floor + size.y;
  add_between(level, "cabin floor", {-x, floor - skin, -z}, {x, floor, z}, mover);
  add_between(level, "cabin roof", {-x, roof, -z}, {x, roof + skin, z}, mover);
  add_between(level, "cabin end", {x, floor - skin, -z - skin}, {x + skin, roof + skin, z + skin}, mover);
  add_between(level, "cabin side", {-x, floor - skin, z}, {x, roof + skin, z + skin}, mover);
  add_between(level, "cabin side", {-x, floor - skin, -z - skin}, {x, roof + skin, -z}, mover);
}

void add_stairs(Level& level, Dice& dice, double rise, double edge) {
  constexpr double tread = 0.3, top = 6;
  const int steps = static_cast<int>(std::ceil(rise / 0.18));
  const double half_width = dice.between(0.7, 1.5), x = edge - 5, foot = top + steps * tread;
  for (int step = 0; step < steps; ++step) {
    add_between(level, "stair", {x - half_width, 0, top + step * tread},
                {x + half_width, rise * (steps - step) / steps, top + (step + 1) * tread});
  }
  for (const double side : {-half_width, half_width}) {
    if (dice.chance(0.6))
      add_between(level, "stair wall", {x + side - 0.05, 0, top}, {x + side + 0.05, rise + 2, foot});
  }
  const int landing = add_zone(level, {edge - 12, 0, foot}, {edge, 0, foot + 5});
  join(level, 1, {x, rise, top - 0.7}, landing, {x, 0, foot + 0.7});
}

/// Two floors, joined by a lift that is closed or open, and by stairs if they are low enough.
void build_tower(Level& level, Dice& dice) {
  const bool closed = dice.chance(0.6);
  level.name = closed ? "tower with a closed lift" : "tower with an open lift";
  const double rise = dice.one_of({3.0, 4.5, 12.0, 30.0}), half = dice.between(1.1, 2), edge = -half - 0.05;
  for (const double height : {0.0, rise}) {
    const int floor = add_zone(level, {edge - 12, height, -6}, {edge, height, 6});
    furnish(level, dice, level.zones[floor], dice.below(5), 2.7);
  }
  add_between(level, "upper floor", {edge - 12, rise - 0.3, -6}, {edge, rise, 6});
  if (rise < 5) add_stairs(level, dice, rise, edge);

  constexpr double sill = 0.02;
  const int mover = level.scenery.add_mover("lift", {});
  level.lift = {mover, rise, 2 + rise / dice.between(2, 6)};
  const int cabin = add_zone(level, {-half, sill, -half}, {half, sill, half}, mover);
  for (const int stop : {0, 1}) join(level, stop, {edge - 0.8, stop * rise, 0}, cabin, {0.7 - half, sill, 0}, stop);
  if (!closed) return add_between(level, "platform", {-half, -0.2, -half}, {half, sill, half}, mover);

  constexpr double jamb = 0.6, roof = 2.4;
  add_cabin(level, mover, sill, {2 * half, roof, 2 * half});
  add_between(level, "cabin front", {-half, 0, -half}, {0.06 - half, roof + sill, -jamb}, mover);
  add_between(level, "cabin front", {-half, 0, jamb}, {0.06 - half, roof + sill, half}, mover);
  add_between(level, "cabin lintel", {-half, door_height, -jamb}, {0.06 - half, roof + sill, jamb}, mover);
  level.lift->door = add_door(level, {{0.03 - half, 0, jamb}, pi / 2}, 2 * jamb, false, 1);
  add_room(level, "lift", {-half, sill, -half}, {half, roof + sill, half}, mover, {*level.lift->door});
}

void add_lane(Level& level, Dice& dice, double kerb) {
  const double velocity = std::copysign(dice.between(5, 30), kerb), first = dice.between(0, 50);
  for (int each = 0; each < 4; ++each) {
    const auto [name, half] = dice.one_of<std::pair<const char*, Vec3>>(
        {{"car", {2.2, 0.7, 0.9}}, {"van", {2.8, 1.2, 1}}, {"truck", {5, 1.8, 1.25}}, {"bus", {6, 1.6, 1.25}}});
    const Vec3 place{first + each * road_reach / 2 - road_reach, 0, kerb + std::copysign(half.z, kerb)};
    const int mover = level.scenery.add_mover(name, {place, 0});
    level.scenery.add(name, up(half.y + 0.2), half, 0, mover);
    level.vehicles.push_back({mover, velocity});
  }
}

/// A pavement with traffic on one side, and either more traffic or a wall on the other.
void build_street(Level& level, Dice& dice) {
  level.name = "street";
  const double half = dice.between(1, 3);
  furnish(level, dice, level.zones[add_zone(level, {-20, 0, -half}, {20, 0, half})], dice.below(8), 4);
  add_lane(level, dice, half + dice.between(0.1, 1));
  if (dice.chance(0.6)) return add_lane(level, dice, -half - dice.between(0.1, 1));
  add_between(level, "house front", {-30, 0, -half - 6}, {30, 8, -half});
}

void build_carriage(Level& level, Dice& dice) {
  level.name = "carriage";
  constexpr double floor = 1;
  const Vec3 size{dice.between(6, 20), dice.between(2.2, 3), dice.between(2.6, 3.4)};
  const Vec3 low{-size.x / 2, floor, -size.z / 2}, high{size.x / 2, floor, size.z / 2};
  const int mover = level.scenery.add_mover("carriage", {{}, dice.within(pi)});
  add_cabin(level, mover, floor, size);
  add_between(level, "cabin end", low - Vec3{0.08, 0.08, 0.08}, {low.x, floor + size.y + 0.08, high.z + 0.08}, mover);
  for (int each = dice.below(4); each > 0; --each) {
    level.scenery.add("pole", {dice.within(high.x - 1), floor + size.y / 2, dice.within(0.4)},
                      {0.025, size.y / 2, 0.025}, 0, mover);
    level.scenery.add("seat", {dice.within(high.x - 1), floor + 0.25, high.z - 0.25}, {0.8, 0.25, 0.25}, 0, mover);
  }
  add_zone(level, low, high, mover);
  add_room(level, "carriage", low, high + up(size.y), mover, {});
  level.train = {mover, dice.between(5, 28), dice.one_of({0.0, 0.5, 1.0}), dice.one_of({0.0, 0.0, 0.003, -0.003})};
}

}  // namespace

Level generate_level(Dice& dice) {
  constexpr double far = 3000;
  Level level;
  add_between(level, "ground", {-far, -1, -far}, {far, 0, far});
  add_room(level, "air above the ground", {-far, -0.5, -far}, {far, far, far}, ground, {});
  dice.one_of({build_house, build_house, build_yard, build_tower, build_street, build_carriage})(level, dice);
  return level;
}

}  // namespace soak
