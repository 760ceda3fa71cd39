#pragma once
#include "geometry/random.hpp"
#include "search/appraisal.hpp"
#include "search/global_search.hpp"

namespace auteur {

/// Whether no subject is on its way anywhere, so that what a search has found of the level will still hold later.
bool subjects_stand(const Cast& cast);

/// Looks for a place to cut to, over as many updates as its queries require. Every place that it offers is
/// clear, and joined to the leading subject by a clear ray: in a hollow level nothing else proves it is inside.
class Scout {
 public:
  /// A scout that looks `anywhere` does without that ray: its places are for travelling to, if a path is found.
  void restart(const Random& random, bool anywhere = false);

  /// Tries further places until the search ends or the probe runs low. `kept` prefers the best so far
  /// to anything else, as long as it is still safe and shows its leading subject.
  void search(Probe& probe, const Objective& objective, bool avoid_obstacles, bool kept = false);

  /// Returns what the best place costs less than the end of another arm, when both are judged alike and now.
  [[nodiscard]] float gain_over(Probe& probe, const Objective& objective, bool avoid_obstacles, const vec3& arm) const;

  [[nodiscard]] bool finished() const { return finished_; }
  [[nodiscard]] bool found() const { return verdict_.cost < no_bound; }
  /// From the leading subject's chest to the best place.
  [[nodiscard]] const vec3& arm() const { return arm_; }
  [[nodiscard]] const Verdict& verdict() const { return verdict_; }

 private:
  class Round;

  Random random_;
  GlobalSearch search_;
  int tried_ = 0;
  bool finished_ = false, anywhere_ = false;
  vec3 arm_{};
  Verdict verdict_;
};

}  // namespace auteur
