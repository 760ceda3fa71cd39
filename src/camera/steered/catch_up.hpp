#pragma once
#include "camera/steered/detour.hpp"

namespace auteur {

/// Takes the eye to where the arm wants it. Mostly it is there already. When that place jumps or jolts, the eye
/// catches up within the limit on acceleration, and goes round whatever lies between.
class CatchUp {
 public:
  /// The places of one update.
  struct Places {
    dvec3 steered{};  ///< The steered pose's own. Its motion is the player's, and is never limited.
    dvec3 target{};   ///< Where the arm wants the eye.
    dvec3 pivot{};    ///< Where the arm starts.
  };

  /// Starts at a cut or a flick, after which the eye moves as its target does.
  void begin(const Places& places, const dvec3& eye);
  /// Starts from an eye that is in motion. `frequency` is that of a blend that closes the gap, in radians a second, or
  /// 0 to close it as soon as can be.
  void join(const Places& places, const dvec3& eye, double frequency);
  /// Returns where the eye should be at the end of this update. `jump` is the part of the target's step that was made
  /// at a stroke.
  dvec3 follow(const Update& update, const CameraState& state, const Places& places, const dvec3& jump);
  /// The eye was put this far from where it was wanted.
  void give_way(const dvec3& by) {
    eye_ += by;
    is_pressed_ = true;
  }

  /// The distance from the eye to its target.
  [[nodiscard]] double gap() const { return distance(eye_, last_.target); }
  /// The seconds for which the level has kept the eye from its target.
  [[nodiscard]] double cut_off_for() const { return cut_off_for_; }
  /// The seconds for which it has also hardly moved.
  [[nodiscard]] double stuck_for() const { return stuck_for_; }
  /// Whether the search for a way round has failed, or is taking too long to be of use.
  [[nodiscard]] bool has_no_path() const;
  [[nodiscard]] bool is_blending() const { return frequency_ > 0; }

 private:
  void find_the_way(const Update& update, const CameraState& state, const Places& places, double gap);
  [[nodiscard]] dvec3 wanted_velocity(const dvec3& target_velocity, const dvec3& gap, double limit, double dt) const;

  Detour detour_;
  Places last_;
  dvec3 eye_{};
  std::optional<dvec3> steered_velocity_;
  double frequency_ = 0, age_ = 0;
  double cut_off_for_ = 0, stuck_for_ = 0;
  bool is_pressed_ = false;  // Whether the guard has moved the eye since its target last moved.
  bool is_fresh_ = false;    // Whether the eye has no velocity of its own yet.
};

}  // namespace auteur
