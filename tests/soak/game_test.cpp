// The soak's counts mean something only if its game is fair.
#include <gtest/gtest.h>

#include <set>

#include "check/episode.hpp"
#include "game/player.hpp"

namespace soak {
namespace {

TEST(SoakGame, BoxesAreHollowAndTwoSided) {
  Scenery scenery;
  scenery.add("box", {10, 0, 0}, {1, 1, 2}, pi / 2);
  EXPECT_NEAR(scenery.raycast({}, {1, 0, 0}, 20, auteur::solid).value().distance, 8, 1e-9);
  EXPECT_NEAR(scenery.raycast({10, 0, 0}, {1, 0, 0}, 20, auteur::solid).value().distance, 2, 1e-9);
  EXPECT_FALSE(scenery.blocked({9, 0, 0}, {11, 0, 0}, auteur::solid));
  EXPECT_FALSE(scenery.overlaps({10, 0, 0}, 0.9, auteur::solid));
  EXPECT_TRUE(scenery.overlaps({10, 0, 0}, 1.1, auteur::solid));
}

TEST(SoakGame, TheIndexOfBlocksMissesNone) {
  Dice dice(1);
  for (int round = 0; round < 20; ++round) {
    const Level level = generate_level(dice);
    for (int ray = 0; ray < 200; ++ray) {
      const Vec3 from{dice.within(20), dice.between(0, 4), dice.within(20)};
      const Vec3 to = from + Vec3{dice.within(8), dice.within(2), dice.within(8)};
      const bool meets = std::ranges::any_of(level.scenery.blocks(), [&](const Block& block) {
        return first_contact(block.half, block.placed.to_local(from), block.placed.to_local(to)).has_value();
      });
      ASSERT_EQ(level.scenery.clear_line(from, to), !meets) << level.name;
    }
  }
}

TEST(SoakGame, ActorsKeepTheirRadiusFromEverythingAndGetAbout) {
  std::set<std::string> ridden, roamed;
  for (int seed = 0; seed < 100; ++seed) {
    Dice dice(seed);
    Level level = generate_level(dice);
    Cast cast(level, dice.seed());
    FrameClock clock(dice.seed());
    while (level.time < episode_seconds) {
      const int zone = cast.walker(0).zone();
      cast.advance(clock.tick().game);
      for (int actor = 0; actor < Cast::size; ++actor) {
        for (const double height : {0.5, 1.0, 1.5}) {
          ASSERT_TRUE(level.scenery.has_room(cast.walker(actor).feet() + up(height), body_radius - 0.01))
              << "seed " << seed << ", actor " << actor << " in the " << level.name << " at " << level.time;
        }
      }
      if (zone == cast.walker(0).zone() || cast.teleported(cast.id(0))) continue;
      (level.zones[zone].mover == ground ? roamed : ridden).insert(level.name);
    }
  }
  EXPECT_EQ(ridden, (std::set<std::string>{"tower with a closed lift", "tower with an open lift"}));
  EXPECT_TRUE(roamed.contains("house"));
}

TEST(SoakGame, TheEyeDoesNotCutTheCornerOfAPassingVehicleOrDoor) {
  for (const int number : {626, 3206, 5034, 5231}) EXPECT_TRUE(play({.number = number}).notes.empty()) << number;
}

TEST(SoakGame, AnEpisodePlaysTheSameAgain) {
  const Outcome first = play({.seed = 3, .number = 5});
  EXPECT_EQ(first.tallies, play({.seed = 3, .number = 5}).tallies);
  EXPECT_NE(first.tallies, play({.seed = 3, .number = 6}).tallies);
}

}  // namespace
}  // namespace soak
