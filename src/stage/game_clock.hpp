#pragma once
#include <algorithm>

#include "stage/roster.hpp"

namespace auteur {

/// The game's time at a frame. It is the stage's time, or up to one of the stage's steps later when frames come more
/// often than the stage is advanced.
class GameClock {
 public:
  /// Moves on by `game_dt` seconds. A clock that does not `continue_on` takes the stage's time as it is.
  void advance(const Roster& roster, double game_dt, bool continue_on) {
    const double before = time_;
    time_ = std::clamp(time_ + game_dt, roster.time, roster.time + roster.last_step);
    if (!continue_on || time_ < roster.time + rounding * game_dt) time_ = roster.time;
    step_ = continue_on ? time_ - before : 0;
    started_ = true;
  }

  /// Advances the clock of a director, which may have missed frames. Returns false at the first call, and when the
  /// game has run on since the last one, which means that the director has been off air.
  bool keep_up(const Roster& roster, double game_dt) {
    const bool continues = started_ && roster.time <= time_ + game_dt + roster.last_step + rounding;
    advance(roster, game_dt, continues);
    return continues;
  }

  [[nodiscard]] double time() const { return time_; }
  /// How far the last call moved the time on.
  [[nodiscard]] double step() const { return step_; }

 private:
  static constexpr double rounding = 1e-4;  // The share of a step that is put down to rounding.

  double time_ = 0, step_ = 0;
  bool started_ = false;
};

}  // namespace auteur
