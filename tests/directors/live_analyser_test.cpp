// Which event the live director films, and which shot suits it.
#include <gmock/gmock.h>

#include "grammar/motivation.hpp"
#include "story/analyser.hpp"
#include "support/live_shoot.hpp"

namespace auteur {
namespace {

Company company_named(std::string_view letters) {
  Company company;
  for (const char letter : letters) company.push({static_cast<std::uint32_t>(letter), 1});
  return company;
}

TEST(Coherence, ReproducesFigure4_7) {
  const std::vector<std::tuple<const char*, const char*, double>> rows{{"", "", 1},
                                                                       {"A", "", 0},
                                                                       {"A", "B", 0},
                                                                       {"B", "B", 1},
                                                                       {"AB", "B", 0.8},
                                                                       {"AC", "BCD", 0.25},
                                                                       {"ACD", "BCD", 0.5},
                                                                       {"ACDEG", "BCDFG", 0.42},
                                                                       {"ACDEF", "BCDEF", 0.66}};
  for (const auto& [first, second, printed] : rows) {
    const float found = coherence(company_named(first), company_named(second));
    EXPECT_EQ(std::floor(found * 100), std::round(printed * 100))
        << first << " and " << second << ", cut to two places";
    EXPECT_EQ(coherence(company_named(second), company_named(first)), found);
  }
}

TEST(ShotLength, RunsFromOneSecondWhenHecticToFourWhenCalm) {
  EXPECT_DOUBLE_EQ(least_shot_length(1), 1);
  EXPECT_DOUBLE_EQ(least_shot_length(0), 2.5);
  EXPECT_DOUBLE_EQ(least_shot_length(-1), 4);
}

// The first shot's event ends at once, while another is waiting to be filmed.
double first_shot_length(double agitation, double next_agitation, const Style& style = front_and_back()) {
  LiveShoot shoot(style);
  const ActorId other = shoot.enter(standing_at(60, 0));
  shoot.tell({.action = "act", .subject = shoot.hero, .end = 0.6, .manner = {.agitation = agitation}});
  shoot.run(0.5);
  shoot.tell({.action = "act", .subject = other, .start = 0.5, .manner = {.agitation = next_agitation}});
  shoot.run(4);
  EXPECT_EQ(shoot.view().why.subject, other);
  return shoot.clips().at(0).length();
}

auto is_just_over(double seconds) { return testing::AllOf(testing::Ge(seconds - 1e-9), testing::Lt(seconds + 0.3)); }

TEST(ShotLength, IsKeptInAFilm) {
  EXPECT_THAT(first_shot_length(1, 1), is_just_over(1));
  EXPECT_THAT(first_shot_length(0, 0), is_just_over(2.5));
  EXPECT_THAT(first_shot_length(-1, -1), is_just_over(4));
}

TEST(ShotLength, SomethingHecticBreaksInOnACalmShot) { EXPECT_THAT(first_shot_length(-1, 1), is_just_over(1)); }

TEST(ShotLength, AShotMayAskForLonger) {
  EXPECT_THAT(first_shot_length(1, 1, style_with({{"slow", "bearing = 40, min_length = 3"}})), is_just_over(3));
}

class Analysis : public testing::Test {
 protected:
  EventId tell(ActorId subject, double importance, double start = 0, double end = 10) {
    return shoot.tell({"act", subject, {}, start, end, importance});
  }
  static Beat beat_of(ActorId subject, float priority = 0.5F) {
    Beat beat{.event = {}, .actors = {}, .priority = priority};
    beat.actors.push(subject);
    return beat;
  }
  [[nodiscard]] EventId candidate(const Beat& current = {}) const {
    return library->candidate(Roster::of(shoot.stage), current, {}).value_or(Beat{}).event;
  }

