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

TEST(Orbit, RecentresAfterTheDelayBehindARunnerAndKeepsTheTilt) {
  Play play(straight({}, {0, 0, 4}));
  play.press({.turn = 50, .tilt = -20});
  play.press({}, 115);
  EXPECT_NEAR(play.yaw(), -50, 1e-6);
  play.press({}, 240);
  EXPECT_NEAR(play.yaw(), 0, 0.1);
  EXPECT_NEAR(play.pitch(), -35, 1e-6);
}

TEST(Orbit, DoesNotRecentreAtRestAcrossTheViewOrTowardIt) {
  for (const auto& [speed, turn] : {std::pair(0.0, 50.0), {0.3, 50.0}, {5.0, 90.0}, {5.0, 135.0}, {5.0, 179.0}}) {
    Play play(straight({}, {0, 0, speed}));
    play.press({.turn = turn});
    play.run(6);
    EXPECT_NEAR(play.yaw(), -turn, 1e-6) << speed;
  }
}

TEST(Orbit, TheStyleThePlayerOrAimingForbidsRecentring) {
  for (int cause = 0; cause < 4; ++cause) {
    Play play(straight({}, {0, 0, 4}), {.recentre = cause != 0, .recentre_after = 0.1});
    ASSERT_TRUE(play.camera.set_comfort({.recentring = cause != 1}));
    play.press({.turn = 40});
    play.press({.aiming = cause == 2}, 240);
    EXPECT_NEAR(play.yaw(), cause < 3 ? -40 : 0, 0.1) << cause;
  }
}

