// The editor and the replay director, as a game uses them.
#include "auteur/editor.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "auteur/replay.hpp"
#include "picture/picture.hpp"
#include "support/box_world.hpp"

namespace auteur {
namespace {

using testing::HasSubstr;

constexpr double dt = 1.0 / 60, kill_time = 6;

// Red hunts blue round a pillar, and kills it at 6 s. Blue is then removed. Green looks on from afar.
class KillCam : public testing::Test {
 protected:
  void play_game(double seconds = 8) {
    ASSERT_TRUE(take.begin_recording({.seconds = 10}));
    stage.announce({"attack", red, {blue}, 2, kill_time, 0.6});
    stage.announce({"kill", red, {blue}, kill_time - 0.5, kill_time, 1});
    for (int frame = 0; frame * dt <= seconds; ++frame) {
      const double time = frame * dt;
      stage.advance(frame > 0 ? dt : 0);
      stage.place(red, {.feet = {-12 + 2 * time, 0, 3}, .yaw = 90});
      stage.place(green, {.feet = {0, 0, -15}});
      time <= kill_time ? stage.place(blue, {.feet = {time, 0, 3 + std::sin(time)}, .yaw = -90}) : stage.remove(blue);
      ASSERT_TRUE(take.record(stage));
    }
  }

  Edit cut(const EditRequest& request, int budget = 100'000) {
    EXPECT_TRUE(editor.begin(take, request, {}, error)) << error;
    for (double progress = 0; !editor.finished(); progress = editor.progress()) {
      const std::int64_t before = editor.queries();
      EXPECT_TRUE(editor.advance(world, budget));
      EXPECT_LE(editor.queries() - before, budget);
      EXPECT_GE(editor.progress(), progress);
    }
    return editor.edit();
  }

  struct Shown {
    View view;
    double moment = 0, speed = 1;
    bool jumped = false;
  };
  std::vector<Shown> watch(const Edit& edit) {
    EXPECT_TRUE(replay.play(editor.take(), edit, error)) << error;
    std::vector<Shown> frames;
    while (!replay.finished()) {
      const Step step = replay.advance(dt);
      const Status status = camera.update(world, replay.stage(), replay, step);
      EXPECT_TRUE(status) << status.message;
      frames.push_back({camera.view(), replay.moment(), replay.speed(), replay.jumped()});
    }
    return frames;
  }

  // The actor's size on screen, or 0 if it is not shown.
  [[nodiscard]] double size_of(ActorId actor, const Shown& frame) const {
    const std::size_t index = take.find(actor).value();
    const std::array state{ActorState(index, take.at(index, frame.moment).value().body, 1)};
    const Picture picture({frame.view.pose, frame.view.lens}, state, &world);
    return picture.shows(0) ? picture.size_of(0) : 0;
  }
  static const Shown& at(const std::vector<Shown>& frames, double moment) {
    return *std::ranges::find_if(frames, [&](const Shown& frame) { return frame.moment >= moment; });
  }

