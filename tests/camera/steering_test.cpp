#include "support/shoot.hpp"

namespace auteur {
namespace {

constexpr Box wall_ahead{{-50, 0, 2}, {50, 30, 2.2}};

// One frame in which the player holds the camera at this yaw and range.
View steer(Shoot& shoot, double yaw, double range = 4, Step step = frame_time) {
  shoot.play(step.game);
  shoot.shot.steer = orbit(shoot.body(shoot.hero), yaw, range);
  return shoot.film(step);
}

void hold(Shoot& shoot, double yaw, int frames) {
  for (int frame = 0; frame < frames; ++frame) steer(shoot, yaw);
}

TEST(Steering, APoseInTheOpenComesBackExactly) {
  Shoot shoot(case_named("fps"));
  for (int frame = 0; frame < 300; ++frame) {
    const View view = steer(shoot, 3.0 * frame, 4 + std::sin(frame * 0.1));
    ASSERT_EQ(view.pose, shoot.shot.steer) << frame;
    ASSERT_EQ(view.guard, Guard::idle);
  }
  EXPECT_EQ(shoot.cuts(), 0);
}

TEST(Steering, AFlickInTheOpenShowsInTheSameFrame) {
  for (const Step step : {Step(frame_time), Step(0, frame_time), Step(0)}) {
    Shoot shoot;
    hold(shoot, 0, 31);
    const View view = steer(shoot, 180, 4, step);
    EXPECT_EQ(view.pose, shoot.shot.steer);
    EXPECT_EQ(view.cut, Cut::none);
  }
}

TEST(Steering, AFlickIntoAWallShowsInTheSameFrameOnAShorterArm) {
  for (const int budget : {16, 256}) {
    SCOPED_TRACE(budget);
    Shoot shoot(standing({}), {ground, wall_ahead});
    shoot.set_budget(budget);
    hold(shoot, 0, 31);
    const View view = steer(shoot, 180);
    EXPECT_EQ(view.pose.rotation, shoot.shot.steer.value().rotation);
    EXPECT_GT(shoot.eye().z, 1);
    hold(shoot, 180, 120);
    EXPECT_LT(shoot.eye().z, 2);
    EXPECT_GT(shoot.seen(shoot.hero), 0.5);
    EXPECT_EQ(shoot.cuts(), 0);
  }
}

TEST(Steering, AFlickAwayFromAWallShowsInTheSameFrameAndLeavesNoCorrection) {
  Shoot shoot(standing({}), {ground, wall_ahead});
  hold(shoot, 180, 60);
  steer(shoot, 0);
  EXPECT_EQ(shoot.view().pose.rotation, shoot.shot.steer.value().rotation);
  EXPECT_LT(shoot.eye().z, -1);
  hold(shoot, 0, 300);
  EXPECT_EQ(shoot.view().pose, shoot.shot.steer);
}

TEST(Steering, AZoomIsNotDelayedByEasingOutOfACollision) {
  Shoot steady(standing({}), {ground, wall_ahead});
  Shoot zoomed(standing({}), {ground, wall_ahead});
  for (Shoot* shoot : {&steady, &zoomed}) {
    hold(*shoot, 180, 60);
    for (int yaw = 180; yaw >= 80; yaw -= 20) steer(*shoot, yaw);
  }
  steer(steady, 80, 4);
  steer(zoomed, 80, 6);
  EXPECT_NEAR(length(zoomed.arm()) - length(steady.arm()), 2, 0.1);
}

TEST(Steering, ACorrectionBringsAHiddenSubjectIntoView) {
  Shoot shoot(standing({}), {ground, {{-0.6, 0, -2.2}, {0.6, 5, -2}}});
  hold(shoot, 0, 180);
  EXPECT_GT(shoot.seen(shoot.hero), 0.66);
}

TEST(Steering, LettingGoReturnsSmoothlyToTheShot) {
  Shoot shoot;
  hold(shoot, 90, 60);
  shoot.shot.steer.reset();
  shoot.run(4);
  EXPECT_EQ(shoot.cuts(), 0);
  EXPECT_LE(Peaks(shoot.views).acceleration, hardest_braking);
  EXPECT_LT(shoot.degrees_off(180), 5);
}

}  // namespace
}  // namespace auteur
