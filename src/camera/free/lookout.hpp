#pragma once
#include <utility>

#include "camera/state.hpp"
#include "search/scout.hpp"

namespace auteur {

/// Searches for a better place while a free camera's view is poor, and says what to do about what it finds. It makes
/// no queries while the view is good.
class Lookout {
 public:
  enum class Advice {
    stay,
    consider,  ///< The planner may go to the scout's place, if it finds that the move pays within its forecast.
    travel,    ///< The scout's place is clearly better, and worth a journey through worse views.
    cut,       ///< The scout's place is clearly better, and a subject has been hidden for `cut_after`.
  };

  /// One tick. `arm` runs from the lead's chest to the eye.
  Advice watch(Probe& probe, const CameraState& state, const Motion& motion, const vec3& arm);

  [[nodiscard]] const Scout& scout() const { return scout_; }
  /// Returns, once, the arm for which it has advised a cut.
  std::optional<vec3> take_cut() { return std::exchange(cuts_, false) ? std::optional(scout_.arm()) : std::nullopt; }

 private:
  bool search(Probe& probe, const CameraState& state);
  [[nodiscard]] Advice most_allowed(const Motion& motion, const vec3& arm) const;

  Scout scout_;
  bool searching_ = false, cuts_ = false;
  bool outdated_ = true;  // Whether anything has changed since the last search began.
  PerSubject<float> unoccluded_{};
  int ticks_poor_ = 0, ticks_hidden_ = 0;
  std::uint64_t next_search_ = 0;  // The first tick at which another search may begin.
  // The scout's cost and the advice at stake when its place was last compared with the camera's.
  float weighed_cost_ = no_bound;
  Advice weighed_for_ = Advice::stay;
};

}  // namespace auteur
