#pragma once
#include "camera/journey.hpp"
#include "search/scout.hpp"

namespace auteur {

/// Guides moves that are too long for a rollout: a blend round a wall, a place to hide a subject from, or the way back
/// to one that is out of sight. It scouts for a good place, over several ticks, and then makes a journey there.
class Navigator {
 public:
  struct Guidance {
    std::optional<Course> course;
    bool no_path = false;
  };

  enum class Errand { none, blend, seek, hide };

  /// Only a blend takes over from another errand.
  void set_out(const Random& random, Errand errand);
  void stop() { errand_ = Errand::none; }

  [[nodiscard]] Errand errand() const { return errand_; }

  Guidance guide(Probe& probe, const Objective& objective, const Rig& rig, const Random& random);

 private:
  [[nodiscard]] bool planner_can_finish(const Objective& objective, const Rig& rig, const vec3& destination) const;

  Errand errand_ = Errand::none;
  bool scouted_ = false;
  int ticks_ = 0;
  Scout scout_;
  Journey journey_;
};

}  // namespace auteur
