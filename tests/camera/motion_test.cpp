#include "support/shoot.hpp"

namespace auteur {
namespace {

Route zigzag() { return through({{0, 0, 0}, {0, 0, 10}, {8, 0, 10}, {-8, 0, 4}, {0, 0, 20}}, 7); }

TEST(MotionRules, SpeedIsLimited) {
  Shoot shoot(zigzag());
  shoot.shot.motion.max_speed = 3;
  const double speed = Peaks(shoot.run(6)).speed;
  EXPECT_LE(speed, 3 * 1.01);
  EXPECT_GT(speed, 2.5);
}

TEST(MotionRules, ACameraSlowerThanItsSubjectFallsBehindAndCuts) {
  Shoot shoot(straight({}, {0, 0, 8}));
  shoot.shot.motion.max_speed = 2;
  shoot.run(15);
  EXPECT_GE(shoot.cuts(), 1);
}

TEST(MotionRules, AccelerationIsLimited) {
  Shoot shoot(zigzag());
  shoot.shot.motion.max_acceleration = 6;
  EXPECT_LE(Peaks(shoot.run(6)).acceleration, 1.4 * 6 * 1.01);
}

TEST(MotionRules, ACameraThatCanHardlyBrakeCastsOnlyFiniteRays) {
  struct Checked final : World {
    bool blocked(const Vec3& /*from*/, const Vec3& /*to*/, Mask /*mask*/) const override { return false; }
    bool overlaps(const Vec3& /*centre*/, double /*radius*/, Mask /*mask*/) const override { return false; }
    std::optional<Hit> raycast(const Vec3& /*from*/, const Vec3& way, double length, Mask /*mask*/) const override {
      EXPECT_TRUE(std::isfinite(way.x + way.y + way.z + length));
      return std::nullopt;
    }
  };
  Shoot shoot(zigzag());
  shoot.run(1);
  shoot.shot.motion.max_acceleration = 1e-300;
  for (int frame = 0; frame < 10; ++frame) {
    shoot.play(frame_time);
    ASSERT_TRUE(shoot.camera.update(Checked(), shoot.stage, shoot.shot, frame_time));
  }
}

TEST(MotionRules, TurnRateIsLimited) {
  Shoot shoot(zigzag());
  shoot.shot.motion.max_turn_rate = 30;
  const double turn_rate = Peaks(shoot.run(6)).turn_rate;
  EXPECT_LE(turn_rate, 30 * 1.01);
  EXPECT_GT(turn_rate, 20);
}

TEST(MotionRules, AShorterSettleTimeArrivesSooner) {
  const auto range_after_a_while = [](double settle_time) {
    Shoot shoot;
    shoot.shot.motion.settle_time = settle_time;
    shoot.want({{Size{0.4}}, {Vantage{180, 10}}});
    shoot.run(1);
    shoot.want({{Size{0.2}}, {Vantage{180, 10}}});
    shoot.run(0.6);
    return length(shoot.arm());
  };
  EXPECT_GT(range_after_a_while(0.4), range_after_a_while(2) + 1);
}

// The camera has settled when a wall that it cannot get round falls between it and its subject.
class ShutOut : public testing::Test {
 protected:
  std::span<const View> film(double cut_below, double cut_after) {
    shoot.shot.motion.cut_below = cut_below;
    shoot.shot.motion.cut_after = cut_after;
    shoot.run(1);
    shoot.world.add({{-200, 0, -2.6}, {200, 200, -2.5}});
    return shoot.run(4);
  }

