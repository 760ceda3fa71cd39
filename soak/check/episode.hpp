#pragma once
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/feed.hpp"

namespace soak {

inline constexpr double episode_seconds = 60;
inline constexpr auto cut_names = std::to_array<std::string_view>({"none", "new_shot", "teleport", "lost", "safety"});

/// What happened while one director was on air.
struct Tally {
  double seconds = 0;
  std::array<std::int64_t, fault_names.size()> faults{};
  std::array<std::int64_t, cut_names.size()> cuts{};
  std::int64_t unsafe = 0, close = 0;  ///< These count frames.

  Tally& operator+=(const Tally& other);
  bool operator==(const Tally&) const = default;
};

struct Outcome {
  std::array<Tally, director_names.size()> tallies{};
  /// A line on the first fault of each kind under each director.
  std::vector<std::pair<Fault, std::string>> notes;
};

struct Episode {
  std::uint64_t seed = 0;
  int number = 0;
  std::optional<int> director{};  ///< An index into `director_names`, to play that one alone.
  bool trace = false;             ///< Prints the level and every frame.
};

/// The same build and Episode give the same Outcome.
Outcome play(const Episode& episode);

}  // namespace soak
