#pragma once
#include "directors/follow/chase_heading.hpp"
#include "directors/tracking/actor_group.hpp"
#include "settings/restyling.hpp"
#include "stage/game_clock.hpp"

namespace auteur {

/// Steers a camera behind something that drives or flies. Its lengths all come from the subject's box.
class ChaseRig {
 public:
  ChaseRig(ActorId subject, const ChaseStyle& style) : style_("chase", style), subject_{.actor = subject} {}

  void set_style(const ChaseStyle& style) { style_.aim_at(style); }
  /// Makes a shot of the subject alone into a chase. Until the subject first appears, it leaves the shot free.
  void steer(const Stage& stage, const Camera& camera, Step step, Shot& shot);

 private:
  void chase(const Actor& actor, const Camera& camera, const Shot& shot, Step step, bool afresh);
  [[nodiscard]] double widened_fov(const Lens& lens) const;
  [[nodiscard]] double braking_to_stay_behind(const dvec3& velocity, double closest) const;
  void smooth(const dvec3& velocity, double range, double dt);

  Eased<ChaseStyle> style_;
  GameClock clock_;
  TrackedActor subject_;
  ChaseHeading heading_;
  Governor governor_;
  Spring3 bump_;              // The line from the subject to where it would be on a smoothed path.
  dvec3 velocity_{};          // The subject's velocity in the last update, in metres a real second.
  dvec3 eye_{};               // Where the rig last wanted the camera.
  std::optional<Pose> pose_;  // The last pose, in our conventions.
  bool is_fresh_ = true;      // Whether the subject has yet to take a step since the rig started.
  double widened_ = 0;        // The degrees that speed adds to the field of view.
};

}  // namespace auteur
