#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "record/playback.hpp"
#include "stage/take_player.hpp"
#include "support/box_world.hpp"
#include "support/tour.hpp"

namespace auteur {
namespace {

using testing::HasSubstr;

struct Played {
  explicit Played(std::string_view bytes) {
    const auto keep = [&](const RecordedUpdate& update) {
      views.push_back(update.view);
      heroes.push_back(update.stage.body(update.stage.find("hero").value_or(ActorId{})).value_or(Body{}));
    };
    const bool opened = play_back(bytes, keep, report, error);
    EXPECT_EQ(opened, error.empty());
  }

  PlaybackReport report;
  std::string error;
  std::vector<View> views;
  std::vector<Body> heroes;
};

class Recording : public testing::Test {
 protected:
  std::string record(int frames) {
    EXPECT_TRUE(tour.camera.start_recording());
    run(frames);
    tour.camera.stop_recording();
    return std::string(tour.camera.drain_recording());
  }
  void run(int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      ASSERT_TRUE(tour.step(world));
      poses.push_back(tour.camera.view().pose);
    }
  }

  BoxWorld world{tour_boxes};
  Tour tour{5};
  std::vector<Pose> poses;
};

TEST_F(Recording, EveryDirectorPlaysBackExactlyWithoutTheGame) {
  const Played played(record(720));
  ASSERT_EQ(played.error, "");
  EXPECT_FALSE(played.report.divergence);
  EXPECT_EQ(played.report.build, build_stamp());
  EXPECT_TRUE(std::ranges::equal(played.views, poses, {}, &View::pose));
  EXPECT_TRUE(std::ranges::any_of(played.views, [](const View& view) { return view.why.prompt != Prompt::none; }));
}

TEST_F(Recording, ACrowdThatComesAndGoesPlaysBackExactly) {
  Stage stage;
  Camera camera;
  LiveDirector live;
  std::array<ActorId, 30> actors;
  for (ActorId& actor : actors) actor = stage.add();
  ASSERT_TRUE(camera.start_recording());
  for (int frame = 0; frame < 90; ++frame) {
    ASSERT_TRUE(stage.advance(1.0 / 30));
    for (const ActorId actor : actors) {
      const double angle = actor.index + 0.02 * frame, radius = 1 + 0.15 * actor.index;
      ASSERT_TRUE((frame / 20 + actor.index) % 5 == 0
                      ? stage.withdraw(actor)
                      : stage.place(actor, {.feet = {radius * std::sin(angle), 0, radius * std::cos(angle)}}));
    }
    ASSERT_TRUE(camera.update(BoxWorld(), stage, live, 1.0 / 30));
    poses.push_back(camera.view().pose);
  }
  camera.stop_recording();
  const Played played(camera.drain_recording());
  EXPECT_FALSE(played.report.divergence);
  EXPECT_TRUE(std::ranges::equal(played.views, poses, {}, &View::pose));
}

// A short film with every field that version 3 added.
std::string record_a_blend_to_an_orthographic_dolly() {
  Stage stage;
  Camera camera;
  const ActorId hero = stage.add("hero"), other = stage.add("other");
  FollowDirector follow(hero);
  DollyDirector dolly(hero, {.lens = {.orthographic = true, .ortho_height = 6}});
  Switcher switcher;
  Convex capsule;
  EXPECT_TRUE(capsule.set(std::array{Vec3{-3, 3, -5}, Vec3{3, 3, -5}}, 0.5) &&
              dolly.set_convex_confines(stage, capsule) && dolly.look_at(stage, other) && switcher.add(follow) &&
              camera.set_budget(24) && camera.start_recording());
  for (int frame = 0; frame < 24; ++frame) {
    EXPECT_TRUE(frame != 3 || switcher.add(dolly, 1, 0.5, BlendCurve::ease_in_out));
    EXPECT_TRUE(stage.advance(0.04) &&
                stage.place(hero, {.feet = {0, 0, 0.04 * frame}, .kind = BodyKind::animal, .roll = 5, .length = 2}) &&
                stage.place(other, {.feet = {3, 0, 4}}) && camera.update(BoxWorld(), stage, switcher, 0.04));
  }
  return std::string(camera.drain_recording());
}

TEST_F(Recording, CurvesConvexConfinesAndOrthographicLensesPlayBackToo) {
  const Played played(record_a_blend_to_an_orthographic_dolly());
  ASSERT_EQ(played.views.size(), 24U) << played.error;
  EXPECT_FALSE(played.report.divergence);
  EXPECT_EQ(played.views.back().lens.ortho_height, 6);
  EXPECT_TRUE(played.views[3].notices.on_air);
}

// A short replay with every field that version 4 added. The hero turns a corner, which only the script foretells.
std::string record_a_replay(std::vector<Pose>& poses, bool recorded = true) {
  Take take;
  EXPECT_TRUE(take.add("hero", {{0, {}}, {0.5, {.feet = {0, 0, 2}}}, {0.9, {.feet = {2, 0, 2}, .head_yaw = 40}}}));
  TakePlayer player(take);
  player.foresee();
  Camera camera;
  EXPECT_TRUE(camera.set_budget(24) && (!recorded || camera.start_recording()));
  Shot shot{.why = {.prompt = Prompt::edit}};
  EXPECT_TRUE(shot.add(Subject{player.id(0)}) && shot.add(Goal{Size{0.4}}));
  for (int frame = 0; frame < 18; ++frame) {
    if (frame == 9) {
      ++shot.id;
      shot.why.prompt = Prompt::pin;
      shot.mount = Mount{Mount::Kind::glide, {4, 2, -3}, {1, 0, 0}, 0.5, 0.45, 0.9};
    }
    EXPECT_TRUE(player.play_to(0.05 * frame) && camera.update(BoxWorld(), player.stage(), shot, 0.05));
    poses.push_back(camera.view().pose);
  }
  return std::string(camera.drain_recording());
}

// A short film with every field that version 5 added.
std::string record_a_dissolve() {
  Stage stage;
  Camera camera;
  Shot shot{.transition = Transition::dissolve, .transition_time = 0.5, .focus = Vec3{0, 1, -5}};
  EXPECT_TRUE(shot.add(Subject{stage.add("hero")}) && stage.place(shot.subjects[0].actor, {}));
  EXPECT_TRUE(camera.set_budget(24) && camera.start_recording());
  for (int frame = 0; frame < 4; ++frame)
    EXPECT_TRUE(stage.advance(0.1) && camera.update(BoxWorld(), stage, shot, 0.1));
  return std::string(camera.drain_recording());
}

TEST_F(Recording, ADissolveAndAFocusPlayBack) {
  const Played played(record_a_dissolve());
  ASSERT_EQ(played.error, "");
  EXPECT_FALSE(played.report.divergence);
  EXPECT_EQ(played.views.back().transition, Transition::dissolve);
}

TEST_F(Recording, AReplayPlaysBackExactlyWithoutItsTake) {
  const Played played(record_a_replay(poses));
  ASSERT_EQ(played.error, "");
  EXPECT_FALSE(played.report.divergence);
  EXPECT_TRUE(std::ranges::equal(played.views, poses, {}, &View::pose));
  EXPECT_EQ(played.views.back().why.prompt, Prompt::pin);
  std::vector<Pose> unrecorded;
  record_a_replay(unrecorded, false);
  EXPECT_EQ(unrecorded, poses);
}

TEST_F(Recording, FromTheFirstUpdateItChangesNoView) {
  record(400);
  Tour unrecorded(5);
  for (const Pose& pose : poses) {
    ASSERT_TRUE(unrecorded.step(world));
    ASSERT_EQ(unrecorded.camera.view().pose, pose);
  }
}

TEST_F(Recording, ItMayBeginInTheMiddleOfAGameAndKeepsTheSettings) {
  ASSERT_TRUE(tour.camera.set_budget(40) && tour.camera.set_comfort({.max_shake = 0}));
  run(100);
  const Played played(record(200));
  ASSERT_EQ(played.views.size(), 200U);
  EXPECT_FALSE(played.report.divergence);
  EXPECT_EQ(played.views[0].cut, Cut::new_shot);
  EXPECT_LE(std::ranges::max(played.views, {}, &View::queries).queries, 40);
  EXPECT_EQ(tour.camera.comfort().max_shake, 0);
}

TEST_F(Recording, OtherAxesAShiftedOriginAndSeveralStepsAnUpdatePlayBackToo) {
  ASSERT_TRUE(tour.stage.set_axes(Axes::unity()) && tour.camera.start_recording());
  for (int frame = 0; frame < 200; ++frame) {
    ASSERT_TRUE(frame != 70 || (tour.stage.shift_origin({0.5, 0, -0.25}) && tour.camera.set_budget(64)));
    for (int step = 0; step < frame % 4; ++step) ASSERT_TRUE(tour.play(frame % 8 < 4 ? 0.001 : 0.02));
    ASSERT_TRUE(tour.film(world, 0.01));
  }
  const Played played(tour.camera.drain_recording());
  EXPECT_EQ(played.report.updates, 200U);
  EXPECT_FALSE(played.report.divergence);
  EXPECT_EQ(played.heroes.back().feet, tour.stage.body(*tour.stage.find("hero"))->feet);
}

TEST_F(Recording, DrainingInPiecesAndStartingAgainLoseNothing) {
  ASSERT_TRUE(tour.camera.start_recording());
  EXPECT_EQ(tour.camera.start_recording().code, Status::Code::failed);
  std::string file;
  for (int piece = 0; piece < 3; ++piece) {
    run(5);
    file += tour.camera.drain_recording();
  }
  run(5);
  tour.camera.stop_recording();
  run(5);
  const Played played(file + record(10));
  EXPECT_EQ(played.report.starts, 2U);
  EXPECT_EQ(played.report.updates, 30U);
  EXPECT_FALSE(played.report.divergence);
  EXPECT_EQ(tour.camera.drain_recording(), "");
}

TEST_F(Recording, TheFirstQueryThatDiffersIsReportedAndTheRestIsStillRead) {
  struct Spy final : World {
    explicit Spy(const World& real) : inner(real) {}
    [[nodiscard]] bool blocked(const Vec3& a, const Vec3& b, Mask mask) const override {
      return ++count, inner.blocked(a, b, mask);
    }
    [[nodiscard]] std::optional<Hit> raycast(const Vec3& a, const Vec3& b, double length, Mask mask) const override {
      return ++count, inner.raycast(a, b, length, mask);
    }
    [[nodiscard]] bool overlaps(const Vec3& centre, double radius, Mask mask) const override {
      if (!first) first = {count, centre};
      return ++count, inner.overlaps(centre, radius, mask);
    }
    const World& inner;
    mutable std::size_t count = 0;
    mutable std::optional<std::pair<std::size_t, Vec3>> first;
  } spy(world);
  ASSERT_TRUE(tour.camera.start_recording());
  run(20);
  std::string file(tour.camera.drain_recording());
  const std::size_t start = file.size();
  ASSERT_TRUE(tour.step(spy));
  run(9);
  file += tour.camera.drain_recording();

  // As another build might have asked it: off by one bit.
  const auto [index, centre] = spy.first.value();
  std::string asked;
  ByteWriter{asked, recording_version}(std::uint8_t{3}, centre);
  file.at(file.find(asked, start) + 1) ^= 1;
  const Played played(file);
  const Divergence divergence = played.report.divergence.value();
  EXPECT_EQ(divergence.update, 20U);
  EXPECT_EQ(divergence.query, index);
  EXPECT_EQ(divergence.asked.from, centre);
  EXPECT_NE(divergence.recorded.from.x, centre.x);
  EXPECT_EQ(played.views.size(), 30U);
}

TEST_F(Recording, AViewThatDiffersAloneIsReportedAsSuch) {
  std::string file = record(10);
  file.at(file.size() - sizeof(bool) - sizeof(int)) ^= 1;
  const Divergence divergence = Played(file).report.divergence.value();
  EXPECT_EQ(divergence.update, 9U);
  EXPECT_FALSE(divergence.query);
}

TEST_F(Recording, OneThatACrashCutShortKeepsItsWholeUpdates) {
  const std::string file = record(6);
  std::size_t most = 0;
  for (std::size_t size = 0; size < file.size(); size += size < 100 ? 1 : 997) {
    const Played played(file.substr(0, size));
    EXPECT_FALSE(played.report.divergence);
    EXPECT_TRUE(played.error.empty() || size < 100) << played.error;
    EXPECT_GE(played.report.updates, std::exchange(most, played.report.updates));
  }
  const Played played(file.substr(0, file.size() - 1));
  EXPECT_EQ(played.report.updates, 5U);
  EXPECT_GT(played.report.cut_off, 0U);
}

TEST_F(Recording, WhatCannotBePlayedSaysWhy) {
  const std::string file = record(3);
  const auto edited = [&](std::size_t at, std::size_t count, const std::string& with) {
    return Played(std::string(file).replace(at, count, with)).error;
  };
  EXPECT_THAT(Played("time,actor,x,y,z").error, HasSubstr("is not a recording"));
  EXPECT_THAT(edited(recording_name.size(), 0, "\r"), HasSubstr("binary mode"));
  EXPECT_THAT(edited(recording_magic.size(), 1, "\6"), HasSubstr("version 6 needs a newer Auteur"));
  EXPECT_THAT(edited(file.size(), 0, std::string("Z\0\0\0\0", 5)), HasSubstr("with 3 updates read"));
}

std::string stored_recording(const std::string& folder) {
  std::ostringstream bytes;
  bytes << std::ifstream(AUTEUR_SOURCE_DIR "/tests/stored/" + folder + "/recording.auteur", std::ios::binary).rdbuf();
  return bytes.str();
}

// The file was made by release 1.0.0, and must never be made again.
TEST(StoredRecording, OfVersion1OpensWhole) {
  const Played played(stored_recording("version-1"));
  ASSERT_EQ(played.error, "");
  EXPECT_EQ(played.report.version, 1U);
  EXPECT_THAT(played.report.build, testing::StartsWith("1.0.0, "));
  EXPECT_EQ(played.report.cut_off, 0U);
  ASSERT_EQ(played.views.size(), 36U);
  EXPECT_EQ(played.views[10].why.shot, "behind-attacker");
  const View& last = played.views.back();
  EXPECT_EQ(last.pose.position.x, -7.0265335529495525);
  EXPECT_EQ(last.pose.rotation.y, 0.16870547541943995);
  EXPECT_EQ(last.control_yaw, 100.32289969749053);
  EXPECT_EQ(last.focus_distance, 3.7556988632358226);
  EXPECT_EQ(last.queries, 14);
  EXPECT_FALSE(last.one_sided);
  EXPECT_DOUBLE_EQ(played.heroes.back().feet.x, -6.0125414539861444);
}

// The file must never be made again. Its last view was given a one-sided object, so that it has the field both ways.
TEST(StoredRecording, OfVersion2OpensWholeEvenBetweenOnesOfVersion1) {
  const Played played(stored_recording("version-2"));
  ASSERT_EQ(played.error, "");
  EXPECT_EQ(played.report.version, 2U);
  EXPECT_EQ(played.report.cut_off, 0U);
  ASSERT_EQ(played.views.size(), 36U);
  EXPECT_FALSE(played.views[34].one_sided);
  const View& last = played.views.back();
  EXPECT_EQ(last.pose.position.x, -0.61323460910910532);
  EXPECT_EQ(last.control_yaw, 80.002263297093421);
  EXPECT_EQ(last.queries, 14);
  EXPECT_EQ(last.one_sided, 0x100000007U);

  const Played joined(stored_recording("version-1") + stored_recording("version-2") + stored_recording("version-1"));
  ASSERT_EQ(joined.views.size(), 108U) << joined.error;
  EXPECT_EQ(joined.views[71].one_sided, last.one_sided);
  EXPECT_FALSE(joined.views.back().one_sided);
}

// The file must never be made again.
TEST(StoredRecording, OfVersion3OpensWholeEvenAfterOneOfVersion1) {
  const Played played(stored_recording("version-1") + stored_recording("version-3"));
  ASSERT_EQ(played.views.size(), 36U + 24U) << played.error;
  EXPECT_EQ(played.report.version, 3U);
  EXPECT_EQ(played.report.cut_off, 0U);
  EXPECT_TRUE(played.views[36 + 3].notices.on_air);
  EXPECT_TRUE(played.views[36 + 5].blend > 0 && played.views[36 + 5].blend < 1);
  EXPECT_TRUE(played.views.back().lens.orthographic);
  EXPECT_EQ(played.views.back().lens.ortho_height, 6);
  EXPECT_EQ(played.heroes.back().kind, BodyKind::animal);
  EXPECT_EQ(played.heroes.back().roll, 5);
  EXPECT_EQ(played.heroes.back().length, 2);
}

// The file must never be made again.
TEST(StoredRecording, OfVersion4OpensWholeEvenBeforeOneOfVersion3) {
  const Played played(stored_recording("version-4") + stored_recording("version-3"));
  ASSERT_EQ(played.views.size(), 18U + 24U) << played.error;
  EXPECT_EQ(played.report.cut_off, 0U);
  EXPECT_EQ(played.views[0].why.prompt, Prompt::edit);
  EXPECT_EQ(played.views[17].why.prompt, Prompt::pin);
  EXPECT_NEAR(played.heroes[17].feet.x, 1.75, 1e-9);
}

// The file must never be made again.
TEST(StoredRecording, OfVersion5OpensWholeEvenAfterOneOfVersion4) {
  const Played played(stored_recording("version-4") + stored_recording("version-5"));
  ASSERT_EQ(played.views.size(), 18U + 4U) << played.error;
  EXPECT_EQ(played.views[17].transition, Transition::cut);
  EXPECT_EQ(played.views[21].transition, Transition::dissolve);
  EXPECT_NEAR(played.views[21].transition_progress, 0.6, 1e-9);
}

}  // namespace
}  // namespace auteur
