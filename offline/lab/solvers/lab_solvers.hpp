#pragma once
#include <memory>
#include <string_view>

#include "search/solver.hpp"

namespace auteur {

/// One of `solvers()`, or the peer "cma-es". Throws InputError if there is none of that name, or if the
/// peer's module was not built.
std::unique_ptr<Solver> make_lab_solver(std::string_view name, const Random& random);

std::vector<std::string_view> lab_solver_names();

}  // namespace auteur
