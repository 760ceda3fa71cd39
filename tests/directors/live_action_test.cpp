// The live director in a fight: decisive moments, the length of shots, and keeping both parties in the picture.
#include "grammar/library.hpp"
#include "story/climax.hpp"
#include "support/live_shoot.hpp"

namespace auteur {
namespace {

constexpr std::uint64_t seeds = 4;

Route until(double time, const Route& route) {
  return [=](double now) { return now <= time ? route(now) : std::nullopt; };
}

long cuts_between(const LiveShoot& shoot, double from, double to) {
  return std::ranges::count_if(shoot.clips(),
                               [&](const Clip& clip) { return clip.start() > from && clip.start() < to; });
}

// The film is of the killer's attack or of the victim's, and another fight breaks out as the victim dies.
void expect_a_held_kill(bool from_the_victim, std::uint64_t seed) {
  constexpr double death = 3.5;
  LiveShoot shoot({}, seed);
  const ActorId victim = shoot.enter(until(death, standing_at(0, 6, 180)));
  const ActorId cleo = shoot.enter(standing_at(80, -80));
  const ActorId dan = shoot.enter(standing_at(80, -75, 180));
  shoot.tell({"attack", from_the_victim ? victim : shoot.hero, {from_the_victim ? shoot.hero : victim}, 0, death, 0.6});
  shoot.run(death - 0.5);
  shoot.tell({"kill", shoot.hero, {victim}, death - 0.5, death, 1});
  shoot.run(0.45);
  EXPECT_GT(shoot.seen(victim), 0.5);
  shoot.tell({"attack", cleo, {dan}, death, death + 5, 0.6});
  shoot.run(Climax::outcome);
  EXPECT_EQ(cuts_between(shoot, death - Climax::approach, death + Climax::outcome), 0);
  EXPECT_GT(shoot.seen(shoot.hero), 0.5);
  EXPECT_EQ(shoot.run(0.5).back().why.subject, cleo);
}

TEST(LiveClimax, TheShotStaysOnTheKillerThroughAKillAndJustAfter) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) expect_a_held_kill(false, seed);
}

TEST(LiveClimax, AShotOfTheVictimMovesOverToTheKiller) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) expect_a_held_kill(true, seed);
}

// Returns the film's cuts in the two seconds after it is told of a kill elsewhere.
long cuts_for_a_kill_in(double seconds) {
  LiveShoot shoot;
  const ActorId cleo = shoot.enter(standing_at(80, -80));
  const ActorId dan = shoot.enter(standing_at(80, -75, 180));
  shoot.tell({"attack", shoot.hero, {shoot.enter(standing_at(0, 6, 180))}, 0, 9, 0.5});
  shoot.run(3);
  shoot.tell({"kill", cleo, {dan}, 3, 3 + seconds, 1});
  shoot.run(seconds + Climax::outcome - 0.05);
  return cuts_between(shoot, 3 - frame_time, 9);
}

TEST(LiveClimax, IsCutToOnlyWhileThereIsTimeToSeeIt) {
  EXPECT_EQ(cuts_for_a_kill_in(0.5), 1);
  EXPECT_EQ(cuts_for_a_kill_in(0.15), 0);
}

TEST(LiveClimax, TheEndOfAnImportantLineIsNone) {
  LiveShoot shoot(front_and_back());
  const ActorId bob = shoot.enter(standing_at(0, 2, 180));
  shoot.tell({"say", shoot.hero, {bob}, 0, 3, 1});
  shoot.run(3);
  shoot.tell({"say", bob, {shoot.hero}, 3, 6, 1});
  EXPECT_EQ(shoot.run(0.3).back().why.subject, bob);
}

TEST(LiveFight, AnExchangeOfBlowsIsNoReasonToCut) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    LiveShoot shoot({}, seed);
    const ActorId bob = shoot.enter(standing_at(0, 6, 180));
    shoot.take_turns("attack", shoot.hero, bob, 5, 1.1);
    EXPECT_EQ(shoot.cuts(), 0) << "seed " << seed;
    EXPECT_GT(std::min(shoot.seen(shoot.hero), shoot.seen(bob)), 0.5) << "seed " << seed;
  }
}

// The first shot's event ends at once, and one of this importance is waiting.
double first_shot_before(double importance) {
  LiveShoot shoot(front_and_back());
  const ActorId other = shoot.enter(standing_at(60, 0));
  shoot.tell({"attack", shoot.hero, {}, 0, 0.6});
  shoot.run(0.5);
  shoot.tell({"attack", other, {}, 0.5, 9, importance});
  shoot.run(3);
  return shoot.clips().at(0).length();
}

