// What the level has lately said to the planner, which asks nearly the same of it from one tick to the next.
#pragma once
#include <array>
#include <limits>

#include "world/probe.hpp"

namespace auteur {

/// Answers a query as a recent one was answered, if both its ends are within `slack` metres of that one's, and
/// otherwise asks the probe. The answers are only good enough to choose a course: safety never rests on them.
class RecentAnswers {
 public:
  enum class Question { travel, sight, room };

  /// Begins a tick, whose queries are relative to `origin`, and forgets the oldest tick's answers.
  void begin_tick(const dvec3& origin);
  /// Moves the answers along with the lift or vehicle that carries the camera.
  void carry(const dvec3& by) { origin_ += by; }

  /// Whether the line is blocked or, for `room`, whether the sphere of `clearance` at its start is touched.
  static bool ask(Probe& probe, Question question, const vec3& from, const vec3& to);
  /// The same, from memory if it can be.
  bool is_blocked(Probe& probe, Question question, const vec3& from, const vec3& to, float slack);

 private:
  static constexpr int capacity = 64;
  using Column = std::array<float, capacity>;

  // The answers to one kind of question, in a ring. It is kept in columns, so that several are compared at once.
  struct Ring {
    Ring() { strictness.fill(std::numeric_limits<float>::infinity()); }

    std::array<Column, 3> from{}, to{};
    Column strictness{};  // The factor on an answer's squared distance. It is infinite once the answer is forgotten.
    std::array<int, capacity> tick{};
    int next = 0;
  };

  std::array<Ring, 3> rings_{};
  dvec3 origin_{};
  int tick_ = 0;
};

}  // namespace auteur
