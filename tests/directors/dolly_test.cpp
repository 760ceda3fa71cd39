#include "auteur/dolly.hpp"

#include "support/shoot.hpp"

namespace auteur {
namespace {

using Fit = DollyStyle::Fit;

class Studio : public Shoot {
 public:
  explicit Studio(const Route& route = standing({}), const DollyStyle& style = {},
                  const std::vector<Box>& boxes = {ground})
      : Shoot(route, boxes), dolly(hero, {.dolly = style}) {
    director = &dolly;
  }

  [[nodiscard]] dvec3 middle(ActorId actor) const {
    return Projection(view().pose, view().lens).project(point_on(body(actor), 0.5));
  }

  DollyDirector dolly;
};

const std::vector<Vec3> square{{6, 2, 6}, {6, 2, -6}, {-6, 2, -6}, {-6, 2, 6}};

TEST(Dolly, ALockedOffCameraStaysPutWhileItsSubjectPassesBehindAPillar) {
  Studio studio(straight({.feet = {-4, 0, 0}}, {2, 0, 0}), {}, {ground, {{-1, 0, -3}, {1, 4, -2}}});
  const Pose pose{{0, 2, -8}, rotation_at(0, -0.1)};
  ASSERT_TRUE(studio.dolly.lock_off(studio.stage, pose));
  for (const View& view : studio.run(4)) ASSERT_EQ(view.pose, pose);
}

TEST(Dolly, ATripodTracksToItsPlaceOnScreenAndIgnoresTheStick) {
  Studio studio(through({{-5, 0, 0}, {5, 0, 0}}, 5), {.screen_x = 0.3, .screen_y = -0.2});
  ASSERT_TRUE(studio.dolly.stand(studio.stage, {0, 5, -6}));
  ASSERT_TRUE(studio.camera.set_input({.moving = true}));
  const double control_yaw = studio.step().control_yaw;
  ASSERT_TRUE(studio.camera.set_input({.turn = 30, .moving = true}));
  EXPECT_EQ(Peaks(studio.run(4)).speed, 0);
  EXPECT_NEAR(studio.middle(studio.hero).x, 0.3, 1e-3);
  EXPECT_NEAR(studio.middle(studio.hero).y, -0.2, 1e-3);
  EXPECT_EQ(studio.view().control_yaw, control_yaw);
}

TEST(Dolly, DoesNotPanInTheDeadZoneAndHoldsTheSoftOne) {
  Studio studio(straight({}, {-1, 0, 0}), {.slack = {.damping_x = 30, .dead_zone_x = 0.2, .soft_zone_x = 0.4}});
  ASSERT_TRUE(studio.dolly.stand(studio.stage, {0, 0.875, -6}));
  EXPECT_LT(Peaks(studio.run(1)).turn_rate, 0.2);
  studio.run(3);
  EXPECT_NEAR(studio.middle(studio.hero).x, 0.4, 0.03);
}

TEST(Dolly, RidesARailAbreastOfItsSubjectToTheEnd) {
  Studio studio(straight({}, {2, 0, 0}));
  ASSERT_TRUE(studio.dolly.lay_rail(studio.stage, std::vector<Vec3>{{-2, 2, -5}, {1, 2, -5}, {8, 2, -5}}));
  studio.run(3);
  EXPECT_NEAR(studio.eye().x, 6 - 2 * (0.3 + 0.8) / 2, 0.05);
  studio.run(4);
  EXPECT_LT(distance(studio.eye(), {8, 2, -5}), 1e-3);
}

TEST(Dolly, GoesRoundAClosedRailAndOverItsJoinSmoothly) {
  Studio studio([](double t) { return Body{.feet = {4 * std::sin(t), 0, 4 * std::cos(t)}}; });
  ASSERT_TRUE(studio.dolly.lay_rail(studio.stage, square, true));
  studio.run(0.5);
  const Peaks peaks(studio.run(7));
  EXPECT_LT(peaks.speed, 12);
  EXPECT_LT(peaks.acceleration, 25);
  EXPECT_GT(studio.seen(studio.hero), 0.9);
}

TEST(Dolly, TheGameSetsAMarkOnTheRail) {
  Studio studio;
  ASSERT_TRUE(studio.dolly.lay_rail(studio.stage, square, true) && studio.dolly.set_mark(0));
  studio.step();
  ASSERT_TRUE(studio.dolly.set_mark(0.75));
  for (const View& view : studio.run(3)) ASSERT_GT(view.pose.position.z, 5.99) << "it went the long way round";
  EXPECT_LT(distance(studio.eye(), to_glm(square[3])), 1e-3);
}

TEST(Dolly, FitsAChangingGroupWithoutAJump) {
  for (const Fit fit : {Fit::dolly, Fit::zoom}) {
    Studio studio(standing({}), {.distance = 10, .fit = fit});
    const ActorId other = studio.enter(standing({.feet = {8, 0, 0}}));
    const View alone = studio.run(0.5).back();
    EXPECT_NEAR(studio.size(studio.hero), 0.7, 0.05);
    ASSERT_TRUE(studio.dolly.set_member(studio.stage, other));
    studio.run(4);
    EXPECT_EQ(std::min(studio.seen(studio.hero), studio.seen(other)), 1);
    EXPECT_NEAR(studio.middle(studio.hero).x, 0.575, 0.02);
    EXPECT_EQ(studio.view().lens.fov_y == 60, fit == Fit::dolly);
    ASSERT_TRUE(studio.dolly.remove_member(other));
    studio.run(5);
    EXPECT_LT(metres_between(studio.view().pose, alone.pose), 0.01);
    EXPECT_NEAR(studio.view().lens.fov_y, alone.lens.fov_y, 0.01);
    EXPECT_LT(Peaks(studio.views).acceleration, 60) << "1 m/s in one frame";
    EXPECT_EQ(studio.cuts(), 0);
  }
}

TEST(Dolly, WeightsPullTheCentreAndAnyMemberMayLeaveTheStage) {
  Studio studio([](double t) { return t < 1 ? std::optional(Body{}) : std::nullopt; });
  const ActorId other = studio.enter(standing({.feet = {4, 0, 0}}));
  ASSERT_TRUE(studio.dolly.set_member(studio.stage, other, 3));
  studio.step();
  EXPECT_NEAR(studio.eye().x, 3, 1e-6);
  EXPECT_LT(Peaks(studio.run(4)).acceleration, 20);
  EXPECT_NEAR(studio.eye().x, 4, 0.01);
  EXPECT_EQ(studio.cuts(), 0);
}

TEST(Dolly, StaysInItsConfinesStillAimedAndRolls) {
  Studio studio(through({{0, 0, 0}, {6, 0, 0}}, 4));
  ASSERT_TRUE(studio.dolly.set_confines(studio.stage, Box{{-2, 0, -9}, {2, 9, 9}}) && studio.dolly.set_roll(10));
  studio.run(4);
  EXPECT_NEAR(studio.eye().x, 2, 1e-6);
  EXPECT_NEAR(studio.middle(studio.hero).x, 0, 1e-3);
  const Projection view(studio.view().pose, studio.view().lens);
  EXPECT_NEAR(to_degrees(std::atan2(-view.right.y, view.top.y)), 10, 1e-3);
}

TEST(Dolly, ComfortLimitsItsPanAndItsTravel) {
  Studio studio(through({{0, 0, 0}, {9, 0, 0}, {-9, 0, 0}}, 6));
  ASSERT_TRUE(studio.dolly.lay_rail(studio.stage, std::vector<Vec3>{{-9, 2, -3}, {9, 2, -3}}));
  ASSERT_TRUE(studio.camera.set_comfort({.max_turn_rate = 20, .max_acceleration = 3}));
  const Peaks peaks(studio.run(5));
  EXPECT_NEAR(peaks.turn_rate, 20, 0.1);
  EXPECT_NEAR(peaks.acceleration, 3, 0.01);
}

TEST(Dolly, BadInputIsRefusedAndChangesNothing) {
  Studio studio;
  DollyDirector& dolly = studio.dolly;
  const Stage& stage = studio.stage;
  const Pose before = studio.step().pose;
  for (const Status& status :
       {dolly.stand(stage, {NAN, 0, 0}), dolly.lock_off(stage, {{}, {0, 0, 0, 0}}), dolly.lay_rail(stage, {}, true),
        dolly.lay_rail(stage, std::vector<Vec3>(3)), dolly.lay_rail(stage, std::span(square).first(2), true),
        dolly.set_mark(NAN), dolly.set_member(stage, {}), dolly.set_member(stage, studio.hero, 0),
        dolly.remove_member({}), dolly.remove_member(studio.hero), dolly.set_confines(stage, Box{{1, 0, 0}, {}}),
        dolly.set_roll(181), dolly.set_lens({.aspect = 0})}) {
    EXPECT_FALSE(status);
  }
  EXPECT_LT(metres_between(studio.step().pose, before), 1e-9);
  for (int count = 2; count <= 17; ++count) EXPECT_EQ(!dolly.set_member(stage, studio.stage.add()), count == 17);
}

// The pillar is between them at the moment of the cut, but the last pose shows that the place is inside the level.
TEST(Dolly, ACutToATripodLandsThereWhileItsSubjectIsHidden) {
  Studio studio(straight({}, {2, 0, 0}), {}, {ground, {{-1, 0, -3}, {1, 4, -2}}});
  Shot opening = studio.shot;
  opening.id = 99;
  opening.steer = Pose{{6, 2, -3}};
  ASSERT_TRUE(studio.camera.update(studio.world, studio.stage, opening, 0));
  studio.views.push_back(studio.view());
  ASSERT_TRUE(studio.dolly.stand(studio.stage, {0, 2, -8}));
  EXPECT_EQ(studio.step().pose.position, (Vec3{0, 2, -8}));
}

}  // namespace
}  // namespace auteur
