// The artificial potential field (Khatib 1986), as in Burelli 2012, section 3.4.1.
#include "lab/solvers/solvers.hpp"
#include "search/genes.hpp"
#include "search/potential_field.hpp"

namespace auteur {
namespace {

// The thesis leaves it open. Of the values tried, this gives the best mean accuracy.
constexpr float first_step = 5;

class Apf final : public Solver {
 public:
  using Solver::Solver;

 private:
  void step(Problem& problem) override {
    const Viewpoint next = best().fitness < 0 ? viewpoint_of(random_genes(random_), problem.bounds())
                                              : descend(problem, particle_, first_step);
    particle_ = {next, evaluate(problem, next)};
  }

  Particle particle_;
};

}  // namespace

std::unique_ptr<Solver> make_apf(const Random& random) { return std::make_unique<Apf>(random); }

}  // namespace auteur
