#include "lab/measures.hpp"

#include <gtest/gtest.h>

#include "geometry/projection.hpp"
#include "lab/cases.hpp"
#include "support/box_world.hpp"

namespace auteur {
namespace {

constexpr double seconds = 6;

// Level with the chest of someone who stands at the origin, and `range` behind.
Pose behind(double range, double pan_degrees = 0) {
  return {{0, 1.225, -range}, rotation_at(to_radians(pan_degrees), 0)};
}

Track track_of(const std::function<Pose(double)>& pose_at) {
  Track track;
  for (int frame = 0; frame <= seconds * 60; ++frame) track.push_back({frame / 60.0, pose_at(frame / 60.0)});
  return track;
}

Track held(const Pose& pose) {
  return track_of([&](double) { return pose; });
}

Measures measured(const Track& track, const std::vector<Box>& boxes = {}, const Route& route = standing({})) {
  return measure(track, BoxWorld(boxes), take_of(route, seconds), 0);
}

TEST(Measures, AStillCameraWithAClearViewIsFaultless) {
  const Measures measures = measured(held(behind(4)), {ground});
  EXPECT_EQ(measures.framed_pct, 100);
  EXPECT_EQ(measures.ahead_pct, 100);
  EXPECT_NEAR(measures.median_range_m, 4, 1e-9);
  for (const double fault : {measures.through_walls, measures.clipped_frames, measures.jolts_per_min,
                             measures.accel_rms, measures.wobbles_per_s, measures.lost_pct, measures.off_centre_pct}) {
    EXPECT_EQ(fault, 0);
  }
}

TEST(Measures, FramingNeedsSightSizeAndAim) {
  EXPECT_EQ(measured(held(behind(4)), {{{-5, 0, -2}, {5, 5, -1}}}).lost_pct, 100);
  EXPECT_EQ(measured(held(behind(0.4))).lost_pct, 100);
  EXPECT_EQ(measured(held(behind(11))).framed_pct, 0);
  EXPECT_EQ(measured(held(behind(4, 40))).off_centre_pct, 100);
  EXPECT_EQ(measured(held(behind(4, 65))).ahead_pct, 0);
}

TEST(Measures, ALeapThroughAWallIsAJoltUnlessItIsACut) {
  const std::vector<Box> wall{{{-5, 0, -3.95}, {5, 5, -3.5}}};
  Track track = track_of([](double time) { return behind(time < 2 ? 4 : 3); });
  const Measures leap = measured(track, wall);
  EXPECT_EQ(leap.through_walls, 1);
  EXPECT_EQ(leap.clipped_frames, 120);
  EXPECT_DOUBLE_EQ(leap.jolts_per_min, 10);

  track.at(120).cut = true;
  const Measures cut = measured(track, wall);
  EXPECT_EQ(cut.through_walls + cut.jolts_per_min, 0);
  EXPECT_DOUBLE_EQ(cut.cuts_per_min, 10);
  EXPECT_EQ(measured(track, wall, case_named("teleport").route).cuts_per_min, 0);
}

TEST(Measures, RatesAreInTheirUnits) {
  const Measures steady = measured(track_of([](double time) { return behind(4 + time * time, 50 * time); }));
  EXPECT_NEAR(steady.accel_rms, 2, 1e-6);
  EXPECT_NEAR(steady.turn_deg_per_s, 50, 1e-6);
  const Measures sway = measured(track_of([](double time) { return behind(4, std::sin(2 * pi * time)); }));
  EXPECT_NEAR(sway.wobbles_per_s, 2, 0.02);
  EXPECT_NEAR(mean_of(std::array{steady, sway}).accel_rms, 1, 1e-6);
}

}  // namespace
}  // namespace auteur