  std::shared_ptr<const ShotLibrary> library = ShotLibrary::standard();
  LiveShoot shoot;
  ActorId ann = shoot.hero, bob = shoot.enter(standing_at(0, 2, 180));
};

TEST_F(Analysis, PrefersTheMoreImportantEventInAnyOrder) {
  tell(ann, 0.2);
  const EventId most = tell(bob, 0.9);
  tell(ann, 0.5);
  EXPECT_EQ(candidate(), most);
  EXPECT_EQ(candidate(beat_of(ann)), most) << "even over the scene that is being filmed";
}

TEST_F(Analysis, AmongEqualsPrefersTheSceneThatIsBeingFilmed) {
  const EventId anns = tell(ann, 0.5);
  const EventId bobs = tell(bob, 0.5);
  EXPECT_EQ(candidate(beat_of(ann)), anns);
  EXPECT_EQ(candidate(beat_of(bob)), bobs);
}

TEST_F(Analysis, WeighsOnlyRunningOrImminentEventsOfThoseWhoAreThere) {
  tell(ann, 1, -3, -1);
  tell(ann, 1, 9, 10);
  tell(ann, 0);
  tell(shoot.stage.add(), 1);
  EXPECT_EQ(candidate(), EventId{});
  const EventId imminent = tell(bob, 0.5, 0.2);
  EXPECT_EQ(candidate(), imminent);
}

TEST_F(Analysis, LeavesARunningEventOnlyForAClearlyMoreImportantOne) {
  EXPECT_TRUE(library->keeps(beat_of(ann, 0.5F), beat_of(bob, 0.2F)));
  EXPECT_TRUE(library->keeps(beat_of(ann, 0.5F), beat_of(bob, 0.5F)));
  EXPECT_FALSE(library->keeps(beat_of(ann, 0.3F), beat_of(bob, 0.9F)));
}

TEST_F(Analysis, AStyleRetrainsBothNeurons) {
  library = style_of(
                "[live]\nprefers_rival = {yes = [{priority = 0.3}], no = [{}, {priority = -0.3}]}\n"
                "keeps_current = {yes = [{}, {priority = -1}]}")
                .live.library;
  tell(ann, 0.9);
  const EventId least = tell(bob, 0.2);
  EXPECT_EQ(candidate(), least);
  EXPECT_TRUE(library->keeps(beat_of(ann, 0.1F), beat_of(bob, 1)));
}

TEST_F(Analysis, TheActionWordSuppliesWhatAnEventLeavesOut) {
  library = style_of("actions.Sulk = {kind = 'mental', might = -0.5, agitation = -1}").live.library;
  Beat beat;
  characterise(beat, "SULK", {.agitation = 0.25}, library->actions);
  EXPECT_EQ(beat.kind, ActionKind::mental);
  EXPECT_EQ(beat.manner[by_might], -0.5F);
  EXPECT_EQ(beat.agitation(), 0.25F);

  characterise(beat, std::string(200, 'x'), {}, library->actions);
  EXPECT_EQ(beat.kind, ActionKind::physical);
  EXPECT_EQ(beat.scenery, Scenery::action);
  EXPECT_EQ(beat.manner, Neuron::Inputs{});
}

class Motivation : public Analysis {
 protected:
  /// Of a shot with these keys for `beat`, after a shot of the class "wide".
  [[nodiscard]] float motivation(const std::string& keys) const {
    const auto shots = style_with({{"before", "class = 'wide'"}, {"tested", keys}}).live.library;
    return motivation_for(shots->recipes.at(1),
                          {.beat = beat, .before = shots->recipes.data(), .speed = 3, .separation = 2}, *shots);
  }

  Beat beat = beat_of(ann);
};

TEST_F(Motivation, RisesAfterAFavouredShotAndFallsAfterAShunnedOne) {
  const float plain = motivation("");
  ASSERT_GT(plain, 0.5F);
  EXPECT_FLOAT_EQ(motivation("favours = ['wide']"), 1.2F * plain);
  EXPECT_FLOAT_EQ(motivation("shuns = ['wide']"), 0.8F * plain);
  EXPECT_FLOAT_EQ(motivation("shuns = ['tested']"), plain);
  EXPECT_FLOAT_EQ(motivation("appeal = 2"), 2 * plain);
}

TEST_F(Motivation, IsZeroUnlessEachPreconditionIsMet) {
  beat.actors.push(bob);
  for (const auto& [met, unmet] :
       std::vector<std::pair<std::string, std::string>>{{"scenery = 'action'", "scenery = 'dialogue'"},
                                                        {"kind = 'physical'", "kind = 'mental'"},
                                                        {"min_actors = 2", "min_actors = 3"},
                                                        {"min_importance = 0.4", "min_importance = 0.6"},
                                                        {"max_speed = 3.5", "max_speed = 2.5"},
                                                        {"max_separation = 2.5", "max_separation = 1.5"},
                                                        {"time_scale = 1", "time_scale = 0.5"}}) {
    EXPECT_GT(motivation(met), 0) << met;
    EXPECT_EQ(motivation(unmet), 0) << unmet;
  }
  beat.scenery = Scenery::both;
  EXPECT_GT(motivation("scenery = 'dialogue'"), 0);
}

TEST_F(Motivation, AShotThatShowsTheTargetNeedsOne) {
  for (const char* keys : {"focus = 'target'", "other_screen_x = 0.3", "sentence = 'MS on target'"}) {
    EXPECT_EQ(motivation(keys), 0) << keys;
  }
}

}  // namespace
}  // namespace auteur
