// Uneven dead zones, convex confines, looking at another actor, and the cameras of side-on and isometric games.
#include "support/shoot.hpp"
#include "support/styles.hpp"

namespace auteur {
namespace {

dvec3 middle_on_screen(const Shoot& shoot, ActorId actor) {
  return Projection(shoot.view().pose, shoot.view().lens).project(point_on(shoot.body(actor), 0.5));
}

TEST(DeadZone, ABiasGivesEachSideItsOwnRoom) {
  for (const auto& [way, room] : {std::pair(-1.0, 0.6), std::pair(1.0, -0.2)}) {
    Shoot shoot(through({{}, {way * 12, 0, 0}}, 3));
    DollyDirector dolly(shoot.hero, style_of("dolly = {elevation = 0, dead_zone_x = 0.4, dead_zone_bias_x = 0.5}"));
    shoot.director = &dolly;
    shoot.run(7);
    EXPECT_NEAR(middle_on_screen(shoot, shoot.hero).x, room, 0.01);
  }
}

TEST(DeadZone, TheSoftZoneGrowsToHoldIt) {
  Shoot shoot(through({{}, {-12, 0, 0}}, 3));
  DollyDirector dolly(shoot.hero, style_of("dolly = {elevation = 0, dead_zone_x = 0.8, soft_zone_x = 0.1}"));
  shoot.director = &dolly;
  shoot.run(7);
  EXPECT_NEAR(middle_on_screen(shoot, shoot.hero).x, 0.8, 0.01);
}

Convex wedge() {
  Convex shape;
  EXPECT_TRUE(shape.set(std::vector<Vec3>{{-8, 1, -9}, {8, 1, -9}, {0, 1, 3}, {0, 6, -4}}));
  return shape;
}

double metres_outside(const Convex& shape, const View& view) {
  return distance(to_glm(shape.nearest(view.pose.position)), to_glm(view.pose.position));
}

const Route round_the_wedge = through({{}, {12, 0, 6}, {-12, 0, 8}, {0, 0, 2}}, 4, 0.5);

TEST(ConvexConfines, ADollyAndAFreeCameraStayInsideAndKeepTheirSubject) {
  for (const bool steered : {true, false}) {
    Shoot shoot(round_the_wedge);
    DollyDirector dolly(shoot.hero);
    ASSERT_TRUE(dolly.set_convex_confines(shoot.stage, wedge()));
    shoot.shot.convex_confines = wedge();
    shoot.director = steered ? &dolly : nullptr;
    for (const View& view : shoot.run(16)) {
      ASSERT_LT(metres_outside(wedge(), view), 1e-6) << steered;
      ASSERT_GT(view.visible, 0.5) << steered;
    }
    EXPECT_EQ(shoot.cuts(), 0);
    EXPECT_LT(Peaks(shoot.views).acceleration, hardest_braking);
  }
}

TEST(ConvexConfines, TheyAreInTheHostsAxesAndStayPutWhenItsOriginShifts) {
  Stage stage;
  Camera camera;
  const ActorId hero = stage.add();
  DollyDirector dolly(hero);
  Convex ball;
  ASSERT_TRUE(stage.set_axes(Axes::unreal()) && ball.set(std::vector<Vec3>{{0, 900, 300}}, 100) &&
              dolly.set_convex_confines(stage, ball) && stage.shift_origin({5000, 0, 0}) &&
              stage.place(hero, {.feet = {5000, 0, 0}, .height = 175, .radius = 25}) &&
              camera.update(BoxWorld(), stage, dolly, frame_time));
  EXPECT_NEAR(distance(to_glm(camera.view().pose.position), dvec3(5000, 900, 300)), 100, 1e-6);
}

TEST(ConvexConfines, AShotTakesOneKindOfConfines) {
  Shoot shoot;
  shoot.shot.convex_confines = wedge();
  shoot.shot.confines = ground;
  EXPECT_FALSE(shoot.camera.update(shoot.world, shoot.stage, shoot.shot, frame_time));
}

template <class Kind>
void expect_to_follow_one_and_look_at_another() {
  Shoot shoot(straight({}, {0, 0, 2})), plain(straight({}, {0, 0, 2}));
  const ActorId tower =
      shoot.enter([](double time) { return time < 9 ? std::optional(Body{.feet = {14, 0, 6}}) : std::nullopt; });
  const Style style{.follow = {.look_room = 0}};
  Kind director(shoot.hero, style), other(plain.hero, style);
  shoot.director = &director;
  plain.director = &other;
  shoot.run(1);
  ASSERT_TRUE(director.look_at(shoot.stage, tower));
  shoot.run(7);
  plain.run(8);
  EXPECT_LT(metres_between(shoot.view().pose, plain.view().pose), 0.5);
  EXPECT_LT(std::abs(shoot.on_screen(tower).x), 0.1);
  EXPECT_FALSE(Projection(shoot.view().pose, shoot.view().lens).contains(head_of(shoot.body(shoot.hero))));
  EXPECT_NEAR(shoot.view().focus_distance, shoot.on_screen(tower).z, 1e-6);
  shoot.run(5);
  plain.run(5);
  EXPECT_LT(degrees_between(shoot.view().pose.rotation, plain.view().pose.rotation), 1) << "once the target has gone";
  EXPECT_EQ(shoot.cuts(), 0);
  EXPECT_LT(Peaks(shoot.views).turn_rate, Motion{}.max_turn_rate + 1);
  EXPECT_TRUE(std::ranges::none_of(shoot.views, [](const View& view) { return view.notices.subject_lost; }));
  ASSERT_TRUE(shoot.stage.remove(tower));
  EXPECT_TRUE(shoot.camera.update(shoot.world, shoot.stage, director, 0));
  EXPECT_EQ(director.look_at(shoot.stage, tower).code, Status::Code::stale_id);
}

TEST(LookAt, ADollyFollowsOneActorAndLooksAtAnother) { expect_to_follow_one_and_look_at_another<DollyDirector>(); }
TEST(LookAt, SoDoesAFollowingCamera) { expect_to_follow_one_and_look_at_another<FollowDirector>(); }

TEST(LookAt, TheCameraStillGoesThroughADoorWithTheActorThatItFollows) {
  Shoot shoot(case_named("doorway"));
  FollowDirector follow(shoot.hero);
  ASSERT_TRUE(follow.look_at(shoot.stage, shoot.enter(standing({.feet = {0, 0, -30}}))));
  shoot.director = &follow;
  shoot.run(12);
  EXPECT_LT(length(shoot.arm()), 6);
  EXPECT_FALSE(shoot.world.blocked(shoot.view().pose.position, to_plain(head_of(shoot.body(shoot.hero))), solid));
}

const Style side_on = style_of(
    "lens = {orthographic = true, ortho_height = 8}\n"
    "dolly = {heading = 180, elevation = 0, screen_x = -0.25, screen_y = -0.4}");

TEST(Plane, ASideOnCameraSlidesWithoutTurningWhateverPassesInFrontOfIt) {
  for (const bool orthographic : {true, false}) {
    Shoot shoot(through({{}, {6, 0, -2}, {20, 0, 1}}, 3), {ground, {{-1, 0, 4}, {1, 9, 12}}});
    shoot.shot.motion.avoid_obstacles = false;  // The test's own audit of safety.
    Style style = side_on;
    style.lens.orthographic = orthographic;
    DollyDirector dolly(shoot.hero, style);
    ASSERT_TRUE(dolly.hold_to_plane(shoot.stage, {0, 0, 15}, {0, 0, 3}));
    shoot.director = &dolly;
    for (const View& view : shoot.run(10)) {
      ASSERT_NEAR(view.pose.position.z, 15, 1e-9);
      ASSERT_LT(degrees_between(view.pose.rotation, {}), 1e-4);
    }
    EXPECT_EQ(shoot.views[0].occluder_count > 0, orthographic) << "only parallel lines of sight meet the pillar";
    EXPECT_NEAR(middle_on_screen(shoot, shoot.hero).x, -0.25, 1e-3);
    EXPECT_NEAR(middle_on_screen(shoot, shoot.hero).y, -0.4, 1e-3);
    EXPECT_EQ(shoot.view().lens.orthographic, orthographic);
    EXPECT_EQ(shoot.cuts(), 0);
    EXPECT_FALSE(dolly.hold_to_plane(shoot.stage, {}, {}));
  }
}

TEST(Plane, AtTheEndOfItsConfinesItLetsTheSubjectWalkOutOfFrame) {
  Shoot shoot(straight({}, {3, 0, 0}));
  DollyDirector dolly(shoot.hero, side_on);
  ASSERT_TRUE(dolly.hold_to_plane(shoot.stage, {0, 0, 15}, {0, 0, 1}) &&
              dolly.set_confines(shoot.stage, Box{{-5, 0, 0}, {5, 9, 20}}));
  shoot.director = &dolly;
  shoot.run(3.5);
  EXPECT_EQ(shoot.view().visible, 1);
  shoot.run(1);
  EXPECT_EQ(shoot.view().visible, 0) << "the frame is 7.1 m to each side, and a perspective one would be 15";
  EXPECT_EQ(shoot.eye().x, 5);
  EXPECT_LT(degrees_between(shoot.view().pose.rotation, {}), 1e-4);
}

TEST(Orthographic, AnIsometricFrameGrowsToFitAGroup) {
  Shoot shoot;
  const ActorId other = shoot.enter(through({{1, 0, 0}, {14, 0, 14}}, 3));
  DollyDirector dolly(shoot.hero,
                      style_of("lens.orthographic = true\ndolly = {heading = 45, elevation = 35, fit = 'zoom'}"));
  ASSERT_TRUE(dolly.hold_to_plane(shoot.stage, {0, 20, 0}, {0, 1, 0}) && dolly.set_member(shoot.stage, other));
  shoot.director = &dolly;
  EXPECT_EQ(shoot.step().lens.ortho_height, DollyStyle{}.min_ortho_height);
  shoot.run(10);
  const double crown = 1.75 / shoot.view().lens.ortho_height;
  EXPECT_NEAR(middle_on_screen(shoot, other).y + crown, DollyStyle{}.fill, 0.01);
  EXPECT_NEAR(middle_on_screen(shoot, shoot.hero).y - crown, -DollyStyle{}.fill, 0.01);
  EXPECT_NEAR(shoot.eye().y, 20, 1e-9);
}

TEST(Orthographic, ThePlayersZoomScalesTheFrameWhichIsInTheHostsUnits) {
  Stage stage;
  Camera camera;
  const ActorId hero = stage.add();
  OrbitDirector orbit(hero, side_on);
  ASSERT_TRUE(stage.set_axes(Axes::unreal()) && stage.place(hero, {.height = 175, .radius = 25}) &&
              camera.set_input({.zoom = 1}) && camera.update(BoxWorld(), stage, orbit, frame_time));
  EXPECT_NEAR(camera.view().lens.ortho_height, 400, 1e-9);
}

TEST(Orthographic, AFreeShotGetsTheSizeThatItAsksFor) {
  Shoot shoot;
  shoot.shot.lens.orthographic = true;
  shoot.want({Goal{Visibility{}}, Goal{Size{0.5}}, Goal{Vantage{90, 0}}});
  shoot.run(1);
  EXPECT_NEAR(Body{}.height / shoot.view().lens.ortho_height, 0.5, 0.02);
}

TEST(Orthographic, ChangingTheKindOfLensDoesNotJumpTheSubjectsSize) {
  Shoot shoot;
  OrbitDirector orbit(shoot.hero);
  shoot.director = &orbit;
  const auto frame_height = [](const View& view) {
    return 2 * half_frame(view.lens, view.focus_distance).y * view.focus_distance;
  };
  for (const bool orthographic : {false, true, false}) {
    ASSERT_TRUE(orbit.set_style({.lens = {.orthographic = orthographic}}));
    shoot.run(3);
    EXPECT_NEAR(frame_height(shoot.view()), orthographic ? 10 : 4.55, 0.05);
  }
  for (std::size_t i = 1; i < shoot.views.size(); ++i)
    ASSERT_NEAR(frame_height(shoot.views[i]) / frame_height(shoot.views[i - 1]), 1, 0.05) << i;
}

}  // namespace
}  // namespace auteur
