// How both directors cover a conversation.
#include "story/conversation.hpp"

#include <gmock/gmock.h>

#include "auteur/live.hpp"
#include "edit/studio.hpp"
#include "picture/clutter.hpp"
#include "story/inference.hpp"

namespace auteur {
namespace {

constexpr double fps = 20;

// The parameter is whether the director is the live one.
class Dialogue : public testing::TestWithParam<bool> {
 protected:
  struct Panel {
    double start = 0, end = 0;
    std::string name;
    Frame frame;    // Half way through.
    int face = -1;  // The largest face in it.
    double metres = 0, x = 0, looks = 0, crowding = 0;
  };

  Dialogue() {
    double time = 2;
    for (int turn = 0; time < 60; ++turn) {
      const bool is_anns = turn % 2 == 0;
      const double length = 1.2 + 1.3 * (turn * 7 % 5);
      events.push_back({"say", is_anns ? ann : bob, {is_anns ? bob : ann}, time, time + length});
      time += length + 0.3;
    }
  }

  std::vector<Panel> film() {
    const MeshWorld world = make_world(scene_of(level));
    FilmOptions options;
    options.settings.fps = fps;
    TakePlayer player(take);
    player.tell(events, 0);
    LiveDirector live;
    run = GetParam() ? run_director(world, player, live, options.settings)
                     : run_replay(world, player, events, {}, {}, options).run;
    std::vector<Panel> panels;
    for (std::size_t i = 0; i < run.explanations.size(); ++i) {
      const std::size_t first = run.explanations[i].frame,
                        end = i + 1 < run.explanations.size() ? run.explanations[i + 1].frame : run.track.size();
      Panel& panel =
          panels.emplace_back(Panel{first / fps, end / fps, run.explanations[i].shot, run.track[(first + end) / 2]});
      const std::vector actors = actors_at(take, panel.frame.time);
      const Picture picture({panel.frame.pose, Lens{panel.frame.fov_y}}, actors, &world);
      const int* face = std::ranges::find_if(
          picture.largest(), [&](int index) { return picture.shows(index) && picture.face_of(index) > 0.2; });
      if (face == picture.largest().end()) continue;
      panel.face = *face;
      panel.metres = 2 * picture.projection.half.y * picture.place_of(*face).z;
      panel.x = picture.place_of(*face).x;
      panel.looks = dot(dvec3(actors[*face].facing), picture.projection.right);
      panel.crowding = crowding_of(picture, *face, 1 - *face) + clutter_before(picture, *face);
    }
    return panels;
  }

  // The median, over the shots of one face.
  double usual(const Manner& manner, double (*value_of)(const Panel&)) {
    for (Event& event : events) event.manner = manner;
    std::vector<double> values;
    for (const Panel& panel : film()) {
      if (panel.face >= 0 && panel.name != "master" && panel.name != "two-shot") values.push_back(value_of(panel));
    }
    std::ranges::sort(values);
    return values.at(values.size() / 2);
  }

