#include "geometry/ring.hpp"

#include <gtest/gtest.h>

namespace auteur {
namespace {

TEST(Ring, KeepsTheLatestValuesNewestFirst) {
  Ring<int, 3> ring;
  for (int value = 1; value <= 7; ++value) ring.push(value);
  ASSERT_EQ(ring.size(), 3);
  EXPECT_EQ(ring[0], 7);
  EXPECT_EQ(ring[2], 5);
}

TEST(Ring, StartsAfreshWhenCleared) {
  Ring<int, 3> ring;
  ring.push(1);
  ring.clear();
  EXPECT_TRUE(ring.empty());
  ring.push(2);
  EXPECT_EQ(ring.size(), 1);
  EXPECT_EQ(ring[0], 2);
}

}  // namespace
}  // namespace auteur