  Shoot shoot;
};

TEST_F(ShutOut, TheCameraCutsOnceTheViewHasBeenPoorForLongEnough) {
  const auto views = film(0.2, 1.5);
  const auto cut = std::ranges::find(views, Cut::lost, &View::cut);
  EXPECT_NEAR(static_cast<double>(cut - views.begin()) * frame_time, 1.6, 0.15);
  EXPECT_EQ(shoot.cuts(), 1);
  EXPECT_GT(shoot.seen(shoot.hero), 0.9);
}

TEST_F(ShutOut, TheCameraStaysIfSuchCutsAreForbidden) {
  film(0, 0.5);
  EXPECT_EQ(shoot.cuts(), 0);
  EXPECT_EQ(shoot.view().visible, 0);
}

TEST(MotionRules, WithoutAvoidanceTheCameraPassesThroughWalls) {
  for (const bool avoid : {true, false}) {
    Shoot shoot(straight({}, {0, 0, -1}));
    shoot.world.add({{-200, 0, -6.1}, {200, 200, -6}}, blocks_camera);
    shoot.shot.motion.avoid_obstacles = avoid;
    shoot.run(4);
    EXPECT_EQ(shoot.eye().z > -6, avoid);
    EXPECT_EQ(shoot.cuts(), 0);
  }
}

TEST(Clocks, APausedGameLetsABlendFinish) {
  Shoot shoot(straight({}, {0, 0, 4}));
  shoot.run(1);
  ++shoot.shot.id;
  shoot.shot.opening = Opening::blend;
  shoot.want({{Visibility{}}, {Size{0.4}}, {Vantage{90, 15}}});
  for (int frame = 0; frame < 240; ++frame) shoot.step({0, frame_time});
  EXPECT_LT(shoot.degrees_off(90), 10);
  EXPECT_NEAR(shoot.size(shoot.hero), 0.4, 0.06);
  EXPECT_EQ(shoot.cuts(), 0);
}

TEST(Clocks, APausedGameDoesNotLeaveTheCameraRunningOn) {
  Shoot shoot(straight({}, {0, 0, 8}));
  shoot.run(2);
  for (int frame = 0; frame < 240; ++frame) shoot.step({0, frame_time});
  EXPECT_LT(Peaks(std::span(shoot.views).last(30)).speed, 0.01);
  EXPECT_NEAR(length(shoot.arm()), 4, 0.6);
}

TEST(Clocks, TheCameraHoldsWhileNoRealTimePasses) {
  Shoot shoot(straight({}, {1, 0, 2}));
  const Pose held = shoot.run(1).back().pose;
  for (int frame = 0; frame < 30; ++frame) {
    const Pose pose = shoot.step({frame_time, 0}).pose;
    ASSERT_LT(metres_between(pose, held), 1e-6);
    ASSERT_LT(degrees_between(pose.rotation, held.rotation), 1e-4);
  }
}

TEST(Clocks, AStepTooShortToMeasureCountsAsNone) {
  const auto after = [](double dt) {
    Shoot shoot(straight({}, {1, 0, 2}));
    shoot.run(1);
    EXPECT_TRUE(shoot.stage.advance(dt) && shoot.stage.place(shoot.hero, {{1.1, 0, 2}}));
    EXPECT_TRUE(shoot.camera.update(shoot.world, shoot.stage, shoot.shot, dt));
    return shoot.run(0.2).back().pose;
  };
  for (const double dt : {8e-317, 1e-160, 9e-7}) EXPECT_EQ(after(dt), after(0)) << dt;
}

TEST(Clocks, TheFirstUpdateFramesItsSubjectWithNoTimeAtAll) {
  Shoot shoot;
  EXPECT_EQ(shoot.step(0).cut, Cut::new_shot);
  EXPECT_GT(shoot.seen(shoot.hero), 0.9);
}

TEST(Clocks, ALongStepAfterAPauseDoesNotOvershoot) {
  Shoot shoot;
  shoot.want({{Size{0.4}}, {Vantage{180, 10}}});
  shoot.run(1);
  shoot.want({{Size{0.2}}, {Vantage{180, 10}}});
  const Pose paused = shoot.run(0.2).back().pose;
  const double size_when_paused = shoot.size(shoot.hero);
  for (int frame = 0; frame < 120; ++frame) ASSERT_LT(metres_between(shoot.step(0).pose, paused), 1e-6);
  shoot.step(2);
  EXPECT_LT(shoot.size(shoot.hero), size_when_paused);
  for (int frame = 0; frame < 120; ++frame, shoot.step()) ASSERT_GT(shoot.size(shoot.hero), 0.19);
}

TEST(Clocks, UnevenStepsKeepTheLagSteady) {
  Shoot shoot(straight({.feet = {0, 0, -100}}, {0, 0, 20}));
  std::vector<double> lags;
  for (int frame = 0; frame < 300; ++frame) {
    shoot.step(frame % 2 == 0 ? 1.0 / 30 : 1.0 / 120);
    if (frame >= 200) lags.push_back(shoot.arm().z);
  }
  EXPECT_LT(std::ranges::max(lags) - std::ranges::min(lags), 0.01);
}

TEST(Clocks, ASubjectPlacedAtFiftyHertzDoesNotJudderAtAHundredAndFortyFour) {
  constexpr double physics_step = 1.0 / 50;
  constexpr double display_step = 1.0 / 144;
  constexpr dvec2 pixels{1920 / 2, 1080 / 2};
  const Route route = straight({}, {4, 0, 0});
  Shoot shoot(route);
  dvec2 low(1e9);
  dvec2 high(-1e9);
  for (int frame = 1, ticks = 0; frame <= 5 * 144; ++frame) {
    const double now = frame * display_step;
    if (now >= (ticks + 1) * physics_step) {
      ASSERT_TRUE(shoot.stage.advance(physics_step));
      ASSERT_TRUE(shoot.stage.place(shoot.hero, route(++ticks * physics_step).value()));
    }
    const View view = shoot.film(display_step);
    if (now < 4) continue;
    // The game draws its actors between their physics steps, so they move evenly.
    const dvec2 head = dvec2(Projection(view.pose, view.lens).project(head_of(route(now).value()))) * pixels;
    low = glm::min(low, head);
    high = glm::max(high, head);
  }
  EXPECT_LE(distance(low, high), 1);
}

}  // namespace
}  // namespace auteur