TEST(LiveFight, ATrifleWaitsLongerForItsCutThanSomethingUrgent) {
  EXPECT_LT(first_shot_before(0.6), 1.2);
  EXPECT_GT(first_shot_before(0.1), 1.7);
}

TEST(LiveFight, AFarTargetIsBroughtUpByALongerLens) {
  const auto film = [](double range) {
    LiveShoot shoot(style_with({{"behind", "size = 'LS', fov_y = 58, bearing = 120, other_weight = 1"}}));
    const ActorId bob = shoot.enter(standing_at(0, range, 180));
    shoot.take_turns("attack", shoot.hero, bob, 1, 2);
    EXPECT_GT(std::min(shoot.seen(shoot.hero), shoot.seen(bob)), 0.5) << range << " m";
    EXPECT_GT(shoot.size(bob), 0.08) << range << " m";
    EXPECT_GT(shoot.size(shoot.hero), 0.3) << range << " m";
    return shoot.view().lens.fov_y;
  };
  EXPECT_NEAR(film(5), 58, 1);
  EXPECT_LT(film(28), 40);
}

TEST(LiveFight, ATargetWhoCirclesTheAttackerStaysInThePicture) {
  LiveShoot shoot;
  const ActorId bob = shoot.enter([](double t) { return Body{.feet = {6 * std::sin(t), 0, 6 * std::cos(t)}}; });
  shoot.tell({"attack", shoot.hero, {bob}});
  for (int look = 0; look < 20; ++look) {
    shoot.run(0.25);
    EXPECT_TRUE(shoot.picture_at(shoot.views.size() - 1).contains(head_of(shoot.body(bob)))) << "look " << look;
  }
}

TEST(LiveLull, ItPrefersThoseWhoCanSeeEachOther) {
  LiveShoot shoot;
  shoot.enter(standing_at(0, 4, 180));
  shoot.world.add({{-9, 0, 1.5}, {9, 4, 2.5}});
  const ActorId cleo = shoot.enter(standing_at(60, 0));
  const ActorId dan = shoot.enter(standing_at(60, 8, 180));
  const ActorId subject = shoot.run(1).back().why.subject;
  EXPECT_TRUE(subject == cleo || subject == dan);
}

TEST(LiveLull, NoProspectOutranksAnOrdinaryEvent) {
  LiveShoot shoot;
  shoot.enter(standing_at(0, 1, 180));
  const ActorId loner = shoot.enter(standing_at(80, -80));
  shoot.run(3);
  shoot.tell({"jump", loner, {}, 3});
  EXPECT_EQ(shoot.run(0.5).back().why.subject, loner);
}

TEST(LiveFight, AShotThatCannotKeepUpWithARunnerIsNotTaken) {
  const Style style = style_with({{"still", "bearing = 40, max_speed = 2.5, appeal = 2"}, {"follow", "bearing = 160"}});
  for (const double speed : {2.0, 3.0}) {
    LiveShoot shoot(style, 0, standing_at(80, -80));
    shoot.run(3);
    const ActorId runner = shoot.enter(straight({}, {0, 0, speed}));
    shoot.tell({"attack", shoot.hero, {}, 3, 4});
    shoot.run(1.5);
    shoot.tell({"attack", runner, {}, 4.5, 9, 0.6});
    EXPECT_EQ(shoot.run(1.5).back().why.shot, speed < 2.5 ? "still" : "follow");
  }
}

TEST(LiveLull, ACrowdIsSurveyedAFewAtATimeAndWhollyInTheEnd) {
  Stage stage;
  std::vector<ActorId> crowd;
  for (int i = 0; i < 400; ++i) ASSERT_TRUE(stage.place(crowd.emplace_back(stage.add()), {.feet = {50.0 * i, 0, 0}}));
  ASSERT_TRUE(stage.announce({"jump", crowd[300], {}, 3, 4, 1}));
  const BoxWorld world({ground});
  const std::shared_ptr<const ShotLibrary> library = ShotLibrary::standard();
  std::uint32_t cursor = 0;
  Beat best = library->best_prospect(Roster::of(stage), world, cursor).value();
  EXPECT_LT(cursor, 10U);
  for (int turn = 0; turn < 400; ++turn) {
    const Beat rival = library->best_prospect(Roster::of(stage), world, cursor).value();
    if (rival.priority > best.priority) best = rival;
  }
  EXPECT_EQ(best.actors[0], crowd[300]);
}

}  // namespace
}  // namespace auteur
