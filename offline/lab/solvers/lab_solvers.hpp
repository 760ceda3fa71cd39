#pragma once
#include <memory>
#include <string_view>

#include "search/solver.hpp"

namespace auteur {

/// The name under which the lab compares the library's own Camera with the solvers. It is not a Solver.
inline constexpr std::string_view camera_name = "camera";

/// One of `solvers()`, or the peer "cma-es". Throws InputError if there is none of that name, or if the
/// peer's module was not built.
std::unique_ptr<Solver> make_lab_solver(std::string_view name, const Random& random);

/// Throws InputError unless the lab can run what has this name.
void check_lab_solver(std::string_view name);

std::vector<std::string_view> lab_solver_names();

}  // namespace auteur
