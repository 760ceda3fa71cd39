#pragma once
#include <utility>

#include "camera/steered/rehearsal.hpp"

namespace auteur {

/// Corrects the place of a steered camera. It shortens the arm from the subject to the steered pose, and slides it
/// across the frame, ahead of the surfaces that the subject's and the stick's motion will bring into it.
class Arm {
 public:
  /// Starts with no slide, at this length or the steered pose's own, whichever is less.
  void begin(const ArmPosture& posture, float length = no_bound);
  /// After `begin`: goes straight to the best place that it can find, for a cut.
  void snap(Probe& probe, const ArmForecast& forecast);

  /// One tick.
  void plan(Probe& probe, const ArmForecast& forecast, std::uint64_t tick);
  /// Forgets its plan, so that the arm eases back to the steered pose.
  void relax();
  /// Keeps the arm from growing for a moment, since the eye has met something.
  void hold();
  /// One update of `dt` real seconds.
  void advance(const ArmPosture& posture, const Motion& motion, double dt, float tempo);

  /// By how much the last plan shortened the arm at a stroke, since nothing else would bring the subject back.
  float take_jump() { return std::exchange(jump_, 0.F); }
  /// The eye's place, from the pivot.
  [[nodiscard]] vec3 end(const ArmPosture& posture) const { return slide_.direction(posture) * length_; }
  /// Whether the eye is at the steered pose itself.
  [[nodiscard]] bool is_idle() const { return length_ == full_ && slide_.value == vec2(0); }
  /// Its length, as a share of the steered pose's own.
  [[nodiscard]] float extension() const { return length_ < full_ ? length_ / full_ : 1; }
  [[nodiscard]] const Rehearsal& chosen() const { return chosen_; }
  [[nodiscard]] const auto& rivals() const { return rivals_; }

 private:
  /// A length that the arm must be down to, so many of its seconds from now.
  struct Limit {
    float seconds = 0, length = no_bound;
  };

  void choose(Probe& probe, const ArmForecast& forecast, const ArmStart& start, std::uint64_t tick);
  void look_for_snags(Probe& probe, const ArmForecast& forecast);
  void keep_hold(bool is_limited, float dt, float tempo);
  [[nodiscard]] float wanted_rate(float return_time, float shortest, float step) const;

  Rehearsal chosen_;
  Few<Ahead<vec3>, 8> rivals_;
  Ahead<Limit> limits_{};
  Limit snag_;  // For something in the eye's own path that the arm's rays passed by.
  Slide slide_;
  float full_ = 0;     // The steered pose's own length.
  float framing_ = 0;  // The shortest length that shows the whole subject.
  float length_ = 0, rate_ = 0;
  float hold_ = 0;               // s before the arm may grow beyond the framing length again.
  float since_pull_ = no_bound;  // Real seconds.
  bool is_pumping_ = false;      // Whether the last pull came soon after the one before, as beside a row of pillars.
  float jump_ = 0;
  int still_ticks_ = 0;
};

}  // namespace auteur
