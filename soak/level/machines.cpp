// How doors, lifts, vehicles and trains move.
#include "level/level.hpp"

namespace soak {
namespace {

constexpr double door_sense = 1.8;  // A door opens for an actor within so many metres of its middle.

double eased(double share) { return share * share * (3 - 2 * share); }
double toward(double value, double goal, double most) { return value + std::clamp(goal - value, -most, most); }

Placement leaf_at(const Door& door, double open) {
  if (door.swings) return {door.shut.origin, door.shut.yaw + door.side * eased(open) * pi / 2};
  return {door.shut.to_world({-door.width * eased(open), 0, 0}), door.shut.yaw};
}

void run_door(Scenery& scenery, Door& door, double dt, std::span<const Vec3> actors) {
  bool wanted = false;
  for (const Vec3& feet : actors) {
    const Vec3 offset = door.shut.to_local(feet) - Vec3{door.width / 2, 0, 0};
    if (length(offset) > door_sense) continue;
    wanted = true;
    if (door.open == 0) door.side = offset.z > 0 ? 1 : -1;
  }
  const double open = toward(door.open, wanted ? 1 : 0, dt / door.seconds);
  if (open == door.open) return;
  const Placement leaf = leaf_at(door, open);
  const Block& block = scenery.blocks()[door.block];
  const auto touches = [&](const Vec3& feet) {
    return signed_distance(block.half, flat(leaf.to_local(feet) - block.local.origin)) < wall_gap;
  };
  if (std::ranges::any_of(actors, touches)) return;
  door.open = open;
  scenery.move(door.mover, leaf);
}

void run_lift(Level& level, double dt) {
  Lift& lift = *level.lift;
  Door* door = lift.door ? &level.doors[*lift.door] : nullptr;
  if (door != nullptr) door->open = toward(door->open, lift.progress == lift.called_to ? 1 : 0, dt / door->seconds);
  if (door == nullptr || door->open == 0) lift.progress = toward(lift.progress, lift.called_to, dt / lift.seconds);
  const Vec3 floor = up(lift.rise * eased(lift.progress));
  level.scenery.move(lift.mover, {floor, 0});
  if (door == nullptr) return;
  door->shut.origin.y = floor.y;
  level.scenery.move(door->mover, leaf_at(*door, door->open));
}

void run_vehicle(Scenery& scenery, const Vehicle& vehicle, double dt) {
  Placement place = scenery.movers()[vehicle.mover].now;
  place.origin.x += vehicle.velocity * dt;
  if (std::abs(place.origin.x) <= road_reach) return scenery.move(vehicle.mover, place);
  place.origin.x -= std::copysign(2 * road_reach, place.origin.x);
  scenery.jump(vehicle.mover, place);
}

void run_train(Scenery& scenery, const Train& train, double time, double dt) {
  const Placement& place = scenery.movers()[train.mover].now;
  const double travel = dt * train.top_speed * (1 - train.slowing * (1 + std::cos(time * pi / 15)) / 2);
  scenery.move(train.mover, {place.to_world({travel, 0, 0}), place.yaw + travel * train.curvature});
}

}  // namespace

void Level::advance(double dt, std::span<const Vec3> actors) {
  time += dt;
  if (lift) {
    run_lift(*this, dt);  // A level with a lift has no door but the lift's.
  } else {
    for (Door& door : doors) run_door(scenery, door, dt, actors);
  }
  for (const Vehicle& vehicle : vehicles) run_vehicle(scenery, vehicle, dt);
  if (train) run_train(scenery, *train, time, dt);
}

bool Level::lift_is_open_at(int stop) const {
  return lift->progress == stop && (!lift->door || doors[*lift->door].open == 1);
}

bool Level::is_shut(const Room& room) const {
  return std::ranges::all_of(room.doors, [&](int door) { return doors[door].open == 0; });
}

}  // namespace soak
