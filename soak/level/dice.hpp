#pragma once
#include <cstdint>
#include <initializer_list>
#include <random>

namespace soak {

/// Seeded random numbers. The standard's distributions are avoided, because they differ between libraries.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  /// Draws a seed, so that one part of the game can throw its own dice without changing another's throws.
  std::uint64_t seed() { return engine_(); }
  double between(double low, double high) { return low + (high - low) * static_cast<double>(seed() >> 11) * 0x1p-53; }
  double within(double reach) { return between(-reach, reach); }
  bool chance(double share) { return between(0, 1) < share; }
  int below(std::size_t count) { return static_cast<int>(seed() % count); }
  template <class T>
  T one_of(std::initializer_list<T> choices) {
    return choices.begin()[below(choices.size())];
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace soak
