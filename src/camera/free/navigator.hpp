#pragma once
#include "camera/free/planner.hpp"
#include "camera/journey.hpp"
#include "camera/state.hpp"
#include "search/scout.hpp"

namespace auteur {

/// Guides moves that are too long for a rollout: a blend to a subject behind a wall, a place to hide a subject from, or
/// the way back to one that is out of sight. It scouts for a good place, over several ticks, and then makes a journey
/// there.
class Navigator {
 public:
  enum class Errand { none, blend, seek, hide };

  /// Only a blend takes over from another errand.
  void set_out(const Random& random, Errand errand);
  void stop() { errand_ = Errand::none; }
  /// Moves what it remembers along with the lift or vehicle that carries the camera.
  void carry(const dvec3& by) { journey_.carry(by); }

  [[nodiscard]] Errand errand() const { return errand_; }

  /// One tick: gives the request a guide, if the level is between the camera and where it should be. Returns whether
  /// an errand is under way.
  bool find_the_way(const Update& update, CameraState& state, Rig& rig, PlanRequest& request);

 private:
  struct Guidance {
    std::optional<Course> course;
    bool no_path = false;
  };

  Guidance guide(Probe& probe, const Objective& objective, const Rig& rig, const Random& random);

  Errand errand_ = Errand::none;
  bool scouted_ = false;
  int ticks_ = 0, ticks_astray_ = 0;
  Scout scout_;
  Journey journey_;
};

}  // namespace auteur
