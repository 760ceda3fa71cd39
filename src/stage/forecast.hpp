// Where an actor will be if it carries on: along walls, up and down the ground, and off ledges.
#pragma once
#include "stage/actor_forecast.hpp"
#include "world/probe.hpp"

namespace auteur {

/// How an actor is moving, in the game's seconds.
struct Momentum {
  vec3 velocity{};
  float turn_rate = 0;  ///< Of its direction of travel, in radians a second.
  float gravity = 0;    ///< m/s², once nothing is under it.
  bool grounded = false;
};

/// Whether there is ground just under the actor. One query.
bool stands_on_ground(Probe& probe, const ActorForecast& forecast);

/// Fills `forecast.feet` from its first entry, at `interval` seconds a step, in at most `queries` queries.
void forecast_path(Probe& probe, ActorForecast& forecast, Momentum momentum, float interval, int queries);

/// Adds the places to each side of a forecast path that the actor could dodge to, as far as the probe can pay.
void forecast_swerves(Probe& probe, ActorForecast& forecast, int queries);

}  // namespace auteur
