// Random search: Burelli and Yannakakis 2010, section III.C.
#include "lab/solvers/eye_solver.hpp"
#include "lab/solvers/solvers.hpp"

namespace auteur {
namespace {

class RandomSearch final : public EyeSolver {
 public:
  using EyeSolver::EyeSolver;

 private:
  void step(Problem& problem) override { fitness_at(problem, problem.bounds().any(random_)); }
};

}  // namespace

std::unique_ptr<Solver> make_random_search(const Random& random) { return std::make_unique<RandomSearch>(random); }

}  // namespace auteur
