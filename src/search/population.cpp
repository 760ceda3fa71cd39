#include "search/population.hpp"

namespace auteur {

// Linear ranking: everyone may breed, with a chance in proportion to their rank.
const Genes& Population::parent(Random& random) const {
  return parents_[std::min(static_cast<int>(std::sqrt(random.uniform()) * size), size - 1)].genes;
}

Genes Population::breed(Random& random) const {
  constexpr float mutation_chance = 0.3F;
  if (parents_.empty()) return random_genes(random);
  Genes child = parent(random);
  const Genes& other = parent(random);
  for (int i = 0; i < gene_count; ++i) {
    if (random.below(2) == 0) child[i] = other[i];
  }
  if (random.uniform() < mutation_chance) {
    const int gene = random.below(gene_count);
    child[gene] = random.uniform();
  }
  return child;
}

void Population::add(const Genes& genes, float fitness) {
  // An insertion keeps ties in the same order with every standard library, and allocates nothing.
  children_.push({genes, fitness});
  Individual* const last = children_.end() - 1;
  std::rotate(std::ranges::upper_bound(children_.begin(), last, fitness, {}, &Individual::fitness), last, last + 1);
  if (!children_.full()) return;
  parents_ = children_;
  children_.clear();
}

void Population::replace_fittest(const Genes& genes) {
  if (!parents_.empty()) parents_[size - 1].genes = genes;
}

}  // namespace auteur
