#pragma once
#include <memory>

#include "search/solver.hpp"

namespace auteur {

/// The solver of Burelli 2012 that the `burelli` controller runs, and that the lab compares with its others.
std::unique_ptr<Solver> make_hybrid_ga(const Random& random);

}  // namespace auteur
