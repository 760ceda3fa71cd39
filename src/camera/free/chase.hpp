// The controller of Burelli 2012, sections 3.3 and 3.5, kept for comparison: the hybrid genetic algorithm tracks the
// best viewpoint for this moment, and the camera chases it along a lazy roadmap at a constant speed.
#pragma once
#include <memory>

#include "camera/journey.hpp"
#include "search/solver.hpp"

namespace auteur {

class Chase {
 public:
  explicit Chase(std::uint64_t seed);

  /// One tick: the velocity to keep until the next, or nothing if no path leads to the best viewpoint.
  /// The search is held around the leading subject, `range` being the distance that the shot wants.
  std::optional<vec3> pursue(Probe& probe, const Shot& shot, const Cast& cast, const vec3& eye, float range,
                             const Random& random);

  /// Relative to the leading subject's feet. Nothing before the first evaluation.
  [[nodiscard]] std::optional<Viewpoint> best() const;

 private:
  std::unique_ptr<Solver> solver_;
  Journey journey_;
};

}  // namespace auteur
