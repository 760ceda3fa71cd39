// The octree searches of Burelli and Yannakakis 2010, section III.B, which differ only in the cell that they split
// next.
#pragma once
#include "lab/solvers/eye_solver.hpp"

namespace auteur {

/// Evaluates the centre of the bounds, and then those of the eight children of one cell after another.
class OctreeSearch final : public EyeSolver {
 public:
  struct Cell {
    vec3 centre{0.5F};  ///< From 0 to 1 across the bounds.
    float side = 1;
    float fitness = 0;
    std::uint32_t lot = 0;  ///< Drawn at random, to settle ties.
  };
  /// Whether the first cell is split later than the second.
  using Order = bool (*)(const Cell&, const Cell&);

  OctreeSearch(const Random& random, Order later) : EyeSolver(random), later_(later) {}

 private:
  static constexpr unsigned children = 8;
  static constexpr int capacity = 4096;  // The whole of the fourth level. A search that outgrows it starts again.

  void step(Problem& problem) override;
  void resume(Problem& problem, const Solution& before) override;
  Cell next_cell();
  void restart();

  Order later_;
  std::array<Cell, capacity> leaves_{};  // A heap of the cells that have been evaluated and not split.
  int leaf_count_ = 0;
  Cell parent_;
  unsigned next_child_ = children;
};

}  // namespace auteur
