// The thesis's own controller. Shoot holds it to the same promises of safety and budget as the planner.
#include "lab/routes.hpp"
#include "support/shoot.hpp"

namespace auteur {
namespace {

void use_the_thesis(Shoot& shoot) {
  shoot.shot.motion = {.max_speed = 8, .max_turn_rate = 180, .controller = Controller::burelli};
}

TEST(BurellisController, FollowsAWalkerWithinItsLimits) {
  Shoot shoot(straight({}, {0, 0, 2}));
  use_the_thesis(shoot);
  const Peaks peaks(shoot.run(6));
  EXPECT_LE(peaks.speed, 8 * 1.01);
  EXPECT_LE(peaks.turn_rate, 180 * 1.01);
  EXPECT_GT(peaks.acceleration, 20) << "it has no damping, unlike the planner";
  EXPECT_GT(shoot.seen(shoot.hero), 0.9);
  EXPECT_LT(shoot.degrees_off(180), 25);
}

TEST(BurellisController, IsSafeAndKeepsTheSubjectThroughADoorway) {
  const Case scene = case_named("doorway");
  Shoot shoot(scene);
  use_the_thesis(shoot);
  shoot.run(scene.seconds + 1);
  EXPECT_GT(shoot.seen(shoot.hero), 0.66);
}

}  // namespace
}  // namespace auteur
