#include <gtest/gtest.h>

#include <functional>
#include <vector>

#include "lab/solvers/solvers.hpp"

namespace auteur {
namespace {

constexpr int rays = 9;
constexpr Bounds cube{vec3(-8), vec3(8)};

/// How many of the nine rays reach the subject from a place.
using Terrain = std::function<int(const vec3&)>;
int blind(const vec3& /*eye*/) { return 0; }
int rising_with_x(const vec3& eye) { return static_cast<int>((eye.x + 8) / 2) + 1; }

/// A world with any terrain of fitness, which notes each place that is evaluated.
class Ground final : public World {
 public:
  explicit Ground(Terrain terrain) : terrain_(std::move(terrain)) {}

  [[nodiscard]] bool blocked(const Vec3& from, const Vec3& /*to*/, Mask /*mask*/) const override {
    const int ray = sent_++ % rays;
    if (ray == 0) visits.emplace_back(to_glm(from));
    return ray >= terrain_(visits.back());
  }
  [[nodiscard]] std::optional<Hit> raycast(const Vec3&, const Vec3&, double, Mask) const override { return {}; }
  [[nodiscard]] bool overlaps(const Vec3&, double, Mask) const override { return false; }

  mutable std::vector<vec3> visits;

 private:
  Terrain terrain_;
  mutable int sent_ = 0;
};

void run(Solver& solver, const Ground& ground, int evaluations, void (Solver::*work)(Problem&) = &Solver::search) {
  Shot shot{.subject_count = 1, .goal_count = 1};
  Cast cast;
  cast.forecasts[cast.count++] = standing_forecast({});
  Probe probe(ground, evaluations * rays);
  Problem problem(shot, cast, probe, cube, evaluations, Fitness::occlusion);
  (solver.*work)(problem);
}

std::vector<vec3> visits(std::string_view name, const Terrain& terrain, int evaluations, std::uint64_t seed = 1) {
  const Ground ground(terrain);
  run(*make_solver(name, Random(seed)), ground, evaluations);
  return ground.visits;
}

float widest(const vec3& v) { return std::max({std::abs(v.x), std::abs(v.y), std::abs(v.z)}); }

class VisibilitySolver : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(All, VisibilitySolver,
                         testing::Values("visibility-ga", "octree-best", "octree-breadth", "random"));

TEST_P(VisibilitySolver, SpendsItsWholeAllowanceInsideTheBounds) {
  constexpr int more_than_an_octree_holds = 10'000;
  const std::vector<vec3> all = visits(GetParam(), rising_with_x, more_than_an_octree_holds);
  EXPECT_EQ(all.size(), more_than_an_octree_holds);
  EXPECT_TRUE(std::ranges::all_of(all, [](const vec3& eye) { return widest(eye) <= 8; }));
}

TEST_P(VisibilitySolver, SearchesTheSameWhenInterruptedAfterEveryEvaluation) {
  const Ground ground(rising_with_x);
  const auto solver = make_solver(GetParam(), Random(1));
  for (int i = 0; i < 300; ++i) run(*solver, ground, 1);
  EXPECT_EQ(ground.visits, visits(GetParam(), rising_with_x, 300));
  EXPECT_NE(ground.visits, visits(GetParam(), rising_with_x, 300, 2));
}

TEST_P(VisibilitySolver, FollowsAProblemThatChangesAndFacesTheSubject) {
  const auto solver = make_solver(GetParam(), Random(1));
  run(*solver, Ground(rising_with_x), 100, &Solver::track);
  EXPECT_GE(solver->best().viewpoint.eye.x, 6);
  run(*solver, Ground([](const vec3& eye) { return rising_with_x(-eye); }), 500, &Solver::track);
  const auto [eye, aim] = solver->best().viewpoint;
  EXPECT_LT(eye.x, -4);
  EXPECT_GT(dot(direction_at(aim.x, aim.y), normalize(vec3(0, 0.88F, 0) - eye)), 0.999F);
}

TEST(RandomSearch, CoversEveryOctantAlike) {
  std::array<int, 8> counts{};
  for (const vec3& eye : visits("random", rising_with_x, 8000))
    ++counts[(eye.x > 0 ? 1 : 0) + (eye.y > 0 ? 2 : 0) + (eye.z > 0 ? 4 : 0)];
  for (const int count : counts) EXPECT_NEAR(count, 1000, 120);
}

TEST(OctreeBest, DescendsIntoTheFittestCellBeforeFinishingALevel) {
  const std::vector<vec3> all = visits("octree-best", rising_with_x, 25);
  EXPECT_EQ(all[0], vec3(0));
  for (int i = 1; i < 9; ++i) EXPECT_EQ(glm::abs(all[i]), vec3(4));
  for (int i = 9; i < 17; ++i) EXPECT_EQ(std::abs(all[i].x - 4), 2);
  for (int i = 17; i < 25; ++i) EXPECT_EQ(std::abs(all[i].x - 6), 1);
}

TEST(OctreeBreadth, FinishesEachLevelWithTheFittestCellsFirst) {
  const std::vector<vec3> all = visits("octree-breadth", rising_with_x, 81);
  for (int i = 9; i < 41; ++i) EXPECT_EQ(std::abs(all[i].x - 4), 2);
  for (int i = 41; i < 73; ++i) EXPECT_EQ(std::abs(all[i].x + 4), 2);
  for (int i = 73; i < 81; ++i) EXPECT_EQ(std::abs(all[i].x - 6), 1);
}

// Checks the second generation against the first.
void expect_the_papers_breeding(const Terrain& terrain) {
  const std::vector<vec3> all = visits("visibility-ga", terrain, 240);
  std::vector<vec3> ranked;
  for (int seen = rays; seen >= 0; --seen) {
    for (const vec3& eye : std::span(all).first(120)) {
      if (terrain(eye) == seen) ranked.push_back(eye);
    }
  }
  int mutated = 0;
  float farthest = 0;
  for (int child = 0; child < 90; ++child) {
    const vec3 a = ranked[child / 6 * 2];
    const vec3 b = ranked[child / 6 * 2 + 1];
    const vec2 weights = terrain(a) == 0 ? vec2(1) : vec2(terrain(a), terrain(b));
    const float moved = widest(all[120 + child] - (a * weights.x + b * weights.y) / (weights.x + weights.y));
    mutated += moved > 1e-4F ? 1 : 0;
    farthest = std::max(farthest, moved);
  }
  EXPECT_NEAR(mutated, 45, 15);
  EXPECT_NEAR(farthest, 0.75F, 0.051F);
  EXPECT_TRUE(std::equal(all.begin() + 210, all.end(), ranked.begin()));
}

TEST(VisibilityGa, BreedsSixFromEachPairOfTheBestThirtyAndKeepsThose) {
  expect_the_papers_breeding([](const vec3& eye) { return std::max(static_cast<int>(eye.x + eye.y) / 2, 0); });
}

TEST(VisibilityGa, CrossesTwoBlindParentsAtTheirMidpoint) { expect_the_papers_breeding(blind); }

}  // namespace
}  // namespace auteur
