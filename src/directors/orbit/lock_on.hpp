// Where the orbit looks, and how far it moves, to show a target together with its subject.
#pragma once
#include "directors/tracking/actor_group.hpp"
#include "geometry/projection.hpp"

namespace auteur {

/// The orbit as the player has set it.
struct OrbitStance {
  dvec3 pivot;            ///< The point that the camera circles.
  double yaw, elevation;  ///< Radians.
  double range;           ///< Metres from the pivot to the eye.
  double half_height;     ///< Half the frame's height, one metre in front of the lens.
};

class LockOn {
 public:
  /// Replaces any other target, which fades out.
  void aim_at(ActorId actor);
  void release() { targets_.dismiss(); }
  void observe(const Roster& roster, double time, double settle_time, Step step, double scale) {
    targets_.observe(roster, time, settle_time, step, scale);
  }
  /// Ends every fade.
  void snap() { targets_.snap(); }

  /// Null while there is none on the stage.
  [[nodiscard]] const TrackedActor* target() const;
  /// Returns the least move of `view`, right, up and back, that holds the subject and the targets without a turn.
  /// As far as they allow, it goes `aside` to the right, and keeps the eye above the height of `lowest_eye`.
  [[nodiscard]] dvec3 room(const Projection& view, const TrackedActor& subject, double aside, double lowest_eye) const;

 private:
  ActorGroup targets_;  // One, and any that it has replaced and are fading out.
};

/// Returns the yaw and elevation that show `target` beyond `subject`, for a turn that will trail them by `lag` seconds.
dvec2 angles_to_hold(const TrackedActor& subject, const TrackedActor& target, const OrbitStance& stance, double lag);

/// Returns the yaw and elevation with which `subject`, now looking along `yaw`, looks straight at `target`.
dvec2 angles_to_face(const TrackedActor& subject, const TrackedActor& target, double yaw);

}  // namespace auteur
