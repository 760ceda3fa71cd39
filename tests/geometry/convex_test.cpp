#include "auteur/convex.hpp"

#include <gtest/gtest.h>

#include "geometry/projection.hpp"
#include "geometry/random.hpp"

namespace auteur {
namespace {

dvec3 any_place(Random& random, float reach) {
  return {random.between(-reach, reach), random.between(-reach, reach), random.between(-reach, reach)};
}

Convex shape_of(const std::vector<Vec3>& points, double radius = 0) {
  Convex shape;
  EXPECT_TRUE(shape.set(points, radius));
  return shape;
}

TEST(Convex, ATurnedBoxAgreesWithClampingInItsOwnAxesEvenWhenFlatOrFarAway) {
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const glm::dquat turn = glm::angleAxis(double{random.between(0, 6)}, normalize(any_place(random, 1)));
    const dvec3 half = abs(any_place(random, 5)) * dvec3(1, trial % 3 == 0 ? 0 : 1, trial % 6 == 0 ? 0 : 1);
    const dvec3 centre(trial % 5 == 0 ? 1e6 : 0, 0, 0);
    std::vector<Vec3> corners{to_plain(centre)};
    for (const double x : {-1, 1}) {
      for (const double y : {-1, 1}) {
        for (const double z : {-1, 1}) corners.push_back(to_plain(centre + turn * (half * dvec3(x, y, z))));
      }
    }
    const dvec3 local = any_place(random, 5);
    const Vec3 place = to_plain(centre + turn * local);
    const Vec3 nearest = shape_of(corners).nearest(place);
    ASSERT_LT(distance(to_glm(nearest), centre + turn * clamp(local, -half, half)), 1e-5) << trial;
    if (clamp(local, -half, half) == local) {
      ASSERT_EQ(nearest, place) << trial;
    }
  }
}

TEST(Convex, NoPointOfAnyCloudIsBeyondTheNearestPlace) {
  Random random(2);
  for (int trial = 0; trial < 500; ++trial) {
    std::vector<Vec3> points(1 + random.below(200));
    for (Vec3& point : points) point = to_plain(normalize(any_place(random, 1)) * 4.0);
    const dvec3 place = any_place(random, 6);
    const dvec3 nearest = to_glm(shape_of(points).nearest(to_plain(place)));
    EXPECT_LE(length(nearest), 4 + 1e-9);
    for (const Vec3& point : points) ASSERT_LT(dot(to_glm(point) - nearest, place - nearest), 1e-7) << trial;
  }
}

TEST(Convex, ARadiusMakesBallsAndCapsulesWhichCanBeMoved) {
  const Convex capsule = shape_of({{0, 0, 0}, {0, 10, 0}}, 2);
  EXPECT_EQ(capsule.nearest({8, 5, 0}), (Vec3{2, 5, 0}));
  EXPECT_EQ(capsule.nearest({1, 11, 0}), (Vec3{1, 11, 0}));
  EXPECT_EQ(shape_of({{1, 1, 1}}, 1).moved({0, 0, 4}).nearest({1, 1, 1}), (Vec3{1, 1, 4}));
}

TEST(Convex, BadNumbersAreRefusedAndLeaveTheShape) {
  Convex shape = shape_of({{1, 2, 3}});
  const std::vector<Vec3> bad{{0, NAN, 0}}, good{{}};
  EXPECT_FALSE(shape.set({}) || shape.set(bad) || shape.set(good, -1) || shape.set(good, INFINITY));
  EXPECT_EQ(shape.nearest({}), (Vec3{1, 2, 3}));
  EXPECT_EQ(Convex().nearest({4, 5, 6}), (Vec3{4, 5, 6}));
}

}  // namespace
}  // namespace auteur
