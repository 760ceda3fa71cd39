// The genetic algorithm: Burelli 2012, section 3.4.3.
#include "lab/solvers/solvers.hpp"
#include "search/population.hpp"

namespace auteur {
namespace {

class Ga final : public Solver {
 public:
  using Solver::Solver;

 private:
  void step(Problem& problem) override {
    const Genes genes = population_.breed(random_);
    population_.add(genes, evaluate(problem, viewpoint_of(genes, problem.bounds())).fitness);
  }

  Population population_;
};

}  // namespace

std::unique_ptr<Solver> make_ga(const Random& random) { return std::make_unique<Ga>(random); }

}  // namespace auteur
