// How good a camera track is, judged from the track alone.
#pragma once
#include <span>

#include "auteur/shot.hpp"
#include "auteur/world.hpp"
#include "files/take.hpp"
#include "files/track.hpp"

namespace auteur {

/// The figures of a camera that follows one actor. Those of motion are meant for 60 frames a second.
struct Measures {
  double through_walls = 0;   ///< Steps that cross a surface, cuts aside.
  double clipped_frames = 0;  ///< Frames with a surface within 0.1 m of the eye.
  /// Frames in which velocity changes by over 5 m/s, or turn rate by over 90 degrees a second. A run of them counts
  /// once each half second.
  double jolts_per_min = 0;
  double accel_rms = 0;       ///< m/s².
  double turn_deg_per_s = 0;  ///< The mean.
  double wobbles_per_s = 0;   ///< Reversals of pan, tilt, roll or travel along an axis, whichever has most.
  double framed_pct = 0;      ///< Two thirds of the subject is in view, at 15 to 100% of the frame's height.
  double lost_pct = 0;        ///< Under a fifth is in view, or the camera is within 0.5 m of it.
  double ahead_pct = 0;       ///< The camera looks within 60 degrees of where it faces, and of level.
  double off_centre_pct = 0;  ///< Its head is beyond 0.7 in screen x or 0.9 in y.
  double median_range_m = 0;  ///< From the eye to its chest.
  double cuts_per_min = 0;    ///< Those that no teleport or return explains.
};

/// Measures a 16:9 track from the first frame in which the actor is present.
Measures measure(const Track& track, const World& world, const Take& take, std::size_t actor);

/// The mean of each figure.
Measures mean_of(std::span<const Measures> runs);

/// Picture::whole_share_of, for a body that is alone in the level.
double share_in_view(const World& world, const Pose& pose, const Lens& lens, const Body& body);

/// The angle of the turn from one rotation to another.
double degrees_between(const Quat& from, const Quat& to);

}  // namespace auteur
