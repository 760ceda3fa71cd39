// Other actors are in no World, yet they hide subjects and take up room.
#include "lab/routes.hpp"
#include "support/shoot.hpp"

namespace auteur {
namespace {

double gap_to_sight_line(const Shoot& shoot, ActorId actor) {
  const dvec3 other = point_on(shoot.body(actor), chest_level);
  const dvec3 nearest = nearest_on_segment(other, shoot.eye(), point_on(shoot.body(shoot.hero), chest_level));
  return length(level_part(other - nearest));
}

void want_a_level_view_from_the_front(Shoot& shoot) {
  shoot.want({{Visibility{}, 0, 5}, {Size{0.5}}, {Vantage{0, 0}}});
}

TEST(Bystanders, ACutLooksPastABystander) {
  Shoot shoot;
  const ActorId bystander = shoot.enter(standing({.feet = {0, 0, 1.5}}));
  want_a_level_view_from_the_front(shoot);
  EXPECT_EQ(shoot.step().visible, 1);
  EXPECT_GT(gap_to_sight_line(shoot, bystander), 0.2);
  EXPECT_LT(shoot.degrees_off(0), 45);
}

TEST(Bystanders, TheCameraMovesAsideForOneWhoStopsInTheWay) {
  Shoot shoot;
  const ActorId bystander = shoot.enter(through({{3, 0, 1.5}, {0, 0, 1.5}}, 1.5));
  want_a_level_view_from_the_front(shoot);
  shoot.run(5);
  EXPECT_EQ(shoot.view().visible, 1);
  EXPECT_GT(gap_to_sight_line(shoot, bystander), 0.2);
  EXPECT_EQ(shoot.cuts(), 0);
}

TEST(Bystanders, OneSubjectIsNotLeftBehindAnother) {
  Shoot shoot;
  shoot.feature(standing({.feet = {0, 0, -1}}));
  shoot.want({{Visibility{}, Goal::all_subjects, 10}, {Size{0.5}}, {Vantage{0, 0}}});
  shoot.run(2);
  EXPECT_GT(shoot.view().scores[0], 0.89);
  EXPECT_GT(shoot.degrees_off(0), 8);
}

TEST(Bystanders, TheCameraIsNeverInsideAnActor) {
  for (const double speed : {0.0, 1.0, 12.0}) {
    Shoot shoot;
    // The shot wants the camera 3 m in front of the hero, where this one stands or passes.
    const ActorId other = shoot.enter(straight({.feet = {-speed, 0, 3.03}}, {speed, 0, 0}));
    want_a_level_view_from_the_front(shoot);
    for (int frame = 0; frame < 180; ++frame) {
      shoot.step();
      const dvec3 offset = shoot.eye() - to_glm(shoot.body(other).feet);
      ASSERT_TRUE(length(level_part(offset)) > 0.2 || offset.y > 1.75) << speed << " m/s, frame " << frame;
    }
  }
}

}  // namespace
}  // namespace auteur
