// What the program and a module of peers/ know of each other.
#pragma once
#include <functional>
#include <span>

namespace auteur {

/// A search of the unit cube that can be stopped only between generations.
class Evolution {
 public:
  using Fitness = std::function<double(std::span<const double>)>;

  virtual ~Evolution() = default;
  /// Calls `fitness`, which it maximises, once for each of the population.
  virtual void generation(const Fitness& fitness) = 0;
};

/// The module's one export, under the name `auteur_new_evolution`. The caller owns the result.
using NewEvolution = Evolution*(int dimensions, int population, unsigned seed);

}  // namespace auteur
