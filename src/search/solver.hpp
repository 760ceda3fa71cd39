// The one interface to every solver.
#pragma once
#include "search/problem.hpp"

namespace auteur {

struct Solution {
  Viewpoint viewpoint;
  float fitness = -1;  ///< When it was last evaluated. Below 0 until the first evaluation.
};

/// A search that never ends, can stop after any evaluation, and allocates nothing once it is made. What it
/// remembers is relative to the probe's origin, and so moves with that.
class Solver {
 public:
  explicit Solver(const Random& random) : random_(random) {}
  virtual ~Solver() = default;

  /// Spends the allowance of a problem that may have changed since the last call: one frame's work.
  /// The first evaluation goes to the best so far, whose fitness is out of date.
  void track(Problem& problem) {
    if (!problem.affords()) return;
    const Solution before = best_;
    best_.fitness = -1;
    if (before.fitness >= 0) resume(problem, before);
    search(problem);
  }

  /// Spends the allowance of a problem that has not changed since the last call.
  void search(Problem& problem) {
    while (problem.affords()) step(problem);
  }

  [[nodiscard]] const Solution& best() const { return best_; }

 protected:
  /// Spends something, and no more than the problem affords: as a rule, one evaluation.
  virtual void step(Problem& problem) = 0;
  /// Makes the first evaluation of a new frame.
  virtual void resume(Problem& problem, const Solution& before) { evaluate(problem, before.viewpoint); }

  /// Evaluates, and keeps the viewpoint if it is the best so far.
  Problem::Evaluation evaluate(Problem& problem, const Viewpoint& viewpoint, float to_beat = -1) {
    const Problem::Evaluation evaluation = problem.evaluate(viewpoint, to_beat);
    if (evaluation.fitness > best_.fitness) best_ = {viewpoint, evaluation.fitness};
    return evaluation;
  }

  Random random_;

 private:
  Solution best_;
};

}  // namespace auteur
