#include "edit/sentence_rushes.hpp"
#include "edit/studio.hpp"
#include "files/scratch.hpp"

namespace auteur {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

TEST(ReplayStyle, IsReadOverTheBuiltInStyleOfItsGenre) {
  const ReplayStyle style = replay_style(Genre::action, "[replay]\ngenre = 'dialogue'\nvariety = 2\nsize_weight = 3");
  EXPECT_EQ(style.variety, 2);
  EXPECT_EQ(style.size_weight, 3);
  EXPECT_EQ(style.pace, replay_style(Genre::dialogue).pace);
  EXPECT_EQ(style.cameras.size(), 6U);
  const char* const alone = "[replay]\nstandard_cameras = false\ncameras.mine.default = 'MS on PC'";
  EXPECT_EQ(replay_style(Genre::action, alone).cameras.size(), 1U);
}

TEST(ReplayStyle, AFaultIsGivenWithItsFileAndLine) {
  const auto expect = [](const std::string& text, int line, const char* cause) {
    EXPECT_THAT(refusal_of([&] { replay_style(Genre::action, text); }),
                AllOf(StartsWith("test.toml:" + std::to_string(line) + ":"), HasSubstr(cause)));
  };
  expect("[replay]\npase = 3", 2, "pase");
  expect("[replay]\npace = 0", 2, "pace");
  expect("[replay]\nvariety = -1", 2, "variety");
  expect("[replay]\ngenre = 'opera'", 2, "dialogue");
  expect("[replay]\nsizes = [1]", 2, "two numbers");
  expect("[replay]\n\nsecondary = 0.9", 3, "primary");
  const std::string camera = "[replay.cameras.mine]\n";
  expect(camera + "P0 = 'MS on P0'", 1, "needs a default");
  expect(camera + "default = 'MS on'", 2, "is wrong");
  expect(camera + "default = 'MS on red'", 2, "red");
  expect(camera + "default = 'MS on PC'\nP0 = 'MS on P1'", 3, "nobody to play P1");
  const std::string pin = "[[replay.pins]]\nshot = 'MS on ann'\nstart = 1\n";
  expect(pin, 1, "needs a start, an end and a shot");
  expect(pin + "end = 1", 4, "after its start");
  expect(pin + "end = 3\n" + pin + "end = 2", 7, "overlaps");
}

// With ann as the player character: a lull, bob alone, ann and bob, and then all three.
TEST(Behaviours, EverySentenceOfThePaperIsCalledForAndFilmed) {
  Studio studio(gathering(3, 14),
                {{"say", bob, {}, 2, 4, 1}, {"say", ann, {bob}, 6.1, 8, 1}, {"say", ann, {bob, cy}, 11, 14, 1}},
                replay_style(Genre::dialogue));
  studio.production.player = ann.index;
  const Reel reel(studio.production, studio.whole());
  std::set<const Sentence*> called;
  for (const CallSheet& sheet : call_sheets_for(reel)) {
    for (const Call& call : sheet.calls) called.insert(call.sentence);
    EXPECT_LT(std::ranges::min(studio.film(reel, sheet).offer.costs), 1) << sheet.set_up.name;
  }
  for (const Behaviour& camera : studio.production.replay.cameras) {
    for (std::size_t i = 0; i < configuration_keys.size(); ++i) {
      const auto& sentence = camera.sentences.at(i);
      EXPECT_TRUE(!sentence || called.contains(&*sentence)) << camera.name << ": " << configuration_keys.at(i);
    }
  }
}

// Each of twenty people has the stage for 0.2 s, and the later ones matter more.
TEST(Behaviours, InACrowdOnlyTheFourWhoMatterMostHaveCamerasAtOnce) {
  Take take;
  std::vector<Event> events;
  for (std::uint32_t actor = 0; actor < 20; ++actor) {
    take.add(std::to_string(actor), sampled(at(actor, 0, 0), 6, 10));
    events.push_back({"wave", {actor, 1}, {}, 1 + 0.2 * actor, 1.19 + 0.2 * actor, 0.5 + 0.02 * actor});
  }
  const Studio studio(std::move(take), events, replay_style(Genre::action));
  const Reel reel(studio.production, studio.whole());
  const std::vector<CallSheet> sheets = call_sheets_for(reel);
  const auto players_at = [&](int step) {
    std::set<std::string> players;
    for (const CallSheet& sheet : sheets) {
      if (sheet.calls[0].step <= step && step < sheet.end) players.insert(sheet.set_up.subjects[0]);
    }
    return players;
  };
  for (int step = 0; step < reel.steps; ++step) EXPECT_LE(players_at(step).size(), 4U) << step;
  EXPECT_THAT(players_at(reel.step_at(4)), testing::ElementsAre("16", "17", "18", "19"));
}

TEST(Behaviours, AChangeOfShotTravelsRoundThePairWithoutACut) {
  Studio studio(gathering(2, 10), {{"say", ann, {bob}, 3, 10, 1}}, replay_style(Genre::dialogue, R"(
    [replay]
    standard_cameras = false
    cameras.mine = {default = "MS on PC 3/4 backleft", "PC P0" = "MS on P0 3/4 backleft and PC"})"));
  studio.production.player = ann.index;
  const Reel reel(studio.production, studio.whole());
  const Rush rush = studio.film(reel, call_sheets_for(reel).at(0));
  EXPECT_LT(std::ranges::max(rush.offer.costs), forbidden);
  EXPECT_LT(rush.eyes.front().x, 0);
  EXPECT_GT(rush.eyes.back().x, 1.5);
  for (const CameraKey& key : rush.set_up.keys) {
    const dvec3 eye = level_part(to_glm(key.pose.position));
    ASSERT_GT(distance(eye, nearest_on_segment(eye, dvec3(0), dvec3(1.5, 0, 0))), 0.6) << key.time;
  }
}

}  // namespace
}  // namespace auteur
