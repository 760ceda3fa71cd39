// Where to put a camera that stands, glides in a straight line, or rides a track beside its subject, for the action
// that is known to come.
#pragma once
#include "geometry/random.hpp"
#include "replay/curves.hpp"
#include "replay/reel.hpp"

namespace auteur {

/// One actor over some steps of a reel, in one unbroken run of its path.
struct Assignment {
  std::size_t actor = 0;
  int run = 0;
  int first = 0, end = 0;            ///< The steps to film.
  int main_first = 0, main_end = 0;  ///< Those of them to place the camera for.
};

/// A subject's path, with every bend eased.
struct DollyTrack {
  [[nodiscard]] dvec3 at(double time) const {
    const double place = (time - start) / interval;
    return {spline_at(axes[0], place), spline_at(axes[1], place), spline_at(axes[2], place)};
  }

  double start = 0, interval = 0;  ///< s.
  std::array<Curve, 3> axes{};
};

struct Stand {
  [[nodiscard]] dvec3 eye(double time) const { return place + (track ? track->at(time) : velocity * (time - moment)); }
  [[nodiscard]] const char* name() const { return track ? "track" : velocity == dvec3(0) ? "stand" : "glide"; }

  dvec3 place{}, velocity{};
  double moment = 0;
  std::shared_ptr<const DollyTrack> track{};  ///< `place` is then measured from it.
};

/// Overlapping spans of several lengths for those who matter most in each. Every step is in at least one, if anyone is
/// ever present.
std::vector<Assignment> assignments_for(const Reel& reel);

/// The best few, each from a different side. They keep clear of the level. None if there is no room anywhere.
std::vector<Stand> scout_stands(const Reel& reel, const Assignment& assignment, Random& random);

/// The same on a track, near and in front: only there can a subject that runs be held close.
std::vector<Stand> scout_tracks(const Reel& reel, const Assignment& assignment, Random& random);

/// The assignment's actor at a step. Null while it is not in that run.
const SampledActor* lead_at(const Reel& reel, const Assignment& assignment, int step);

/// How much another actor is wanted in the same picture as the lead.
float worth_beside(const Instant& instant, int lead, int other);

}  // namespace auteur
