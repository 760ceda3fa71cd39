// Differential evolution (Storn and Price 1997), as in Burelli 2012, sections 3.4.4 and 6.3.
#include "lab/solvers/solvers.hpp"
#include "search/genes.hpp"

namespace auteur {
namespace {

constexpr int population = 60;
constexpr float crossover_chance = 0.8F, differential_weight = 0.9F;

class De final : public Solver {
 public:
  using Solver::Solver;

 private:
  void step(Problem& problem) override {
    const Genes trial = individuals_.full() ? recombine() : random_genes(random_);
    const float fitness = evaluate(problem, viewpoint_of(trial, problem.bounds())).fitness;
    if (!individuals_.full()) {
      individuals_.push({trial, fitness});
      return;
    }
    if (fitness >= individuals_[turn_].fitness) individuals_[turn_] = {trial, fitness};
    turn_ = (turn_ + 1) % population;
  }

  // Equation 3.15.
  Genes recombine() {
    Few<int, 4> chosen;
    chosen.push(turn_);
    while (!chosen.full()) {
      const int other = random_.below(population);
      if (std::ranges::count(chosen, other) == 0) chosen.push(other);
    }
    Genes trial = individuals_[turn_].genes;
    for (int i = 0; i < gene_count; ++i) {
      const auto gene = [&](int which) { return individuals_[chosen[which]].genes[i]; };
      if (random_.uniform() < crossover_chance) trial[i] = gene(1) + differential_weight * (gene(2) - gene(3));
    }
    return in_range(trial);
  }

  Few<Individual, population> individuals_;
  int turn_ = 0;
};

}  // namespace

std::unique_ptr<Solver> make_de(const Random& random) { return std::make_unique<De>(random); }

}  // namespace auteur
