#pragma once
#include "auteur/style.hpp"
#include "style/section.hpp"

namespace auteur {

/// Reads a style's [orbit] and [dolly].
void read_rigs(Section& top, Style& style);

}  // namespace auteur
