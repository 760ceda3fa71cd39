#include "lab/routes.hpp"

#include <gtest/gtest.h>

#include "geometry/vector.hpp"
#include "lab/cases.hpp"

namespace auteur {
namespace {

TEST(Routes, PassThroughTheirWaypointsFacingTheWayTheyGo) {
  const Route route = through({{0, 0, 0}, {-4, 0, 0}, {-4, 0, 6}}, 2);
  EXPECT_DOUBLE_EQ(route(0)->yaw, -90);
  EXPECT_EQ(route(1)->feet, (Vec3{-2, 0, 0}));
  EXPECT_EQ(route(3.5)->feet, (Vec3{-4, 0, 3}));
  EXPECT_EQ(route(99)->feet, (Vec3{-4, 0, 6}));
  EXPECT_DOUBLE_EQ(route(99)->yaw, 0);
}

TEST(Routes, ARoundedCornerTurnsGraduallyAndCutsInside) {
  const Route route = through({{0, 0, 0}, {0, 0, 4}, {4, 0, 4}}, 2, 1);
  EXPECT_NEAR(route(1.5)->yaw, 0, 1e-9);
  EXPECT_NEAR(route(2)->yaw, 45, 1e-9);
  EXPECT_LT(distance(to_glm(route(2)->feet), dvec3(0.25, 0, 3.75)), 1e-3);
}

TEST(Routes, TheirTakesKeepAbsencesAndTeleports) {
  const Take absence = take_of(case_named("absence"));
  EXPECT_DOUBLE_EQ(absence.duration(), 6);
  EXPECT_FALSE(absence.at(0, 2.5));
  const Take teleport = take_of(case_named("teleport"));
  EXPECT_NE(teleport.at(0, 1.9)->run, teleport.at(0, 2.1)->run);
  EXPECT_THROW(case_named("nowhere"), std::invalid_argument);
}

}  // namespace
}  // namespace auteur
