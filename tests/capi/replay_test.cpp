#include <cmath>
#include <functional>
#include <utility>

#include "capi/game.hpp"

namespace auteur {
namespace {

using testing::HasSubstr;

// Ann walks up to Bob and kills him at 4 s. He is removed at 5 s, and the take ends at 6 s.
class CKillCam : public CGame {
 protected:
  CKillCam() {
    EXPECT_OK(auteur_take_create(nullptr, &take));
    EXPECT_OK(auteur_editor_create(&editor));
    EXPECT_OK(auteur_replay_create(nullptr, &director));
    auteur_event kill = usual(auteur_event_default);
    kill.action = "kill", kill.subject = ann, kill.targets[0] = bob, kill.target_count = 1;
    kill.start = 4, kill.end = 4.5, kill.importance = 1;
    EXPECT_OK(auteur_stage_announce(stage, &kill, nullptr));
    for (int frame = 1; frame <= 120; ++frame) {
      body.feet.z = std::min(frame * 0.1 - 6, 2.0);
      EXPECT_OK(auteur_stage_advance(stage, 0.05));
      EXPECT_OK(frame == 1 ? auteur_stage_teleport(stage, ann, &body) : auteur_stage_place(stage, ann, &body));
      if (frame == 100) {
        EXPECT_OK(auteur_stage_remove(stage, bob));
      }
      EXPECT_OK(auteur_take_record(take, stage));
    }
    request.slow_motion = 0.25, request.second_angle = 1, request.subject = bob;
  }
  ~CKillCam() override {
    auteur_take_destroy(take);
    auteur_editor_destroy(editor);
    auteur_edit_destroy(edit);
  }

  void cut() {
    EXPECT_OK(auteur_editor_begin(editor, take, &request, nullptr, 0, nullptr, 0));
    for (int turn = 0; turn < 1000 && get(auteur_editor_finished, editor) == 0; ++turn)
      EXPECT_OK(auteur_editor_advance(editor, world, 1000));
    EXPECT_EQ(get(auteur_editor_progress, editor), 1);
  }

  template <class Handle, class Value>
  static Value get(auteur_status (*getter)(const Handle*, Value*), const Handle* handle) {
    Value value{};
    EXPECT_OK(getter(handle, &value));
    return value;
  }

