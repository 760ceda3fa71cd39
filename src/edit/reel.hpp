// A stretch of the take, sampled about ten times a second: who is there, and what ought to be seen.
#pragma once
#include "edit/production.hpp"
#include "grammar/cuts.hpp"

namespace auteur {

/// An event's claim to be shown. Its actors are indices into the instant's actors.
struct Claim {
  int subject = 0, target = -1;
  float importance = 0;  ///< Less just before the event and just after it.
  float climax = 0;      ///< The weight of the event's decisive moment, while that is near.
  const Event* event = nullptr;
};

struct Instant {
  /// Returns -1 if the actor is absent.
  [[nodiscard]] int find(std::size_t actor) const;

  std::vector<ActorState> actors;
  std::vector<Claim> claims{};   ///< The weightiest few, in order.
  std::vector<Parties> lines{};  ///< The parties of the events about now.
  std::vector<int> company{};    ///< While someone joins a scene: all who are in it.
  float hold = 0;                ///< The weight of the decisive moment that a cut now would spoil.
};

class Reel {
 public:
  /// The production must outlive it.
  Reel(const Production& of, FrameSpan span);

  /// The first frame of a step. The last step also takes the frames that are left over.
  [[nodiscard]] std::ptrdiff_t frame_of(int step) const {
    return step < steps ? frames.first + step * production.stride() : frames.end;
  }
  [[nodiscard]] double time_of(int step) const { return production.time_of(frame_of(step)); }
  [[nodiscard]] int steps_in(double seconds) const { return static_cast<int>(std::ceil(seconds / interval - 1e-6)); }
  /// The step whose start is nearest to a time of the take, from 0 to `steps`.
  [[nodiscard]] int step_at(double time) const {
    return static_cast<int>(std::clamp<double>(std::round((time - time_of(0)) / interval), 0, steps));
  }

  const Production& production;
  FrameSpan frames;
  int steps;
  double interval;                ///< The seconds in a step.
  std::vector<Instant> instants;  ///< At the start of each step, and at the end of the last.
};

}  // namespace auteur
