#include "lab/solvers/lab_solvers.hpp"

#include <fmt/core.h>

#include "files/error.hpp"
#include "lab/solvers/evolution.hpp"
#include "lab/solvers/solvers.hpp"
#include "search/genes.hpp"
#include "system/operating_system.hpp"

namespace auteur {
namespace {

constexpr std::string_view peer_name = "cma-es";

NewEvolution* load_peer() {
  try {
    return reinterpret_cast<NewEvolution*>(load_function(beside_program("auteur-cma-es.so"), "auteur_new_evolution"));
  } catch (const std::runtime_error& error) {
    throw InputError(fmt::format(
        "cma-es is an optional module, which did not load ({}); build it from the source with `./run peers`",
        error.what()));
  }
}

// Saves up evaluations, across frames if need be, and spends them a generation at a time.
class Peer final : public Solver {
 public:
  explicit Peer(const Random& random) : Solver(random) {
    static NewEvolution* const new_evolution = load_peer();
    evolution_.reset(new_evolution(gene_count, population, static_cast<unsigned>(random_.bits())));
  }

 private:
  static constexpr int population = 8;  // Hansen's default for five dimensions.

  void step(Problem& problem) override {
    if (best().fitness < 0) {
      evaluate(problem, viewpoint_of(random_genes(random_), problem.bounds()));
      return;
    }
    problem.forgo();
    if (++saved_ < population) return;
    Problem paid = problem;
    saved_ = 0;
    evolution_->generation([&](std::span<const double> point) {
      Genes genes;
      std::ranges::copy(point, genes.begin());
      return evaluate(paid, viewpoint_of(genes, problem.bounds())).fitness;
    });
  }

  std::unique_ptr<Evolution> evolution_;
  int saved_ = 0;
};

}  // namespace

std::vector<std::string_view> lab_solver_names() {
  std::vector<std::string_view> names;
  for (const NamedSolver& solver : solvers()) names.push_back(solver.name);
  names.push_back(peer_name);
  names.push_back(camera_name);
  return names;
}

void check_lab_solver(std::string_view name) {
  if (name != camera_name) make_lab_solver(name, Random());
}

std::unique_ptr<Solver> make_lab_solver(std::string_view name, const Random& random) {
  if (name == peer_name) return std::make_unique<Peer>(random);
  if (auto solver = make_solver(name, random)) return solver;

  throw InputError(fmt::format("there is no solver \"{}\"; choose from {}", name, fmt::join(lab_solver_names(), ", ")));
}

}  // namespace auteur
