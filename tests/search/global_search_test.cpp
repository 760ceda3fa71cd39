#include "search/global_search.hpp"

#include <gtest/gtest.h>

namespace auteur {
namespace {

// Two subjects, of whom the second is seen only from beyond x = 4. A place costs its distance from a target.
struct Slope final : Judge {
  [[nodiscard]] Guess leader() const override { return {best}; }
  [[nodiscard]] vec3 centre(int subject) const override { return {subject * 8, 0, 0}; }
  [[nodiscard]] bool wants_full_view(int /*subject*/) const override { return true; }
  Guess draw(Random& random) override { return {random.in_cube() * 10.F, random.below(2)}; }
  float clear_share(int subject, const vec3& eye) override {
    ++rays;
    return subject == 0 || eye.x >= 4 ? 1 : 4 / (8 - eye.x);
  }
  Prospect prospect(const Guess& guess) override {
    Prospect prospect{guess.eye, cost};
    prospect.stakes.push({1, hidden_cost});
    return prospect;
  }
  bool attempt(const Guess& guess) override {
    ++attempts;
    const float found = distance(guess.eye, target) + (guess.eye.x < 4 ? hidden_cost : 0);
    if (found >= cost) return false;
    best = guess.eye;
    cost = found;
    return true;
  }

  static constexpr float hidden_cost = 100;
  vec3 target{6, 2, -3}, best{};
  float cost = 1000;
  int rays = 0, attempts = 0;
};

TEST(GlobalSearch, OneRayRejectsAPlaceThatCanAtMostTie) {
  Slope judge;
  judge.cost = Slope::hidden_cost;
  EXPECT_FALSE(screen_and_attempt(judge, {{0, 0, 5}}));
  EXPECT_EQ(judge.rays, 1);
  EXPECT_EQ(judge.attempts, 0);
}

TEST(GlobalSearch, CastsNoRayWhoseAnswerCannotRejectThePlace) {
  Slope judge;
  EXPECT_TRUE(screen_and_attempt(judge, {{0, 0, 5}}));
  EXPECT_EQ(judge.rays, 0);
}

TEST(GlobalSearch, RefiningGetsCloserThanChanceAlone) {
  const auto mean_miss = [](float refining) {
    float sum = 0;
    for (int seed = 0; seed < 10; ++seed) {
      Slope judge;
      GlobalSearch search;
      Random random(seed);
      for (int step = 0; step < 600; ++step) search.step(judge, random, step == 0 ? 0 : refining);
      sum += judge.cost / 10;
    }
    return sum;
  };
  EXPECT_LT(mean_miss(GlobalSearch::usual_refining), 0.2);
  EXPECT_GT(mean_miss(0), 0.5);
}

}  // namespace
}  // namespace auteur
