// Simulated play: paths made in code, and takes of them.
#pragma once
#include <functional>
#include <vector>

#include "files/take.hpp"

namespace auteur {

/// An actor at each time in seconds. Nothing while it is absent.
using Route = std::function<std::optional<Body>(double)>;

/// Stands still.
Route standing(const Body& body);

/// Travels from `start` at a steady `velocity`, without turning.
Route straight(const Body& start, const Vec3& velocity);

/// Goes from one waypoint to the next at `speed`, facing the way it goes, and stays at the last. Corners are sharp,
/// unless `rounding` gives the seconds that each turn takes. A rounded turn passes inside its waypoint.
Route through(std::vector<Vec3> waypoints, double speed, double rounding = 0);

/// The length of the path through the waypoints, in metres.
double path_length(const std::vector<Vec3>& waypoints);

/// `rate` samples a second, from 0 to `seconds`, for Take::add.
std::vector<Sample> sampled(const Route& route, double seconds, double rate = 60);

/// A take of one actor, named "hero".
Take take_of(const Route& route, double seconds, double rate = 60);

}  // namespace auteur
