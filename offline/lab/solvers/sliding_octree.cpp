// The sliding octree (Bourne, Sattar and Goodwin 2008) in five dimensions: Burelli 2012, sections 3.4.2 and 6.3.
#include "lab/solvers/solvers.hpp"
#include "search/genes.hpp"

namespace auteur {
namespace {

constexpr int nodes = 1 << gene_count;
constexpr int passes = 3 * gene_count;  // Equation 3.14.
constexpr float scaling = 0.75F;
constexpr float widest = 1;  // Between nodes, in metres and in radians.

class SlidingOctree final : public Solver {
 public:
  using Solver::Solver;

 private:
  void step(Problem& problem) override {
    if (best().fitness < 0) centre_ = viewpoint_of(random_genes(random_), problem.bounds());
    const Viewpoint viewpoint = node(problem.bounds());
    const float fitness = evaluate(problem, viewpoint).fitness;
    if (fitness > fittest_.fitness) fittest_ = {viewpoint, fitness};
    if (++node_ == nodes) slide();
  }

  [[nodiscard]] Viewpoint node(const Bounds& bounds) const {
    const auto offset = [this](int axis) { return (((node_ ^ order_) >> axis) & 1) != 0 ? width_ / 2 : -width_ / 2; };
    const Viewpoint corner{centre_.eye + vec3(offset(0), offset(1), offset(2)),
                           centre_.aim + Bearing(offset(3), offset(4))};
    return viewpoint_of(genes_of(corner, bounds), bounds);
  }

  void slide() {
    centre_ = fittest_.viewpoint;
    fittest_ = {};
    node_ = 0;
    order_ = random_.below(nodes);  // Or ties would always drift it toward one corner.
    pass_ = (pass_ + 1) % passes;
    width_ = pass_ == 0 ? widest : width_ * scaling;
  }

  Viewpoint centre_;
  Solution fittest_;  // Of this pass.
  float width_ = widest;
  int node_ = 0, order_ = 0, pass_ = 0;
};

}  // namespace

std::unique_ptr<Solver> make_sliding_octree(const Random& random) { return std::make_unique<SlidingOctree>(random); }

}  // namespace auteur
