// Random numbers that are the same with every compiler, which those of <random> are not. SplitMix64 (Steele 2014).
#pragma once
#include <cstdint>

#include "geometry/vector.hpp"

namespace auteur {

class Random {
 public:
  /// Each `stream` of a seed is independent of the others.
  explicit Random(std::uint64_t seed = 0, std::uint64_t stream = 0) : state_(scramble(scramble(seed) + stream)) {}

  std::uint64_t bits() { return scramble(state_ += 0x9E3779B97F4A7C15U); }
  /// From 0 up to, and without, 1.
  float uniform() { return static_cast<float>(bits() >> 40U) * 0x1p-24F; }
  float between(float low, float high) { return low + (high - low) * uniform(); }
  int below(int count) { return static_cast<int>(((bits() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U); }

  /// Each component from -1 to 1.
  vec3 in_cube() {
    const std::uint64_t all = bits();
    const auto part = [all](unsigned shift) {
      return static_cast<float>(static_cast<int>((all >> shift) & 0x1FFFFFU)) * 0x1p-20F - 1;
    };
    return {part(0), part(21), part(42)};
  }

 private:
  static std::uint64_t scramble(std::uint64_t z) {
    z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace auteur
