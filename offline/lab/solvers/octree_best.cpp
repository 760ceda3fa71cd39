// Best-first octree search (Burelli and Yannakakis 2010, section III.B): split the fittest cell, of any size.
#include <tuple>

#include "lab/solvers/octree.hpp"
#include "lab/solvers/solvers.hpp"

namespace auteur {

std::unique_ptr<Solver> make_octree_best(const Random& random) {
  return std::make_unique<OctreeSearch>(random, [](const OctreeSearch::Cell& a, const OctreeSearch::Cell& b) {
    return std::tie(a.fitness, a.lot) < std::tie(b.fitness, b.lot);
  });
}

}  // namespace auteur
