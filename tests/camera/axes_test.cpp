#include "support/shoot.hpp"

namespace auteur {
namespace {

// An engine's conventions, written out by hand so as to share nothing with the library's.
struct Engine {
  const char* name;
  Axes axes;
  dvec3 (*to_host)(const dvec3&);
  double yaw_sign;
};

const std::array engines{
    Engine{"unity", Axes::unity(), [](const dvec3& p) { return dvec3(-p.x, p.y, p.z); }, -1},
    Engine{"unreal", Axes::unreal(), [](const dvec3& p) { return dvec3(p.z, -p.x, p.y) * 100.0; }, -1},
    Engine{"godot", Axes::godot(), [](const dvec3& p) { return dvec3(-p.x, p.y, -p.z); }, 1},
    Engine{"blender", Axes::blender(), [](const dvec3& p) { return dvec3(p.x, -p.z, p.y); }, 1},
};

template <class Move>
BoxWorld moved(const std::vector<Box>& boxes, const Move& move) {
  BoxWorld world;
  for (const Box& box : boxes) {
    const dvec3 a = move(to_glm(box.min));
    const dvec3 b = move(to_glm(box.max));
    world.add({to_plain(glm::min(a, b)), to_plain(glm::max(a, b))});
  }
  return world;
}

TEST(Axes, EveryEngineGetsTheSameFilmInItsOwnTerms) {
  const Case scene = case_named("doorway");
  Shoot ours(scene);
  ours.run(2.5);
  for (const Engine& engine : engines) {
    SCOPED_TRACE(engine.name);
    const double units = engine.axes.units_per_metre;
    const BoxWorld world = moved(scene.boxes, engine.to_host);
    Stage stage;
    ASSERT_TRUE(stage.set_axes(engine.axes));
    const ActorId hero = stage.add();
    const auto place = [&] {
      const Body body = scene.route(stage.time()).value();
      return stage.place(hero, {to_plain(engine.to_host(to_glm(body.feet))), engine.yaw_sign * body.yaw,
                                body.height * units, body.radius * units});
    };
    ASSERT_TRUE(place());
    FollowDirector director(hero);
    Camera camera;
    for (const View& expected : ours.views) {
      ASSERT_TRUE(stage.advance(frame_time) && place() && camera.update(world, stage, director, frame_time));
      const View& view = camera.view();
      const glm::dquat rotation = to_glm(view.pose.rotation);
      ASSERT_LT(distance(to_glm(view.pose.position), engine.to_host(to_glm(expected.pose.position))), 0.01 * units);
      ASSERT_LT(distance(rotation * to_glm(engine.axes.camera_forward) * units,
                         engine.to_host(forward_of(expected.pose.rotation))),
                0.01 * units);
      ASSERT_GT(dot(rotation * to_glm(engine.axes.camera_up), to_glm(engine.axes.up)), 0.5);
      ASSERT_NEAR(view.control_yaw, engine.yaw_sign * expected.control_yaw, 0.5);
      ASSERT_NEAR(view.focus_distance, expected.focus_distance * units, 0.01 * units);
    }
    EXPECT_NEAR(stage.body(hero)->height, 1.75 * units, 1e-9);
  }
}

TEST(Axes, ASteeredPoseComesBackExactlyInAnEnginesTerms) {
  const BoxWorld world;
  Stage stage;
  ASSERT_TRUE(stage.set_axes(Axes::unreal()));
  const ActorId hero = stage.add();
  AssistDirector director(hero);
  Camera camera;
  for (int frame = 0; frame < 60; ++frame) {
    const Pose pose{{-400.1 + frame, 3.3, 170}, to_plain(glm::angleAxis(0.001 * frame, dvec3(0, 0, 1)))};
    ASSERT_TRUE(stage.advance(frame_time) && stage.place(hero, {{1.0 * frame, 0, 0}, 0, 175, 25}) &&
                director.steer(pose));
    ASSERT_TRUE(camera.update(world, stage, director, frame_time));
    ASSERT_EQ(camera.view().pose, pose);
  }
}

TEST(Axes, ShiftingTheOriginChangesNothingThatCanBeSeen) {
  const std::vector<Box> boxes{
      {{-200, -1, -200}, {200, 0, 200}}, {{-3, 0, 25}, {-0.6, 4, 26}}, {{0.6, 0, 25}, {3, 4, 26}}};
  const Route route = straight({}, {0, 0, 12});
  Shoot fixed(route, boxes);
  fixed.run(6);

  Stage stage;
  const ActorId hero = stage.add();
  ASSERT_TRUE(stage.place(hero, *route(0)));
  FollowDirector director(hero);
  Camera camera;
  dvec3 shift(0);
  for (const View& expected : fixed.views) {
    ASSERT_TRUE(stage.advance(frame_time));
    Body body = route(stage.time()).value();
    if (body.feet.z + shift.z > 20) {
      shift.z -= 20;
      ASSERT_TRUE(stage.shift_origin({0, 0, -20}));
    }
    body.feet.z += shift.z;
    ASSERT_TRUE(stage.place(hero, body) &&
                camera.update(moved(boxes, [&](const dvec3& p) { return p + shift; }), stage, director, frame_time));
    ASSERT_LT(distance(to_glm(camera.view().pose.position) - shift, to_glm(expected.pose.position)), 1e-4);
    ASSERT_EQ(camera.view().cut, expected.cut);
  }
  EXPECT_EQ(shift.z, -60);
}

TEST(Axes, UpCanTurnAsTheSubjectWalksRoundAPlanet) {
  constexpr double radius = 20, speed = 5;
  const BoxWorld world;
  Stage stage;
  const ActorId hero = stage.add();
  FollowDirector director(hero);
  Camera camera;
  std::vector<View> views;
  for (int frame = 0; frame < 750; ++frame) {
    const double angle = frame * speed / radius * frame_time;
    const dvec3 top(0, std::cos(angle), std::sin(angle));
    const dvec3 ahead(0, -top.z, top.y);
    ASSERT_TRUE(stage.set_axes({to_plain(top), to_plain(ahead)}, to_plain(top * radius)));
    ASSERT_TRUE(stage.advance(frame_time) && stage.place(hero, {to_plain(top * radius)}) &&
                camera.update(world, stage, director, frame_time));
    const Projection picture(views.emplace_back(camera.view()).pose, camera.view().lens);
    ASSERT_TRUE(picture.contains(top * (radius + 1.6)));
    ASSERT_GT(dot(picture.top, top), 0.8);
    ASSERT_GT(dot(picture.forward, ahead), 0.8);
  }
  EXPECT_LT(Peaks(std::span(views).subspan(60)).acceleration, 10);
}

TEST(Axes, BadOnesAreRefused) {
  Stage stage;
  EXPECT_FALSE(stage.set_axes({.up = {0, 0, 1}}));
  EXPECT_FALSE(stage.set_axes({.up = {}}));
  EXPECT_FALSE(stage.set_axes({.units_per_metre = 0}));
  EXPECT_FALSE(stage.set_axes({.camera_up = {0, std::nan(""), 0}}));
  EXPECT_FALSE(stage.shift_origin({std::nan(""), 0, 0}));
  const ActorId hero = stage.add();
  ASSERT_TRUE(stage.place(hero, {{1, 2, 3}}));
  EXPECT_EQ(stage.body(hero)->feet, (Vec3{1, 2, 3}));
}

}  // namespace
}  // namespace auteur