  BoxWorld world{{{{-50, -1, -50}, {50, 0, 50}}, {{-1, 0, -1}, {1, 4, 1}}}};
  Stage stage;
  ActorId red = stage.add("red"), blue = stage.add("blue"), green = stage.add("green");
  Take take;
  Editor editor;
  ReplayDirector replay;
  Camera camera;
  std::string error;
};

TEST_F(KillCam, ShowsBothPartiesLargeAndHoldsThroughTheKill) {
  play_game();
  const std::vector frames = watch(cut({.subject = blue, .max_queries = 60'000}));
  EXPECT_LE(editor.queries(), 60'000);
  const Shown& blow = at(frames, kill_time - 0.2);
  EXPECT_GT(std::min(size_of(red, blow), size_of(blue, blow)), 0.25);
  for (const Shown& frame : frames) {
    EXPECT_EQ(frame.view.guard, Guard::idle) << frame.moment;
    EXPECT_FALSE(frame.jumped);
    EXPECT_FALSE(frame.view.notices.cut && std::abs(frame.moment - kill_time - 0.1) < 0.5) << frame.moment;
  }
  EXPECT_EQ(frames.back().view.why.prompt, Prompt::edit);
}

TEST_F(KillCam, IsTheSameHoweverTheWorkIsSpreadAndOnAnyThread) {
  play_game();
  const EditRequest request{.from = 3, .to = 7, .max_queries = 20'000};
  const Edit at_once = cut(request);
  const std::int64_t queries = editor.queries();
  Edit spread;
  std::thread([&] { spread = cut(request, Editor::min_budget + 44); }).join();
  EXPECT_EQ(spread, at_once);
  EXPECT_EQ(editor.queries(), queries);
}

TEST_F(KillCam, HasAWholeFilmWheneverItIsStopped) {
  play_game();
  ASSERT_TRUE(editor.begin(take, {.from = 2, .to = 7}, {}, error));
  for (int call = 0; call < 4; ++call, editor.advance(world, 1500)) {
    const Edit edit = editor.edit();
    EXPECT_NEAR(edit.length(), 5, 0.02);
    const std::vector frames = watch(edit);
    EXPECT_GT(size_of(red, at(frames, kill_time - 0.2)) + size_of(blue, at(frames, kill_time - 0.2)), 0.1) << call;
  }
  EXPECT_FALSE(editor.finished());
}

TEST_F(KillCam, SlowsTheDecisiveMomentAndShowsItAgainFromElsewhere) {
  play_game();
  const Edit edit = cut({.from = 2, .slow_motion = 0.25, .second_angle = true});
  const std::vector frames = watch(edit);
  EXPECT_NEAR(static_cast<double>(frames.size()) * dt, edit.length(), 2.5 * dt);
  const auto jump = std::ranges::find(frames, true, &Shown::jumped);
  ASSERT_NE(jump, frames.end());
  EXPECT_EQ(std::ranges::count(frames, true, &Shown::jumped), 1);
  EXPECT_TRUE(jump->view.notices.cut);
  EXPECT_GT(jump[-1].moment - jump->moment, 2);

  const std::vector<Shown> rest(jump, frames.end());
  const Shown &first = at(frames, kill_time - 0.1), &second = at(rest, kill_time - 0.25);
  EXPECT_NEAR(first.speed, 1, 1e-6);
  EXPECT_NEAR(second.speed, 0.25, 0.01);
  EXPECT_GT(size_of(blue, second), 0.15);
  const auto bearing = [](const Shown& frame) {
    return normalize(to_glm(frame.view.pose.position) - dvec3(0, 1.6, 3));
  };
  EXPECT_LT(dot(bearing(first), bearing(second)), 0.7);
}

TEST_F(KillCam, SaysWhereARemovedActorWas) {
  play_game();
  ASSERT_FALSE(stage.contains(blue));
  ASSERT_TRUE(replay.play(take, cut({}), error));
  replay.seek(4);
  EXPECT_NEAR(replay.body(blue).value().feet.x, 4, 0.02);
  replay.seek(7);
  EXPECT_FALSE(replay.body(blue));
  replay.seek(1);
  EXPECT_TRUE(replay.jumped());
  EXPECT_NEAR(replay.body(red).value().feet.x, -10, 0.04);
  EXPECT_FALSE(replay.body({40, 1}));
}

TEST_F(KillCam, KeepsToThePlayersComfort) {
  play_game();
  ASSERT_TRUE(camera.set_comfort({.max_turn_rate = 2}));
  const std::vector frames = watch(cut({}));
  for (std::size_t i = 1; i < frames.size(); ++i) {
    if (frames[i].view.notices.cut) continue;
    ASSERT_LT(
        to_degrees(distance(forward_of(frames[i].view.pose.rotation), forward_of(frames[i - 1].view.pose.rotation))),
        2.01 * dt);
  }
}

TEST_F(KillCam, StaysOutOfAWallThatWasBuiltAfterTheEdit) {
  play_game();
  const Edit edit = cut({});
  const Vec3 eye = at(watch(edit), kill_time).view.pose.position;
  const Box crate{{eye.x - 0.5, eye.y - 0.5, eye.z - 0.5}, {eye.x + 0.5, eye.y + 0.5, eye.z + 0.5}};
  world.add(crate);
  for (const Shown& frame : watch(edit)) {
    const dvec3 place = to_glm(frame.view.pose.position);
    ASSERT_GT(distance(place, clamp(place, to_glm(crate.min), to_glm(crate.max))), 0.1) << frame.moment;
  }
}

TEST_F(KillCam, RefusesWhatCannotBeCutOrPlayedAndKeepsItsJob) {
  EXPECT_FALSE(editor.begin(take, {}, {}, error));
  EXPECT_FALSE(editor.advance(world, 1000));
  EXPECT_TRUE(editor.edit().shots.empty());
  EXPECT_TRUE(replay.finished());
  EXPECT_FALSE(camera.update(world, replay.stage(), replay, replay.advance(dt)));
  play_game(30);
  const Edit edit = cut({.from = 25, .max_queries = 0});
  EXPECT_FALSE(editor.begin(take, {.from = 2, .to = 6}, {}, error));
  EXPECT_THAT(error, HasSubstr("from 2 to 6 s is not in the take"));
  EXPECT_EQ(editor.begin(take, {.subject = ActorId{9, 1}}, {}, error).code, Status::Code::stale_id);
  for (const EditRequest& bad :
       {EditRequest{.from = NAN}, {.from = 28, .to = 27}, {.highlights = 0}, {.slow_motion = 0}, {.frame_rate = 0}})
    EXPECT_FALSE(editor.begin(take, bad, {}, error));
  EXPECT_FALSE(editor.advance(world, Editor::min_budget - 1));
  EXPECT_EQ(editor.edit(), edit);

  const auto refusal = [&](const auto& change) {
    Edit changed = edit;
    change(changed.shots[0]);
    return replay.play(take, changed, error) ? "" : error;
  };
  EXPECT_EQ(refusal([](EditedShot& shot) { shot.set_up.subjects = {"gold"}; }),
            "shot 1 is of gold, who is not in the take");
  EXPECT_THAT(refusal([](EditedShot& shot) { shot.from = 1, shot.to = 2; }), HasSubstr("outside the take"));
  EXPECT_THAT(refusal([](EditedShot& shot) { shot.to = shot.from; }), HasSubstr("must end after"));
  EXPECT_THAT(refusal([](EditedShot& shot) { shot.set_up.mount = {.place = {NAN, 0, 0}}; }), HasSubstr("finite"));
}

TEST_F(KillCam, IsTheSameInAnEnginesOwnAxes) {
  ASSERT_TRUE(stage.set_axes(Axes::unreal()));
  ASSERT_TRUE(take.begin_recording());
  world = BoxWorld();
  world.add({{-5000, -5000, -100}, {5000, 5000, 0}});
  stage.announce({"attack", red, {blue}, 0, 4, 0.6});
  for (int frame = 0; frame < 240; ++frame) {
    stage.advance(dt);
    stage.place(red, {.feet = {frame * 3.0, 0, 0}, .height = 175, .radius = 25});
    stage.place(blue, {.feet = {1000, 100, 0}, .yaw = 180, .height = 175, .radius = 25});
    take.record(stage);
  }
  const std::vector frames = watch(cut({}));
  for (const Shown& frame : frames) {
    ASSERT_EQ(frame.view.guard, Guard::idle);
    ASSERT_GT(frame.view.pose.position.z, 12);
  }
  EXPECT_GT(at(frames, 2).view.visible, 0.5);
  EXPECT_NEAR(replay.body(blue).value().feet.x, 1000, 0.1);
}

TEST(Mounts, ATripodInALiveGameStaysPutAndTurnsWithItsSubject) {
  const BoxWorld world{{{{-50, -1, -50}, {50, 0, 50}}}};
  Stage stage;
  Shot shot{.id = 1, .mount = Mount{.place = {0, 2, 8}}};
  shot.add(Subject{stage.add()});
  shot.add(Goal{Size{0.4}});
  Camera camera;
  for (int frame = 0; frame < 400; ++frame) {
    const Body body{.feet = {std::min(frame * dt, 4.0), 0, 0}};
    stage.advance(dt);
    stage.place(shot.subjects[0].actor, body);
    ASSERT_TRUE(camera.update(world, stage, shot, dt));
    ASSERT_EQ(camera.view().pose.position, shot.mount->place);
    const Projection picture(camera.view().pose, camera.view().lens);
    ASSERT_TRUE(picture.contains(head_of(body))) << frame;
    ASSERT_NEAR(size_in(picture, body), 0.4, 0.05) << frame;
  }
  shot.steer = Pose{};
  EXPECT_FALSE(camera.update(world, stage, shot, dt));
}

}  // namespace
}  // namespace auteur
