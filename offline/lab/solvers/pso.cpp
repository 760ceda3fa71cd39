// Particle swarm optimisation (Kennedy and Eberhart 1995), as in Burelli 2012, sections 3.4.5 and 6.3.
#include "lab/solvers/solvers.hpp"
#include "search/genes.hpp"

namespace auteur {
namespace {

constexpr int swarm = 64;
constexpr float cognitive = 0.75F, social = 0.5F;
constexpr float first_inertia = 1.2F, last_inertia = 0.2F;
// The inertia falls over about one run of the thesis, 10 s at 60 evaluations a frame, and then begins again.
constexpr int falling_steps = 36000;
constexpr float top_speed = 0.5F;  // Of a gene's range. An inertia above 1 would diverge without it.

class Pso final : public Solver {
 public:
  using Solver::Solver;

 private:
  struct Particle {
    Genes place{}, velocity{};
    Individual best;
  };

  void step(Problem& problem) override {
    if (particles_.full()) {
      fly(particles_[turn_], genes_of(best().viewpoint, problem.bounds()));
    } else {
      Particle particle{.place = random_genes(random_), .best = {.fitness = -1}};
      for (float& speed : particle.velocity) speed = random_.between(-top_speed, top_speed);
      particles_.push(particle);
    }
    Particle& particle = particles_[turn_];
    const float fitness = evaluate(problem, viewpoint_of(particle.place, problem.bounds())).fitness;
    if (fitness > particle.best.fitness) particle.best = {particle.place, fitness};
    turn_ = (turn_ + 1) % swarm;
    age_ = (age_ + 1) % falling_steps;
  }

  // Equation 3.16.
  void fly(Particle& particle, const Genes& global) {
    const float inertia = between(first_inertia, last_inertia, static_cast<float>(age_) / falling_steps);
    for (int i = 0; i < gene_count; ++i) {
      const float own = cognitive * random_.uniform() * (particle.best.genes[i] - particle.place[i]);
      const float shared = social * random_.uniform() * (global[i] - particle.place[i]);
      particle.velocity[i] = std::clamp(inertia * particle.velocity[i] + own + shared, -top_speed, top_speed);
      particle.place[i] += particle.velocity[i];
    }
    particle.place = in_range(particle.place);
  }

  Few<Particle, swarm> particles_;
  int turn_ = 0, age_ = 0;
};

}  // namespace

std::unique_ptr<Solver> make_pso(const Random& random) { return std::make_unique<Pso>(random); }

}  // namespace auteur
