// The genetic algorithm of Burelli and Yannakakis 2010, section III.A.
#include "lab/solvers/eye_solver.hpp"
#include "lab/solvers/solvers.hpp"

namespace auteur {
namespace {

constexpr int population_size = 120, parent_count = 30, offspring_count = population_size - parent_count;
constexpr int offspring_per_pair = offspring_count / (parent_count / 2);
constexpr float mutation_chance = 0.5F;
constexpr float mutation_reach = 0.1F;  // Along each axis, as a share of equation 2's s: half the cube's side.

struct Individual {
  vec3 eye{};
  float fitness = 0;
};

// Equation 3, which leaves out the case of two parents that see nothing.
vec3 crossed(const Individual& a, const Individual& b) {
  const float total = a.fitness + b.fitness;
  return between(a.eye, b.eye, total > 0 ? b.fitness / total : 0.5F);
}

class VisibilityGa final : public EyeSolver {
 public:
  using EyeSolver::EyeSolver;

 private:
  void step(Problem& problem) override {
    const vec3 eye = problem.bounds().nearest(next_eye(problem.bounds()));
    add({eye, fitness_at(problem, eye)});
  }

  // The whole of each generation is evaluated: the offspring, and then the parents that live on.
  vec3 next_eye(const Bounds& bounds) {
    if (last_.empty()) return bounds.any(random_);
    const int index = filling_.size();
    if (index >= offspring_count) return last_[index - offspring_count].eye;
    const int first = 2 * (index / offspring_per_pair);
    const vec3 child = crossed(last_[first], last_[first + 1]);
    if (random_.uniform() >= mutation_chance) return child;
    const vec3 half = bounds.size() / 2.F;
    return child + random_.in_cube() * (mutation_reach * std::max({half.x, half.y, half.z}));
  }

  void add(const Individual& individual) {
    filling_.push(individual);
    Individual* const added = filling_.end() - 1;
    Individual* const rank =
        std::ranges::upper_bound(filling_.begin(), added, individual.fitness, std::greater{}, &Individual::fitness);
    std::rotate(rank, added, filling_.end());
    if (!filling_.full()) return;
    last_ = filling_;
    filling_.clear();
  }

  Few<Individual, population_size> last_, filling_;  // Two generations, each with its fittest first.
};

}  // namespace

std::unique_ptr<Solver> make_visibility_ga(const Random& random) { return std::make_unique<VisibilityGa>(random); }

}  // namespace auteur
