#include "geometry/random.hpp"

#include <gtest/gtest.h>

#include <array>

namespace auteur {
namespace {

TEST(Random, RepeatsForOneSeedAndStreamOnly) {
  EXPECT_EQ(Random(1, 2).bits(), Random(1, 2).bits());
  EXPECT_NE(Random(1, 2).bits(), Random(1, 3).bits());
  EXPECT_NE(Random(1, 2).bits(), Random(2, 1).bits());
}

TEST(Random, FillsItsRangesEvenly) {
  constexpr int draws = 20000;
  Random random(7);
  std::array<int, 5> counts{};
  double sum = 0;
  for (int draw = 0; draw < draws; ++draw) {
    ++counts.at(random.below(5));
    const float value = random.between(2, 4);
    ASSERT_TRUE(value >= 2 && value <= 4);
    sum += value;
  }
  for (const int count : counts) EXPECT_NEAR(count, draws / 5.0, 250);
  EXPECT_NEAR(sum / draws, 3, 0.02);
}

TEST(Random, ReachesEveryOctantOfTheCube) {
  Random random(7);
  std::array<int, 8> octants{};
  for (int draw = 0; draw < 8000; ++draw) {
    const vec3 point = random.in_cube();
    ASSERT_LE(std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)}), 1);
    ++octants.at((point.x > 0 ? 1 : 0) + (point.y > 0 ? 2 : 0) + (point.z > 0 ? 4 : 0));
  }
  for (const int count : octants) EXPECT_NEAR(count, 1000, 130);
}

}  // namespace
}  // namespace auteur
