// What the solvers of Burelli and Yannakakis 2010 maximise in one scene, where, and how hard that is.
#pragma once
#include <array>

#include "lab/occlusion_scenes.hpp"
#include "search/solver.hpp"

namespace auteur {

/// The paper's five time windows, in evaluations at its 3,750 a second.
inline constexpr std::array occlusion_budgets{56, 112, 150, 375, 750};
template <class T>
using PerBudget = std::array<T, occlusion_budgets.size()>;

/// The times after its first frame at which the library's Camera is scored. It films 60 frames a second.
inline constexpr std::array camera_seconds{0.0, 0.25, 0.5, 1.0, 3.0};
template <class T>
using PerTime = std::array<T, camera_seconds.size()>;

/// Section IV.A's three measures, from 0 to 1.
struct OcclusionSurvey {
  double optimum = 0;         ///< The best fitness on the grid.
  double optimal_share = 0;   ///< Of the space, where the fitness is the optimum.
  double feasible_share = 0;  ///< Of the space, where it is above 0.
  double complexity = 0;      ///< Equation 4: one less the mean fitness.
};

/// To see all of a scene's subjects at once. Threads may share one.
class OcclusionTask {
 public:
  explicit OcclusionTask(const OcclusionScene& scene);

  /// The cube of equation 2, less what lies outside the site.
  [[nodiscard]] const Bounds& bounds() const { return bounds_; }
  /// Equation 1, or 0 outside the bounds.
  [[nodiscard]] double fitness_at(const vec3& eye) const;
  /// Scores the centre of every cell of a grid. By default, the paper's.
  [[nodiscard]] OcclusionSurvey survey(const glm::ivec3& cells = {100, 10, 100}) const;
  /// Runs a new solver once, and scores its best place as each budget runs out.
  PerBudget<double> attempt(Solver& solver) const;

  struct Reading {
    double fitness = 0;
    double evaluations = 0;  ///< The queries so far, at the rate of an evaluation's rays.
  };
  /// Films the scene once with the library's Camera, and scores the place where it is at each time.
  [[nodiscard]] PerTime<Reading> film(std::uint64_t seed) const;

 private:
  MeshWorld world_;
  std::array<Body, 3> subjects_;
  Bounds bounds_;
  Shot shot_;
  Cast cast_;
};

}  // namespace auteur
