#include "support/shoot.hpp"

namespace auteur {
namespace {

// A long wall across the z axis.
Box wall_at(double z) { return {{-50, 0, z - 0.1}, {50, 30, z}}; }

TEST(MovingObstacles, ADoorThatClosesBetweenCameraAndSubjectDoesNotLeaveItOutside) {
  for (const double closing_seconds : {0.05, 0.5, 2.0}) {
    SCOPED_TRACE(closing_seconds);
    Shoot shoot(standing({}),
                {ground, {{-50, 0, -2.1}, {-1, 30, -2}}, {{1, 0, -2.1}, {50, 30, -2}}, {{-1, 3, -2.1}, {1, 30, -2}}});
    const auto door_at = [](double shut) { return Box{{-3 + 2 * shut, 0, -2.08}, {-1 + 2 * shut, 3, -2.02}}; };
    const ObjectId door = shoot.world.add(door_at(0));
    shoot.run(1);
    ASSERT_LT(shoot.eye().z, -2.1);

    int blind_frames = 0;
    for (int frame = 0; frame < 240; ++frame) {
      shoot.world.move(door, door_at(std::min(1.0, frame * frame_time / closing_seconds)));
      shoot.step();
      if (shoot.seen(shoot.hero) < 0.2) ++blind_frames;
    }
    EXPECT_LE(blind_frames * frame_time, shoot.shot.motion.cut_after + 0.3);
    EXPECT_GT(shoot.eye().z, -2);
    EXPECT_GT(shoot.seen(shoot.hero), 0.66);
    EXPECT_LE(shoot.cuts(), 1);
  }
}

TEST(MovingObstacles, AWallThatStrikesTheCameraDrivesItTowardTheSubject) {
  for (const double speed : {0.5, 3.0, 10.0}) {
    SCOPED_TRACE(speed);
    Shoot shoot;
    const ObjectId wall = shoot.world.add(wall_at(-5));
    shoot.run(1);
    for (int frame = 0; frame * frame_time * speed < 3.5; ++frame) {
      shoot.world.move(wall, wall_at(-5 + frame * frame_time * speed));
      shoot.step();
    }
    shoot.run(1.5);
    EXPECT_GT(shoot.eye().z, -1.5);
    EXPECT_GT(shoot.seen(shoot.hero), 0.66);
  }
}

TEST(MovingObstacles, ACrateThatAppearsAgainstARestingCameraIsEscapedInThatUpdate) {
  Shoot shoot;
  shoot.run(3);
  shoot.world.add({to_plain(shoot.eye() + dvec3(0.05, -0.5, -0.5)), to_plain(shoot.eye() + dvec3(1, 0.5, 0.5))});
  const View view = shoot.step();
  EXPECT_TRUE(view.guard != Guard::idle || view.cut == Cut::safety);
}

TEST(MovingObstacles, TheCameraTakesUpTheRoomThatAWallLeaves) {
  Shoot shoot;
  const ObjectId wall = shoot.world.add(wall_at(-1.5));
  shoot.run(3);
  shoot.world.move(wall, wall_at(-50));
  shoot.run(3);
  EXPECT_NEAR(length(shoot.arm()), 4, 0.4);
  EXPECT_LT(shoot.degrees_off(180), 10);
}

TEST(Masks, GlassStopsTheCameraButNotTheView) {
  Shoot shoot(standing({}), {ground});
  shoot.world.add(wall_at(2), blocks_camera);
  const ActorId beyond = shoot.feature(standing({.feet = {1, 0, 4}}));
  shoot.want({{Visibility{}, Goal::all_subjects}, {Vantage{0, 10}}, {Size{0.3}}});
  shoot.run(3);
  EXPECT_LT(shoot.eye().z, 1.9);

  shoot.want({{Visibility{}, 1}, {Vantage{180, 10}}, {Size{0.3}}});
  shoot.run(3);
  EXPECT_GT(shoot.seen(beyond), 0.9);
  EXPECT_GT(shoot.view().scores[0], 0.9);
}

TEST(Masks, FoliageHidesTheSubjectButLetsTheCameraThrough) {
  Shoot shoot;
  shoot.shot.motion.cut_below = 0;
  shoot.run(1);
  const ObjectId hedge = shoot.world.add(wall_at(-2.5), blocks_view);
  shoot.run(3 * frame_time);
  EXPECT_EQ(shoot.view().visible, 0);
  EXPECT_EQ(shoot.view().occluder_count, 1);
  EXPECT_EQ(shoot.view().occluders[0], hedge);

  shoot.run(3);
  EXPECT_GT(shoot.seen(shoot.hero), 0.9);
  EXPECT_EQ(shoot.view().occluder_count, 0);
  EXPECT_EQ(shoot.cuts(), 0);
}

}  // namespace
}  // namespace auteur
