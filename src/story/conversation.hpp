// Whom an audience wants to watch in a conversation, and when. The timings follow how feature films cut their dialogue.
#pragma once
#include <set>

#include "auteur/shot.hpp"
#include "auteur/take.hpp"
#include "picture/picture.hpp"

namespace auteur {

/// The seconds of silence that are still part of a conversation.
inline constexpr double longest_silence = 10;

/// The metres within which people are filmed as one group.
inline constexpr double earshot = 4.5;

/// Whether an actor stays put, so that a camera can be locked off on it.
inline bool is_settled(const ActorState& state) { return length(level_part(state.velocity)) < 0.4 * state.scale; }
inline bool are_together(const ActorState& one, const ActorState& other) {
  return distance(one.head, other.head) < earshot * one.scale;
}

/// Whether an actor's head has moved so far from its `mark` that a conversation's set-ups are planned again.
inline bool has_left(const dvec3& mark, const ActorState& state) {
  constexpr double restless = 0.45;  // m
  return distance(mark, state.head) >= restless * state.scale;
}

/// Those who are filmed together, as indices into the actors.
using Group = Few<int, Shot::max_subjects>;

/// Someone who speaks or is spoken to in a conversation.
struct Talker {
  int index = 0;           ///< Its index among the actors.
  bool has_a_part = true;  ///< Whether it has a part in the lines about now.
};

/// Returns the talkers who stay put with either party to a line. A party is -1 if it is absent. One who stands apart,
/// perhaps in the next room, is among them only while it has a part in the lines.
Group group_round(std::span<const ActorState> actors, std::span<const Talker> talkers, int one, int other);

/// The entrances and exits of those who speak, found from how they walk. They are in order of start.
std::vector<Event> comings_and_goings(const Take& take, const std::set<std::size_t>& talkers, double from, double to);

/// Returns the index of whoever an actor's head points at, or -1 if it points at nobody.
int looked_at(std::span<const ActorState> actors, int index);

/// How one line is watched. The same line and seed always give the same timing.
class LineTiming {
 public:
  /// A line may have no end in sight.
  LineTiming(const Event& line, std::uint64_t seed);

  /// When the audience turns to the speaker: before the first word, on it, or after it.
  [[nodiscard]] double cue() const { return cue_; }
  /// Whether the audience would rather see how the listener takes it. That goes on into the pause that follows.
  [[nodiscard]] bool favours_listener(double time) const;

 private:
  double start_, cue_, reaction_;
  double period_ = 0;  // A long speech turns to its listener this often.
};

/// The seconds for which a scene goes wide now and then, to remind the audience where everyone is.
inline constexpr double breather_length = 3;

/// When a line goes wide, if it does, given the time of the last wide shot. That is at the start of the first line
/// after it falls due, or within a speech that would make it long overdue.
inline std::optional<double> breather_in(double start, double end, double last_wide) {
  constexpr double due = 24, overdue = 30;  // s
  if (start > last_wide + due) return start;
  return end > last_wide + overdue + breather_length ? std::optional(last_wide + overdue) : std::nullopt;
}

/// How far a scene has built, from 0 to 1, after so many seconds of so many. The camera moves closer as it does. A line
/// that the audience should feel strongly is a height of its own.
inline double tension_after(double seconds, double length, double involvement) {
  return std::clamp(std::max(seconds / std::max(length, 30.0), 2 * involvement - 1), 0.0, 1.0);
}

}  // namespace auteur
