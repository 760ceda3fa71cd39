// Every solver of the runtime, by name. Each is in the file of that name.
#pragma once
#include <memory>
#include <span>
#include <string_view>

#include "search/hybrid_ga.hpp"

namespace auteur {

/// Nothing if there is no solver of that name.
std::unique_ptr<Solver> make_solver(std::string_view name, const Random& random);

struct NamedSolver {
  std::string_view name;
  std::unique_ptr<Solver> (*make)(const Random&);
};
std::span<const NamedSolver> solvers();

std::unique_ptr<Solver> make_auteur(const Random& random);
std::unique_ptr<Solver> make_ga(const Random& random);
std::unique_ptr<Solver> make_de(const Random& random);
std::unique_ptr<Solver> make_pso(const Random& random);
std::unique_ptr<Solver> make_apf(const Random& random);
std::unique_ptr<Solver> make_sliding_octree(const Random& random);
std::unique_ptr<Solver> make_visibility_ga(const Random& random);
std::unique_ptr<Solver> make_octree_best(const Random& random);
std::unique_ptr<Solver> make_octree_breadth(const Random& random);
std::unique_ptr<Solver> make_random_search(const Random& random);

}  // namespace auteur
