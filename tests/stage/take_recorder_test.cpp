#include "stage/roster.hpp"
#include "stage/take_player.hpp"
#include "support/played_game.hpp"

namespace auteur {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using TakeRecording = PlayedGame;

TEST_F(TakeRecording, KeepsTheLastSecondsUpToNowAtAnyFrameRate) {
  for (const double step : {1.0 / 240, dt, 1.0 / 31, 0.1}) {
    play(13, step);
    EXPECT_EQ(take.duration(), stage.time());
    EXPECT_THAT(stage.time() - take.start(), testing::AllOf(testing::Ge(10 - 1e-9), testing::Le(10.11)));
    for (const double ago : {0.0, 0.004, 3.21, 9.99})
      EXPECT_NEAR(at(ann, stage.time() - ago).value().body.feet.x, stage.time() - ago, 1e-4);
    EXPECT_FALSE(at(ann, stage.time() - 10.2) || at(ann, stage.time() + 0.01) || at(bob, stage.time()));
  }
}

TEST_F(TakeRecording, KeepsEverythingIfAsked) {
  ASSERT_TRUE(take.begin_recording({.seconds = HUGE_VAL, .actors = 1, .events = 0, .removed_actors = 0}));
  ASSERT_TRUE(stage.place(bob, {}) && stage.announce({"wave", bob, {}, 0, 1}));
  play(80, 1.0 / 30);
  ASSERT_TRUE(stage.remove(bob) && stage.place(stage.add("cy"), {}));
  play(80, 1.0 / 30);
  EXPECT_THAT(take.actors(), ElementsAre("ann", "bob", "cy"));
  for (const double time : {0.1, 68.28, 159.0}) EXPECT_NEAR(at(ann, time).value().body.feet.x, time, 1e-4);
  EXPECT_TRUE(at(bob, 79) && !at(bob, 81) && !take.at(2, 79) && take.at(2, 81));
  EXPECT_EQ(take.events().size(), 1U);
}

TEST_F(TakeRecording, KeepsEveryPartOfEveryKindOfBody) {
  for (const BodyKind kind : {BodyKind::person, BodyKind::animal, BodyKind::vehicle, BodyKind::ball, BodyKind::prop}) {
    const Body body{{1e6, -2, 3}, 200, 1.2, 0.4, Vec3{1e6 + 0.3, -1, 3}, kind, -20, 170, 3.1, 0.31, -45};
    ASSERT_TRUE(stage.place(bob, body) && take.record(stage));
    expect_same_body(at(bob, stage.time()).value().body, body);
    EXPECT_EQ(take.kind(1), kind);
    play(0.1);
  }
  ASSERT_TRUE(stage.place(bob, {.height = 17.5, .radius = 1e-4, .length = 1e-4}) && take.record(stage));
  EXPECT_TRUE(check(at(bob, stage.time()).value().body));
  EXPECT_EQ(take.scale(1), 10);
}

TEST_F(TakeRecording, ATeleportOrAnExitBetweenSamplesIsNeverSmoothedOver) {
  ASSERT_TRUE(stage.place(bob, {}));
  play(1);
  ASSERT_TRUE(stage.teleport(bob, {.feet = {2, 0, 0}}));
  play(1);
  ASSERT_TRUE(stage.withdraw(bob));
  play(1);
  ASSERT_TRUE(stage.place(bob, {.feet = {3, 0, 0}}));
  play(1);
  for (const Take& each : {take, take.excerpt(0, 4)}) {
    for (int tick = 2; tick < 400; ++tick) {
      const std::optional<Presence> then = each.at(1, tick * 0.01);
      EXPECT_EQ(then.has_value(), tick <= 200 || tick > 303) << tick;
      if (!then) continue;
      EXPECT_EQ(then->body.feet.x, (std::array{0, 2, 3}.at(then->run))) << tick;
    }
  }
}

TEST_F(TakeRecording, ARemovedActorStaysUntilItsTimeIsUpAndItsSlotIsAnotherActors) {
  ASSERT_TRUE(take.begin_recording({.seconds = 2, .actors = 2}) && stage.place(bob, {.feet = {5, 0, 0}}));
  play(1);
  ASSERT_TRUE(stage.announce({"kill", ann, {bob}, 1, 9}) && stage.remove(bob));
  const ActorId second = stage.add("bob");
  ASSERT_TRUE(second.index == bob.index && stage.place(second, {.feet = {9, 0, 0}}));
  play(1);
  EXPECT_THAT(take.actors(), ElementsAre("ann", "bob", "bob_2"));
  EXPECT_EQ(at(bob, 0.9).value().body.feet.x, 5);
  EXPECT_EQ(at(second, 1.1).value().body.feet.x, 9);
  EXPECT_FALSE(at(bob, 1.1) || at(second, 0.9));
  EXPECT_THAT(take.events().at(0).targets, ElementsAre(ActorId{1, 1}));
  play(2);
  ASSERT_TRUE(stage.remove(second));
  const ActorId third = stage.add();
  play(0.1);
  EXPECT_THAT(take.actors(), ElementsAre("ann", "actor", "bob_2"));
  EXPECT_TRUE(!take.find(bob) && take.find(third) == 1U);
  EXPECT_THAT(take.events().at(0).targets, ElementsAre());
}

TEST_F(TakeRecording, NamesAreUniqueAndCutBetweenCharacters) {
  std::string accents;
  for (int i = 0; i < 30; ++i) accents += "é";
  for (const std::string& name : {accents, accents, std::string(), std::string(" "), std::string("actor_2")})
    stage.add(name);
  play(dt);
  EXPECT_THAT(take.actors(), ElementsAre("ann", "bob", accents.substr(0, 46), accents.substr(0, 36) + "_2", "actor",
                                         "actor_2", "actor_2_2"));
}

TEST_F(TakeRecording, EventsFollowTheirRevisionsAndOutliveTheStagesMemory) {
  EventId fight, feint, shout;
  ASSERT_TRUE(stage.place(bob, {}) && stage.set_anchor(bob, "sword", {0, 1, 1}));
  ASSERT_TRUE(stage.announce({"fight", ann, {bob}, 0.5}, &fight) && stage.announce({"feint", bob, {}, 3, 4}, &feint) &&
              stage.announce({.action = "shout", .subject = bob, .start = 0.8, .end = 1, .anchor = "sword"}, &shout));
  play(1);
  EXPECT_EQ(take.events().at(0).end, HUGE_VAL);
  ASSERT_TRUE(stage.revise(fight, {"kill", ann, {bob}, 0.9, HUGE_VAL, 1}) && stage.conclude(feint));
  play(1);
  ASSERT_TRUE(stage.conclude(fight));
  play(8);
  ASSERT_EQ(stage.event(fight), nullptr);
  ASSERT_EQ(take.events().size(), 2U);
  EXPECT_EQ(take.events()[0].point, (Vec3{0, 1, 1}));
  const Event kill = take.events()[1];
  EXPECT_TRUE(kill.action == "kill" && kill.importance == 1 && kill.subject == (ActorId{0, 1}));
  EXPECT_NEAR(kill.end, 2, 1e-9);
  EXPECT_EQ(take.excerpt(1.5, 3).events().size(), 1U);
  play(2.1);
  EXPECT_THAT(take.events(), ElementsAre());
}

TEST_F(TakeRecording, BeyondItsLimitsItSaysSoOrDropsWhatEndedFirst) {
  ASSERT_TRUE(take.begin_recording({.actors = 2, .events = 2}));
  for (const double end : {3.0, 1.0, 2.0}) ASSERT_TRUE(stage.announce({"say", ann, {}, 0, end}));
  play(0.5);
  EXPECT_TRUE(std::ranges::equal(take.events(), std::array{3.0, 2.0}, {}, &Event::end));
  const ActorId extra = stage.add();
  ASSERT_TRUE(stage.advance(1));
  EXPECT_THAT(take.record(stage).message, HasSubstr("more actors"));
  EXPECT_TRUE(at(ann, stage.time()) && !take.find(extra));
  ASSERT_TRUE(stage.remove(bob) && take.record(stage));
  EXPECT_TRUE(take.find(extra));
}

TEST_F(TakeRecording, BadUseIsRefusedAndLosesNothing) {
  play(1);
  for (const TakeLimits& limits : {TakeLimits{.seconds = NAN},
                                   {.seconds = 0},
                                   {.actors = 0},
                                   {.rate = 1},
                                   {.events = -1},
                                   {.seconds = 86'400, .actors = 10'000}})
    EXPECT_EQ(take.begin_recording(limits).code, Status::Code::bad_value);
  EXPECT_THAT(take.record(Stage()).message, HasSubstr("behind"));
  EXPECT_FALSE(take.add("cy", {}) || take.set_events({}) || Take().record(stage));
  EXPECT_TRUE(at(ann, 0.5));
  for (const double wild : {-5.0, 50.0, HUGE_VAL, double{NAN}}) {
    const Take part = take.excerpt(wild, wild);
    EXPECT_TRUE(part.start() >= take.start() && part.duration() <= take.duration());
  }
}

TEST_F(TakeRecording, AnExcerptPlacesEveryoneAsTheTakeDoesWhileTheGameGoesOn) {
  play(5);
  const Take part = take.excerpt(2.01, 2.99), smaller = part.excerpt(2.51, 2.52);
  play(20);
  EXPECT_NEAR(part.start(), 2, 1e-9);
  EXPECT_NEAR(part.duration(), 3, 1e-9);
  EXPECT_EQ(smaller.keys(0).size(), 2U);
  EXPECT_NEAR(smaller.at(smaller.find(ann).value(), 2.515).value().body.feet.x, 2.515, 1e-9);
}

TEST_F(TakeRecording, ItIsReplayedInTheGamesAxesAndLatestOrigin) {
  const Body there{.feet = {300, 100, 0}, .yaw = 30, .height = 180, .radius = 25, .head_yaw = 50};
  ASSERT_TRUE(stage.set_axes(Axes::unreal()) && stage.place(bob, there) &&
              stage.announce({.action = "hit", .subject = bob, .end = 1, .point = Vec3{300, 100, 90}}) &&
              take.record(stage) && stage.shift_origin({-1000, 0, 0}) && stage.advance(0.1) && take.record(stage));
  EXPECT_NEAR(at(bob, 0).value().body.height, 1.8, 1e-6);
  EXPECT_NEAR(take.events().at(0).point.value().y, 0.9, 1e-9);
  TakePlayer player(take);
  player.use_game_axes();
  player.tell(take.events(), 0);
  ASSERT_TRUE(player.play_to(0));
  expect_same_body(player.stage().body(player.id(1)).value(), stage.body(bob).value());
  EXPECT_NEAR(player.stage().event(player.stage().next_event().value())->point.value().x, -700, 1e-6);
  EXPECT_EQ(player.stage().axes().units_per_metre, 100);
}

TEST_F(TakeRecording, APlayerJumpsBackWhileItsClockRunsOnAndTellsTheEventsAgain) {
  ASSERT_TRUE(stage.announce({"kill", ann, {}, 2, 2.5}));
  play(5);
  TakePlayer player(take);
  player.tell(take.events(), 0);
  player.foresee();
  const Stage& replayed = player.stage();
  ASSERT_TRUE(player.play_to(3));
  const EventId first = replayed.next_event().value();
  ASSERT_TRUE(player.jump_to(1));
  EXPECT_TRUE(replayed.time() == 3 && replayed.last_step() == 0 && player.lead() == 2);
  EXPECT_EQ(replayed.history(player.id(0)).value().teleports, 1U);
  EXPECT_FALSE(replayed.next_event() || replayed.event(first));
  EXPECT_NEAR(Roster::of(replayed).script(0, 3.5).value().body.feet.x, 1.5, 1e-9);
  ASSERT_TRUE(player.play_to(2));
  EXPECT_EQ(replayed.event(replayed.next_event().value())->start, 4);
  EXPECT_FALSE(player.jump_to(NAN));
}

}  // namespace
}  // namespace auteur
