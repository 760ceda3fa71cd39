#include "geometry/vector.hpp"

#include <gtest/gtest.h>

#include <limits>

#include "geometry/refusal.hpp"

namespace auteur {
namespace {

TEST(Angles, WrapTheShortWayRound) {
  EXPECT_EQ(wrap_angle(1.0), 1.0);
  EXPECT_NEAR(wrap_angle(to_radians(358.0)), to_radians(-2.0), 1e-12);
  EXPECT_NEAR(wrap_angle(to_radians(-725.0)), to_radians(-5.0), 1e-12);
}

TEST(Directions, YawZeroIsPlusZAndAQuarterTurnIsPlusX) {
  EXPECT_LT(distance(direction_at(0), vec3(0, 0, 1)), 1e-6);
  EXPECT_LT(distance(direction_at(to_radians(90.F)), vec3(1, 0, 0)), 1e-6);
}

TEST(Directions, GiveBackTheirYawAndElevation) {
  for (const float yaw : {-3.F, -1.F, 0.F, 2.F}) {
    for (const float elevation : {-1.4F, 0.F, 0.3F}) {
      EXPECT_NEAR(yaw_of(direction_at(yaw, elevation)), yaw, 1e-5);
      EXPECT_NEAR(elevation_of(direction_at(yaw, elevation)), elevation, 1e-5);
    }
  }
}

TEST(Directions, TurningAddsTheYaws) {
  EXPECT_LT(distance(turned(direction_at(0.4F, 0.2F), direction_at(1.1F)), direction_at(1.5F, 0.2F)), 1e-6);
}

TEST(Vectors, ALimitShortensOnlyWhatIsTooLong) {
  EXPECT_EQ(limit_length(dvec3(3, 0, 4), 6), dvec3(3, 0, 4));
  EXPECT_EQ(limit_length(dvec3(3, 0, 4), 2.5), dvec3(1.5, 0, 2));
  EXPECT_EQ(limit_length(dvec3(0), 0), dvec3(0));
}

TEST(Vectors, OneWithNoLengthTakesTheFallbackDirection) {
  EXPECT_EQ(unit_or(vec3(0), up), up);
  EXPECT_EQ(unit_or(vec3(0, 0, -2), up), vec3(0, 0, -1));
}

TEST(Segments, TheNearestPointStaysBetweenTheEnds) {
  const dvec3 a(0, 0, 0);
  const dvec3 b(2, 0, 0);
  EXPECT_EQ(nearest_on_segment(dvec3(1, 5, 0), a, b), dvec3(1, 0, 0));
  EXPECT_EQ(nearest_on_segment(dvec3(-1, 5, 0), a, b), a);
  EXPECT_EQ(nearest_on_segment(dvec3(9, 5, 0), a, b), b);
  EXPECT_EQ(nearest_on_segment(dvec3(9, 5, 0), b, b), b);
}

TEST(Checks, RefuseWhatIsNotFinite) {
  for (const double bad : {std::numeric_limits<double>::quiet_NaN(), std::numeric_limits<double>::infinity(), 1e300}) {
    EXPECT_FALSE(is_place({0, bad, 0}));
    EXPECT_FALSE(is_place({0, 0, -bad}));
    EXPECT_FALSE(within(bad, 0, 1));
  }
  EXPECT_TRUE(is_place({1e6, 0, -1e6}));
  EXPECT_TRUE(within(1, 0, 1));
}

}  // namespace
}  // namespace auteur
