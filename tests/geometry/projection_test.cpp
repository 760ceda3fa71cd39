#include "geometry/projection.hpp"

#include <gtest/gtest.h>

namespace auteur {
namespace {

constexpr Lens wide{.fov_y = 90, .aspect = 2};

TEST(Projection, LooksDownMinusZWithXRightAndYUp) {
  const Projection projection(Pose{}, wide);
  EXPECT_LT(distance(projection.project({4, 1, -2}), dvec3(1, 0.5, 2)), 1e-12);
}

TEST(Projection, ContainsOnlyWhatIsInFrontAndInsideTheEdges) {
  const Projection projection(Pose{}, wide);
  EXPECT_TRUE(projection.contains({1.99, -0.99, -1}));
  EXPECT_FALSE(projection.contains({2.01, 0, -1}));
  EXPECT_FALSE(projection.contains({0, 1.01, -1}));
  EXPECT_FALSE(projection.contains({0, 0, 1}));
}

TEST(Projection, StaysFiniteInThePlaneOfTheEye) {
  EXPECT_TRUE(std::isfinite(length(Projection(Pose{}, wide).project({1, 1, 0}))));
}

TEST(Projection, ARayProjectsBackToItsScreenPositionFarFromTheOrigin) {
  const Projection projection({{1e6, 2, -1e6}, rotation_at(0.7, -0.3)}, wide);
  EXPECT_LT(distance(projection.project(projection.eye + 3.0 * projection.ray({0.25, -0.5})), dvec3(0.25, -0.5, 3)),
            1e-9);
}

TEST(Rotation, LooksAlongItsYawAndPitchWithALevelHorizon) {
  for (const float yaw : {-3.F, 0.F, 1.F}) {
    for (const float pitch : {-1.5F, 0.F, 0.4F}) {
      const Quat rotation = rotation_at(yaw, pitch);
      const Projection projection({{}, rotation}, wide);
      EXPECT_LT(distance(forward_of(rotation), dvec3(direction_at(yaw, pitch))), 1e-6);
      EXPECT_NEAR(projection.right.y, 0, 1e-12);
      EXPECT_GT(projection.top.y, 0);
    }
  }
}

}  // namespace
}  // namespace auteur
