// A stretch of the take, sampled about ten times a second: who is there, and what ought to be seen.
#pragma once
#include "edit/production.hpp"
#include "grammar/coverage.hpp"
#include "grammar/cuts.hpp"

namespace auteur {

/// An event's claim to be shown. Its actors are indices into the instant's actors.
struct Claim {
  int subject = 0, target = -1;
  float importance = 0;  ///< Less just before the event and just after it.
  float climax = 0;      ///< The weight of the event's decisive moment, while that is near.
  const Event* event = nullptr;
  Inflection inflection{};
  std::optional<dvec3> fall{};  ///< Where the target was, if the decisive moment has just taken it off the stage.
};

/// What a conversation asks for at one instant. Its actors are indices into the instant's actors.
struct Talk {
  int on = 0;       ///< Whose face the audience wants to see: the speaker's, or the listener's.
  int toward = -1;  ///< The other of those two.
  float importance = 0;
  double frame = 0;  ///< The frame's height that is wanted at that face, in metres for a person.
  Inflection inflection;
  std::vector<int> group{};  ///< Those of the conversation who stay put.
};

struct Instant {
  /// Returns -1 if the actor is absent.
  [[nodiscard]] int find(std::size_t actor) const;
  /// Whether all that matters is a conversation, with its camera on someone who stays put.
  [[nodiscard]] bool is_covered() const {
    return talk && !is_interrupted() && std::ranges::count(talk->group, talk->on) > 0;
  }
  /// Whether something is happening that matters more than the conversation.
  [[nodiscard]] bool is_interrupted() const {
    return !claims.empty() && claims[0].event != nullptr && claims[0].importance > talk->importance / 2;
  }

  std::vector<ActorState> actors;
  std::vector<Claim> claims{};  ///< The weightiest few, in order. Lines of dialogue make none.
  Lines lines{};                ///< Those of the events about now.
  std::vector<int> company{};   ///< While someone joins a scene: all who are in it.
  std::optional<Talk> talk{};
  float hold = 0;  ///< The weight of the decisive moment that a cut now would spoil.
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

  /// The cost of a shot of each number of steps, up to a few times the pace.
  [[nodiscard]] std::vector<double> length_costs() const;

  const Production& production;
  FrameSpan frames;
  int steps;
  double interval;                ///< The seconds in a step.
  std::vector<Instant> instants;  ///< At the start of each step, and at the end of the last.
};

}  // namespace auteur
