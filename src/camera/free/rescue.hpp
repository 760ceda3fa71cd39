#pragma once
#include "search/scout.hpp"

namespace auteur {

/// Times the loss of a free camera's subject, and finds a place to cut to that regains it. The search goes on over as
/// many updates as it needs, and grows less choosy as it does.
class Rescue {
 public:
  /// Takes over a loss that has already lasted for so many seconds.
  void resume(double lost_for) {
    *this = {};
    lost_for_ = lost_for;
  }
  /// Gives a blend to another subject so many seconds to bring it into view, before it counts as lost.
  void allow(double seconds) { allowed_ = seconds; }

  /// One tick. `detours` says that a blend is on its way round a wall. Returns the seconds of loss that count toward
  /// a cut now.
  double count(bool lost, bool detours, double elapsed);

  /// Searches on. Returns a place that shows the subject, once it has one. Places are relative to the probe's origin.
  std::optional<vec3> search(Probe& probe, const Objective& objective, const Motion& motion, const vec3& eye,
                             const Random& random);

 private:
  std::optional<vec3> scouted(Probe& probe, const Objective& objective, const Motion& motion);
  std::optional<vec3> any_in_sight(Probe& probe, const Objective& objective, const Motion& motion, bool minds_actors);

  Scout scout_;
  double lost_for_ = 0, allowed_ = 0;  // s
  double pause_ = 0;                   // s until the search goes on.
  int searches_ = 0, booms_ = 0;
};

}  // namespace auteur
