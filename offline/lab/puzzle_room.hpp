// A small room of things to notice, and simulated players in it.
#pragma once
#include <cstdint>

#include "files/hints.hpp"
#include "files/scene.hpp"
#include "files/take.hpp"

namespace auteur {

Scene puzzle_scene();

/// One player, and the hints that the game gives.
struct Playthrough {
  Take take;
  std::vector<TimedHint> hints;
};

/// Crosses the plate, goes to the lever, and then makes for the door.
Playthrough puzzle_solution();
/// Strolls at random, heedless of the hints, while each of four things matters in turn.
Playthrough puzzle_stroll(std::uint64_t seed, std::uint64_t run);

}  // namespace auteur
