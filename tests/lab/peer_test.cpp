#include <gtest/gtest.h>

#include "files/error.hpp"
#include "lab/solvers/lab_solvers.hpp"
#include "lab/tracking_problems.hpp"
#include "support/counting_world.hpp"

namespace auteur {
namespace {

TEST(CmaEs, ClimbsWithinItsAllowance) {
  std::unique_ptr<Solver> solver;
  try {
    solver = make_lab_solver("cma-es", Random(1));
  } catch (const InputError& error) {
    GTEST_SKIP() << error.what();
  }
  constexpr int frames = 500, evaluations = 5;  // Fewer than a generation.
  const Arena arena = make_arena("square");
  const Shot shot = tracking_problems(std::vector<std::string>{"square-all-1"}).at(0).shot;
  const Cast cast = cast_of(std::array{Wanderer({.feet = {5, 0, 5}}, Random())});
  const CountingWorld world(arena.world);
  for (int frame = 1; frame <= frames; ++frame) {
    Probe probe(world, 1000);
    Problem problem(shot, cast, probe, arena.bounds, evaluations);
    solver->track(problem);
    ASSERT_LE(world.count(), frame * evaluations * problem.rays_per_evaluation());
  }
  EXPECT_GT(solver->best().fitness, 0.95);
}

}  // namespace
}  // namespace auteur
