// What the level has lately said to the planner, which asks nearly the same of it from one tick to the next.
#pragma once
#include <array>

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
  static constexpr int capacity = 96;

  struct Answer {
    vec3 from{}, to{};
    int tick = 0;
    bool is_blocked = false;
  };
  // The answers to one kind of question, in a ring.
  struct Ring {
    std::array<Answer, capacity> answers{};
    int next = 0, count = 0;
  };

  std::array<Ring, 3> rings_{};
  dvec3 origin_{};
  int tick_ = 0;
};

}  // namespace auteur
