// The live director at work: trials, lulls, key frames, frozen time, and its promises.
#include <cstring>

#include "geometry/random.hpp"
#include "grammar/library.hpp"
#include "support/live_shoot.hpp"

namespace auteur {
namespace {

// The film opens far away, and then the hero shouts to Bob.
Reason shot_of_a_shout(bool through_a_wall) {
  LiveShoot shoot(
      style_with({{"both", "size = 'LS', bearing = 120, other_weight = 1"}, {"alone", "bearing = 140, appeal = 0.7"}}));
  if (through_a_wall) shoot.world.add({{-150, 0, 1.5}, {150, 100, 2.5}});
  const ActorId bob = shoot.enter(standing_at(0, 4, 180));
  shoot.tell({"shout", shoot.enter(standing_at(60, -60)), {}, 0, 1.2});
  shoot.run(1.2);
  const EventId shout = shoot.tell({"shout", shoot.hero, {bob}, 1.2});
  shoot.run(1);
  EXPECT_EQ(shoot.cuts(), 1);
  EXPECT_GT(shoot.seen(shoot.hero), 0.9);
  const Reason why = shoot.view().why;
  EXPECT_EQ(why.prompt, Prompt::event);
  EXPECT_EQ(why.event, shout);
  EXPECT_EQ(why.subject, shoot.hero);
  return why;
}

TEST(LiveTrials, TheBestShotIsTakenWhereTheLevelAllows) {
  const Reason why = shot_of_a_shout(false);
  EXPECT_EQ(why.shot, "both");
  EXPECT_EQ(why.runners_up[0].shot, "alone");
  EXPECT_EQ(why.runners_up[0].fate, Reason::Fate::outranked);
  EXPECT_LT(why.runners_up[0].motivation, why.motivation);
}

TEST(LiveTrials, ABlockedShotFallsToTheNextAndSaysSo) {
  const Reason why = shot_of_a_shout(true);
  EXPECT_EQ(why.shot, "alone");
  EXPECT_EQ(why.runners_up[0].shot, "both");
  EXPECT_EQ(why.runners_up[0].fate, Reason::Fate::blocked);
  EXPECT_GT(why.runners_up[0].motivation, why.motivation);
}

TEST(LiveLull, ItFilmsThoseWhoFaceEachOtherRatherThanALoner) {
  LiveShoot shoot({}, 0, standing_at(0, 0, -90));
  const ActorId bob = shoot.enter(standing_at(60, 0));
  const ActorId cleo = shoot.enter(standing_at(60, 4, 180));
  shoot.run(10);
  for (const Clip& clip : shoot.clips()) {
    EXPECT_TRUE(clip.why.subject == bob || clip.why.subject == cleo);
    EXPECT_EQ(clip.why.event, EventId{});
  }
}

TEST(LiveLull, ItGoesToOneWhoseEventIsComing) {
  LiveShoot shoot;
  const std::array cast{shoot.hero, shoot.enter(standing_at(60, 0))};
  shoot.run(4);
  const ActorId other = cast[shoot.view().why.subject == cast[0] ? 1 : 0];
  shoot.tell({"jump", other, {}, 8, 9, 0.8});
  shoot.run(3.9);
  EXPECT_GT(shoot.seen(other), 0.9);
  EXPECT_EQ(std::ranges::count(shoot.clips(), Prompt::prospect, [](const Clip& clip) { return clip.why.prompt; }), 1);
}

TEST(LiveEvents, ARevisedEventTakesTheCameraAndAConcludedOneGivesItBack) {
  LiveShoot shoot(front_and_back());
  const ActorId bob = shoot.enter(standing_at(60, 0));
  shoot.tell({.action = "attack", .subject = shoot.hero, .importance = 0.4});
  const EventId rival = shoot.tell({.action = "attack", .subject = bob, .importance = 0.1});
  EXPECT_EQ(shoot.run(2).back().why.subject, shoot.hero);
  ASSERT_TRUE(shoot.stage.revise(rival, {.action = "attack", .subject = bob, .importance = 1}));
  EXPECT_EQ(shoot.run(2).back().why.subject, bob);
  ASSERT_TRUE(shoot.stage.conclude(rival));
  EXPECT_EQ(shoot.run(2).back().why.subject, shoot.hero);
}

TEST(LiveKeyFrames, MoveTheCameraAndTheLensWithoutACut) {
  LiveShoot shoot(style_with({{"move",
                               "key_times = [1, 3], size = ['LS', 'MS'], fov_y = [50, 30], "
                               "elevation = [0, 30], bearing = 40, min_length = 9, settle_time = 0.4"}}));
  EXPECT_NEAR(shoot.run(1).back().lens.fov_y, 50, 1);
  const double first_size = shoot.size(shoot.hero);
  const auto elevation = [&] { return to_degrees(std::asin(normalize(shoot.arm()).y)); };
  EXPECT_LT(elevation(), 10);
  EXPECT_NEAR(shoot.run(1).back().lens.fov_y, 40, 4);
  EXPECT_NEAR(shoot.run(3).back().lens.fov_y, 30, 1);
  EXPECT_GT(shoot.size(shoot.hero), 3 * first_size);
  EXPECT_GT(elevation(), 22);
  EXPECT_EQ(shoot.cuts(), 0);
}

// Plays a killing for ten real seconds, as a host that obeys the time scale. Returns the views that froze the game.
std::vector<View> frozen_views(Style style, bool allowed) {
  style.live.may_change_time = allowed;
  LiveShoot shoot(style);
  shoot.tell({"kill", shoot.hero, {shoot.enter(standing_at(0, 4, 180))}, 0, 2, 1});
  for (int frame = 0; frame < 600; ++frame) shoot.step({frame_time * shoot.view().time_scale, frame_time});
  EXPECT_GT(shoot.stage.time(), 2) << "the game never went on";
  std::erase_if(shoot.views, [](const View& view) { return view.time_scale == 1; });
  return shoot.views;
}

TEST(FrozenOrbit, StopsTheGameAndGoesRoundOnlyIfTheStyleAllows) {
  const Style style = style_of("live.shots.frozen-orbit.appeal = 1.2");
  EXPECT_TRUE(frozen_views(style, false).empty());
  const std::vector<View> views = frozen_views(style, true);
  ASSERT_GT(views.size(), 60U);
  for (const View& view : views) ASSERT_EQ(view.time_scale, 0);
  EXPECT_GT(degrees_between(views.front().pose.rotation, views.back().pose.rotation), 45);
}

TEST(FrozenOrbit, TheGameGoesOnEvenIfNoOtherShotIsBetter) {
  EXPECT_FALSE(frozen_views(style_of("live.shots.frozen-orbit.appeal = 3"), true).empty());
}

// A fight among pillars. Shoot checks the budget and the camera's safety at every update.
std::vector<double> fight(std::uint64_t seed, int budget = Camera::default_budget) {
  LiveShoot shoot({}, seed, straight({}, {0, 0, 1}));
  shoot.set_budget(budget);
  for (const double z : {-3.0, 0.0, 3.0, 6.0, 9.0}) {
    for (const double x : {-3.0, 4.0}) shoot.world.add({{x, 0, z}, {x + 1, 4, z + 1}});
  }
  shoot.take_turns("attack", shoot.hero, shoot.enter(straight({.feet = {2, 0, 3}, .yaw = 200}, {0, 0, 1})), 3, 3);
  EXPECT_GE(shoot.cuts(), 1) << "at a budget of " << budget;
  std::vector<double> track;
  for (const View& view : shoot.views) {
    EXPECT_LE(view.queries, budget);
    const auto& [at, turn] = view.pose;
    track.insert(track.end(), {at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w, view.lens.fov_y});
  }
  return track;
}

TEST(LivePromises, TrialsFitInAnyBudget) {
  for (const int budget : {Camera::min_budget, 64, 256}) fight(0, budget);
}

TEST(LivePromises, TheSameSeedGivesTheSameBytes) {
  const std::vector<double> first = fight(5);
  EXPECT_EQ(std::memcmp(first.data(), fight(5).data(), first.size() * sizeof(double)), 0);
  // So short a fight has few choices, and two seeds may well make the same ones.
  EXPECT_TRUE(first != fight(6) || first != fight(7) || first != fight(8));
}

TEST(LivePromises, AnEmptyStageIsRefusedUntilSomeoneIsAdded) {
  const BoxWorld world({ground});
  Stage stage;
  Camera camera;
  LiveDirector director;
  EXPECT_FALSE(camera.update(world, stage, director, frame_time));
  const ActorId ann = stage.add();
  EXPECT_TRUE(camera.update(world, stage, director, frame_time));
  ASSERT_TRUE(stage.place(ann, {}));
  EXPECT_TRUE(camera.update(world, stage, director, frame_time));
  EXPECT_EQ(camera.view().why.prompt, Prompt::opening);
  ASSERT_TRUE(stage.remove(ann));
  EXPECT_FALSE(camera.update(world, stage, director, frame_time));
}

// Adds, removes, withdraws or places an actor, or tells of an event.
void meddle(Stage& stage, std::vector<ActorId>& cast, Random& random) {
  constexpr std::array words{"say", "whisper", "attack", "kill", "cry", "despair", "walk"};
  const auto anyone = [&] { return cast[random.below(static_cast<int>(cast.size()))]; };
  const int deed = cast.empty() ? 0 : random.below(9);
  if (deed == 0) cast.push_back(stage.add());
  const ActorId actor = deed == 0 ? cast.back() : anyone();
  if (deed <= 2) {
    const Body body{.feet = {random.between(-4, 4), 0, random.between(-4, 4)}, .yaw = random.between(0, 360)};
    EXPECT_TRUE(stage.teleport(actor, body));
  } else if (deed == 3) {
    EXPECT_TRUE(stage.remove(actor));
    std::erase(cast, actor);
  } else if (deed == 4) {
    EXPECT_TRUE(stage.withdraw(actor));
  } else {
    Event event{words[random.below(words.size())], actor, {}, stage.time(), stage.time() + 3, random.uniform()};
    for (int targets = random.below(4); targets > 0; --targets) event.targets.push_back(anyone());
    EXPECT_TRUE(stage.announce(event));
  }
}

TEST(LivePromises, ActorsMayComeAndGoAtAnyMoment) {
  const BoxWorld world({ground});
  const Style style{.lens = {}, .motion = {}, .follow = {}, .live = {ShotLibrary::standard()}};
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    Random random(seed);
    Stage stage;
    Camera camera(seed);
    LiveDirector director(style, seed);
    std::vector<ActorId> cast;
    for (int frame = 0; frame < 300; ++frame) {
      ASSERT_TRUE(stage.advance(2 * frame_time));
      while (random.below(4) == 0) meddle(stage, cast, random);
      const Status status = camera.update(world, stage, director, 2 * frame_time);
      ASSERT_EQ(static_cast<bool>(status), !cast.empty())
          << "seed " << seed << ", frame " << frame << ": " << status.message;
      ASSERT_TRUE(is_place(camera.view().pose.position));
    }
    for (const ActorId actor : cast) ASSERT_TRUE(stage.withdraw(actor));
    ASSERT_TRUE(stage.place(stage.add(), {}));
    for (int frame = 0; frame < 60; ++frame) {
      ASSERT_TRUE(stage.advance(2 * frame_time) && camera.update(world, stage, director, 2 * frame_time));
    }
    EXPECT_GT(camera.view().visible, 0.5) << "seed " << seed << ": it should find the last one there";
  }
}

}  // namespace
}  // namespace auteur
