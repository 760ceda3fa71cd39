#include "edit/studio.hpp"
#include "files/scratch.hpp"
#include "geometry/projection.hpp"
#include "lab/measures.hpp"
#include "picture/picture.hpp"
#include "stage/body.hpp"

namespace auteur {
namespace {

using testing::HasSubstr;

class Replay : public testing::Test {
 protected:
  Replay() { options.settings = {.fps = 20, .budget = 64}; }

  const Track& film(const std::string& style = "") {
    if (!style.empty()) options.style = folder.write("style.toml", style);
    replayed = run_replay(world, TakePlayer(take), events, {}, load_style(options.style), options);
    return replayed.run.track;
  }

  void expect_every_frame() {
    const Track& track = film();
    const auto [first, end] = frames_between(take.start(), take.duration(), options.settings.fps);
    ASSERT_EQ(track.size(), end - first);
    for (std::size_t i = 0; i < track.size(); ++i) {
      ASSERT_DOUBLE_EQ(track[i].time, static_cast<double>(first + i) / options.settings.fps);
      ASSERT_TRUE(is_place(track[i].pose.position) && track[i].fov_y > 0) << i;
      ASSERT_NEAR(length(to_glm(track[i].pose.rotation)), 1, 1e-6) << i;
    }
    EXPECT_FALSE(track[0].cut);
  }

  // In order of length.
  [[nodiscard]] std::vector<double> shot_lengths() const {
    std::vector<double> lengths{0};
    for (const Frame& frame : replayed.run.track) (frame.cut ? lengths.emplace_back() : lengths.back()) += 1;
    for (double& length : lengths) length /= options.settings.fps;
    std::ranges::sort(lengths);
    return lengths;
  }

  // The actor's size on screen at a time of the film, or 0 if its head is out of the picture.
  [[nodiscard]] double size_of(ActorId actor, double time) const {
    const Frame& frame = replayed.run.track.at(std::lround((time - take.start()) * options.settings.fps));
    const Body body = take.at(actor.index, frame.time).value().body;
    const Lens lens{frame.fov_y};
    return Projection(frame.pose, lens).contains(head_of(body)) ? size_in({frame.pose, lens}, body) : 0;
  }

  // The start and the end of the first pinned shot.
  [[nodiscard]] std::pair<double, double> pinned() const {
    const auto& shots = replayed.run.explanations;
    const auto pin = std::ranges::find(shots, "pin", &Explanation::prompt);
    if (pin == shots.end()) return {};
    const std::size_t end = pin + 1 == shots.end() ? replayed.run.track.size() : pin[1].frame;
    return {static_cast<double>(pin->frame) / options.settings.fps, static_cast<double>(end) / options.settings.fps};
  }

  static std::string pin(double start, double end, const char* shot = "high angle FS on bob") {
    return fmt::format("[[replay.pins]]\nstart = {}\nend = {}\nshot = '{}'\n", start, end, shot);
  }
  static Route away_between(double from, double to, double x = 0) {
    return
        [=](double time) { return time > from && time < to ? std::nullopt : std::optional(Body{.feet = {x, 0, 0}}); };
  }

