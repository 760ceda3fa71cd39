// The hybrid genetic algorithm: Burelli 2012, section 3.4.6. A scheduler shares the evaluations between a genetic
// algorithm, which explores, and mutations of the best solution along the potential field, which exploit.
#include "search/hybrid_ga.hpp"

#include "search/population.hpp"
#include "search/potential_field.hpp"

namespace auteur {
namespace {

// The thesis leaves these open. Of the values tried, they give the best mean accuracy.
constexpr int ratio = 5;  // The scheduler's P.
constexpr float first_step = 2;

class HybridGa final : public Solver {
 public:
  using Solver::Solver;

 private:
  void resume(Problem& problem, const Solution& before) override {
    ++frames_without_gain_;
    mutant_ = {before.viewpoint, evaluate(problem, before.viewpoint)};
    blind_ = sees_nobody(problem, mutant_.evaluation);
  }

  void step(Problem& problem) override {
    const float to_beat = best().fitness;
    const bool converged_early = blind_ || frames_without_gain_ > 1;
    turn_ = (turn_ + 1) % (ratio + 1);
    const bool explores = to_beat < 0 || converged_early != (turn_ == 0);

    const Genes genes = explores ? population_.breed(random_) : Genes{};
    const Viewpoint viewpoint =
        explores ? viewpoint_of(genes, problem.bounds()) : descend(problem, mutant_, first_step);
    const Problem::Evaluation evaluation = evaluate(problem, viewpoint);
    const bool gained = evaluation.fitness > to_beat;
    if (explores) population_.add(genes, evaluation.fitness);
    // The field is deterministic, so a mutant that is no better is mutated in its turn, and not made again.
    if (gained || !explores) mutant_ = {viewpoint, evaluation};
    if (!gained) return;
    if (!explores) population_.replace_fittest(genes_of(viewpoint, problem.bounds()));
    frames_without_gain_ = 0;
    blind_ = sees_nobody(problem, evaluation);
  }

  // Whether some subjects should be visible, and none of them is.
  static bool sees_nobody(const Problem& problem, const Problem::Evaluation& evaluation) {
    bool wanted = false;
    for (const Problem::Term& term : problem.terms()) {
      const auto* visibility = std::get_if<Visibility>(&term.goal->want);
      if (visibility == nullptr || visibility->share == 0) continue;
      if (evaluation.marks[term.mark].seen > 0) return false;
      wanted = true;
    }
    return wanted;
  }

  Population population_;
  Particle mutant_;
  int turn_ = 0;
  std::int64_t frames_without_gain_ = 0;
  bool blind_ = false;
};

}  // namespace

std::unique_ptr<Solver> make_hybrid_ga(const Random& random) { return std::make_unique<HybridGa>(random); }

}  // namespace auteur