  auteur_take* take = nullptr;
  auteur_editor* editor = nullptr;
  auteur_edit* edit = nullptr;
  auteur_edit_request request = usual(auteur_edit_request_default);
};

TEST_F(CKillCam, AnEditIsKeptAsTextAndTakesNotes) {
  request = usual(auteur_edit_request_default);
  std::array<char, 200> error{};
  EXPECT_THAT(auteur_editor_note(editor, world, "1: lock", error.data(), error.size()).message, HasSubstr("no film"));
  cut();
  const char* text = nullptr;
  EXPECT_OK(auteur_edit_create(editor, &edit));
  EXPECT_OK(auteur_edit_write(edit, &text));
  const std::string kept = text;
  EXPECT_THAT(auteur_edit_read(edit, "version = 9", 11, "a.edit", error.data(), error.size()).message,
              HasSubstr("a.edit:1: version 9"));
  EXPECT_OK(auteur_edit_read(edit, kept.data(), kept.size(), nullptr, nullptr, 0));

  const auteur_pose pose{{0, 1.6, 8}, {0, 0, 0, 1}};
  EXPECT_OK(auteur_editor_add_camera_key(editor, "Door", 0, &pose, 50));
  EXPECT_EQ(auteur_editor_add_camera_key(editor, "Door", 0, &pose, 50).code, AUTEUR_BAD_VALUE);
  EXPECT_OK(auteur_editor_resume(editor, world, take, edit, nullptr, nullptr, 0, nullptr, 0));
  EXPECT_OK(auteur_editor_recut(editor, world, 0, 6, nullptr, 0));
  EXPECT_OK(auteur_editor_note(editor, world, "1: camera Door", error.data(), error.size()));
  EXPECT_OK(auteur_editor_note(editor, world, "1: lock", nullptr, 0));
  EXPECT_THAT(get(auteur_editor_remarks, editor), HasSubstr("Locked shot 1"));
  auteur_edit_destroy(edit);
  EXPECT_OK(auteur_edit_create(editor, &edit));
  auteur_edited_shot first = usual(auteur_edited_shot_default);
  EXPECT_OK(auteur_edit_shot(edit, 0, &first));
  EXPECT_STREQ(first.name, "Door");
  EXPECT_STRNE(first.lasting_name, "A");
  EXPECT_TRUE(first.locked);
}

TEST_F(CKillCam, ShowsARemovedVictimTwiceAndSlowlyAndCanBePlayedAgainOnTheSameCamera) {
  cut();
  for (int showing = 0; showing < 2; ++showing) {
    EXPECT_OK(auteur_replay_play(director, editor, nullptr, 0));
    int kills = 0, jumps = 0;
    double slowest = 1, before = 0;
    for (int frame = 0; frame < 2000 && get(auteur_replay_finished, director) == 0; ++frame) {
      EXPECT_OK(auteur_replay_advance(director, 0.05));
      EXPECT_OK(auteur_camera_update_replay(camera, world, director));
      const double moment = get(auteur_replay_moment, director);
      jumps += get(auteur_replay_jumped, director);
      slowest = std::min(slowest, get(auteur_replay_speed, director));
      if (std::exchange(before, moment) >= 4.1 || moment < 4.1) continue;
      ++kills;
      auteur_bool present = 0;
      auteur_view view = usual(auteur_view_default);
      EXPECT_OK(auteur_replay_body(director, bob, &present, &body));
      EXPECT_OK(auteur_camera_view(camera, &view));
      EXPECT_TRUE(present == 1 && body.feet.z == 3);
      EXPECT_GT(view.visible, 0.5);
    }
    EXPECT_EQ(kills, 2);
    EXPECT_GE(jumps, 1);
    EXPECT_LT(slowest, 0.3);
  }
}

TEST_F(CKillCam, AnEditOutlivesItsEditorAndPlaysFromACopyOfTheSpan) {
  cut();
  EXPECT_OK(auteur_edit_create(editor, &edit));
  auteur_editor_destroy(std::exchange(editor, nullptr));
  auteur_edited_shot shot = usual(auteur_edited_shot_default);
  double length = 0;
  int32_t count = 0;
  for (; auteur_edit_shot(edit, count, &shot).code == AUTEUR_OK; ++count) {
    length += shot.length;
    ASSERT_GT(shot.subject_count, 0U);
    EXPECT_THAT(std::string(shot.subjects[0]), testing::AnyOf("ann", "bob"));
    auteur_bool mounted = 0;
    auteur_mount mount = usual(auteur_mount_default);
    EXPECT_OK(auteur_edit_mount(edit, count, &mounted, &mount));
    EXPECT_EQ(mounted == 0, *shot.sentence != '\0');
  }
  EXPECT_EQ(count, get(auteur_edit_shot_count, edit));
  EXPECT_NEAR(length, get(auteur_edit_length, edit), 1e-9);
  EXPECT_OK(auteur_take_copy_span(take, take, 0, 6));
  EXPECT_THAT(auteur_take_record(take, stage), IsRefused(AUTEUR_FAILED, "not recording"));
  EXPECT_OK(auteur_replay_play_edit(director, take, edit, nullptr, 0));
  EXPECT_OK(auteur_replay_seek(director, length));
  EXPECT_EQ(get(auteur_replay_shot_index, director), count - 1);
}

TEST_F(CKillCam, ATakeIsSavedAsText) {
  const char* text = nullptr;
  EXPECT_OK(auteur_take_to_csv(take, &text));
  EXPECT_THAT(text, HasSubstr("\n4,ann,0,0,2,0,1.75,0.5,0\n"));
  EXPECT_OK(auteur_take_events_to_csv(take, &text));
  EXPECT_THAT(text, HasSubstr("\n4,4.5,kill,ann,bob,1,"));
  EXPECT_NEAR(get(auteur_take_end, take) - get(auteur_take_start, take), 5.95, 1e-9);
}

TEST_F(CKillCam, WhatMakesNoSenseIsRefused) {
  std::array<char, 200> error{};
  EXPECT_NE(auteur_replay_play(director, editor, nullptr, 0).code, AUTEUR_OK);
  EXPECT_NE(auteur_camera_update_replay(camera, world, director).code, AUTEUR_OK);
  request.from = {100, 1};
  EXPECT_EQ(auteur_editor_begin(editor, take, &request, nullptr, 0, error.data(), error.size()).code, AUTEUR_BAD_VALUE);
  EXPECT_THAT(error.data(), HasSubstr("take"));
  EXPECT_THAT(auteur_take_copy_span(take, take, 7, 8), IsRefused(AUTEUR_BAD_VALUE, "overlap"));
  request.from = {};
  cut();
  EXPECT_OK(auteur_replay_play(director, editor, nullptr, 0));
  EXPECT_THAT(auteur_replay_advance(director, NAN), IsRefused(AUTEUR_BAD_VALUE, "finite"));
  EXPECT_THAT(auteur_camera_update(camera, world, stage, director, 0, 0), IsRefused(AUTEUR_BAD_VALUE, "its own"));
  EXPECT_THAT(auteur_camera_update_replay(camera, world, follow), IsRefused(AUTEUR_BAD_VALUE, "kind"));
}

TEST_F(CKillCam, AWorldsCallbackCannotChangeTheEditorOrTheReplayThatIsAskingIt) {
  std::function<void()> meddle;
  auteur_world_def def = usual(auteur_world_def_default);
  def.user = &meddle;
  def.raycast = [](void* user, const auteur_vec3*, const auteur_vec3*, double, auteur_mask, auteur_hit*) {
    return (*static_cast<std::function<void()>*>(user))(), 0;
  };
  def.overlaps = [](void*, const auteur_vec3*, double, auteur_mask) { return 0; };
  auteur_world_destroy(world);
  EXPECT_OK(auteur_world_create(&def, &world));
  int refusals = 0;
  meddle = [&] {
    refusals += auteur_editor_advance(editor, world, 1000).code == AUTEUR_BUSY &&
                auteur_replay_play(director, editor, nullptr, 0).code == AUTEUR_BUSY;
  };
  cut();
  EXPECT_GT(std::exchange(refusals, 0), 0);
  meddle = [&] { refusals += auteur_replay_play(director, editor, nullptr, 0).code == AUTEUR_BUSY; };
  EXPECT_OK(auteur_replay_play(director, editor, nullptr, 0));
  EXPECT_OK(auteur_camera_update_replay(camera, world, director));
  EXPECT_GT(refusals, 0);
}

TEST_F(CGame, AShotOnATripodStaysThereUntilItIsFreed) {
  auteur_mount mount = usual(auteur_mount_default), kept = mount;
  auteur_bool found = 0;
  mount.place = {6, 2, 1};
  EXPECT_OK(auteur_shot_create(nullptr, &director));
  EXPECT_OK(auteur_shot_compose(director, stage, "FS on ann", nullptr, 0));
  EXPECT_OK(auteur_shot_set_mount(director, &mount));
  EXPECT_NEAR(film(director, 10).pose.position.x, 6, 1e-6);
  mount.kind = 3;
  EXPECT_THAT(auteur_shot_set_mount(director, &mount), IsRefused(AUTEUR_BAD_VALUE, "tripod"));
  EXPECT_OK(auteur_shot_get_mount(director, &found, &kept));
  EXPECT_TRUE(found == 1 && kept.place.x == 6 && kept.kind == AUTEUR_MOUNT_TRIPOD);
  EXPECT_OK(auteur_shot_set_mount(director, nullptr));
  EXPECT_OK(auteur_shot_get_mount(director, &found, &kept));
  EXPECT_EQ(found, 0);
}

}  // namespace
}  // namespace auteur
