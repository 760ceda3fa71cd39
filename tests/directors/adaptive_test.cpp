#include <gmock/gmock.h>

#include "directors/adaptive/habit_model.hpp"
#include "support/collection_model.hpp"
#include "support/shoot.hpp"

namespace auteur {
namespace {

using testing::HasSubstr;

std::string edited(std::string_view from, std::string_view to) {
  std::string text(collection_text);
  return text.replace(text.find(from), from.size(), to);
}

struct Collecting : Shoot {
  explicit Collecting(std::string_view text = collection_text) : adaptive(follow, collection_model(text)) {
    director = &adaptive;
    EXPECT_TRUE(adaptive.set_strength(1));
  }

  /// Plays one stay, and begins the next.
  void visit(double jumps, double seconds = 3.1) {
    adaptive.enter(stage, "collection");
    EXPECT_TRUE(adaptive.count("jumps", jumps));
    run(seconds, 10);
    adaptive.enter(stage, "collection");
  }
  ActorId put(std::string_view kind, const Vec3& place) {
    const ActorId id = stage.add();
    EXPECT_TRUE(stage.place(id, {place}) && adaptive.set_kind(stage, id, kind));
    return id;
  }
  const Shot& wanted() { return adaptive.direct(stage, camera, 0); }
  double elevation() { return std::get<Vantage>(wanted().goals[2].want).elevation.value(); }

