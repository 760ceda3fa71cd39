// The level may move the player's camera, but never turns it.
#include "camera/steered/arm.hpp"

#include "camera/clock.hpp"
#include "support/shoot.hpp"

namespace auteur {
namespace {

struct OrbitShoot : Shoot {
  explicit OrbitShoot(const Route& route, const std::vector<Box>& boxes, const OrbitStyle& style = {.recentre = false})
      : Shoot(route, boxes), rig(hero, {.orbit = style}) {
    director = &rig;
    step();
  }

  /// The stick's rates are in degrees a second.
  void push_stick(double seconds, double turn, double tilt = 0, bool aiming = false) {
    for (long frame = std::lround(seconds / frame_time); frame > 0; --frame) {
      EXPECT_TRUE(camera.set_input({.turn = turn * frame_time, .tilt = tilt * frame_time, .aiming = aiming}));
      step();
    }
  }

  OrbitDirector rig;
};

constexpr Box wall_beside{{0.6, 0, -30}, {9, 9, 30}};
constexpr Box wall_behind{{-30, 0, -9}, {30, 9, -6.5}};

std::vector<Box> row_of(double width, double spacing) {
  std::vector<Box> boxes{ground};
  for (int i = 1; i < 30; ++i) boxes.push_back({{i * spacing, 0, -2 - width}, {i * spacing + width, 5, -2}});
  return boxes;
}

TEST(Arm, TheViewTurnsBesideAWallExactlyAsInTheOpen) {
  for (const bool aiming : {false, true}) {
    for (const double shoulder : {0.0, 0.5}) {
      OrbitShoot cramped(standing({}), {ground, wall_beside}, {.shoulder = shoulder});
      OrbitShoot open(standing({}), {}, {.shoulder = shoulder});
      for (OrbitShoot* shoot : {&cramped, &open}) {
        shoot->push_stick(4, 120, 0, aiming);
        shoot->push_stick(1, 0, 55, aiming);
        shoot->push_stick(3, -120, 0, aiming);
      }
      for (std::size_t i = 0; i < open.views.size(); ++i)
        ASSERT_EQ(cramped.views[i].pose.rotation, open.views[i].pose.rotation) << i;
      EXPECT_EQ(cramped.cuts(), 0);
    }
  }
}

TEST(Arm, ItShortensAheadOfTheStickSoThatTheGuardHasNothingToDo) {
  OrbitShoot shoot(standing({}), {ground, {{2, 0, -30}, {9, 9, 30}}});
  shoot.push_stick(0.5, 0);
  const std::size_t first = shoot.views.size() + 2;
  shoot.push_stick(4, -45);
  for (const View& view : shoot.views) ASSERT_EQ(view.guard, Guard::idle);
  EXPECT_LT(Peaks(std::span(shoot.views).subspan(first)).acceleration, 30);
  shoot.push_stick(2, 0);
  EXPECT_NEAR(length(shoot.arm()), 4, 0.1);
}

TEST(Arm, BackingIntoAWallComesStraightInAndFades) {
  OrbitShoot shoot([](double t) { return Body{.feet = {0, 0, -std::min(2 * t, 6.0)}}; }, {ground, wall_behind});
  for (const View& view : shoot.run(5)) {
    ASSERT_EQ(view.pose.rotation, shoot.views[0].pose.rotation);
    ASSERT_NEAR(view.pose.position.x, 0, 0.05);
  }
  EXPECT_GT(shoot.view().fade, 0.9);
  EXPECT_EQ(shoot.cuts(), 0);
}

TEST(Arm, APoleDoesNotMoveIt) {
  OrbitShoot among(straight({}, {3, 0, 0}), row_of(0.15, 1.5));
  OrbitShoot open(straight({}, {3, 0, 0}), {ground});
  for (int frame = 0; frame < 400; ++frame) ASSERT_EQ(among.step().pose, open.step().pose) << frame;
}

TEST(Arm, ItDoesNotPumpBesideARowOfPillars) {
  OrbitShoot shoot(straight({}, {3, 0, 0}), row_of(0.7, 4));
  shoot.run(4);
  std::vector<double> ranges;
  for (int frame = 0; frame < 300; ++frame) {
    shoot.step();
    ranges.push_back(length(shoot.arm()));
  }
  EXPECT_LT(std::ranges::max(ranges) - std::ranges::min(ranges), 0.35);
  EXPECT_EQ(shoot.cuts(), 0);
}

TEST(Arm, ItComesToRestAtAnyAngleToAWall) {
  for (int degrees = -170; degrees < 0; degrees += 10) {
    OrbitShoot shoot(standing({}), {ground, wall_beside});
    shoot.push_stick(1, degrees);
    shoot.push_stick(7, 0);
    EXPECT_LT(Peaks(shoot.run(1)).speed, 0.01) << degrees;
  }
}

TEST(Arm, ItStaysShortWhenItsSubjectIsWithdrawn) {
  const Route dies = [](double t) { return t < 1 || t > 2 ? std::optional(Body{.feet = {0, 0, -5}}) : std::nullopt; };
  OrbitShoot shoot(dies, {ground, wall_behind});
  shoot.run(0.9);
  EXPECT_LT(Peaks(shoot.run(2)).speed, 0.5);
  EXPECT_EQ(shoot.cuts(), 0);
}

TEST(Arm, ItFollowsThroughADoorWithoutACut) {
  const Case scene = case_named("doorway");
  OrbitShoot shoot(scene.route, scene.boxes);
  shoot.push_stick(2.7, 0);
  shoot.push_stick(1, -90);
  shoot.push_stick(1.5, 0);
  EXPECT_GT(std::ranges::count_if(shoot.views, [](const View& view) { return view.visible > 0.5; }), 0.97 * 313);
  EXPECT_EQ(shoot.cuts(), 0);
}

TEST(Arm, ItBacksOutFromBehindADoorFrameWithoutACut) {
  const std::vector<Box> corridor{ground,
                                  {{-15, 0, 0.73}, {15, 2.8, 1}},
                                  {{-15, 0, -1}, {15, 2.8, -0.73}},
                                  {{3.28, 0, 0.55}, {3.52, 2.8, 0.85}},
                                  {{3.28, 0, -0.85}, {3.52, 2.8, -0.55}},
                                  {{3.28, 2.2, -0.55}, {3.52, 2.8, 0.55}}};
  for (const double rate : {45.0, 90.0, 180.0, 360.0}) {
    OrbitShoot shoot(standing({.yaw = -90, .height = 1.5}), corridor);
    shoot.push_stick(1, 0);
    shoot.push_stick(180 / rate, rate);
    EXPECT_EQ(shoot.cuts(), 0) << rate;
  }
}

TEST(Arm, AJumpUnderACeilingDoesNotDipIt) {
  const auto jump = [](double t) {
    return Body{.feet = {0, std::max(7 * (t - 1) - 11 * squared(t - 1), 0.0), 0}, .height = 1.5};
  };
  OrbitShoot shoot(jump, {ground, {{-10, 2.8, -10}, {10, 3, 10}}});
  const double height = shoot.eye().y;
  for (const View& view : shoot.run(3)) ASSERT_GT(view.pose.position.y, height - 0.05);
}

TEST(Arm, AtRestBesideAWallTheSubjectIsWellInsideTheFrame) {
  OrbitShoot shoot(standing({}), {ground, wall_beside});
  shoot.push_stick(1, 0);
  shoot.push_stick(0.5, -90);
  shoot.push_stick(4, 0);
  EXPECT_LT(std::abs(shoot.on_screen(shoot.hero).x), 0.6);
}

TEST(Arm, ALaunchedSubjectKeepsItsHeadInFrame) {
  OrbitShoot shoot([](double t) { return Body{.feet = {0, std::max(30 * (t - 1) - 10 * squared(t - 1), 0.0), 0}}; },
                   {ground});
  for (int frame = 0; frame < 200; ++frame) {
    shoot.step();
    ASSERT_LT(std::abs(shoot.on_screen(shoot.hero).y), 1) << frame;
  }
}

// A level view along +Z of a subject at the origin, from 4 m behind it.
ArmForecast still_forecast() {
  ArmForecast forecast{.head = {0, 0.2F, 0}, .height = 1.75F, .half = half_frame({}), .is_still = true};
  forecast.posture.fill({{.right = {-1, 0, 0}, .top = up, .forward = {0, 0, 1}}, {0, 0, -4}});
  return forecast;
}

TEST(Arm, AloneItIsDownToAComingWallByTheTimeThatArrives) {
  const BoxWorld world({Box{{-9, -9, -9}, {9, 9, -4.5}}});
  constexpr float speed = 8;
  ArmForecast forecast = still_forecast();
  forecast.is_still = false;
  Arm arm;
  arm.begin(forecast.posture[0]);
  for (int tick = 0; tick < 9; ++tick) {
    const float gone = speed * static_cast<float>(tick * tick_interval);
    ASSERT_GT(arm.end(forecast.posture[0]).z - gone, -4.5 + 0.12) << tick;
    for (int step = 0; step <= forecast_steps; ++step)
      forecast.pivot[step].z = -gone - speed * arm_interval * static_cast<float>(step);
    Probe probe(world, 200);
    arm.plan(probe, forecast, tick);
    arm.advance(forecast.posture[0], {}, tick_interval, 1);
    EXPECT_EQ(arm.take_jump(), 0);
  }
}

TEST(Rehearsal, ASlideClearOfAPillarCostsLessThanComingClose) {
  const BoxWorld world({Box{{-0.05, -9, -1.4}, {2, 9, -0.8}}});
  const ArmForecast forecast = still_forecast();
  Probe probe(world, 200);
  const ArmStart start{.length = 0.6F, .reach = reach_of(probe, forecast, 0, {0, 0, -1}, 0)};
  EXPECT_NEAR(start.reach.wall, 0.8, 1e-5);
  const Rehearsal staying = rehearse(probe, forecast, start, {}, no_bound);
  EXPECT_LT(rehearse(probe, forecast, start, {0.3F, 0}, no_bound).cost, staying.cost / 2);
  EXPECT_EQ(rehearse(probe, forecast, start, {0, 0}, staying.cost / 2).cost, no_bound);
}

}  // namespace
}  // namespace auteur
