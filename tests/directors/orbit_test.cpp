#include "auteur/orbit.hpp"

#include "support/shoot.hpp"

namespace auteur {
namespace {

class Play : public Shoot {
 public:
  explicit Play(const Route& route = standing({}), const OrbitStyle& style = {},
                const std::vector<Box>& boxes = {ground})
      : Shoot(route, boxes), player(hero, {.orbit = style}) {
    director = &player;
    film(0);
  }

  void press(const Input& input, int frames = 1) {
    for (; frames > 0; --frames) {
      EXPECT_TRUE(camera.set_input(input));
      step();
    }
  }
  [[nodiscard]] double yaw() const { return to_degrees(yaw_of(forward_of(view().pose.rotation))); }
  [[nodiscard]] double pitch() const { return to_degrees(elevation_of(forward_of(view().pose.rotation))); }
  [[nodiscard]] double range() const { return distance(eye(), point_on(body(hero), OrbitStyle{}.height)); }

  OrbitDirector player;
};

TEST(Orbit, InputShowsInTheSameFrameAndStopsAtTheLimits) {
  Play play(standing({}), {.min_elevation = -5, .max_turn = 60});
  play.press({.turn = 20, .tilt = -10, .zoom = 1, .moving = true});
  EXPECT_NEAR(play.yaw(), -20, 1e-6);
  EXPECT_NEAR(play.pitch(), -25, 1e-6);
  EXPECT_NEAR(play.range(), 2, 1e-6);
  play.press({.turn = 5, .tilt = -5, .zoom = -0.2, .moving = true}, 30);
  EXPECT_NEAR(play.yaw(), -60, 1e-6);
  EXPECT_NEAR(play.view().control_yaw, -60, 1e-3);
  EXPECT_NEAR(play.pitch(), -80, 1e-6);
  EXPECT_NEAR(play.range(), 12, 1e-6);
  play.press({.tilt = 5, .zoom = 0.2}, 30);
  EXPECT_NEAR(play.pitch(), 5, 1e-6);
  EXPECT_NEAR(play.range(), 1, 1e-6);
}

TEST(Orbit, RecentresAfterTheDelayWithoutSteeringTheCharacter) {
  Play play;
  play.press({.turn = 0.5, .moving = true}, 180);
  play.press({.moving = true}, 115);
  EXPECT_NEAR(play.yaw(), -90, 1e-6);
  play.press({.moving = true}, 240);
  EXPECT_NEAR(play.yaw(), 0, 0.1);
  EXPECT_NEAR(play.view().control_yaw, -90, 1e-3);
}

TEST(Orbit, TheStyleThePlayerOrAimingForbidsRecentring) {
  for (int cause = 0; cause < 3; ++cause) {
    Play play(standing({}), {.recentre = cause != 0, .recentre_after = 0.1});
    ASSERT_TRUE(play.camera.set_comfort({.recentring = cause != 1}));
    play.press({.turn = 90});
    play.press({.aiming = cause == 2}, 60);
    EXPECT_NEAR(play.yaw(), -90, 1e-6) << cause;
  }
}

TEST(Orbit, ComfortLimitsItsOwnMotionAndNotThePlayers) {
  Play play(through({{0, 0, 0}, {0, 0, 6}, {8, 0, 6}}, 4), {.recentre_after = 0, .recentre_time = 0.3});
  ASSERT_TRUE(play.camera.set_comfort({.max_turn_rate = 30, .max_acceleration = 8}));
  const Peaks peaks(play.run(8));
  EXPECT_NEAR(peaks.turn_rate, 30, 0.1);
  EXPECT_LT(peaks.acceleration, 8.01);
  EXPECT_NEAR(play.range(), 4, 1e-3);
  play.press({.turn = 45});
  EXPECT_NEAR(play.yaw(), 45, 0.01);
}

TEST(Orbit, SwapsShouldersSmoothly) {
  Play play(standing({}), {.shoulder = 0.6});
  EXPECT_NEAR(play.eye().x, -0.6, 1e-6);
  play.player.set_shoulder(Side::left);
  EXPECT_LT(Peaks(play.run(2)).speed, 4);
  EXPECT_NEAR(play.eye().x, 0.6, 1e-3);
}

TEST(Orbit, TheShoulderOffsetGivesWayToAWall) {
  Play play(straight({}, {0, 0, 2}), {.shoulder = 0.6}, {ground, {{-1, 0, -20}, {-0.35, 4, 40}}});
  for (const View& view : play.run(3)) EXPECT_GT(view.pose.position.x, -0.35);
  EXPECT_GT(play.range(), 3);
  EXPECT_GT(play.seen(play.hero), 0.9);
  EXPECT_EQ(play.cuts(), 0);
}

TEST(Orbit, ALockedTargetStaysInViewAllTheWayRound) {
  Play play;
  const ActorId foe = play.enter(standing({.feet = {7, 0, -3}}));
  ASSERT_TRUE(play.player.lock_on(play.stage, foe));
  play.run(2);
  EXPECT_NEAR(play.yaw(), to_degrees(yaw_of(dvec3(7, 0, -3))) + 20, 0.1);
  for (int frame = 0; frame < 180; ++frame) {
    play.press({.turn = 2});
    ASSERT_GT(std::min(play.seen(foe), play.seen(play.hero)), 0.65) << frame;
  }
  ASSERT_TRUE(play.stage.remove(foe));
  for (int frame = 0; frame < 100; ++frame) play.film({0, 0.03});
  EXPECT_NEAR(play.range(), 4, 0.01);
  EXPECT_EQ(play.cuts(), 0);
  EXPECT_EQ(play.player.lock_on(play.stage, foe).code, Status::Code::stale_id);
  EXPECT_FALSE(play.player.lock_on(play.stage, play.hero));
  EXPECT_FALSE(play.player.set_lens({.fov_y = NAN}));
}

TEST(Orbit, GoesIntoFirstPersonAndOutSmoothly) {
  Play play(straight({}, {0, 0, 2}));
  play.player.set_first_person(true);
  play.run(3);
  EXPECT_LT(distance(play.eye(), head_of(play.body(play.hero))), 0.01);
  EXPECT_EQ(play.view().fade, 1);
  EXPECT_LT(Peaks(play.views).speed, 16);
  play.press({.tilt = 85});
  EXPECT_NEAR(play.pitch(), 70, 0.01);
  play.press({.tilt = -85});
  play.player.set_first_person(false);
  EXPECT_LT(Peaks(play.run(3)).speed, 16);
  EXPECT_NEAR(play.range(), 4.3, 0.05);
  EXPECT_EQ(play.cuts(), 0);
}

TEST(Orbit, AJumpDoesNotLiftItButALedgeDoes) {
  const Route route = [](double t) {
    const auto arc = [&](double from) { return 4.4 * (t - from) - 4.9 * squared(t - from); };
    return Body{.feet = {0, t < 2 ? std::max(arc(0.5), 0.0) : t < 2.6 ? arc(2) : 0.876, 0}};
  };
  for (const double jump_height : {0.0, 1.2}) {
    Play play(route, {.jump_height = jump_height});
    const double level = play.eye().y;
    double lift = 0;
    for (const View& view : play.run(2)) lift = std::max(lift, view.pose.position.y - level);
    EXPECT_TRUE(jump_height > 0 ? lift < 0.01 : lift > 0.5) << lift;
    play.run(3);
    EXPECT_NEAR(play.eye().y - level, 0.876, 0.01);
  }
}

TEST(Orbit, EachAxisHasItsOwnDamping) {
  Play play(straight({}, {2, 0, 2}), {.slack = {.damping_x = 0, .damping_z = 1}});
  const dvec3 at_rest = play.arm();
  play.run(4);
  EXPECT_NEAR(play.arm().x, at_rest.x, 1e-6);
  EXPECT_NEAR(play.arm().z, at_rest.z - 1, 1e-3);  // A ramp is trailed by half the settle time.
}

TEST(Orbit, RestsInTheDeadZoneHoldsTheSoftOneAndLooksAhead) {
  const Slack zones{.damping_x = 20, .dead_zone_x = 0.2, .soft_zone_x = 0.5};
  Play play(straight({}, {-1, 0, 0}), {.elevation = 0, .slack = zones});
  EXPECT_LT(Peaks(play.run(0.7)).speed, 1e-9);
  play.run(3);
  EXPECT_NEAR(play.on_screen(play.hero).x, 0.5, 0.01);

  Play leading(straight({}, {-2, 0, 0}), {.slack = {.damping_x = 0, .look_ahead = 0.5}});
  leading.run(3);
  EXPECT_NEAR(leading.arm().x, -1, 0.01);
}

TEST(Orbit, CutsOnceAtATeleportAndRestsThroughAnAbsence) {
  Play play;
  play.press({.turn = 30});
  const Body there{.feet = {100, 0, 0}, .yaw = 90};
  play.teleport_hero([&](double t) { return t > 0.5 && t < 1 ? std::nullopt : std::optional(there); });
  EXPECT_EQ(play.step().cut, Cut::teleport);
  EXPECT_NEAR(play.yaw(), 60, 1e-6);
  EXPECT_NEAR(play.range(), 4, 1e-6);
  EXPECT_LT(Peaks(play.run(1.5)).speed, 0.01);
  EXPECT_EQ(play.cuts(), 1);
}

TEST(Orbit, IsSteadyAt144HzOverPhysicsAt50) {
  constexpr double speed = 6;
  Play play(straight({}, {speed, 0, 0}));
  std::vector<double> pixels;
  for (int frame = 1; frame <= 432; ++frame) {
    const double now = frame / 144.0;
    while (play.stage.time() + 0.02 <= now + 1e-9) play.play(0.02);
    const View view = play.film(1 / 144.0);
    if (now > 1.5) pixels.push_back(960 * Projection(view.pose, view.lens).project({speed * now, 1.6, 0}).x);
  }
  EXPECT_LT(std::ranges::max(pixels) - std::ranges::min(pixels), 0.1);
}

TEST(Orbit, UnevenFramesLeaveTheLagSteady) {
  Play play(straight({}, {0, 0, 20}), {.slack = {.damping_z = 0.15}});
  play.run(1);
  const double lag = play.arm().z;
  for (int frame = 0; frame < 100; ++frame) {
    play.step(frame % 2 == 0 ? 1.0 / 30 : 1.0 / 120);
    ASSERT_NEAR(play.arm().z, lag, 1e-3);
  }
}

TEST(Orbit, TakesTheSamePathAtAnyFrameRate) {
  const auto end_at = [](double fps) {
    Play play(through({{0, 0, 0}, {0, 0, 4}, {20, 0, 4}}, 4, 0.4),
              {.recentre_after = 0.5, .slack = {.look_ahead = 0.3}});
    return play.run(2, fps).back().pose;
  };
  EXPECT_LT(metres_between(end_at(30), end_at(240)), 0.1);
}

TEST(Orbit, APauseAndALongStepDoNotOvershoot) {
  Play play(standing({}), {.shoulder = 1});
  play.player.set_shoulder(Side::left);
  const Pose paused = play.run(0.1).back().pose;
  for (int frame = 0; frame < 120; ++frame) ASSERT_LT(metres_between(play.step(0).pose, paused), 1e-9);
  play.step(2);
  EXPECT_NEAR(play.eye().x, 0.9995, 0.0005);
  ASSERT_TRUE(play.camera.set_input({.turn = 10}));
  play.step({0, frame_time});
  EXPECT_NEAR(play.yaw(), -10, 1e-6);
}

TEST(Orbit, EasingAfterACollisionDoesNotDelayAZoom) {
  Play play(standing({}), {.recentre = false}, {ground, {{-1, 0, -2.5}, {1, 5, -2}}});
  play.run(0.5);
  play.press({.turn = 6}, 15);
  const double before = play.range();
  play.press({.zoom = -0.5});
  EXPECT_GT(play.range() - before, 0.95 * 4 * (std::sqrt(2) - 1));
}

}  // namespace
}  // namespace auteur
