#include "edit/studio.hpp"
#include "story/inference.hpp"

namespace auteur {
namespace {

using testing::DoubleEq;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

auto has(ActorId actor, double importance) { return Pair(actor.index, DoubleEq(importance)); }

class PlotOf : public testing::Test {
 protected:
  Take take = take_with({at(0, 0, 0), at(1, 0, 0), at(2, 0, 0), at(50, 0, 0)}, 60);
  Significance style{.target = 0.5, .bystander = 0.25};
};

TEST_F(PlotOf, AnActionGivesItsRelevanceTimesEachRolesSignificance) {
  const Plot plot(take, {{"say", ann, {bob, cy}, 1, 9, 0.8}, {"wave", bob, {}, 5, 6, 0.2}, {"run", dee, {}, 8, 9, 1}},
                  {}, style);
  EXPECT_THAT(plot.importances(ImportanceOf::action, 0.5), IsEmpty());
  EXPECT_THAT(plot.importances(ImportanceOf::action, 5.5), ElementsAre(has(ann, 0.8), has(bob, 0.6), has(cy, 0.2)));
  EXPECT_TRUE(plot.importances(ImportanceOf::action, 8.5).contains(dee.index));
  EXPECT_FALSE(plot.importances(ImportanceOf::action, 8.5, ann.index).contains(dee.index)) << "out of earshot";
  EXPECT_EQ(plot.during(0, 60).size(), 3U);
}

TEST_F(PlotOf, EventsThatFollowCloselyAndShareAnActorAreOneBeat) {
  const Plot plot(take, {{"say", ann, {bob}, 0, 2}, {"say", bob, {cy}, 3, 5}, {"say", cy, {}, 9, 11}}, {}, style);
  for (const double time : {1.0, 2.5, 4.0}) {
    EXPECT_THAT(plot.importances(ImportanceOf::beat, time),
                ElementsAre(has(ann, 1 / 1.5), has(bob, 1), has(cy, 0.5 / 1.5)));
  }
  EXPECT_THAT(plot.importances(ImportanceOf::beat, 7), IsEmpty());
  EXPECT_THAT(plot.importances(ImportanceOf::beat, 10), ElementsAre(has(cy, 1)));
}

TEST_F(PlotOf, NamesJoinAndPartBeatsWhateverTheirTimes) {
  const Plot plot(take, {{"say", ann, {}, 0, 2}, {"say", bob, {}, 10, 12}, {"say", bob, {cy}, 12.5, 14}},
                  {"meeting", "meeting", "parting"}, style);
  EXPECT_THAT(plot.importances(ImportanceOf::beat, 6), ElementsAre(has(ann, 1), has(bob, 1)));
  EXPECT_THAT(plot.importances(ImportanceOf::beat, 13), ElementsAre(has(bob, 1), has(cy, 0.5)));
}

TEST_F(PlotOf, TheCompanyIsGatheredOnlyWhenSomeoneJoins) {
  const Plot plot(take, {{"say", ann, {bob}, 0, 4}, {"say", bob, {ann}, 4, 8}, {"say", cy, {ann}, 8, 14}}, {}, style);
  EXPECT_THAT(plot.company(1), ElementsAre(0, 1));
  EXPECT_THAT(plot.company(5), IsEmpty());
  EXPECT_THAT(plot.company(9), ElementsAre(0, 1, 2));
  EXPECT_THAT(plot.company(12), IsEmpty());
}

// The player character is actor 0.
std::string configurations_of(const Importances& importances) {
  const Billing billing(importances, 0, {});
  std::string keys;
  for (std::size_t i = 0; i < configuration_keys.size(); ++i) {
    if (billing.is(static_cast<Configuration>(i))) keys.append(keys.empty() ? "" : ", ").append(configuration_keys[i]);
  }
  return keys;
}

TEST(Billing, KnowsEveryConfigurationOfTable1) {
  EXPECT_EQ(configurations_of({{0, 1}}), "PC, default");
  EXPECT_EQ(configurations_of({{1, 1}}), "P0, P+, default");
  EXPECT_EQ(configurations_of({{0, 1}, {1, 1}}), "PC P0, PC P+, P+, default");
  EXPECT_EQ(configurations_of({{0, 1}, {1, 1}, {2, 1}}), "PC P+, P+, default");
  EXPECT_EQ(configurations_of({{1, 1}, {2, 1}}), "P0 P1, P+, default");
  EXPECT_EQ(configurations_of({{1, 1}, {2, 0.2}}), "P0 S0, P0, P+, default");
  EXPECT_EQ(configurations_of({{1, 1}, {2, 1}, {3, 1}}), "P+, default");
  EXPECT_EQ(configurations_of({{1, 0.2}, {2, 0.2}}), "S+, default");
  EXPECT_EQ(configurations_of({{0, 0.05}, {1, 0.05}}), "default");
  EXPECT_THAT(Billing({{1, 0.5}, {2, 0.9}}, 0, {}).primaries, ElementsAre(2, 1));
}

TEST(Genre, IsWhatTheEventsSpendTheirImportanceOn) {
  const Event talk{"say", ann, {bob}, 0, 10, 0.5};
  EXPECT_EQ(genre_of({}, 20, ShotLibrary::standard()->actions), Genre::action);
  EXPECT_EQ(genre_of({talk, {"attack", ann, {bob}, 10, 12, 1}}, 20, ShotLibrary::standard()->actions), Genre::dialogue);
  EXPECT_EQ(genre_of({talk, {"attack", ann, {bob}, 10, 18, 1}}, 20, ShotLibrary::standard()->actions), Genre::action);
}

std::vector<std::string> inferred(const std::vector<Route>& routes, const std::vector<Box>& boxes = {ground}) {
  const Take take = take_with(routes, 3);
  const TakePlayer player(take);
  std::vector<std::string> told;
  const MeshWorld world = make_world(scene_of(boxes));
  Inference inference;
  for (int look = 0; look * inference_interval <= 3; ++look)
    inference.add(actions_at(take, look * inference_interval, world));
  for (const Event& event : inference.events()) told.push_back(words_for(event, player.stage()));
  return told;
}

TEST(Inference, TellsAChaseAnApproachAndTalkApart) {
  const auto going = [](double x, double speed) { return straight({.feet = {x, 0, 0}, .yaw = 90}, {speed, 0, 0}); };
  EXPECT_THAT(inferred({going(0, 5), going(6, 5)}), ElementsAre("ann chase bob", "bob run"));
  EXPECT_THAT(inferred({going(0, 1.2), at(8, 0, 0)}), ElementsAre("ann approach bob"));
  EXPECT_THAT(inferred({at(0, 0, 90), at(1.5, 0, -90)}), ElementsAre("ann talk bob", "bob talk ann"));
  EXPECT_THAT(inferred({at(0, 0, 90), at(9, 0, 0)}), ElementsAre("ann face bob"));
}

TEST(Inference, InAFilmAboutOneActorKeepsOnlyWhatThatActorTakesPartIn) {
  const Take take = take_with({straight({.yaw = 90}, {1.2, 0, 0}), at(0, 9, 90), at(1.5, 9, -90)}, 6);
  const TakePlayer player(take);
  FilmOptions options;
  options.subject = "ann";
  const Replayed film = run_replay(make_world(scene_of(std::vector{ground})), player, {}, {}, {}, options);
  ASSERT_EQ(film.events.size(), 1U);
  EXPECT_EQ(words_for(film.events[0], player.stage()), "ann walk");
}

TEST(Inference, SeesNothingThroughAWall) {
  EXPECT_THAT(inferred({at(0, 0, 90), at(1.5, 0, -90)}, {ground, {{0.7, 0, -5}, {0.8, 3, 5}}}), IsEmpty());
}

}  // namespace
}  // namespace auteur
