// What the preview draws for a fight, since a take holds no weapons and no deaths.
#pragma once
#include "auteur/world.hpp"
#include "preview/drawn_actors.hpp"

namespace auteur {

/// Adds a streak in the attacker's colour for each blow of the take's events that is under way, and a falling body for
/// each actor who has just left the stage as the target of a decisive one. It falls to the floor of `level`.
void add_blows(const Take& take, double time, const World& level, std::vector<DrawnActor>& drawn);

}  // namespace auteur
