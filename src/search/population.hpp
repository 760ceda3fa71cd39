// The generational genetic algorithm of Burelli 2012, sections 3.4.3 and 6.3, one individual at a time.
#pragma once
#include "search/genes.hpp"

namespace auteur {

class Population {
 public:
  /// A random individual while the first generation is filling, and after that a child of the last generation.
  [[nodiscard]] Genes breed(Random& random) const;
  /// Adds to the generation that is filling. Once full, it replaces the last.
  void add(const Genes& genes, float fitness);
  /// Takes the place of the fittest parent, as the result of mutating it.
  void replace_fittest(const Genes& genes);

 private:
  static constexpr int size = 80;

  [[nodiscard]] const Genes& parent(Random& random) const;

  Few<Individual, size> parents_, children_;  // The parents are in rising order of fitness.
};

}  // namespace auteur