  Scratch folder;
  MeshWorld world = make_world(scene_of(std::array{ground}));
  Take take = gathering(2, 10);
  std::vector<Event> events{{"attack", ann, {bob}, 0, 10, 0.6}};
  FilmOptions options;
  Replayed replayed;
};

TEST_F(Replay, IsTheSameOnOneThreadAsOnTwo) {
  options.threads = 1;
  const Track alone = film();
  options.threads = 2;
  EXPECT_TRUE(std::ranges::equal(alone, film(), [](const Frame& a, const Frame& b) {
    return a.pose.position == b.pose.position && to_glm(a.pose.rotation) == to_glm(b.pose.rotation) &&
           a.fov_y == b.fov_y && a.cut == b.cut;
  }));
}

TEST_F(Replay, IsNeverInOrThroughAWall) {
  events.clear();
  const std::vector<Case> cases = all_cases();
  for (std::size_t i = 0; i < cases.size(); i += 3) {
    world = make_world(scene_of(cases[i].boxes));
    take = take_of(cases[i].route, std::min(cases[i].seconds, 6.0));
    const Measures measures = measure(film(), world, take, 0);
    EXPECT_EQ(measures.through_walls + measures.clipped_frames, 0) << cases[i].name;
  }
}

TEST_F(Replay, DialogueOpensWideAndThenShowsEachSpeakersFaceAndWhoJoins) {
  take = gathering(3, 20);
  events = {{"say", ann, {bob}, 0, 5, 0.6},
            {"say", bob, {ann}, 5.2, 8, 0.6},
            {"say", ann, {bob}, 8.2, 12, 0.6},
            {"say", cy, {ann, bob}, 12.2, 16, 0.6},
            {"say", bob, {cy}, 16.2, 20, 0.6}};
  film();
  EXPECT_THAT(replayed.summary, HasSubstr("of dialogue"));
  for (const ActorId actor : {ann, bob})
    EXPECT_THAT(size_of(actor, 0.5), testing::AllOf(testing::Gt(0), testing::Lt(1.3)));
  for (const ActorId actor : {ann, bob, cy}) EXPECT_GT(size_of(actor, 13), 0);
  for (const auto& [speaker, time] : {std::pair(bob, 6), std::pair(ann, 10), std::pair(bob, 18)}) {
    EXPECT_GT(size_of(speaker, time), 1.4) << time;
    const Body body = take.at(speaker.index, time).value().body;
    const dvec3 sight =
        to_glm(replayed.run.track.at(std::lround(time * options.settings.fps)).pose.position) - head_of(body);
    EXPECT_GT(std::cos(yaw_of(sight) - to_radians(body.yaw)), 0.5) << time;
  }
}

TEST_F(Replay, ThePaceSetsTheMedianShot) {
  take = gathering(2, 16);
  const auto median_at = [&](double pace) {
    options.pace = pace;
    film();
    EXPECT_GE(shot_lengths()[0], 1);
    return shot_lengths()[shot_lengths().size() / 2];
  };
  EXPECT_NEAR(median_at(1.5), 1.5, 0.5);
  EXPECT_NEAR(median_at(5), 5, 1.5);
}

TEST_F(Replay, APinHasExactlyItsSpan) {
  film(pin(3.2, 6.5));
  EXPECT_EQ(pinned(), std::pair(3.2, 6.5));
  EXPECT_LT(forward_of(replayed.run.track[90].pose.rotation).y, -0.2) << "a high angle";
}

TEST_F(Replay, APinLeavesNoShotOfTheLastFrameAlone) {
  options.from = 1, options.to = 4;
  for (const double fps : {10.0, 24.0, 60.0}) {
    options.settings.fps = fps;
    film(pin(2.5, 4));
    EXPECT_EQ(replayed.run.explanations.back().prompt, "pin") << fps;
    film(pin(4, 6));
    EXPECT_GE(shot_lengths()[0], 1) << fps;
  }
}

TEST_F(Replay, AShortPinGrowsToASecond) {
  for (const double end : {4.3, 4.01}) {
    film(pin(4, end));
    EXPECT_LE(pinned().first, 4);
    EXPECT_GE(pinned().second, end);
    EXPECT_NEAR(pinned().second - pinned().first, 1, 0.11);
  }
}

TEST_F(Replay, RefusesAPinThatCannotBeFilmed) {
  take = take_with({at(2, 0, 0), away_between(2, 6)}, 10);
  EXPECT_THAT(refusal_of([&] { film(pin(1, 2, "MS on bop")); }), HasSubstr("did you mean \"bob\""));
  EXPECT_THAT(refusal_of([&] { film(pin(3, 5)); }), HasSubstr("style.toml: the pin at 3 s: bob is absent"));
  EXPECT_THAT(refusal_of([&] { film(pin(30, 50)); }), HasSubstr("the take ends at 10"));
}

TEST_F(Replay, HighlightsHaveTheLengthAskedForAndTheKills) {
  take = gathering(2, 60);
  events = {{"attack", ann, {bob}, 0, 60, 0.3}, {"kill", ann, {bob}, 15, 16, 1}, {"kill", bob, {ann}, 44, 45, 1}};
  options.highlights = 12;
  const Track& track = film();
  EXPECT_EQ(track.size(), 240U);
  for (const double kill : {15.0, 16.0, 44.0, 45.0}) EXPECT_EQ(std::ranges::count(track, kill, &Frame::time), 1);
  for (std::size_t i = 1; i < track.size(); ++i) {
    EXPECT_GT(track[i].time, track[i - 1].time);
    EXPECT_TRUE(track[i].cut || track[i].time - track[i - 1].time < 0.051) << i;
  }
}

TEST_F(Replay, HighlightsPreferAKillThatCanBeSeenAndDoNotLeaveAsAnotherLands) {
  take = take_with({at(0, 0, 90), at(3, 0, -90), at(60, 0, -90)}, 60);
  events = {{"kill", ann, {cy}, 15, 16, 1}, {"kill", bob, {ann}, 39, 40, 1}, {"kill", ann, {cy}, 41, 41.8, 0.8}};
  options.highlights = 6;
  const Track& track = film();
  EXPECT_GT(track.front().time, 30);
  EXPECT_GT(track.back().time, 42.3);
}

TEST_F(Replay, HighlightsPassOverTwoKillsAtOnceAndStayWithTheirOwnParties) {
  take = take_with({at(0, 0, 90), at(3, 0, -90), at(150, 0, 90), at(153, 0, -90)}, 60);
  events = {{"kill", ann, {bob}, 15, 16, 1},
            {"kill", cy, {dee}, 15, 16.2, 1},
            {"attack", cy, {dee}, 34, 39, 0.7},
            {"attack", ann, {bob}, 34, 39, 0.4},
            {"kill", ann, {bob}, 39.5, 40, 0.9}};
  options.highlights = 6;
  const double start = film().front().time;
  ASSERT_GT(start, 30);
  for (const double time : {37.0, 38.0, 39.8}) EXPECT_GT(size_of(ann, time - start), 0.1) << time;
}

TEST_F(Replay, ThePlaceWhereAVictimFellStaysInTheFrame) {
  take = take_with({at(-5, 0, 90), away_between(6, 99)}, 10);
  events = {{"kill", ann, {bob}, 5.5, 6, 1}};
  const Frame& frame = film().at(std::lround(6.4 * options.settings.fps));
  const dvec3 knees = point_on(take.at(bob.index, 5.9).value().body, 0.25);
  EXPECT_TRUE(Projection(frame.pose, Lens{frame.fov_y}).contains(knees));
}

TEST_F(Replay, HighlightsPassOverAnEmptyStage) {
  take = take_with({away_between(-1, 20)}, 28);
  events.clear();
  options.highlights = 6;
  EXPECT_GE(film().at(0).time, 20);
}

TEST_F(Replay, StaysWithTheSubjectWhileTheStoryIsElsewhere) {
  take = take_with({at(0, 0, 90), at(1.5, 0, -90), at(150, 150, 0)}, 10);
  events[0].importance = 0.4;
  film();
  EXPECT_GT(size_of(ann, 5), 0.2);
  options.subject = "cy";
  film();
  for (const double time : {1, 5, 9}) EXPECT_GT(size_of(cy, time), 0.2);
}

TEST_F(Replay, ABareTakeGetsAStory) {
  events.clear();
  expect_every_frame();
  EXPECT_EQ(replayed.events.size(), 2U);
  EXPECT_GT(size_of(ann, 5) + size_of(bob, 5), 0.5);
}

TEST_F(Replay, FilmsAtAnyRate) {
  for (const double fps : {24.0, 1.0, 29.97}) {
    options.settings.fps = fps;
    expect_every_frame();
    EXPECT_GE(shot_lengths()[0], 1);
  }
}

TEST_F(Replay, FilmsATakeOfOneFrame) {
  take = gathering(2, 0);
  expect_every_frame();
  EXPECT_GT(size_of(ann, 0), 0);
}

TEST_F(Replay, FilmsThroughGapsWithNobodyOnStage) {
  options.settings.fps = 2;
  events.clear();
  for (const auto& [from, to] : {std::pair(3, 8), std::pair(-1, 70), std::pair(4, 260)}) {
    take = take_with({away_between(from, to)}, to + 2);
    expect_every_frame();
    EXPECT_GT(size_of(ann, to + 1), 0);
  }
  options.to = 200;
  EXPECT_EQ(film().size(), 401U);
  options.from = 100;
  EXPECT_THAT(refusal_of([&] { film(); }), HasSubstr("nobody is on stage"));
}

TEST_F(Replay, ATakeLongerThanAReelHasNoSeamAndKeepsAPinAcrossIt) {
  options.settings.fps = 2;
  take = gathering(2, 140);
  options.style = folder.write("style.toml", pin(92, 104));
  expect_every_frame();
  EXPECT_GE(shot_lengths()[0], 1);
  EXPECT_EQ(pinned(), std::pair(92.0, 104.0));
}

}  // namespace
}  // namespace auteur
