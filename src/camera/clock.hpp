#pragma once
#include "auteur/camera.hpp"
#include "stage/roster.hpp"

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
    const double before = game;
    game = std::clamp(game + step.game, roster.time, roster.time + roster.last_step);
    if (!rolling || game < roster.time + tick_tolerance * step.game) game = roster.time;
    game_step = rolling ? game - before : 0;
  }

  /// The number of the latest tick that the real clock has reached.
  [[nodiscard]] std::uint64_t due() const { return static_cast<std::uint64_t>(real / tick_interval + tick_tolerance); }

  double real = 0;
  double game = 0;  ///< The stage's time, or up to one of its steps later if it is advanced less often than the camera.
  double game_step = 0;    ///< How far `game` moved in this update.
  float pace = 1;          ///< Game seconds in a real second.
  std::uint64_t tick = 0;  ///< The last tick for which a plan was made.
};

}  // namespace auteur
