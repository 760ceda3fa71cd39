// Where an actor will be if it carries on: along walls, up and down the ground, and off ledges.
#pragma once
#include "stage/figure.hpp"
#include "world/probe.hpp"

namespace auteur {

/// How a figure is moving, in the game's seconds.
struct Momentum {
  vec3 velocity{};
  float turn_rate = 0;  ///< Of its direction of travel, in radians a second.
  float gravity = 0;    ///< m/s², once nothing is under it.
  bool grounded = false;
};

/// Whether there is ground just under the figure. One query.
bool stands_on_ground(Probe& probe, const Figure& figure);

/// Fills `figure.feet` from its first entry, at `interval` seconds a step, in at most `queries` queries.
void forecast_path(Probe& probe, Figure& figure, Momentum momentum, float interval, int queries);

/// Adds the places to each side of a forecast path that the figure could dodge to, as far as the probe can pay.
void forecast_swerves(Probe& probe, Figure& figure, int queries);

}  // namespace auteur
