#include "lab/spring_arm.hpp"

#include <gtest/gtest.h>

#include "lab/cases.hpp"
#include "lab/measures.hpp"
#include "support/box_world.hpp"

namespace auteur {
namespace {

double length_of(const Frame& frame) { return distance(to_glm(frame.pose.position), dvec3(0, 1.4, 0)); }

TEST(SpringArm, SnapsInAtAWallAndEasesOut) {
  const BoxWorld open({ground});
  const BoxWorld walled({ground, {{-9, 0, -3}, {9, 9, -2}}});
  SpringArm arm;
  const Frame first = arm.update(open, {}, 0);
  EXPECT_NEAR(length_of(first), 4, 1e-9);
  EXPECT_NEAR(first.pose.position.y, 1.4 + 4 * std::sin(to_radians(15.0)), 1e-9);
  EXPECT_NEAR(arm.update(walled, {}, 0.02).pose.position.z, -1.8, 0.005);
  EXPECT_LT(length_of(arm.update(open, {}, 0.04)), 2.5);
  EXPECT_NEAR(length_of(arm.update(open, {}, 1)), 4, 0.01);
}

TEST(SpringArm, CutsOnlyWhenItsSubjectJumps) {
  const Track track = run_spring_arm(BoxWorld(), take_of(case_named("teleport")), 0);
  EXPECT_EQ(track.size(), 241U);
  EXPECT_EQ(std::ranges::count(track, true, &Frame::cut), 1);
}

TEST(SpringArm, StaysOutOfPolesButLurchesAtThem) {
  const Case poles = case_named("poles");
  const BoxWorld world(poles.boxes);
  const Take take = take_of(poles);
  const Measures measures = measure(run_spring_arm(world, take, 0), world, take, 0);
  EXPECT_EQ(measures.clipped_frames, 0);
  EXPECT_GT(measures.jolts_per_min, 60);
}

}  // namespace
}  // namespace auteur