TEST(Orbit, ComfortLimitsItsOwnMotionAndNotThePlayers) {
  Play play(through({{0, 0, 0}, {0, 0, 6}, {12, 0, 12}}, 4), {.recentre_after = 0, .recentre_time = 0.3});
  ASSERT_TRUE(play.camera.set_comfort({.max_turn_rate = 30, .max_acceleration = 8}));
  const Peaks peaks(play.run(8));
  EXPECT_NEAR(peaks.turn_rate, 30, 0.1);
  EXPECT_LT(peaks.acceleration, 8.01);
  EXPECT_NEAR(play.range(), 4, 1e-3);
  const double before = play.yaw();
  play.press({.turn = 45});
  EXPECT_NEAR(play.yaw(), before - 45, 0.01);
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
  EXPECT_NEAR(play.yaw(), to_degrees(yaw_of(dvec3(7, 0, -3))), 0.1);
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
  EXPECT_NEAR(play.range(), 4.15, 0.05);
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
  Play play(straight({}, {2, 0, 2}), {.recentre = false, .slack = {.damping_x = 0, .damping_z = 1}});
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
    Play play(through({{0, 0, 0}, {0, 0, 4}, {20, 0, 20}}, 4, 0.4),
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

/// Runs `runner` where the stick points, in degrees left of ahead, as a game does. Returns the most by which the
/// control yaw and the picture disagreed.
double hold_stick(Play& play, Body& runner, std::optional<double> stick, double seconds) {
  constexpr double speed = 5;
  double odds = 0;
  for (long frame = std::lround(seconds / frame_time); frame > 0; --frame) {
    if (stick) {
      runner.yaw = play.view().control_yaw + *stick;
      runner.feet.x += speed * frame_time * std::sin(to_radians(runner.yaw));
      runner.feet.z += speed * frame_time * std::cos(to_radians(runner.yaw));
    }
    play.press({.moving = stick.has_value()});
    odds = std::max(odds, std::abs(std::remainder(play.view().control_yaw - play.yaw(), 360)));
  }
  return odds;
}

TEST(OrbitStick, BackSidewaysAndDiagonalsRunStraightThroughABriefRelease) {
  for (const double stick : {180.0, 135.0, -90.0, 45.0, -45.0, 0.0}) {
    Body runner;
    Play play([&](double) { return runner; });
    EXPECT_LT(hold_stick(play, runner, stick, 5), 0.01);
    EXPECT_LT(hold_stick(play, runner, std::nullopt, 0.1), 0.01);
    EXPECT_LT(hold_stick(play, runner, stick, 3), 0.01);
    EXPECT_NEAR(std::remainder(runner.yaw - stick, 360), 0, 0.01) << stick;
  }
}

TEST(OrbitStick, ALeanOfTheStickSteersGentlyAndTheControlsKeepToThePicture) {
  Body runner;
  Play play([&](double) { return runner; });
  EXPECT_LT(hold_stick(play, runner, 15, 6), 0.01);
  EXPECT_NEAR(play.yaw(), 60, 10);
  EXPECT_LT(Peaks(play.views).turn_rate, 20);
}

TEST(OrbitStick, SidewaysCirclesALockedTarget) {
  for (const double stick : {90.0, -90.0}) {
    Body runner;
    Play play([&](double) { return runner; });
    const ActorId foe = play.enter(standing({.feet = {0, 0, 6}}));
    ASSERT_TRUE(play.player.lock_on(play.stage, foe));
    double circled = 0;
    for (int tenth = 0; tenth < 40; ++tenth) {
      const double before = play.yaw();
      ASSERT_LT(hold_stick(play, runner, stick, 0.1), 0.5);
      ASSERT_GT(play.seen(foe), 0.99);
      circled += std::remainder(play.yaw() - before, 360);
    }
    EXPECT_GT(std::abs(circled), 120);
    EXPECT_NEAR(distance(to_glm(runner.feet), dvec3(0, 0, 6)), 6, 1) << stick;
  }
}

TEST(OrbitStick, TheControlsKeepToThePictureUnderAHint) {
  Body runner;
  Play play([&](double) { return runner; });
  HintsDirector hints(play.player);
  ASSERT_TRUE(hints.add(play.stage, {.position = {14, 1, 14}, .influence = 40}));
  play.director = &hints;
  EXPECT_LT(hold_stick(play, runner, 0, 2.5), 0.01);
  EXPECT_GT(play.yaw(), 5);
  EXPECT_LT(hold_stick(play, runner, 180, 6), 0.01);
}

TEST(OrbitStick, TheControlsKeepToThePictureThroughATeleportAndASetYaw) {
  Play play;
  play.press({.moving = true}, 2);
  play.teleport_hero(standing({.feet = {30, 0, 0}, .yaw = 120}));
  play.press({.moving = true});
  EXPECT_NEAR(play.view().control_yaw, 120, 0.01);
  ASSERT_TRUE(play.player.set_yaw(play.stage, 100));
  play.press({.turn = 5, .moving = true});
  EXPECT_NEAR(play.yaw(), 95, 0.01);
  EXPECT_NEAR(play.view().control_yaw, 95, 0.01);
}

dvec3 crown_on_screen(const Play& play, ActorId actor) {
  return Projection(play.view().pose, play.view().lens).project(point_on(play.body(actor), 1));
}

TEST(Orbit, AHighJumpALiftAndAFallKeepTheHeadInFrameAtAnyDistance) {
  const std::array<double (*)(double), 4> heights{[](double t) { return std::max(14 * t - 10 * t * t, 0.0); },
                                                  [](double t) { return std::max(5 * t - 5 * t * t, 0.0); },
                                                  [](double t) { return 6 * t; }, [](double t) { return -5 * t * t; }};
  for (const double range : {1.0, 2.0, 4.0, 12.0}) {
    for (const double elevation : {-20.0, 15.0, 60.0}) {
      for (const auto height : heights) {
        Play play([&](double t) { return Body{.feet = {0, height(std::max(t - 0.2, 0.0)), 5 * t}}; },
                  {.distance = range, .elevation = elevation}, {});
        for (int frame = 0; frame < 180; ++frame) {
          play.step();
          ASSERT_LT(std::abs(crown_on_screen(play, play.hero).y), range > 2 ? 0.9 : 1)
              << range << ' ' << elevation << ' ' << frame;
        }
      }
    }
  }
}

TEST(Orbit, ALockHoldsAGiantAFlierAndATargetBelowOrPassingClose) {
  const std::array<Route, 6> foes{
      [](double t) { return Body{.feet = {0, 0, std::max(20 - 4 * t, 2.5)}, .height = 9, .radius = 1}; },
      [](double t) { return Body{.feet = {8 * std::sin(t), 7 + 2 * std::sin(2 * t), 8 * std::cos(t)}}; },
      [](double t) { return Body{.feet = {0.1, 8, 15 - 5 * t}}; },
      [](double t) { return Body{.feet = {0.7, 0, 15 - 6 * t}}; },
      [](double t) { return Body{.feet = {0.3 * std::sin(3 * t), 6, 0.3 * std::cos(3 * t)}}; },
      [](double t) { return Body{.feet = {0, -12, 9 - t}}; }};
  for (std::size_t kind = 0; kind < foes.size(); ++kind) {
    SCOPED_TRACE(kind);
    const bool below = kind == foes.size() - 1;
    Play play(standing({}), {}, below ? std::vector<Box>{} : std::vector{ground});
    const ActorId foe = play.enter(foes.at(kind));
    ASSERT_TRUE(play.player.lock_on(play.stage, foe));
    play.run(1);
    for (int frame = 0; frame < 330; ++frame) {
      play.step();
      for (const ActorId actor : {play.hero, foe}) {
        const dvec3 crown = crown_on_screen(play, actor);
        ASSERT_TRUE(crown.z > 0 && std::abs(crown.x) < 0.95 && std::abs(crown.y) < 0.95) << frame;
      }
      ASSERT_GT(play.eye().y, 0.7) << frame;
    }
    EXPECT_LT(Peaks(play.views).turn_rate, 181);
    EXPECT_EQ(play.cuts(), 0);
    play.player.release();
    play.run(3);
    EXPECT_NEAR(play.pitch(), -15, 0.01);
    EXPECT_NEAR(play.range(), 4, 0.01);
  }
}

TEST(Orbit, AGameReadsAndSetsItInItsOwnAxesEvenBeforeTheFirstUpdate) {
  Stage stage;
  ASSERT_TRUE(stage.set_axes(Axes::unreal()));
  const ActorId hero = stage.add();
  ASSERT_TRUE(stage.place(hero, {.yaw = 30, .height = 175, .radius = 25}));
  OrbitDirector player(hero);
  EXPECT_NEAR(player.yaw(stage), 30, 1e-9);
  EXPECT_NEAR(player.pitch(), -15, 1e-9);
  EXPECT_NEAR(player.distance(stage), 400, 1e-9);
  ASSERT_TRUE(player.set_yaw(stage, 450) && player.set_pitch(-30) && player.set_distance(stage, 600));
  for (const Status& status : {player.set_yaw(stage, NAN), player.set_pitch(91), player.set_pitch(NAN),
                               player.set_distance(stage, 0), player.set_distance(stage, INFINITY)}) {
    EXPECT_EQ(status.code, Status::Code::bad_value);
  }
  Camera camera;
  ASSERT_TRUE(camera.update(BoxWorld(), stage, player, frame_time));
  EXPECT_LT(distance(to_glm(camera.view().pose.position), dvec3(0, -300 * std::sqrt(3), 440)), 1e-3);

  ASSERT_TRUE(camera.set_input({.turn = 10, .tilt = 5, .zoom = 1}) && camera.update(BoxWorld(), stage, player, 0));
  EXPECT_NEAR(player.yaw(stage), 100, 1e-9);
  EXPECT_NEAR(player.pitch(), -25, 1e-9);
  EXPECT_NEAR(player.distance(stage), 300, 1e-9);
  ASSERT_TRUE(player.set_pitch(90) && player.set_distance(stage, 1e6));
  EXPECT_NEAR(player.pitch(), 40, 1e-9);
  EXPECT_NEAR(player.distance(stage), 1200, 1e-9);
}

TEST(Orbit, AnAimCameraTakesOverTheDirectionOfViewAndGivesItBack) {
  for (const double blend : {0.0, 0.3}) {
    Play play;
    OrbitDirector aim(play.hero, {.orbit = {.distance = 1.5, .shoulder = 0.5}});
    Switcher switcher;
    ASSERT_TRUE(switcher.add(aim, 0, blend) && switcher.add(play.player, 1, blend));
    play.director = &switcher;
    play.press({.turn = 72, .tilt = 10});
    for (const int priority : {2, 0}) {
      const Quat before = play.run(0.5).back().pose.rotation;
      ASSERT_TRUE(switcher.set_priority(aim, priority));
      EXPECT_LT(degrees_between(play.run(2).back().pose.rotation, before), 0.01);
      EXPECT_NEAR(play.range(), priority > 0 ? std::hypot(1.5, 0.5) : 4, 0.01);
      play.press({.turn = 40, .tilt = -15});
    }
  }
}

TEST(Orbit, InheritsOnlyTheViewsThatItsStyleNames) {
  using Inherit = OrbitStyle::Inherit;
  for (const Inherit inherit : {Inherit::none, Inherit::orbit, Inherit::any}) {
    for (const bool from_orbit : {false, true}) {
      Play play;
      DollyDirector dolly(play.hero, {.dolly = {.heading = -70}});
      if (!from_orbit) play.director = &dolly;
      play.press({.turn = 70});
      play.run(0.2);
      OrbitDirector next(play.hero, {.orbit = {.inherit = inherit}});
      play.director = &next;
      play.step();
      EXPECT_NEAR(play.yaw(), inherit == Inherit::any || (inherit == Inherit::orbit && from_orbit) ? -70 : 0, 0.01);
    }
  }
}

TEST(Orbit, ANewOneStartsBehindASubjectThatHasJustRespawned) {
  Play play;
  play.press({.turn = 70}, 2);
  play.play(frame_time);
  play.teleport_hero(standing({.feet = {20, 0, 0}, .yaw = 45}));
  OrbitDirector next(play.hero);
  play.director = &next;
  play.film(frame_time);
  EXPECT_NEAR(play.yaw(), 45, 0.01);
}

}  // namespace
}  // namespace auteur