  FollowDirector follow{hero};
  AdaptiveDirector adaptive;
};

constexpr double neutral = FollowStyle{}.elevation, fast = 42.33;

TEST(Adaptive, ProfilesAreThoseOfFigure84) {
  const PlayerModel model = collection_model();
  const std::vector<Habit>& habits = model.learned->areas[0].habits;
  const CameraProfile& profile = habits[1].profile;
  EXPECT_NEAR(profile.elevation, 42, 0.5);
  EXPECT_NEAR(profile.weight("avatar"), 0.36, 0.0051);
  EXPECT_NEAR(profile.weight("fuel", 2), 0.06, 0.0051);
  EXPECT_NEAR(profile.weight("fuel", 1), 0.12, 0.0051);
  EXPECT_NEAR(profile.weight("respawn"), 0.07, 0.0051);
  EXPECT_EQ(habits[0].profile.weight("pad"), 0) << "it is under the threshold";
}

TEST(Adaptive, IsNeutralWithoutHistoryAndEasesInAfterTwoSeconds) {
  Collecting game;
  game.visit(9, 1);
  EXPECT_EQ(game.adaptive.behaviour(), "") << "a short stay is no history";
  game.visit(9);
  EXPECT_EQ(game.adaptive.behaviour(), "fast");
  game.run(1.9);
  EXPECT_EQ(game.elevation(), neutral);
  EXPECT_LT(Peaks(game.run(5)).turn_rate, 30);
  EXPECT_NEAR(game.elevation(), fast, 0.1);
  EXPECT_NEAR(to_degrees(elevation_of(game.arm())), fast, 6);
  EXPECT_LT(game.wanted().motion.settle_time, Motion{}.settle_time);
  EXPECT_EQ(game.cuts(), 0);

  game.adaptive.enter(game.stage, "corridor");
  game.run(14, 10);
  EXPECT_EQ(game.elevation(), neutral);
  game.visit(1);
  EXPECT_EQ(game.adaptive.behaviour(), "slow");
}

TEST(Adaptive, SharesAKindsWeightAmongTheObjectsThatRemain) {
  Collecting game;
  const ActorId first = game.put("fuel", {1, 0, 4});
  game.put("fuel", {-1, 0, 4});
  game.put("fuel", {0, 0, 40});
  game.put("scenery", {2, 0, 4});
  game.visit(9);
  game.run(10, 10);
  ASSERT_EQ(game.wanted().subject_count, 3);
  const double shared = game.wanted().goals[5].weight;
  ASSERT_TRUE(game.stage.remove(first));
  game.run(8, 10);
  ASSERT_EQ(game.wanted().subject_count, 2);
  EXPECT_NEAR(game.wanted().goals[4].weight / shared, 2, 0.01);
  for (int i = 0; i < 12; ++i) game.put("respawn", {i - 6.0, 0, 6});
  game.run(3, 10);
  EXPECT_EQ(game.wanted().subject_count, Shot::max_subjects);
}

TEST(Adaptive, GoesAsFarAsItsStrengthAndComfortAllow) {
  Collecting game;
  game.visit(9);
  for (const double strength : {0.0, 0.5}) {
    ASSERT_TRUE(game.adaptive.set_strength(strength));
    game.run(8, 10);
    EXPECT_NEAR(game.elevation(), neutral + strength * (fast - neutral), 0.1);
  }
  ASSERT_TRUE(game.camera.set_comfort({.hints = false}));
  game.run(8, 10);
  EXPECT_NEAR(game.elevation(), neutral, 0.01);
  EXPECT_FALSE(game.adaptive.set_strength(1.5));
  EXPECT_FALSE(game.adaptive.count("jumps", std::nan("")));
}

TEST(Adaptive, YieldsToTheStickAndBacksOffWhenItIsTakenAgainAndAgain) {
  Collecting game;
  game.visit(9);
  for (int grab = 0; grab < 5; ++grab) {
    game.run(6, 10);
    EXPECT_GT(game.elevation(), neutral + 1);
    ASSERT_TRUE(game.camera.set_input({.tilt = 1}));
    game.run(1, 10);
    EXPECT_NEAR(game.elevation(), neutral, 0.2);
  }
  EXPECT_LT(game.adaptive.trust(), 0.15);
  game.run(10, 10);
  EXPECT_LT(game.elevation(), neutral + 4);
}

TEST(Adaptive, RaisesASteeredPose) {
  Shoot game;
  OrbitDirector player(game.hero);
  AdaptiveDirector adaptive(player, collection_model());
  game.director = &adaptive;
  ASSERT_TRUE(adaptive.set_strength(1));
  for (const double seconds : {4, 8}) {
    adaptive.enter(game.stage, "collection");
    game.run(seconds, 20);
  }
  EXPECT_NEAR(to_degrees(-elevation_of(forward_of(game.view().pose.rotation))), 40.3, 1);
}

TEST(Adaptive, TakesADesignersProfile) {
  Collecting game(edited("[end]", "[areas.behaviours.profile]\nelevation = 5\ndistance = 2\n[end]"));
  game.visit(9);
  game.run(10, 10);
  EXPECT_NEAR(game.elevation(), 5, 0.1);
  EXPECT_NEAR(length(game.arm()), 2 * FollowStyle{}.distance, 0.5);
}

TEST(Adaptive, HistoryIsRestoredWholeOrNotAtAll) {
  Collecting first;
  first.visit(9);
  const std::string bytes = first.adaptive.save();
  Collecting second;
  const std::string blank = second.adaptive.save();
  std::string error;
  for (std::size_t size = 0; size < bytes.size(); ++size)
    EXPECT_FALSE(second.adaptive.restore(bytes.substr(0, size), error)) << size;
  EXPECT_FALSE(second.adaptive.restore("version = 2", error));
  EXPECT_THAT(error, HasSubstr("newer"));
  EXPECT_EQ(second.adaptive.save(), blank);
  ASSERT_TRUE(second.adaptive.restore(bytes, error)) << error;
  EXPECT_EQ(second.adaptive.save(), bytes);
  second.adaptive.enter(second.stage, "collection");
  EXPECT_EQ(second.adaptive.behaviour(), "fast");
}

TEST(Adaptive, RefusesADamagedOrNewerModelAtItsLine) {
  const auto refusal = [](std::string_view text) {
    PlayerModel model;
    std::string error;
    EXPECT_FALSE(read_model(text, "m", model, error) || model.learned) << text;
    return error;
  };
  EXPECT_THAT(refusal(edited("version = 1", "version = 2")), HasSubstr("m:1: version 2 needs a newer Auteur"));
  EXPECT_THAT(refusal(edited("-1, 2]", "-1]")), HasSubstr("m:9: areas.weights has 3 numbers"));
  EXPECT_THAT(refusal(edited("-1, 2]", "-1, nan]")), HasSubstr("m:9:"));
  EXPECT_THAT(refusal(edited("= \"jumps\"", "= \"falls\"")), HasSubstr("m:8:"));
  EXPECT_THAT(refusal(edited("0.595, ", "")), HasSubstr("m:15:"));
  for (std::size_t size = 0; size < collection_text.size(); ++size)
    EXPECT_THAT(refusal(collection_text.substr(0, size)), testing::StartsWith("m:"));
}

}  // namespace
}  // namespace auteur
