#pragma once
#include "camera/journey.hpp"
#include "search/scout.hpp"

namespace auteur {

/// Guides moves that are too long for a rollout: a blend round a wall, or the way back to a subject that is out of
/// sight. It scouts for a good place, over several ticks, and then makes a journey there.
class Navigator {
 public:
  struct Guidance {
    std::optional<Course> course;
    bool no_path = false;
  };

  /// Does nothing if it is already at work. A blend goes on to its end; a search stops once the subject is in sight.
  void set_out(const Random& random, bool blend);
  void stop() { active_ = false; }

  [[nodiscard]] bool active() const { return active_; }
  [[nodiscard]] bool blending() const { return active_ && blend_; }

  Guidance guide(Probe& probe, const Objective& objective, const Rig& rig, const Random& random);

 private:
  bool active_ = false, blend_ = false, scouted_ = false;
  int ticks_ = 0;
  Scout scout_;
  Journey journey_;
};

}  // namespace auteur
