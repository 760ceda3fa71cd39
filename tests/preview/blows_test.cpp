#include "preview/blows.hpp"

#include <gmock/gmock.h>

#include "lab/cases.hpp"
#include "lab/shapes.hpp"

namespace auteur {
namespace {

// Red stands 6 m from blue, who hovers 1 m above the ground and leaves the stage after 5 s.
std::vector<DrawnActor> blows_at(double time, const Event& event) {
  Take take;
  take.add("red", sampled(standing({}), 10, 20));
  const Route hovering = [](double now) { return now <= 5 ? std::optional(Body{.feet = {6, 1, 0}}) : std::nullopt; };
  take.add("blue", sampled(hovering, 10, 20));
  EXPECT_TRUE(take.set_events({event}));
  std::vector<DrawnActor> drawn;
  add_blows(take, time, make_world(scene_of(std::array{ground})), drawn);
  return drawn;
}

constexpr ActorId red{0, 1}, blue{1, 1};

TEST(Blows, AnAttackIsAStreakInTheAttackersColourAndAChaseIsNot) {
  const std::vector<DrawnActor> drawn = blows_at(3, {"attack", red, {blue}, 2, 3, 0.5});
  ASSERT_EQ(drawn.size(), 1U);
  EXPECT_GT(drawn[0].colour.r, drawn[0].colour.b);
  EXPECT_NEAR(drawn[0].body.feet.x + drawn[0].streak.value().x, 6, 0.01);
  EXPECT_THAT(blows_at(3, {"chase", red, {blue}, 2, 3, 0.5}), testing::IsEmpty());
  EXPECT_THAT(blows_at(3.5, {"attack", red, {blue}, 2, 3, 0.5}), testing::IsEmpty());
}

TEST(Blows, AVictimWhoLeavesTheStageFallsToTheFloorAndOneWhoStaysDoesNot) {
  const std::vector<DrawnActor> drawn = blows_at(6, {"kill", red, {blue}, 4.5, 5, 1});
  ASSERT_EQ(drawn.size(), 1U);
  EXPECT_EQ(drawn[0].body.pitch, 90);
  EXPECT_NEAR(drawn[0].body.feet.y, 0.1, 0.1);
  EXPECT_THAT(blows_at(8, {"kill", red, {blue}, 4.5, 5, 1}), testing::IsEmpty());
  EXPECT_THAT(blows_at(3, {"kill", red, {blue}, 1.5, 2, 1}), testing::IsEmpty());
}

}  // namespace
}  // namespace auteur
