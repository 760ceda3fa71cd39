#pragma once
#include "search/solver.hpp"

namespace auteur {

/// A solver of Burelli and Yannakakis 2010, which searches for the eye alone. The camera faces the subjects.
class EyeSolver : public Solver {
 public:
  using Solver::Solver;

 protected:
  /// Makes one evaluation.
  float fitness_at(Problem& problem, const vec3& eye) {
    const vec3 sight = problem.mark(Problem::group).box.centre() - eye;
    return evaluate(problem, {eye, {yaw_of(sight), elevation_of(sight)}}).fitness;
  }

  void resume(Problem& problem, const Solution& before) override {
    fitness_at(problem, problem.bounds().nearest(before.viewpoint.eye));
  }
};

}  // namespace auteur
