// The live director's cuts: the line of action (Hornung 2003, section 2.2.3), jump cuts, and establishing shots.
#include <set>

#include "directors/live/staging.hpp"
#include "grammar/cuts.hpp"
#include "support/live_shoot.hpp"

namespace auteur {
namespace {

constexpr std::uint64_t seeds = 3;

TEST(LineOfAction, Rule1NoCutWithinASceneCrossesIt) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    LiveShoot shoot({}, seed);
    const ActorId bob = shoot.enter(standing_at(0, 2, 180));
    shoot.take_turns("say", shoot.hero, bob, 4, 3);
    shoot.take_turns("attack", shoot.hero, bob, 2, 3);
    const std::vector<Clip> clips = shoot.clips();
    ASSERT_GE(clips.size(), 4U);
    const auto is_on_the_line = [&](std::size_t frame) { return std::abs(shoot.eye_at(frame).x) < 0.1; };
    for (const Clip& clip : std::span(clips).subspan(1)) {
      if (is_on_the_line(clip.first - 1) || is_on_the_line(clip.first)) continue;
      EXPECT_EQ(shoot.was_left_of(clip.first, shoot.hero, bob), shoot.was_left_of(clip.first - 1, shoot.hero, bob))
          << "seed " << seed << ", " << clip.why.shot.text() << " at " << clip.start();
    }
  }
}

TEST(LineOfAction, Rule2AMovingCameraCrossesItAndTheNextCutKeepsTheNewSide) {
  const Style style = style_with({{"round", "kind = 'mental', key_times = [0, 3], bearing = [90, 270]"},
                                  {"still", "kind = 'physical', bearing = 40"}});
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    LiveShoot shoot(style, seed);
    const ActorId bob = shoot.enter(standing_at(0, 2, 180));
    shoot.take_turns("think", shoot.hero, bob, 1, 4.5);
    shoot.take_turns("say", bob, shoot.hero, 1, 2);
    const std::vector<Clip> clips = shoot.clips();
    ASSERT_EQ(clips.size(), 2U);
    const bool began_left = shoot.was_left_of(0, shoot.hero, bob);
    EXPECT_NE(shoot.was_left_of(clips[0].last, shoot.hero, bob), began_left);
    EXPECT_NE(shoot.was_left_of(clips[1].first, shoot.hero, bob), began_left);
  }
}

TEST(LineOfAction, Rule3ItRunsTheWayOfTheAction) {
  LiveShoot shoot;
  const ActorId strafer = shoot.enter(straight({.feet = {3, 0, 0}}, {2, 0, 0}));
  shoot.run(1);
  const auto heading = [&](std::initializer_list<ActorId> actors) {
    Company company;
    for (const ActorId actor : actors) company.push(actor);
    return normalize(line_of(company, {}, Roster::of(shoot.stage)).direction);
  };
  EXPECT_NEAR(heading({shoot.hero}).z, 1, 1e-3) << "the way that one at rest faces";
  EXPECT_NEAR(heading({strafer}).x, 1, 1e-3) << "the way that one travels";
  EXPECT_NEAR(heading({strafer, shoot.hero}).x, -1, 1e-3) << "to the target";
}

TEST(LineOfAction, Rule3ARunnerKeepsOneDirectionOnScreen) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    LiveShoot shoot(front_and_back(), seed, straight({}, {0, 0, 3}));
    shoot.tell({.action = "run", .subject = shoot.hero, .manner = {.agitation = 1}});
    shoot.run(14);
    ASSERT_GE(shoot.cuts(), 2);
    for (const Clip& clip : shoot.clips()) EXPECT_GT(shoot.eye_at(clip.first).x * shoot.eye_at(0).x, 0) << seed;
  }
}

