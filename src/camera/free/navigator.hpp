#pragma once
#include "camera/free/lookout.hpp"
#include "camera/free/planner.hpp"
#include "camera/journey.hpp"
#include "camera/state.hpp"
#include "search/scout.hpp"

namespace auteur {

/// Guides moves that are too long for a rollout: a blend to a subject behind a wall, a place to hide a subject from,
/// the way back to one that is out of sight, or the way from a poor view to a better one. It scouts for a good place,
/// over several ticks, and then makes a journey there.
class Navigator {
 public:
  enum class Errand { none, blend, seek, hide, improve };

  /// Only a blend takes over from another errand.
  void set_out(const Random& random, Errand errand);
  /// Forgets its errand and its search, after a cut or for a new shot.
  void reset() {
    stop();
    lookout_ = {};
  }
  /// Moves what it remembers along with the lift or vehicle that carries the camera.
  void carry(const dvec3& by) { journey_.carry(by); }

  [[nodiscard]] Errand errand() const { return errand_; }

  /// One tick: gives the request a guide, if the level is between the camera and where it should be. Returns whether
  /// an errand is under way, or a better place is on offer.
  bool find_the_way(const Update& update, CameraState& state, Rig& rig, PlanRequest& request);
  /// Returns, once, the arm from the lead's chest to a better view for which it has called a cut.
  std::optional<vec3> take_cut() { return lookout_.take_cut(); }

 private:
  struct Guidance {
    std::optional<Course> course;
    bool no_path = false;
  };

  void stop() { errand_ = Errand::none; }
  bool look_out(const Update& update, CameraState& state, const Rig& rig, PlanRequest& request, bool blind);
  Guidance guide(Probe& probe, const Objective& objective, const Rig& rig, const Random& random);

  Errand errand_ = Errand::none;
  bool scouted_ = false;
  int ticks_ = 0, ticks_astray_ = 0;
  Scout scout_;
  Lookout lookout_;
  Journey journey_;
};

}  // namespace auteur
