#include "support/shoot.hpp"

namespace auteur {
namespace {

TEST(Follow, StandsWhereItsStyleSays) {
  for (const FollowStyle& follow :
       {FollowStyle{},
        FollowStyle{.distance = 7, .bearing = 120, .elevation = 40, .screen_x = -0.3, .screen_y = 0, .look_room = 0}}) {
    Shoot shoot(standing({.yaw = 70}));
    FollowDirector director(shoot.hero, {.follow = follow});
    shoot.director = &director;
    shoot.run(3);
    EXPECT_NEAR(length(shoot.arm()), follow.distance, 0.08 * follow.distance);
    EXPECT_LT(shoot.degrees_off(follow.bearing), 3);
    EXPECT_NEAR(to_degrees(elevation_of(shoot.arm())), follow.elevation, 5);
    EXPECT_LT(distance(dvec2(shoot.on_screen(shoot.hero)), dvec2(follow.screen_x, follow.screen_y)), 0.02);
  }
}

TEST(Follow, IsKnownToAHostThatUsesRtti) {
  Shoot shoot;
  FollowDirector director(shoot.hero);
  shoot.director = &director;
  EXPECT_EQ(dynamic_cast<FollowDirector*>(shoot.director), &director);
}

TEST(Follow, LeavesRoomInFrontOfASubjectSeenInProfile) {
  for (const double bearing : {90, -90}) {
    Shoot shoot;
    FollowDirector director(shoot.hero, {.follow = {.bearing = bearing, .look_room = 0.4}});
    shoot.director = &director;
    shoot.run(1);
    // Seen from its left, a subject faces screen left, and so belongs on the right.
    EXPECT_NEAR(shoot.on_screen(shoot.hero).x, bearing > 0 ? 0.4 : -0.4, 0.02);
  }
}

TEST(Follow, TheDistanceScalesWithTheSubjectAndNotWithTheLens) {
  for (const double scale : {0.25, 1.0, 10.0}) {
    Shoot shoot(standing({.height = 1.75 * scale, .radius = 0.25 * scale}));
    FollowDirector director(shoot.hero, {.lens = {.fov_y = 40}});
    shoot.director = &director;
    shoot.run(3);
    EXPECT_NEAR(length(shoot.arm()) / scale, 4, 0.3) << scale;
    EXPECT_NEAR(shoot.view().lens.fov_y, 40, 1e-4);
  }
}

TEST(Follow, ACrouchDoesNotPullTheCameraIn) {
  Shoot shoot([](double time) { return Body{.height = time < 1 ? 1.75 : 1.0}; });
  shoot.run(3);
  EXPECT_NEAR(length(shoot.arm()), 4, 0.4);
}

class Companions : public testing::Test {
 protected:
  Companions() { shoot.director = &director; }

  Shoot shoot{straight({}, {0, 0, 2})};
  FollowDirector director{shoot.hero};
};

TEST_F(Companions, AreKeptInView) {
  const ActorId left = shoot.enter(straight({.feet = {6, 0, -1}}, {0, 0, 2}));
  const ActorId right = shoot.enter(straight({.feet = {-4, 0, -2}}, {0, 0, 2}));
  ASSERT_TRUE(director.add_companion(left));
  ASSERT_TRUE(director.add_companion(right));
  shoot.run(2);
  for (int frame = 0; frame < 120; ++frame, shoot.step()) {
    for (const ActorId actor : {shoot.hero, left, right}) ASSERT_GT(shoot.seen(actor), 0.66) << actor.index;
  }
}

TEST(Companion, FacingTheSubjectIsNotLeftBehindItsBack) {
  for (const double apart : {1.0, 1.5, 2.2}) {
    Shoot shoot;
    FollowDirector director(shoot.hero);
    shoot.director = &director;
    const ActorId other = shoot.enter(standing({.feet = {0, 0, apart}, .yaw = 180}));
    shoot.run(1);
    ASSERT_TRUE(director.add_companion(other));
    EXPECT_GE(shoot.run(4).back().scores[4], 0.79) << apart;
    EXPECT_EQ(shoot.cuts(), 0);
  }
}

TEST_F(Companions, JoinAndLeaveWithoutAJump) {
  const ActorId other = shoot.enter(straight({.feet = {8, 0, 0}}, {0, 0, 2}));
  shoot.run(1);
  ASSERT_TRUE(director.add_companion(other));
  shoot.run(3);
  EXPECT_GT(shoot.seen(other), 0.66);
  ASSERT_TRUE(director.remove_companion(other));
  shoot.run(3);
  EXPECT_NEAR(length(shoot.arm()), 4, 0.5);

  Track track;
  for (const View& view : shoot.views) track.push_back({static_cast<double>(track.size()) * frame_time, view.pose});
  EXPECT_EQ(measure(track, shoot.world, take_of(straight({}, {0, 0, 2}), 7), 0).jolts_per_min, 0);
  EXPECT_LE(Peaks(shoot.views).acceleration, hardest_braking);
  EXPECT_EQ(shoot.cuts(), 0);
}

TEST_F(Companions, ThatCannotBeShownDoNotCostTheSubjectItsPlace) {
  shoot.world.add({{3, 0, -200}, {4, 200, 200}});
  ASSERT_TRUE(director.add_companion(shoot.enter(standing({.feet = {60, 0, -30}}))));
  ASSERT_TRUE(director.add_companion(shoot.enter([](double) { return std::nullopt; })));
  for (int frame = 0; frame < 300; ++frame) {
    shoot.step();
    ASSERT_GT(shoot.seen(shoot.hero), 0.66) << frame;
    ASSERT_GT(shoot.size(shoot.hero), 0.15) << frame;
  }
  EXPECT_EQ(shoot.cuts(), 0);
}

TEST_F(Companions, HaveRoomForSeven) {
  for (int count = 0; count < 7; ++count) ASSERT_TRUE(director.add_companion(shoot.stage.add()));
  const ActorId eighth = shoot.stage.add();
  EXPECT_FALSE(director.add_companion(eighth));
  EXPECT_FALSE(director.remove_companion(eighth));
  EXPECT_FALSE(director.remove_companion(shoot.hero));
}

}  // namespace
}  // namespace auteur