// After the hero has spoken to Bob, someone speaks to Cleo: is the camera still on the same side of that new line?
bool keeps_its_side(std::uint64_t seed, bool related) {
  LiveShoot shoot(front_and_back(), seed);
  const ActorId bob = shoot.enter(standing_at(0, 2, 180));
  const ActorId speaker = related ? bob : shoot.enter(standing_at(80, -80));
  const ActorId cleo = shoot.enter(related ? standing_at(0.7, 4, 90) : standing_at(80, -78, 180));
  shoot.take_turns("shout", shoot.hero, bob, 1, 1.2);
  shoot.take_turns("shout", speaker, cleo, 1, 1);
  const Clip clip = shoot.clips().back();
  EXPECT_EQ(clip.why.subject, speaker) << "seed " << seed;
  return shoot.was_left_of(clip.first, speaker, cleo) == shoot.was_left_of(clip.first - 1, speaker, cleo);
}

TEST(LineOfAction, Rule4aARelatedActionTakesTheSideThatTheCameraIsOn) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) EXPECT_TRUE(keeps_its_side(seed, true)) << "seed " << seed;
}

TEST(LineOfAction, Rule4bANewSceneTakesEitherSide) {
  std::set<bool> outcomes;
  for (std::uint64_t seed = 0; seed < 12; ++seed) outcomes.insert(keeps_its_side(seed, false));
  EXPECT_EQ(outcomes.size(), 2U);
}

TEST(JumpCuts, EachCutTurnsThirtyDegreesOrChangesTheSize) {
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    LiveShoot shoot({}, seed);
    const ActorId bob = shoot.enter(standing_at(0, 3, 180));
    shoot.take_turns("say", shoot.hero, bob, 1, 9);
    shoot.take_turns("attack", shoot.hero, bob, 1, 9);
    const std::vector<Clip> clips = shoot.clips();
    ASSERT_GE(clips.size(), 4U);
    const dvec3 head = head_of(shoot.body(shoot.hero));
    for (const Clip& clip : std::span(clips).subspan(1)) {
      // Only an actor who is in both pictures can seem to jump.
      if (!shoot.picture_at(clip.first).contains(head) || !shoot.picture_at(clip.first - 1).contains(head)) continue;
      const double cosine =
          dot(normalize(shoot.eye_at(clip.first) - head), normalize(shoot.eye_at(clip.first - 1) - head));
      const double growth = shoot.size_at(clip.first, shoot.hero) / shoot.size_at(clip.first - 1, shoot.hero);
      EXPECT_TRUE(cosine < std::cos(to_radians(30.0)) || std::max(growth, 1 / growth) > 1.4)
          << "seed " << seed << ", " << clip.why.shot.text() << " at " << clip.start();
    }
  }
}

TEST(JumpCuts, AShotTooLikeTheLastGivesWayAndSaysSo) {
  LiveShoot shoot(style_with({{"first", "bearing = 40, appeal = 1.1, shuns = 'first'"},
                              {"alike", "bearing = 50"},
                              {"apart", "bearing = 130, appeal = 0.7"}}));
  shoot.tell({"attack", shoot.hero});
  shoot.run(8);
  const Reason why = shoot.clips().at(1).why;
  EXPECT_EQ(why.prompt, Prompt::variety);
  EXPECT_EQ(why.shot, "apart");
  EXPECT_EQ(why.runners_up[0].shot, "alike");
  EXPECT_EQ(why.runners_up[0].fate, Reason::Fate::jump_cut);
}

// The reasons for the first cut, where the best shot by motivation keeps the size and swaps the actor's side of the
// frame.
Reason choice_against(const std::string& rival) {
  LiveShoot shoot(style_with({{"first", "bearing = 40, screen_x = 0.5, appeal = 1.05, shuns = 'first'"},
                              {"same-size", "bearing = 130, screen_x = -0.5"},
                              {"rival", rival}}));
  shoot.tell({"attack", shoot.hero});
  shoot.run(8);
  return shoot.clips().at(1).why;
}

TEST(CostOfACut, DecidesBetweenShotsOfLikeMotivation) {
  const Reason why = choice_against("size = 'CU', bearing = 40, appeal = 0.95");
  EXPECT_EQ(why.shot, "rival");
  EXPECT_EQ(why.runners_up[0].shot, "same-size");
  EXPECT_EQ(why.runners_up[0].fate, Reason::Fate::outranked);
  EXPECT_GT(why.runners_up[0].motivation, why.motivation);
}

