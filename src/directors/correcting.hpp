#pragma once
#include <algorithm>

#include "auteur/shot.hpp"

namespace auteur {

/// A style's motion, for a steered shot. Its arm grows back, and it blends in, sooner than a free camera settles.
inline Motion correcting(Motion motion) {
  constexpr double share = 0.68, quickest = 0.1;
  motion.settle_time = std::max(motion.settle_time * share, std::min(motion.settle_time, quickest));
  return motion;
}

}  // namespace auteur
