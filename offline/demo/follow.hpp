// The follow camera beside a damped spring arm, on a run through the villa.
#pragma once
#include <ostream>

#include "demo/comparison.hpp"

namespace auteur {

/// Films the run with both, and prints a table of their figures.
Comparison film_follow_demo(std::ostream& figures);

}  // namespace auteur
