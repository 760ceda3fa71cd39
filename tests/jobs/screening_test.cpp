#include "jobs/screening.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "files/scene.hpp"
#include "jobs/report.hpp"

namespace auteur {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

/// A camera at the origin, which looks down -Z for ten seconds. Ann is 3.5 m ahead of it, and bob is behind it.
class Screened : public testing::Test {
 protected:
  static constexpr double fps = 10;

  Screened() {
    stand("ann", {0, -1, -3.5});
    stand("bob", {0, -1, 5});
    for (int i = 0; i < 100; ++i) run.track.push_back({i / fps});
  }

  void stand(const std::string& name, const Vec3& feet) { add_actor(take, name, {{0, {feet}}, {20, {feet}}}); }

  const Screening& screen(std::vector<Event> events = {}) {
    run.updates.resize(run.track.size());
    world = make_world(scene);
    return screening.emplace(run, player.emplace(take), std::move(events), world, fps, 16.0 / 9);
  }
  json report(bool inferred = false) { return json::parse(to_json(report_on(run, {fps}), *screening, inferred)); }
  std::string lines(bool inferred = false) { return picture_summary(report_on(run, {fps}), *screening, inferred); }

  const ActorId ann{0, 1}, bob{1, 1};
  Scene scene;
  MeshWorld world;
  Take take;
  auteur::Run run;
  std::optional<TakePlayer> player;
  std::optional<Screening> screening;
};

TEST_F(Screened, AShotListsWhoIsSeenAndAtWhatSize) {
  stand("cy", {3, -1, -10});
  stand("speck", {-9, -1, -90});
  stand("hidden", {0, -0.4, -7});
  run.track[50].cut = true;
  for (Frame& frame : std::span(run.track).subspan(50)) frame = {frame.time, {{0, 0.5, -2}}, 24, frame.cut};
  screen();
  const json shots = report()["shots"];
  EXPECT_EQ(shots[0]["label"], "LS on ann, ELS on cy");
  ASSERT_EQ(shots[0]["seen"].size(), 2U);
  EXPECT_NEAR(shots[0]["seen"][0]["height"].get<double>(), 1.75 / (2 * 3.5 * std::tan(pi / 6)), 0.001);
  EXPECT_EQ(shots[0]["seen"][0]["time"], 1);
  EXPECT_EQ(shots[1]["label"], "CU on ann");
}

TEST_F(Screened, ALabelNamesNobodyAndNoSizeThatThePictureLacks) {
  run.explanations = {{0, "event", "bob", "bob attack ann", "close-up"}};
  const std::vector<Event> events{{"attack", bob, {ann}, 0, 10, 1}};
  EXPECT_EQ(screen(events).clip_name(0), "someone attack ann, LS on ann (event)");
  EXPECT_EQ(screening->still_caption(7), "LS on ann\nsomeone attack ann: (event)");

  run.explanations = {{0, "pin", "ann", "bob attack ann", "MS on ann"}};
  scene.parts = {{"wall", {{-9, -9, -2}, {9, -9, -2}, {0, 9, -2}}, {0, 1, 2}}};
  EXPECT_EQ(screen(events).clip_name(0), "nobody in clear view (pin)");
  EXPECT_EQ(screening->video_caption(7), "");
  EXPECT_EQ(report()["visible"], 0);
  EXPECT_THAT(lines(), HasSubstr("what matters most, 0% of the time"));
}

TEST_F(Screened, ACaptionNamesTheMostImportantEventThatIsInSight) {
  screen({{"wait", ann, {}, 0, 5, 0.2}, {"dance", bob, {}, 0, 9, 1}, {"call", bob, {ann}, 2, 4, 0.5}});
  EXPECT_EQ(screening->video_caption(10), "ann wait");
  EXPECT_EQ(screening->video_caption(30), "someone call ann");
  EXPECT_EQ(screening->video_caption(80), "");
}

TEST_F(Screened, TheShareShownIsOfGivenEventsAlone) {
  run.explanations = {{0, "edit", "ann"}};
  screen({{"say", bob, {ann}, 5, 6.95, 0.25}, {"wave", ann, {}, 1, 2.95, 0.75}, {"sit", ann, {}, 15, 16}});
  const json given = report();
  EXPECT_NEAR(given["shown"].get<double>(), 0.75, 1e-9);
  ASSERT_EQ(given["events"].size(), 2U);
  EXPECT_EQ(given["events"][0]["event"], "ann wave");
  EXPECT_EQ(given["events"][0]["shown"], 1);
  EXPECT_EQ(given["events"][1]["event"], "bob say ann");
  EXPECT_EQ(given["events"][1]["shown"], 0);
  EXPECT_EQ(given["frames_with_subject"], 100);
  EXPECT_EQ(given["visible"], 1);
  EXPECT_THAT(lines(), HasSubstr("75% of the time"));

  EXPECT_FALSE(report(true).contains("shown"));
  EXPECT_THAT(lines(true), testing::AllOf(Not(HasSubstr("shown")), HasSubstr("3, inferred")));
  screen();
  EXPECT_FALSE(report().contains("shown"));
  EXPECT_THAT(lines(), Not(HasSubstr("shown")));
}

TEST_F(Screened, TheReportMarksSlowMotionAndJumpsInTime) {
  // It shows 0 to 4 s, then 2 to 3 s at a quarter of the speed, and then goes on from 12 s.
  for (int i = 40; i < 100; ++i) run.track[i] = {i < 80 ? 2 + (i - 40) / (4 * fps) : 4 + i / fps, {}, 60, i % 40 == 0};
  screen({{"kill", ann, {bob}, 2.5, 2.8, 1}});
  const json figures = report(), &shots = figures["shots"];
  EXPECT_NEAR(shots[0]["end"].get<double>(), 4, 1e-9);
  EXPECT_NEAR(shots[1]["time_jump"].get<double>(), -2, 1e-9);
  EXPECT_NEAR(shots[1]["speed"].get<double>(), 0.25, 1e-9);
  EXPECT_EQ(shots[1]["repeats"], true);
  EXPECT_EQ(shots[2]["repeats"], false);
  EXPECT_EQ(shots[2]["film_start"], 8);
  EXPECT_EQ(figures["events"][0]["in_film"], json({{{"start", 2.5}, {"end", 2.8}}, {{"start", 6}, {"end", 7.2}}}));
  EXPECT_THAT(lines(), HasSubstr("1 skip, 1 second angle, 1 slowed shot"));
}

}  // namespace
}  // namespace auteur
