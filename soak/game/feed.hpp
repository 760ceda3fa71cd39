#pragma once
#include <array>
#include <memory>
#include <string_view>

#include "auteur/director.hpp"
#include "check/checker.hpp"
#include "game/cast.hpp"

namespace soak {

inline constexpr auto director_names =
    std::to_array<std::string_view>({"follow", "orbit", "shoulder", "lock-on", "first-person", "assist", "dolly",
                                     "tripod", "rail", "locked-off", "hints", "adaptive", "live", "sentence"});

/// A director, with the part of a game that drives it.
class Feed {
 public:
  virtual ~Feed() = default;
  virtual auteur::Director& director() = 0;
  /// Makes the game's calls of one frame, while it is on air.
  virtual void drive(double /*dt*/, auteur::Input& /*input*/) {}

  bool first_person = false;
  std::optional<DollyMount> mount;
};

/// Sets up the named director for the cast as it stands. Returns null if a designer would have nowhere to put it.
std::unique_ptr<Feed> make_feed(std::string_view name, const Level& level, const Cast& cast, Dice& dice);

}  // namespace soak
