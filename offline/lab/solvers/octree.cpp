#include "lab/solvers/octree.hpp"

namespace auteur {

void OctreeSearch::step(Problem& problem) {
  if (leaf_count_ == capacity) restart();
  Cell cell = next_cell();
  cell.fitness = fitness_at(problem, problem.bounds().min + problem.bounds().size() * cell.centre);
  cell.lot = static_cast<std::uint32_t>(random_.bits());
  leaves_[leaf_count_++] = cell;
  std::push_heap(leaves_.begin(), leaves_.begin() + leaf_count_, later_);
}

// No cell is evaluated twice, so a tree is of no use once the problem has changed.
void OctreeSearch::resume(Problem& problem, const Solution& before) {
  restart();
  EyeSolver::resume(problem, before);
}

OctreeSearch::Cell OctreeSearch::next_cell() {
  if (next_child_ == children) {
    if (leaf_count_ == 0) return {};
    std::pop_heap(leaves_.begin(), leaves_.begin() + leaf_count_, later_);
    parent_ = leaves_[--leaf_count_];
    next_child_ = 0;
  }
  const unsigned child = next_child_++;
  const vec3 octant(child & 1U, (child >> 1U) & 1U, child >> 2U);
  const float side = parent_.side / 2;
  return {parent_.centre + (octant - 0.5F) * side, side};
}

void OctreeSearch::restart() {
  leaf_count_ = 0;
  next_child_ = children;
}

}  // namespace auteur
