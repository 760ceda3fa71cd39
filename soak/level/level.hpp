// A level: its blocks, where its actors may walk, and the machines that move its parts.
#pragma once
#include <optional>
#include <span>
#include <vector>

#include "level/dice.hpp"
#include "level/scenery.hpp"

namespace soak {

/// An actor's size, in metres. The walls are kept a little farther off than the radius that the Stage is told.
inline constexpr double body_height = 1.75, body_radius = 0.25, wall_gap = 0.3;

/// A straight way from one zone to another. Each end is on its own zone's mover.
struct Passage {
  int zone;  ///< Where it leads.
  Vec3 start, end;
  std::optional<int> stop{};  ///< The floor at which the lift must stand open, if it leads into or out of that.
};

/// A rectangle of floor on which actors wander.
struct Zone {
  Vec3 centre, half;
  int mover = ground;
  std::vector<Passage> passages{};
};

/// A space that nothing can enter or leave while all of its doors are shut.
struct Room {
  const char* name;
  Vec3 centre, half;
  int mover = ground;
  std::vector<int> doors{};
};

/// It opens for anyone near, shuts behind them, and stops short of touching them. Its leaf lies along its own X.
struct Door {
  int mover, block;
  Placement shut;  ///< Where its hinge is.
  double width;
  bool swings;
  double seconds;   ///< The time that it takes to open.
  double open = 0;  ///< From 0 to 1.
  double side = 1;  ///< Which way it swings.
};

struct Lift {
  int mover;
  double rise, seconds;       ///< The height of the upper floor, and the time that the ride takes.
  std::optional<int> door{};  ///< An open platform has none.
  int called_to = 0;          ///< The floor, 0 or 1.
  double progress = 0;        ///< From 0 at the lower floor to 1 at the upper.
};

/// It drives along X, and starts again when it is far away.
struct Vehicle {
  int mover;
  double velocity;
};

struct Train {
  int mover;
  double top_speed;
  double slowing;    ///< The share of that speed that it loses and regains, twice a minute.
  double curvature;  ///< Radians that it turns in a metre.
};

struct Level {
  /// Moves the machines on, among actors whose feet are at these places.
  void advance(double dt, std::span<const Vec3> actors);
  [[nodiscard]] bool lift_is_open_at(int stop) const;
  [[nodiscard]] bool is_shut(const Room& room) const;

  const char* name = "";
  Scenery scenery;
  std::vector<Zone> zones;
  std::vector<Room> rooms;
  std::vector<Door> doors;
  std::vector<Vehicle> vehicles;
  std::optional<Lift> lift;
  std::optional<Train> train;
  double time = 0;
};

/// Vehicles drive this many metres to either side of the origin.
inline constexpr double road_reach = 120;

/// A house, a yard, a tower with stairs and a lift, a street or a carriage.
Level generate_level(Dice& dice);

}  // namespace soak
