#include "auteur/stage.hpp"

#include <gtest/gtest.h>

#include <limits>

#include "stage/roster.hpp"

namespace auteur {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

class OneActor : public testing::Test {
 protected:
  [[nodiscard]] const Actor& actor() const { return *Roster::of(stage).find(ann); }
  void move(double dt, const Body& body) {
    ASSERT_TRUE(stage.advance(dt));
    ASSERT_TRUE(stage.place(ann, body));
  }

  Stage stage;
  ActorId ann = stage.add("ann");
};

TEST_F(OneActor, IsPresentOnlyBetweenPlacingAndWithdrawal) {
  EXPECT_FALSE(stage.body(ann));
  move(0, {.feet = {1, 2, 3}});
  EXPECT_EQ(stage.body(ann).value().feet, (Vec3{1, 2, 3}));
  ASSERT_TRUE(stage.withdraw(ann));
  EXPECT_FALSE(stage.body(ann));
}

TEST_F(OneActor, IsFoundByNameUntilRemoved) {
  EXPECT_EQ(stage.find("ann"), ann);
  EXPECT_EQ(stage.name(ann), "ann");
  EXPECT_FALSE(stage.find("bob"));
  ASSERT_TRUE(stage.remove(ann));
  EXPECT_FALSE(stage.find("ann"));
  EXPECT_EQ(stage.name(ann), "");
}

TEST_F(OneActor, ARemovedIdStaysStaleWhenItsSlotIsReused) {
  ASSERT_TRUE(stage.remove(ann));
  const ActorId bob = stage.add("bob");
  for (const ActorId stale : {ann, ActorId{}, ActorId{99, 1}}) {
    for (const Status status :
         {stage.place(stale, {}), stage.teleport(stale, {}), stage.withdraw(stale), stage.remove(stale)}) {
      EXPECT_EQ(status.code, Status::Code::stale_id);
    }
  }
  EXPECT_EQ(stage.find("bob"), bob);
  EXPECT_FALSE(stage.body(bob));
}

TEST_F(OneActor, ABadBodyIsRefusedAndTheLastOneKept) {
  move(0, {.feet = {1, 0, 0}});
  for (const Body& bad : {Body{.feet = {not_a_number, 0, 0}}, Body{.yaw = not_a_number}, Body{.height = 0},
                          Body{.radius = -1}, Body{.head = Vec3{0, not_a_number, 0}}}) {
    EXPECT_EQ(stage.place(ann, bad).code, Status::Code::bad_value);
    EXPECT_STRNE(stage.teleport(ann, bad).message, "");
    EXPECT_EQ(stage.body(ann).value().feet, (Vec3{1, 0, 0}));
  }
  EXPECT_EQ(actor().teleports, 0U);
}

TEST_F(OneActor, TheClockRunsOnlyForward) {
  move(0.5, {});
  EXPECT_EQ(stage.advance(-0.1).code, Status::Code::bad_value);
  EXPECT_EQ(stage.advance(not_a_number).code, Status::Code::bad_value);
  EXPECT_EQ(stage.time(), 0.5);
}

TEST_F(OneActor, ThePastIsInterpolatedWithYawTheShortWayRound) {
  move(0, {.yaw = 179});
  move(0.1, {.feet = {1, 0, 0}, .yaw = -179});
  EXPECT_NEAR(actor().footing_at(0.05, 9).feet.x, 0.5, 1e-12);
  EXPECT_NEAR(std::abs(actor().footing_at(0.05, 9).yaw), pi, 1e-12);
  EXPECT_EQ(actor().footing_at(-1, 9).feet.x, 0);
  EXPECT_EQ(actor().footing_at(9, 9).feet.x, 1);
}

TEST_F(OneActor, ThePastSpansAQuarterSecondAtAnyRate) {
  for (int step = 1; step <= 2000; ++step) move(0.0005, {.feet = {step * 0.0005, 0, 0}});
  EXPECT_NEAR(actor().footing_at(0.76, 9).feet.x, 0.76, 1e-9);
}

TEST_F(OneActor, OneLeftUnplacedStoodStillMeanwhile) {
  move(0, {});
  for (int step = 0; step < 99; ++step) ASSERT_TRUE(stage.advance(0.01));
  move(0.01, {.feet = {0.05, 0, 0}});
  EXPECT_EQ(actor().footing_at(0.9, 9).feet.x, 0);
}

TEST_F(OneActor, ATeleportLeavesNoPathBehind) {
  move(0, {});
  ASSERT_TRUE(stage.advance(0.1));
  ASSERT_TRUE(stage.teleport(ann, {.feet = {100, 0, 0}}));
  EXPECT_EQ(actor().footing_at(0.05, 9).feet.x, 100);
  EXPECT_EQ(actor().trail.size(), 1);
  EXPECT_EQ(actor().teleports, 1U);
}

TEST_F(OneActor, ABriefCrouchKeepsTheFullHeight) {
  move(0, {.height = 1.75});
  for (int step = 0; step < 10; ++step) move(0.1, {.height = 1});
  EXPECT_NEAR(actor().full_height, 1.75, 0.05);
}

}  // namespace
}  // namespace auteur
