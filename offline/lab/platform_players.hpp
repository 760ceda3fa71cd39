// Simulated players, who look and move the camera like the clusters of Burelli 2012, table 8.2. They are not people.
#pragma once
#include <cstdint>

#include "lab/platform_level.hpp"
#include "learning/attention.hpp"

namespace auteur {

/// What a player was made to do in one stay. No log tells it.
struct PlantedKind {
  std::string_view player;     ///< "careful", "hunter" or "runner".
  std::string_view behaviour;  ///< The cluster, such as "slow avatar". Now and then, it is another kind of player's.
};

struct SimulatedPlayer {
  PlaySession session;
  std::vector<PlantedKind> planted;  ///< One for each stay.
};

/// The player of this index, from 0, who is the same however many others there are.
SimulatedPlayer simulate_player(const PlatformLevel& level, std::uint64_t seed, int index);

struct SimulatedRecords {
  AttentionLog log;
  std::vector<PlantedKind> planted;  ///< One for each record.
};

/// What `auteur attention` makes of the logs of `auteur lab platform`: 15 records a player.
SimulatedRecords simulated_records(std::uint64_t seed, int players, bool with_gaze = true);

}  // namespace auteur
