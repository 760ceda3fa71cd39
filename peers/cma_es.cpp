// pagmo's CMA-ES (Hansen and Ostermeier 2001), begun afresh whenever it converges, as a changing problem needs.
#include <pagmo/algorithms/cmaes.hpp>
#include <pagmo/population.hpp>
#include <pagmo/problem.hpp>

#include "lab/solvers/evolution.hpp"

namespace auteur {
namespace {

constexpr double by_default = -1;
constexpr double first_step = 0.3;
// Either ends a search. Of the values tried, these give the best mean accuracy.
constexpr double least_spread = 1e-3, least_step = 1e-4;

struct UnitCube {
  [[nodiscard]] pagmo::vector_double fitness(const pagmo::vector_double& point) const { return {-(**current)(point)}; }
  [[nodiscard]] std::pair<pagmo::vector_double, pagmo::vector_double> get_bounds() const {
    return {pagmo::vector_double(dimensions, 0), pagmo::vector_double(dimensions, 1)};
  }

  std::size_t dimensions = 0;
  const Evolution::Fitness* const* current = nullptr;
};

class CmaEs final : public Evolution {
 public:
  CmaEs(int dimensions, int size, unsigned seed)
      : problem_(UnitCube{static_cast<std::size_t>(dimensions), &current_}), size_(size), seed_(seed) {}

  void generation(const Fitness& fitness) override {
    current_ = &fitness;
    if (population_.size() != 0) {
      const auto before = population_.get_problem().get_fevals();
      population_ = algorithm_.evolve(std::move(population_));
      if (population_.get_problem().get_fevals() != before) return;
    }
    population_ = pagmo::population(problem_, size_, seed_++);
    algorithm_ = pagmo::cmaes(1, by_default, by_default, by_default, by_default, first_step, least_spread, least_step,
                              /*memory=*/true, /*force_bounds=*/true, seed_++);
  }

 private:
  const Fitness* current_ = nullptr;
  pagmo::problem problem_;
  unsigned size_, seed_;
  pagmo::population population_;
  pagmo::cmaes algorithm_;
};

}  // namespace
}  // namespace auteur

extern "C" [[gnu::visibility("default")]] auteur::Evolution* auteur_new_evolution(int dimensions, int population,
                                                                                  unsigned seed) {
  return new auteur::CmaEs(dimensions, population, seed);
}
