#include "lab/solvers/solvers.hpp"

namespace auteur {

std::span<const NamedSolver> solvers() {
  static constexpr auto all = std::to_array<NamedSolver>({
      {"auteur", make_auteur},
      {"hybrid-ga", make_hybrid_ga},
      {"ga", make_ga},
      {"de", make_de},
      {"pso", make_pso},
      {"apf", make_apf},
      {"sliding-octree", make_sliding_octree},
      {"visibility-ga", make_visibility_ga},
      {"octree-best", make_octree_best},
      {"octree-breadth", make_octree_breadth},
      {"random", make_random_search},
  });
  return all;
}

std::unique_ptr<Solver> make_solver(std::string_view name, const Random& random) {
  const auto found = std::ranges::find(solvers(), name, &NamedSolver::name);
  return found == solvers().end() ? nullptr : found->make(random);
}

}  // namespace auteur
