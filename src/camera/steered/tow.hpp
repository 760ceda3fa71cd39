#pragma once
#include "camera/journey.hpp"
#include "camera/state.hpp"

namespace auteur {

/// Takes the eye to where the arm wants it. Mostly it is there already. When that place jumps or jolts, the eye
/// catches up within the limit on acceleration, and goes round whatever lies between.
class Tow {
 public:
  /// The places of one update.
  struct Lead {
    dvec3 steered;  ///< The steered pose's own place. Its motion is the player's, and is never limited.
    dvec3 target;   ///< Where the arm wants the eye.
    dvec3 pivot;  ///< Where the arm starts.
    dvec3 jump{};   ///< The part of the target's step that was made at a stroke.
  };

  /// Starts at a cut or a flick, after which the eye moves as its target does.
  void begin(const Lead& lead, const dvec3& eye);
  /// Starts from an eye that is in motion. `frequency` is that of a blend that closes the gap, in radians a second, or
  /// 0 to close it as soon as can be.
  void join(const Lead& lead, const dvec3& eye, double frequency);
  /// Returns where the eye should be at the end of this update.
  dvec3 follow(const Frame& frame, const CameraState& state, const Lead& lead, bool is_tick);
  /// The eye was put this far from where it was wanted.
  void give_way(const dvec3& by) { eye_ += by; }

  /// The seconds for which a surface has stood between the eye and its target.
  [[nodiscard]] double cut_off_for() const { return cut_off_for_; }
  /// The seconds for which the eye has been short of its target, and has hardly moved.
  [[nodiscard]] double stuck_for() const { return stuck_for_; }
  /// Whether the search for a way round that surface has failed.
  [[nodiscard]] bool has_no_path() const { return no_path_; }
  /// The distance from the eye to its target.
  [[nodiscard]] double gap() const { return distance(eye_, target_); }
  [[nodiscard]] bool is_blending() const { return frequency_ > 0; }

 private:
  struct SightLine {
    dvec3 eye{}, pivot{};
  };

  bool retrace(Probe& probe, const Actor& lead, const vec3& goal);
  void find_the_way(const Frame& frame, const CameraState& state, const dvec3& target);
  [[nodiscard]] double closing_speed(double way, double acceleration, double dt) const;

  SightLine sighted_;  // The last along which the subject was in view.
  Journey journey_;
  std::optional<dvec3> waypoint_;
  double beyond_waypoint_ = 0;  // The length of the rest of the way.
  dvec3 eye_{}, target_{}, steered_{}, pivot_{};
  std::optional<dvec3> steered_velocity_;
  double frequency_ = 0, age_ = 0, cut_off_for_ = 0, stuck_for_ = 0;
  bool no_path_ = false, is_fresh_ = false;
};

}  // namespace auteur
