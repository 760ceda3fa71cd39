// What a game saves of its take is what the command reads.
#include "files/events.hpp"
#include "files/table.hpp"
#include "support/played_game.hpp"

namespace auteur {
namespace {

using SavedTake = PlayedGame;

Take read_back(const Take& take) {
  Table rows("take.csv", take.to_csv(), {}), events("events.csv", take.events_to_csv(), {});
  Take read = read_take(rows);
  EXPECT_TRUE(read.set_events(read_events(events, TakePlayer(read))));
  return read;
}

TEST_F(SavedTake, PlacesEveryoneAsTheTakeDoesThroughTeleportsExitsAndStalls) {
  const ActorId car = stage.add("the \"red\" car, no. 1");
  const Body driven{{5e5, 0, 9}, 100, 1.4, 0.9, Vec3{5e5, 1, 9}, BodyKind::vehicle, 5, -3, {}, 0.3, 20};
  ASSERT_TRUE(stage.place(bob, {}) && stage.place(car, driven));
  play(1);
  ASSERT_TRUE(stage.teleport(bob, {.feet = {1, 0, 0}, .height = 1.1}));
  play(1);
  play(2, 2);
  ASSERT_TRUE(stage.withdraw(bob));
  play(1);
  ASSERT_TRUE(stage.place(bob, {.feet = {40, 0, 0}}));
  play(1);
  const Take read = read_back(take);
  ASSERT_EQ(read.actors(), take.actors());
  for (std::size_t actor = 0; actor < 3; ++actor) {
    for (int tick = 0; tick < 160; ++tick) {
      const auto wanted = take.at(actor, tick * 0.0391), got = read.at(actor, tick * 0.0391);
      ASSERT_EQ(got.has_value(), wanted.has_value()) << actor << " at " << tick;
      if (!got) continue;
      expect_same_body(got->body, wanted->body);
      EXPECT_EQ(got->run, wanted->run);
    }
  }
}

TEST_F(SavedTake, HasItsEventsWholeWhateverTheActorsAreCalled) {
  const ActorId both = stage.add("ann bob"), formula = stage.add("=1+1"), unseen = stage.add("unseen");
  const Manner manner{Scenery::action, ActionKind::mental, 0.1, 0.2, 0.3, 0.4, -0.5};
  ASSERT_TRUE(stage.place(bob, {}) && stage.place(both, {}) && stage.place(formula, {}));
  ASSERT_TRUE(stage.announce({"kill",
                              both,
                              {ann, bob, unseen, formula},
                              0.25,
                              HUGE_VAL,
                              0.9,
                              manner,
                              "",
                              Vec3{1, 2, 3},
                              Vec3{0, 0, 1e-9}}) &&
              stage.announce({"hide", unseen, {}, 0.5, 0.6}) && stage.announce({"", formula, {}, 0.7, 0.8}));
  play(1);
  const Take read = read_back(take);
  ASSERT_THAT(read.actors(), testing::ElementsAre("'=1+1", "ann", "ann bob", "bob"));
  ASSERT_EQ(read.events().size(), 2U);
  const Event& kill = read.events()[0];
  EXPECT_EQ(kill.subject.index, 2U);
  EXPECT_TRUE(std::ranges::equal(kill.targets, std::array{1U, 3U, 0U}, {}, &ActorId::index));
  EXPECT_TRUE(kill.action == "kill" && kill.start == 0.25 && kill.end == 1 && kill.importance == 0.9);
  EXPECT_TRUE(kill.manner.scenery == Scenery::action && kill.manner.kind == ActionKind::mental);
  EXPECT_TRUE(kill.manner.closeness == 0.1 && kill.manner.excitement == -0.5);
  EXPECT_TRUE(kill.point == (Vec3{1, 2, 3}) && kill.direction == (Vec3{0, 0, 1}));
}

TEST(SavedFile, KeepsItsTeams) {
  Take take;
  ASSERT_TRUE(take.add("ann", {{}}, "home") && take.add("ball", {{0, {.kind = BodyKind::ball}}}));
  const Take read = read_back(take);
  EXPECT_TRUE(read.team(0) == "home" && read.team(1).empty() && read.kind(1) == BodyKind::ball);
}

}  // namespace
}  // namespace auteur
