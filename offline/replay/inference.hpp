// A story for a take that came without one.
#pragma once
#include <vector>

#include "auteur/world.hpp"
#include "files/take.hpp"

namespace auteur {

class MovingSet;

/// Who chases, approaches, faces or talks to whom, in sight of each other, and else who moves. In order of start.
std::vector<Event> infer_events(const World& world, const TakePlayer& player, const MovingSet* set = nullptr);

}  // namespace auteur
