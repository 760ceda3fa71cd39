#include "stage/body.hpp"

#include <gtest/gtest.h>

#include "geometry/projection.hpp"
#include "geometry/random.hpp"

namespace auteur {
namespace {

void expect_near(const dvec3& a, const dvec3& b) { EXPECT_LT(distance(a, b), 1e-6) << a.x << " " << a.y << " " << a.z; }

TEST(BodyShape, PitchRaisesTheNoseAndRollLowersTheRightSide) {
  expect_near(axes_of({.yaw = 90, .pitch = 30})[2], {std::sqrt(0.75), 0.5, 0});
  expect_near(axes_of({.roll = 90})[1], {-1, 0, 0});
  expect_near(point_on({.height = 2, .pitch = 180}, 1), {0, -2, 0});
  expect_near(point_on({.height = 2, .kind = BodyKind::ball, .pitch = 180}, 1), {0, 2, 0});
}

TEST(BodyShape, AnyRotationInAnyEnginesAxesTurnsTheBodyAsTheEngineDoes) {
  Random random(1);
  for (int trial = 0; trial < 400; ++trial) {
    const Axes axes = std::array{Axes{}, Axes::unity(), Axes::unreal(), Axes::godot(), Axes::blender()}[trial % 5];
    // Every fourth is a quarter turn about an axis, which may point the nose straight up or down.
    dvec3 about(0);
    about[random.below(3)] = 1;
    const glm::dquat rotation = trial % 4 == 0
                                    ? glm::angleAxis(pi / 2 * random.below(4), about)
                                    : glm::angleAxis(double{random.between(0, 6)}, normalize(dvec3(random.in_cube())));
    Stage stage;
    const ActorId actor = stage.add();
    const dvec3 corner =
        to_glm(axes.forward) * 2.0 + to_glm(axes.up) + cross(to_glm(axes.up), to_glm(axes.forward)) * 3.0;
    Body body{.kind = BodyKind::vehicle};
    ASSERT_TRUE(stage.set_axes(axes) && stage.place(actor, body) &&
                stage.set_anchor(actor, "corner", to_plain(corner)) && body.set_rotation(to_plain(rotation), axes) &&
                stage.place(actor, body));
    expect_near(to_glm(stage.anchor(actor, "corner").value()), rotation * corner);
  }
}

TEST(BodyShape, EachKindHasItsOwnUsualHead) {
  expect_near(head_of({}), {0, 0.92 * 1.75, 0});
  expect_near(head_of({.height = 1, .head_size = 0.5}), {0, 0.76, 0});
  expect_near(head_of({.yaw = 90, .height = 0.9, .kind = BodyKind::animal, .length = 1.5}), {0.6, 0.756, 0});
  expect_near(head_of({.height = 3, .kind = BodyKind::vehicle, .length = 12}), {0, 1.5, 0});
}

TEST(BodyShape, OrdinaryPeopleShareOneScaleAndOtherSizesAreInProportionWithNoStepBetween) {
  for (const double height : {1.25, 1.75, 2.4}) EXPECT_EQ(scale_of({}, height), 1);
  for (const double times : {0.03, 0.5, 2.0, 57.0}) EXPECT_DOUBLE_EQ(scale_of({}, 1.75 * times), times);
  for (int step = 0; step < 300; ++step) {
    const double height = 0.5 * std::pow(1.01, step);
    const double growth = scale_of({}, height * 1.01) / scale_of({}, height);
    ASSERT_TRUE(growth >= 1 && growth < 1.021) << height;
  }
  EXPECT_EQ(scale_of({.radius = 7, .kind = BodyKind::vehicle}, 2), 8);
}

TEST(BodyShape, BadSizesKindsRotationsAndAnchorsAreRefusedAndChangeNothing) {
  Stage stage;
  const ActorId actor = stage.add();
  EXPECT_FALSE(stage.set_anchor(actor, "sword", {})) << "it is absent";
  ASSERT_TRUE(stage.place(actor, {.height = 2}));
  for (const Body& bad : {Body{.length = 0}, Body{.length = -1}, Body{.head_size = 0}, Body{.kind = BodyKind{9}},
                          Body{.pitch = NAN}, Body{.roll = INFINITY}, Body{.head_yaw = NAN}})
    EXPECT_EQ(stage.place(actor, bad).code, Status::Code::bad_value);
  EXPECT_EQ(stage.body(actor)->height, 2);
  EXPECT_FALSE(stage.set_anchor(actor, "", {}) || stage.set_anchor(actor, "sword", {NAN}) ||
               stage.anchor(actor, "sword"));
  EXPECT_FALSE(stage.announce({.subject = actor, .point = Vec3{NAN}}) ||
               stage.announce({.subject = actor, .direction = Vec3{}}));
  Body body{.yaw = 10};
  EXPECT_FALSE(body.set_rotation({0, 0, 0, 0}) || body.set_rotation({1, 1, 0, 0}) || body.set_rotation({NAN}));
  EXPECT_EQ(body.yaw, 10);
}

}  // namespace
}  // namespace auteur
