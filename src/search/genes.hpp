// A viewpoint as five numbers from 0 to 1, for the solvers that treat every dimension alike.
#pragma once
#include "search/problem.hpp"

namespace auteur {

inline constexpr int gene_count = 5, yaw_gene = 3;
using Genes = std::array<float, gene_count>;

struct Individual {
  Genes genes{};
  float fitness = 0;
};

inline Genes random_genes(Random& random) {
  Genes genes;
  for (float& gene : genes) gene = random.uniform();
  return genes;
}

/// The same viewpoint, or the nearest, with every gene in range. The yaw wraps round.
inline Genes in_range(Genes genes) {
  genes[yaw_gene] -= std::floor(genes[yaw_gene]);
  for (float& gene : genes) gene = std::clamp(gene, 0.F, 1.F);
  return genes;
}

inline constexpr Bearing aim_range{2 * pi, pi};

inline Viewpoint viewpoint_of(const Genes& genes, const Bounds& bounds) {
  return {bounds.min + bounds.size() * vec3(genes[0], genes[1], genes[2]),
          (Bearing(genes[3], genes[4]) - 0.5F) * aim_range};
}

inline Genes genes_of(const Viewpoint& viewpoint, const Bounds& bounds) {
  const vec3 place = (viewpoint.eye - bounds.min) / glm::max(bounds.size(), 1e-9F);
  const Bearing aim = viewpoint.aim / aim_range + 0.5F;
  return in_range({place.x, place.y, place.z, aim.x, aim.y});
}

}  // namespace auteur
