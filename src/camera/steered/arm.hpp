#pragma once
#include <utility>

#include "camera/steered/rehearsal.hpp"

namespace auteur {

/// Corrects the place of a steered camera. It shortens the arm from the subject to the steered pose, and slides it
/// across the frame, ahead of the surfaces that the subject's and the stick's motion will bring into it.
class Arm {
 public:
  /// Starts with no slide, at this length or the steered pose's own, whichever is less.
  void begin(const Posture& posture, float length);

  /// One tick. The outlook's own slide, length, rate and reach are filled in here. `slides` allows sliding.
  void plan(Probe& probe, Outlook& outlook, bool slides, std::uint64_t tick);
  /// Forgets its plan, so that the arm eases back to the steered pose.
  void relax();
  /// Goes straight to where its plan would take it, for a cut.
  void snap(Probe& probe, Outlook& outlook, bool slides);

  /// One update. Returns the eye's place, from the pivot.
  vec3 advance(const Posture& posture, const Motion& motion, double dt);
  /// By how much the last plan shortened the arm at a stroke, since nothing else would bring the subject back.
  float take_jump() { return std::exchange(jump_, 0.F); }

  /// Whether the eye is at the steered pose itself.
  [[nodiscard]] bool is_idle() const { return length_ == full_ && slide_.value == vec2(0); }
  /// Its length, as a share of the steered pose's own.
  [[nodiscard]] float extension() const { return length_ < full_ ? length_ / full_ : 1; }
  [[nodiscard]] const Rehearsal& chosen() const { return chosen_; }
  [[nodiscard]] const auto& rivals() const { return rivals_; }

 private:
  /// A length that the arm must be down to, so many seconds from now.
  struct Limit {
    float seconds = 0, length = no_bound;
  };

  void choose(Probe& probe, const Outlook& outlook, bool slides, std::uint64_t tick);
  void look_for_snags(Probe& probe, const Outlook& outlook);

  Rehearsal chosen_;
  Few<Ahead<vec3>, 8> rivals_;
  Ahead<Limit> limits_{};
  Limit snag_;  // For something in the eye's own path that the arm's rays passed by.
  Slide slide_;
  float framing_ = 0;  // The shortest length that shows the whole subject.
  float full_ = 0, length_ = 0, rate_ = 0;
  float hold_ = 0;  // s before the arm may grow again.
  float jump_ = 0;
};

}  // namespace auteur
