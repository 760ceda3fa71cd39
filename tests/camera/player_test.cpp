// What a player feels: the stick, the crosshair, comfort and shake.
#include <map>

#include "support/shoot.hpp"

namespace auteur {
namespace {

constexpr Box pillar{{-0.6, 0, -2.2}, {0.6, 5, -2}};  // Between the hero and a camera behind it.

void steer(Shoot& shoot, const Input& input, int frames, double yaw = 0) {
  for (int frame = 0; frame < frames; ++frame) {
    shoot.play(frame_time);
    ASSERT_TRUE(shoot.camera.set_input(input));
    shoot.shot.steer = orbit(shoot.body(shoot.hero), yaw);
    shoot.film(frame_time);
  }
}

double view_yaw(const Shoot& shoot) { return to_degrees(yaw_of(forward_of(shoot.view().pose.rotation))); }

double greatest_turn_from(std::span<const View> views, const Quat& rotation) {
  double most = 0;
  for (const View& view : views) most = std::max(most, degrees_between(view.pose.rotation, rotation));
  return most;
}

TEST(ControlYaw, NeitherASwingNorACutChangesItWhileTheStickIsHeld) {
  Shoot shoot;
  ASSERT_TRUE(shoot.camera.set_input({.moving = true}));
  shoot.run(0.5);
  shoot.want({{Visibility{}}, {Vantage{90, 10}}});
  shoot.run(3);
  EXPECT_NEAR(view_yaw(shoot), -90, 5);
  ++shoot.shot.id;
  shoot.want({{Visibility{}}, {Vantage{0, 10}}});
  shoot.run(0.5);
  for (const View& view : shoot.views) ASSERT_NEAR(view.control_yaw, 0, 1e-3);

  ASSERT_TRUE(shoot.camera.set_input({.turn = 10, .moving = true}));
  shoot.run(0.5);
  EXPECT_NEAR(shoot.view().control_yaw, -10, 1e-3);
  ASSERT_TRUE(shoot.camera.set_input({}));
  shoot.step();
  EXPECT_NEAR(shoot.view().control_yaw, view_yaw(shoot), 1e-3);
}

TEST(ControlYaw, FollowsAnAssistedRigButNotItsCorrection) {
  Shoot shoot(standing({}), {ground, {{1.5, 0, -9}, {2, 9, 9}}});
  AssistDirector assist(shoot.hero);
  shoot.director = &assist;
  ASSERT_TRUE(shoot.camera.set_input({.moving = true}));
  for (int yaw = 0; yaw >= -80; --yaw) {
    ASSERT_TRUE(assist.steer(orbit(shoot.body(shoot.hero), yaw)));
    ASSERT_NEAR(shoot.step().control_yaw, yaw, 1e-3);
  }
  EXPECT_LT(shoot.eye().x, 1.5);
}

TEST(Aiming, ACorrectionKeepsThePointUnderTheCrosshair) {
  Shoot shoot(standing({}), {ground, {{-20, 0, 12}, {20, 9, 13}}});
  const ObjectId door = shoot.world.add({{5, 0, -2.2}, {6.4, 5, -2}});
  shoot.shot.steer = Pose{{-0.6, 1.6, -3}, rotation_at(0, 0)};
  ASSERT_TRUE(shoot.camera.set_input({.aiming = true}));
  double most_corrected = 0;
  for (int frame = 0; frame < 240; ++frame) {
    const double x = std::max(5 - 0.05 * frame, -0.8);
    shoot.world.move(door, {{x, 0, -2.2}, {x + 1.4, 5, -2}});
    const View view = shoot.step();
    const dvec3 at = Projection(view.pose, view.lens).project({-0.6, 1.6, 12});
    ASSERT_LT(std::hypot(at.x, at.y), 1e-3) << frame;
    most_corrected = std::max(most_corrected, metres_between(view.pose, *shoot.shot.steer));
  }
  EXPECT_GT(most_corrected, 0.5);
}

TEST(Fading, TheViewSaysWhenTheCameraIsTooCloseToItsSubject) {
  Shoot shoot;
  steer(shoot, {}, 2);
  EXPECT_EQ(shoot.view().fade, 0);
  EXPECT_NEAR(shoot.view().focus_distance, 3.9, 0.1);
  shoot.shot.steer = Pose{{0, 1.61, 0}, rotation_at(0, 0)};
  shoot.want({});
  ++shoot.shot.id;
  shoot.run(1);
  EXPECT_EQ(shoot.view().pose, shoot.shot.steer);
  EXPECT_EQ(shoot.view().fade, 1);
}

TEST(Occluders, AllThatHideTheSubjectAreListedOnce) {
  Shoot shoot;
  const ObjectId hedge = shoot.world.add({{-9, 0, -3}, {9, 9, -2.5}}, blocks_view);
  const ObjectId curtain = shoot.world.add({{-9, 0, -1.5}, {9, 9, -1.4}}, blocks_view);
  ASSERT_TRUE(shoot.camera.set_comfort({.corrections = false}));
  steer(shoot, {}, 10);
  ASSERT_EQ(shoot.view().occluder_count, 2);
  EXPECT_EQ(shoot.view().occluders[0], hedge);
  EXPECT_EQ(shoot.view().occluders[1], curtain);
}

TEST(Comfort, LimitsHoldWhateverTheShotAllows) {
  Shoot shoot;
  ASSERT_TRUE(shoot.camera.set_comfort({.max_turn_rate = 40, .max_acceleration = 5}));
  shoot.run(0.2);
  shoot.want({{Visibility{}}, {Vantage{20, 10}}, {Size{0.4}}});
  shoot.run(12);
  const Peaks peaks(shoot.views);
  EXPECT_LE(peaks.turn_rate, 40.5);
  EXPECT_LE(peaks.acceleration, 5.05);
  EXPECT_LT(shoot.degrees_off(20), 10);
}

TEST(Comfort, TheTurnOfACorrectionIsLimitedToo) {
  Shoot shoot;
  const ObjectId door = shoot.world.add({{9, 0, -2.2}, {10, 5, -2}});
  ASSERT_TRUE(shoot.camera.set_comfort({.max_turn_rate = 15}));
  steer(shoot, {}, 10);
  shoot.world.move(door, pillar);
  steer(shoot, {}, 180);
  EXPECT_GT(metres_between(shoot.view().pose, *shoot.shot.steer), 0.5);
  EXPECT_LE(Peaks(shoot.views).turn_rate, 15.1);
}

TEST(Comfort, WithCorrectionsOffOnlySafetyMovesASteeredCamera) {
  Shoot shoot(standing({}), {ground, pillar});
  shoot.world.move(1, {{9, 0, 9}, {10, 1, 10}});
  ASSERT_TRUE(shoot.camera.set_comfort({.corrections = false}));
  steer(shoot, {}, 5);
  shoot.world.move(1, pillar);
  steer(shoot, {}, 120);
  EXPECT_EQ(shoot.view().pose, shoot.shot.steer);
}

TEST(Comfort, BadSettingsAreRefused) {
  Camera camera;
  EXPECT_FALSE(camera.set_comfort({.max_turn_rate = 0}));
  EXPECT_FALSE(camera.set_comfort({.max_shake = std::nan("")}));
  EXPECT_FALSE(camera.set_input({.zoom = std::nan("")}));
  EXPECT_FALSE(camera.shake({.seconds = 0}));
  EXPECT_FALSE(camera.shake({.source = Vec3{std::nan(""), 0, 0}}));
  EXPECT_EQ(camera.comfort().max_turn_rate, Comfort{}.max_turn_rate);
}

TEST(Shake, AnImpulseDiesAwayAndLeavesNoTrace) {
  Shoot shoot;
  steer(shoot, {}, 5);
  ASSERT_TRUE(shoot.camera.shake({.degrees = 3}));
  EXPECT_GT(greatest_turn_from(shoot.run(0.5), shoot.shot.steer->rotation), 1);
  shoot.run(0.1);
  EXPECT_EQ(shoot.view().pose, shoot.shot.steer);
}

TEST(Shake, WeakensWithDistanceAndWithComfort) {
  const auto strength = [](const Impulse& impulse, double most) {
    Shoot shoot;
    EXPECT_TRUE(shoot.camera.set_comfort({.max_shake = most}));
    steer(shoot, {}, 5);
    EXPECT_TRUE(shoot.camera.shake(impulse));
    return greatest_turn_from(shoot.run(0.5), shoot.shot.steer->rotation);
  };
  const double whole = strength({.degrees = 4}, 20);
  EXPECT_NEAR(strength({.degrees = 4, .source = Vec3{0, 2.2, 6.1}}, 20), whole / 4, whole / 40);
  EXPECT_LT(strength({.degrees = 4, .source = Vec3{0, 0, 30}}, 20), 1e-4);
  EXPECT_LE(strength({.degrees = 4}, 1), 1);
  EXPECT_LT(strength({.degrees = 4}, 0), 1e-4);
}

TEST(Shake, HandHeldSwayIsTheSameAtAnyFrameRate) {
  Shoot slow;
  Shoot fast;
  slow.shot.motion.handheld = fast.shot.motion.handheld = 1;
  const Quat opening = slow.run(4, 30)[0].pose.rotation;
  fast.run(4, 240);
  EXPECT_GT(greatest_turn_from(slow.views, opening), 0.3);
  EXPECT_LT(degrees_between(slow.view().pose.rotation, fast.view().pose.rotation), 0.02);
}

TEST(Shake, NeverGoesIntoAWall) {
  Shoot shoot(standing({}), {ground, {{-5, 0, -2}, {5, 3, -1.5}}, {{-5, 2.2, -2}, {5, 3, 2}}});
  for (int blow = 0; blow < 12; ++blow) {
    ASSERT_TRUE(shoot.camera.shake({.metres = 1, .seconds = 2}));
    steer(shoot, {}, 15);
  }
  EXPECT_TRUE(std::ranges::any_of(shoot.views, [](const View& view) { return view.guard != Guard::idle; }));
}

TEST(Lenses, RollLeansTheCameraToItsRight) {
  Shoot shoot;
  shoot.shot.roll = 10;
  const Projection picture(shoot.step().pose, {});
  EXPECT_LT(picture.right.y, -0.15);
  EXPECT_NEAR(Lens::fov_of(50, 24), 26.99, 0.01);
}

TEST(Confines, HoldAFreeCameraAndASteeredOne) {
  constexpr Box room{{-2, 1, -5}, {2, 2.5, 3}};
  for (const bool steered : {false, true}) {
    Shoot shoot(straight({}, {0.5, 0, 2.5}));
    shoot.shot.confines = room;
    for (int frame = 0; frame < 300; ++frame) {
      if (steered) shoot.shot.steer = orbit(shoot.body(shoot.hero), 0);
      shoot.step();
      ASSERT_LE(signed_distance(room, shoot.eye()), 1e-6) << frame;
    }
    EXPECT_GT(shoot.seen(shoot.hero), 0.9);
    EXPECT_EQ(shoot.cuts(), 0);
  }
}

TEST(Blends, ToASteeredPoseGoRoundABlockOrCut) {
  Shoot shoot(standing({}), {ground, {{-3, 0, 3}, {3, 9, 9}}});
  const ActorId other = shoot.enter(standing({.feet = {0, 0, 12}, .yaw = 180}));
  steer(shoot, {}, 10);
  shoot.shot.subjects[0].actor = other;
  shoot.shot.steer = orbit(shoot.body(other), 180);
  shoot.shot.opening = Opening::blend;
  ++shoot.shot.id;
  shoot.run(8);
  EXPECT_LT(metres_between(shoot.view().pose, *shoot.shot.steer), 0.01);
  EXPECT_EQ(shoot.cuts(), 0);
}

TEST(SplitScreen, CamerasOnOneStageDoNotDisturbEachOther) {
  Shoot alone(case_named("doorway"));
  Shoot shared(case_named("doorway"));
  const Route far_off = straight({.feet = {30, 0, -30}}, {1, 0, 0});
  alone.enter(far_off);
  FollowDirector second(shared.enter(far_off));
  Camera other(7);
  for (int frame = 0; frame < 200; ++frame) {
    ASSERT_EQ(alone.step().pose, shared.step().pose);
    ASSERT_TRUE(other.update(shared.world, shared.stage, second, frame_time));
  }
  EXPECT_EQ(other.view().visible, 1);
}

struct Lines final : Sketch {
  void line(const Vec3& from, const Vec3& to, Ink ink) override { drawn[ink].emplace_back(to_glm(from), to_glm(to)); }
  std::map<Ink, std::vector<std::pair<dvec3, dvec3>>> drawn;
};

TEST(Sketches, ShowTheForecastThePlanAndTheSight) {
  Shoot shoot(straight({}, {0, 0, 5}));
  Lines lines;
  shoot.camera.sketch(lines);
  EXPECT_TRUE(lines.drawn.empty());
  shoot.run(2);
  shoot.camera.sketch(lines);
  EXPECT_NEAR(lines.drawn[Sketch::Ink::forecast].back().second.z, 13, 0.3);
  EXPECT_LT(distance(lines.drawn[Sketch::Ink::plan].front().first, shoot.eye()), 0.5);
  EXPECT_LT(distance(lines.drawn[Sketch::Ink::sight].at(0).second, head_of(shoot.body(shoot.hero))), 0.05);
  EXPECT_EQ(lines.drawn[Sketch::Ink::frame].size(), 8U);
}

}  // namespace
}  // namespace auteur
