#pragma once
#include "auteur/camera.hpp"
#include "stage/game_clock.hpp"

namespace auteur {

/// Search and planning run this often, in real seconds, whatever the frame rate.
inline constexpr double tick_interval = 1.0 / 30;

/// The share of a tick by which a frame may fall short of it, through rounding, and still run it.
inline constexpr double tick_tolerance = 1e-4;

/// A camera's two clocks.
struct Clock {
  /// A camera that is not yet `rolling` takes the stage's time as it is.
  void advance(const Roster& roster, Step step, bool rolling) {
    constexpr double fastest_pace = 50;
    if (step.real > 0) pace = static_cast<float>(std::min(step.game / step.real, fastest_pace));
    real += step.real;
    game.advance(roster, step.game, rolling);
  }

  /// The number of the latest tick that the real clock has reached.
  [[nodiscard]] std::uint64_t due() const { return static_cast<std::uint64_t>(real / tick_interval + tick_tolerance); }

  double real = 0;
  GameClock game;
  float pace = 1;          ///< Game seconds in a real second.
  std::uint64_t tick = 0;  ///< The last tick for which a plan was made.
};

}  // namespace auteur
