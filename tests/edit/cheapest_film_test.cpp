#include "edit/cheapest_film.hpp"

#include <gtest/gtest.h>

#include "geometry/random.hpp"
#include "grammar/cuts.hpp"

namespace auteur {
namespace {

constexpr double no_edit = 1e30;

// Shots may be much longer than the table of lengths, which may end rising or falling.
FilmCosts random_costs(std::uint64_t seed) {
  Random random(seed);
  FilmCosts costs{.steps = 1 + random.below(8)};
  for (int rushes = 1 + random.below(4); rushes > 0; --rushes) {
    Offer& offer = costs.offers.emplace_back(Offer{random.below(2) * random.below(costs.steps), {}});
    offer.costs.resize(costs.steps - offer.first - random.below(2) * random.below(costs.steps - offer.first));
    for (float& cost : offer.costs) cost = random.between(-1, 1);
  }
  costs.lengths.resize(3 + random.below(2));
  for (double& cost : costs.lengths) cost = random.between(0, 2);
  costs.of_cut = [seed](int from, int to, int step) {
    return Random(seed, 1 + ((from + 1) * 8 + to) * 16 + step).between(0, 2);
  };
  return costs;
}

double cost_of(const FilmCosts& costs, int from, const Piece& piece) {
  const Offer& offer = costs.offers[piece.rush];
  if (piece.rush == from || piece.first < offer.first || piece.end > offer.end()) return no_edit;
  double cost = costs.of_cut(from, piece.rush, piece.first) + costs.of_length(piece.end - piece.first);
  for (int step = piece.first; step < piece.end; ++step) cost += offer.costs[step - offer.first];
  return cost;
}

double brute_force(const FilmCosts& costs, int from, int step) {  // NOLINT(misc-no-recursion): eight deep at most.
  double best = step == costs.steps ? 0 : no_edit;
  for (int rush = 0; rush < std::ssize(costs.offers); ++rush) {
    for (int end = step + 1; end <= costs.steps; ++end) {
      const double cost = cost_of(costs, from, {rush, step, end});
      if (cost < no_edit) best = std::min(best, cost + brute_force(costs, rush, end));
    }
  }
  return best;
}

TEST(Editor, FindsWhatBruteForceFinds) {
  int long_shots = 0;
  int uncovered = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    const FilmCosts costs = random_costs(seed);
    const double least = brute_force(costs, FilmCosts::opening, 0);
    const std::vector<Piece> pieces = cheapest_film(costs);
    ASSERT_EQ(pieces.empty(), least >= no_edit);
    uncovered += static_cast<int>(pieces.empty());
    if (pieces.empty()) continue;
    Piece last{FilmCosts::opening};
    double total = 0;
    for (const Piece& piece : pieces) {
      EXPECT_EQ(piece.first, last.end);
      total += cost_of(costs, last.rush, piece);
      long_shots += static_cast<int>(piece.end - piece.first > std::ssize(costs.lengths));
      last = piece;
    }
    EXPECT_EQ(last.end, costs.steps);
    EXPECT_NEAR(total, least, 1e-9);
  }
  EXPECT_GT(long_shots, 20);
  EXPECT_GT(uncovered, 5);
}

Edge edge_of(double degrees, float size, const vec3& screen = {}, std::size_t actor = 0) {
  Edge edge;
  edge.stars.push({actor, direction_at(static_cast<float>(to_radians(degrees))), size, screen});
  return edge;
}

TEST(CutCost, ForbidsAJumpCutUnlessTheAngleTheSizeOrTheActorChanges) {
  const Edge before = edge_of(0, 1);
  EXPECT_EQ(cut_cost(before, edge_of(29, 1.3F), 0), forbidden);
  EXPECT_EQ(cut_cost(before, edge_of(40, 1), 0), 0);
  EXPECT_EQ(cut_cost(before, edge_of(0, 2), 0), 0);
  EXPECT_EQ(cut_cost(before, edge_of(0, 1, {}, 1), 0), 0);
}

TEST(CutCost, ForbidsCrossingAnyOneLine) {
  const auto sides = [](std::uint32_t left, std::uint32_t right) {
    Edge edge;
    edge.left = left, edge.right = right;
    return edge;
  };
  EXPECT_EQ(cut_cost(sides(0b11, 0), sides(0b01, 0b10), 0), forbidden);
  EXPECT_EQ(cut_cost(sides(0, 0b01), sides(0b01, 0), 0), forbidden);
  EXPECT_EQ(cut_cost(sides(0b01, 0), sides(0b01, 0b10), 0), 0);
}

TEST(CutCost, RisesWithEachClearReversalOfPlaceGazeOrMotion) {
  const auto cost = [](const vec3& screen) { return cut_cost(edge_of(0, 1, vec3(0.5)), edge_of(90, 1, screen), 0); };
  EXPECT_EQ(cost({0.5, -0.1, 0.9}), 0);
  const double one = cost({-0.5, 0.5, 0.5});
  EXPECT_GT(one, 0);
  EXPECT_DOUBLE_EQ(cost(vec3(-0.5)), 3 * one);
}

TEST(CutCost, ChargesVarietyForMoreOfTheSameSize) {
  const auto cost = [](float size) { return cut_cost(edge_of(0, 1), edge_of(90, size), 0.3); };
  EXPECT_DOUBLE_EQ(cost(1), 0.3);
  EXPECT_LT(cost(2), cost(1.5F));
  EXPECT_EQ(cost(8), 0);
}

}  // namespace
}  // namespace auteur
