// The whole job of `auteur frame`: a sentence and a moment in, a pose and a still out.
#pragma once
#include <cstdint>

#include "jobs/options.hpp"

namespace auteur {

struct FrameOptions : JobOptions {
  double at = 0;  ///< s.
  int alternatives = 1;
  std::uint64_t seed = 0;
};

/// Writes every output or none, and returns each view's scores for the user. Throws InputError.
std::string frame(FrameOptions options);

}  // namespace auteur
