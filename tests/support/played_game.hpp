// A game that records itself into a take.
#pragma once
#include <gmock/gmock.h>

#include "auteur/take.hpp"
#include "geometry/vector.hpp"

namespace auteur {

inline void expect_same_body(const Body& got, const Body& wanted, double metres = 2e-3) {
  const auto expect_angle = [](double a, double b) { EXPECT_NEAR(std::remainder(a - b, 360), 0, 0.01); };
  EXPECT_LT(distance(to_glm(got.feet), to_glm(wanted.feet)), metres / 1000);
  EXPECT_EQ(got.kind, wanted.kind);
  expect_angle(got.yaw, wanted.yaw);
  expect_angle(got.pitch, wanted.pitch);
  expect_angle(got.roll, wanted.roll);
  expect_angle(got.head_yaw.value_or(77), wanted.head_yaw.value_or(77));
  EXPECT_NEAR(got.height, wanted.height, metres);
  EXPECT_NEAR(got.radius, wanted.radius, metres);
  EXPECT_NEAR(got.length.value_or(2 * got.radius), wanted.length.value_or(2 * wanted.radius), metres);
  EXPECT_NEAR(got.head_size.value_or(0), wanted.head_size.value_or(0), metres);
  EXPECT_LT(distance(to_glm(got.head.value_or(Vec3{})), to_glm(wanted.head.value_or(Vec3{}))), metres);
}

/// Ann walks along X at a metre a second, and Bob stands wherever a test puts him.
class PlayedGame : public testing::Test {
 protected:
  static constexpr double dt = 1.0 / 60;

  void SetUp() override { ASSERT_TRUE(take.begin_recording({.seconds = 10})); }

  void play(double seconds, double step = dt) {
    for (auto frames = std::lround(seconds / step); frames > 0; --frames) {
      ASSERT_TRUE(stage.advance(step) && stage.place(ann, {.feet = {stage.time(), 0, 0}}) && take.record(stage));
    }
  }
  [[nodiscard]] std::optional<Presence> at(ActorId actor, double time) const {
    return take.at(take.find(actor).value(), time);
  }

  Stage stage;
  ActorId ann = stage.add("ann"), bob = stage.add("bob");
  Take take;
};

}  // namespace auteur