  std::vector<Box> level{ground};
  Take take = gathering(2, 64);
  std::vector<Event> events;
  auteur::Run run;
};

TEST_P(Dialogue, OpensWideAndComesBackToAFewLockedSetUps) {
  const std::vector panels = film();
  EXPECT_EQ(panels[0].name, "master");
  std::set<std::tuple<double, double, double>> set_ups;
  for (const Panel& panel : panels)
    set_ups.emplace(panel.frame.pose.position.x, panel.frame.pose.position.z, panel.frame.fov_y);
  EXPECT_GT(panels.size(), 13U);
  EXPECT_LE(set_ups.size(), 9U);
  for (std::size_t i = 1; i < run.track.size(); ++i) {
    if (run.track[i].cut) continue;
    ASSERT_EQ(run.track[i].pose.position, run.track[i - 1].pose.position) << i;
    ASSERT_LT(distance(forward_of(run.track[i].pose.rotation), forward_of(run.track[i - 1].pose.rotation)), 1e-6) << i;
  }
}

TEST_P(Dialogue, KeepsTheLineAndTheLookRoomAndMovesCloser) {
  std::vector panels = film();
  std::erase_if(panels, [](const Panel& panel) { return panel.metres > 1.1 || panel.face < 0; });
  for (const Panel& panel : panels) {
    EXPECT_EQ(panel.looks * (panel.face == panels[0].face ? 1 : -1) > 0, panels[0].looks > 0) << panel.start;
    EXPECT_LT(panel.x * panel.looks, 0) << panel.start;
  }
  EXPECT_NEAR(panels[0].metres, panels[1].metres, 0.02);
  EXPECT_LT(panels.back().metres, 0.7 * panels[0].metres);
}

TEST_P(Dialogue, LeavesRoomForBigHeads) {
  constexpr double head = 0.6;
  take = take_with(
      {standing({.yaw = 90, .head_size = head}), standing({.feet = {1.5, 0, 0}, .yaw = -90, .head_size = head})}, 64);
  std::vector panels = film();
  std::erase_if(panels, [](const Panel& panel) { return panel.face < 0; });
  EXPECT_THAT(std::ranges::min(panels, {}, &Panel::metres).metres / head,
              testing::AllOf(testing::Gt(1.6), testing::Lt(2.4)));
}

TEST_P(Dialogue, TurnsToTheListenerOfALongSpeechAndStaysCloseInAPause) {
  events = {{"say", ann, {bob}, 2, 26}, {"say", bob, {ann}, 32, 36}};
  take = gathering(2, 38);
  const std::vector panels = film();
  EXPECT_TRUE(std::ranges::any_of(
      panels, [](const Panel& panel) { return panel.face == 1 && panel.start > 4 && panel.end < 25; }));
  const Panel& pause = *std::ranges::find_if(panels, [](const Panel& panel) { return panel.end > 29; });
  EXPECT_GE(pause.face, 0);
  EXPECT_LT(pause.metres, 1.1);
}

TEST_P(Dialogue, KeepsAVaseAndAThirdPersonOutOfTheCloseShots) {
  level.push_back({{0.68, 0, -0.25}, {0.82, 1.35, 0.25}});
  take = take_with({at(0, 0, 90), at(1.5, 0, -90), at(-1.1, 0.7, 100)}, 64);
  for (const Panel& panel : film())
    EXPECT_TRUE(panel.metres > 1.1 || panel.crowding < 0.3) << panel.start << " " << panel.name;
}

TEST_P(Dialogue, ShowsSomeoneWhoComesIn) {
  const Route comes = [](double time) { return Body{.feet = {0.7, 0, std::clamp(1.2 * (time - 20) - 9, -9.0, -1.4)}}; };
  take = take_with({at(0, 0, 90), at(1.5, 0, -90), comes}, 34);
  std::erase_if(events, [](const Event& event) { return event.end > 27; });
  events.push_back({"say", cy, {ann}, 28, 32});
  film();
  const auto shows_cy = [&](const Frame& frame) {
    return frame.time > 23 && frame.time < 26.3 &&
           Projection(frame.pose, Lens{frame.fov_y}).contains(head_of(*comes(frame.time)));
  };
  EXPECT_GT(std::ranges::count_if(run.track, shows_cy), 1.2 * fps);
}

TEST_P(Dialogue, GoesWithSomeoneWhoRunsOffAfterTheLastLine) {
  const Route leaves = [](double time) {
    return Body{.feet = {0, 0, 4 * std::max(time - 8, 0.0)}, .yaw = time < 8 ? 90.0 : 0};
  };
  take = take_with({leaves, at(1.5, 0, -90)}, 18);
  events = {{"say", ann, {bob}, 1, 4}, {"say", bob, {ann}, 4.3, 8}, {"run", ann, {}, 8, 18, 0.25}};
  film();
  const auto misses_ann = [&](const Frame& frame) {
    return frame.time > 12 && !Projection(frame.pose, Lens{frame.fov_y}).contains(head_of(*leaves(frame.time)));
  };
  EXPECT_LT(std::ranges::count_if(run.track, misses_ann), fps);
}

TEST_P(Dialogue, EachMannerChangesThePicture) {
  const auto metres = [](const Panel& panel) { return panel.metres; };
  const auto height = [](const Panel& panel) { return panel.frame.pose.position.y; };
  const auto tilt = [](const Panel& panel) { return forward_of(panel.frame.pose.rotation).y; };
  const auto roll = [](const Panel& panel) { return std::abs(Projection(panel.frame.pose, Lens{}).right.y); };
  EXPECT_GT(usual({.closeness = -1}, metres), 1.4 * usual({.closeness = 1}, metres));
  EXPECT_GT(usual({.involvement = -1}, metres), 1.2 * usual({.involvement = 1}, metres));
  EXPECT_GT(usual({.might = -1}, height), 0.4 + usual({.might = 1}, height));
  EXPECT_GT(usual({.excitement = -1}, tilt), 0.02 + usual({.excitement = 1}, tilt));
  EXPECT_GT(usual({.agitation = 1, .excitement = 1}, roll), 0.1 + usual({.agitation = -1}, roll));
}

INSTANTIATE_TEST_SUITE_P(BothDirectors, Dialogue, testing::Bool());

TEST(Conversations, AWalkToOrFromTheOthersIsAnEntranceOrAnExit) {
  const Route visits = [](double time) {
    return Body{.feet = {0.7, 0, -1.4 - std::clamp(std::abs(time - 10) - 3, 0.0, 6.0)}};
  };
  const std::vector events =
      comings_and_goings(take_with({at(0, 0, 90), at(1.5, 0, -90), visits}, 20), {0, 1, 2}, 0, 20);
  ASSERT_EQ(events.size(), 2U);
  EXPECT_EQ(events[0].action, "enter");
  EXPECT_NEAR(events[0].end, 7, 0.3);
  EXPECT_EQ(events[1].action, "leave");
  EXPECT_NEAR(events[1].start, 13, 0.3);
}

TEST(Conversations, AGroupHasThoseAtHandAndThoseInEarshotWhoHaveAPart) {
  const auto standing_at = [](double x, double speed = 0) {
    return ActorState(0, {.feet = {x, 0, 0}}, 1, {speed, 0, 0});
  };
  const std::array actors{standing_at(0),  standing_at(1), standing_at(3),    standing_at(5),
                          standing_at(-4), standing_at(6), standing_at(-1, 1)};
  const std::vector<Talker> talkers{{0}, {1}, {2, false}, {3}, {4, false}, {5}, {6}};
  const Group group = group_round(actors, talkers, 0, 1);
  EXPECT_THAT(std::vector(group.begin(), group.end()), testing::ElementsAre(0, 1, 2, 3));
  EXPECT_TRUE(group_round(actors, talkers, 6, -1).empty()) << "nobody gathers round a walker";
}

TEST(Conversations, AHeadPointsAtWhoeverIsNearestToItsLine) {
  std::vector actors = actors_at(gathering(3, 1), 0);
  EXPECT_EQ(looked_at(actors, 0), 1);
  actors[0] = {0, {.yaw = 90, .head_yaw = 150}, 1};
  EXPECT_EQ(looked_at(actors, 0), 2);
  actors[0] = {0, {.yaw = -90}, 1};
  EXPECT_EQ(looked_at(actors, 0), -1);
}

}  // namespace
}  // namespace auteur