TEST(CostOfACut, DoesNotOverruleAClearMotivation) {
  EXPECT_EQ(choice_against("size = 'CU', bearing = 40, appeal = 0.7").shot, "same-size");
}

TEST(CostOfACut, AShotThatWasSetAsideIsTakenIfItsRivalFails) {
  const Reason why = choice_against("bearing = 45, screen_x = 0.5, appeal = 0.95");
  EXPECT_EQ(why.shot, "same-size");
  EXPECT_EQ(why.runners_up[0].shot, "rival");
  EXPECT_EQ(why.runners_up[0].fate, Reason::Fate::jump_cut);
}

TEST(LineOfAction, ItIsRememberedOnceAndRunsToTheFirstTargetWhoIsThere) {
  const auto lines_at = [](double time) {
    const auto index_of = [](ActorId id) { return id.index == 1 ? -1 : static_cast<int>(id.index); };
    const ActorId ann{3, 1}, absent{1, 1}, bob{2, 1};
    Lines lines;
    lines.remember({"attack", ann, {ann, absent, bob}, 5, 6}, time, index_of);
    lines.remember({"attack", ann, {absent, bob}, 5, 6}, time, index_of);
    lines.remember({"attack", absent, {bob}, 5, 6}, time, index_of);
    return std::vector(lines.begin(), lines.end());
  };
  for (const double time : {3.9, 5.5, 7.1}) EXPECT_EQ(lines_at(time), std::vector{Parties(2, 3)}) << time;
  for (const double time : {3.7, 7.3}) EXPECT_TRUE(lines_at(time).empty()) << time;
}

TEST(Establishing, EachNewSceneIsSeenWideBeforeItIsSeenClose) {
  LiveShoot shoot(
      style_with({{"close", "size = 'CU', bearing = 30, appeal = 2"}, {"wide", "focus = 'all', bearing = 90"}}));
  const ActorId bob = shoot.enter(standing_at(0, 2, 180));
  const ActorId cleo = shoot.enter(standing_at(80, 0));
  const ActorId dan = shoot.enter(standing_at(80, 2, 180));
  shoot.take_turns("shout", shoot.hero, bob, 2, 1.5);
  shoot.take_turns("shout", cleo, dan, 2, 1.5);
  std::vector<std::string> names;
  for (const Clip& clip : shoot.clips()) {
    names.emplace_back(clip.why.shot.text());
    EXPECT_EQ(shoot.size_at(clip.first, clip.why.subject) > 1.5, clip.why.shot == "close");
  }
  EXPECT_EQ(names, (std::vector<std::string>{"wide", "close", "wide", "close"}));
}

TEST(LiveInAVehicle, AConversationGivesUpItsTripodsAndRidesAlong) {
  constexpr double speed = 9;
  const auto riding = [](double x, double yaw) -> Route {
    return [=](double time) { return Body{.feet = {x + speed * time, 1, 0}, .yaw = yaw}; };
  };
  LiveShoot shoot({}, 0, riding(0, 90));
  const ActorId bob = shoot.enter(riding(1.5, -90));
  const auto cabin_at = [](double time) { return Box{{speed * time - 6, 1, -2}, {speed * time + 6, 4, 2}}; };
  const ObjectId cabin = shoot.world.add(cabin_at(0));
  shoot.tell({"say", shoot.hero, {bob}, 0, 8});
  while (shoot.stage.time() < 8) {
    shoot.world.move(cabin, cabin_at(shoot.stage.time() + frame_time));
    shoot.step();
  }
  EXPECT_LE(std::ranges::count(shoot.views, Cut::safety, &View::cut), 2);
  EXPECT_NEAR(shoot.view().pose.position.x, speed * 8, 6);
  EXPECT_GT(shoot.view().visible, 0.5);
}

}  // namespace
}  // namespace auteur
