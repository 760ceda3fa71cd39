#pragma once
#include <ostream>

#include "demo/comparison.hpp"

namespace auteur {

/// Films the puzzle room without hints and with them, and prints how long the hints were seen.
Comparison film_hints_demo(std::ostream& figures);

}  // namespace auteur
