#include <gmock/gmock.h>

#include <cstring>

#include "auteur/auteur.h"
#include "auteur/auteur.hpp"
#include "support/collection_model.hpp"

namespace auteur {
namespace {

MATCHER(IsOk, "") {
  *result_listener << arg.message;
  return arg.code == AUTEUR_OK;
}
MATCHER_P2(IsRefused, code, words, "") {
  *result_listener << arg.code << ": " << arg.message;
  return arg.code == code && std::strstr(arg.message, words) != nullptr;
}
#define EXPECT_OK(call) EXPECT_THAT(call, IsOk())

// The enums are passed by casting.
static_assert(AUTEUR_FAILED == static_cast<int>(Status::Code::failed) &&
              AUTEUR_STALE_ID == static_cast<int>(Status::Code::stale_id));
static_assert(AUTEUR_CUT_SAFETY == static_cast<int>(Cut::safety) &&
              AUTEUR_GUARD_UNSAFE == static_cast<int>(Guard::unsafe));
static_assert(AUTEUR_PROMPT_EXIT == static_cast<int>(Prompt::exit) &&
              AUTEUR_INK_FRAME == static_cast<int>(Sketch::Ink::frame));
static_assert(AUTEUR_FATE_JUMP_CUT == static_cast<int>(Reason::Fate::jump_cut) &&
              AUTEUR_SIDE_RIGHT == static_cast<int>(Side::right));
static_assert(AUTEUR_MAX_SUBJECTS == Shot::max_subjects && AUTEUR_MAX_GOALS == Shot::max_goals &&
              AUTEUR_SOLID == solid);

template <class T>
T usual(auteur_status (*fill)(T*, size_t)) {
  T value;
  EXPECT_OK(fill(&value, sizeof value));
  return value;
}

template <class Result, class... Arguments>
void expect_nulls_refused(const char* name, Result (*function)(Arguments...)) {
  if constexpr (std::is_same_v<Result, auteur_status>) {
    EXPECT_THAT(function(Arguments{}...), IsRefused(AUTEUR_BAD_VALUE, "null")) << name;
  } else {
    function(Arguments{}...);
  }
}

TEST(CInterface, EveryFunctionRefusesNullPointers) {
#define AUTEUR_FUNCTION(name) expect_nulls_refused(#name, name);
#include "c_functions.inc"
}

TEST(CInterface, TheHeaderAndTheLibraryAgreeOnTheVersion) {
  EXPECT_EQ(auteur_version(), std::to_string(AUTEUR_VERSION_MAJOR) + "." + std::to_string(AUTEUR_VERSION_MINOR) + "." +
                                  std::to_string(AUTEUR_VERSION_PATCH));
}

class CGame : public testing::Test {
 protected:
  CGame() {
    const auteur_world_def empty = usual(auteur_world_def_default);
    EXPECT_OK(auteur_world_create(&empty, &world));
    EXPECT_OK(auteur_stage_create(&stage));
    EXPECT_OK(auteur_camera_create(0, &camera));
    EXPECT_OK(auteur_stage_add(stage, "ann", &ann));
    EXPECT_OK(auteur_stage_add(stage, "bob", &bob));
    EXPECT_OK(auteur_stage_place(stage, ann, &body));
    body.feet.z = 3;
    EXPECT_OK(auteur_stage_place(stage, bob, &body));
    EXPECT_OK(auteur_follow_create(ann, nullptr, &follow));
  }
  ~CGame() override {
    for (auteur_director* each : {follow, director}) auteur_director_destroy(each);
    auteur_camera_destroy(camera);
    auteur_stage_destroy(stage);
    auteur_world_destroy(world);
  }

  auteur_view film(auteur_director* by, int frames = 1) {
    for (int frame = 0; frame < frames; ++frame) {
      EXPECT_OK(auteur_stage_advance(stage, 0.05));
      EXPECT_OK(auteur_camera_update(camera, world, stage, by, 0.05, 0.05));
    }
    auteur_view view = usual(auteur_view_default);
    EXPECT_OK(auteur_camera_view(camera, &view));
    return view;
  }

  auteur_world* world = nullptr;
  auteur_stage* stage = nullptr;
  auteur_camera* camera = nullptr;
  auteur_director *follow = nullptr, *director = nullptr;
  auteur_actor_id ann = 0, bob = 0;
  auteur_body body = usual(auteur_body_default);
};

TEST_F(CGame, AWrongSizeKindIdOrNumberIsRefusedAndChangesNothing) {
  EXPECT_THAT(auteur_body_default(&body, sizeof body - 8), IsRefused(AUTEUR_BAD_VALUE, "sizeof"));
  EXPECT_THAT(auteur_assist_cut(follow), IsRefused(AUTEUR_BAD_VALUE, "kind"));
  EXPECT_THAT(auteur_stage_place(stage, 0, &body), IsRefused(AUTEUR_STALE_ID, "removed"));
  body.yaw = NAN;
  EXPECT_THAT(auteur_stage_place(stage, ann, &body), IsRefused(AUTEUR_BAD_VALUE, "yaw"));
  body.yaw = 0, body.size = 0;
  EXPECT_THAT(auteur_stage_place(stage, ann, &body), IsRefused(AUTEUR_BAD_VALUE, "default function"));

  int32_t present = 0;
  body.size = sizeof body;
  EXPECT_OK(auteur_stage_body(stage, ann, &present, &body));
  EXPECT_TRUE(present == 1 && body.feet.z == 0);
  EXPECT_OK(auteur_stage_remove(stage, ann));
  EXPECT_THAT(auteur_stage_body(stage, ann, &present, &body), IsRefused(AUTEUR_STALE_ID, "removed"));
  EXPECT_THAT(auteur_camera_update(camera, world, stage, follow, 0, 0), IsRefused(AUTEUR_STALE_ID, "subject"));
}

TEST_F(CGame, AProgramBuiltForTheFirstReleaseGetsItsViewAndNoByteMore) {
  constexpr std::size_t first_size = 312;
  const auteur_view whole = film(follow);
  EXPECT_EQ(whole.has_one_sided, 0);
  auteur_view old{.one_sided = 77, .has_one_sided = 77};
  EXPECT_OK(auteur_view_default(&old, first_size));
  EXPECT_OK(auteur_camera_view(camera, &old));
  EXPECT_EQ(old.size, first_size);
  EXPECT_EQ(old.pose.position.z, whole.pose.position.z);
  EXPECT_EQ(old.scores[0], whole.scores[0]);
  EXPECT_TRUE(old.one_sided == 77 && old.has_one_sided == 77);
  old.size += 8;
  EXPECT_THAT(auteur_camera_view(camera, &old), IsRefused(AUTEUR_BAD_VALUE, "size"));
}

TEST_F(CGame, TheViewNamesASheetThatStopsRaysFromOneSide) {
  auteur_world_def sheet = usual(auteur_world_def_default);
  sheet.raycast = [](void*, const auteur_vec3* from, const auteur_vec3* direction, double length, uint32_t,
                     auteur_hit* hit) -> int32_t {
    if (from->z >= -2 || from->z + direction->z * length <= -2) return 0;
    *hit = {(-2 - from->z) / direction->z, {0, 0, -1}, 42};
    return 1;
  };
  sheet.overlaps = [](void*, const auteur_vec3*, double, uint32_t) -> int32_t { return 0; };
  auteur_world_destroy(world);
  EXPECT_OK(auteur_world_create(&sheet, &world));
  EXPECT_OK(auteur_orbit_create(ann, nullptr, &director));
  const auteur_view view = film(director, 20);
  EXPECT_EQ(view.has_one_sided, 1);
  EXPECT_EQ(view.one_sided, 42U);
}

TEST_F(CGame, AnOrbitIsSetAndReadBack) {
  EXPECT_OK(auteur_orbit_create(ann, nullptr, &director));
  EXPECT_OK(auteur_orbit_set_yaw(director, stage, 90));
  EXPECT_OK(auteur_orbit_set_pitch(director, -60));
  EXPECT_OK(auteur_orbit_set_distance(director, stage, 6));
  EXPECT_THAT(auteur_orbit_set_pitch(director, NAN), IsRefused(AUTEUR_BAD_VALUE, "pitch"));
  EXPECT_NEAR(film(director).pose.position.x, -3, 1e-6);
  double yaw = 0;
  double pitch = 0;
  double distance = 0;
  EXPECT_OK(auteur_orbit_yaw(director, stage, &yaw));
  EXPECT_OK(auteur_orbit_pitch(director, &pitch));
  EXPECT_OK(auteur_orbit_distance(director, stage, &distance));
  EXPECT_THAT((std::array{yaw, pitch, distance}), testing::Pointwise(testing::DoubleNear(1e-9), {90.0, -60.0, 6.0}));
  EXPECT_THAT(auteur_orbit_pitch(follow, &pitch), IsRefused(AUTEUR_BAD_VALUE, "kind"));
}

TEST_F(CGame, ARefusedTextIsExplainedInTheCallersBufferWithoutSplittingALetter) {
  auteur_style* style = nullptr;
  EXPECT_OK(auteur_style_create(&style));
  const std::string text = "lens.fov_y = 40\nlens.fov = 3";
  std::array<char, 100> error{};
  EXPECT_THAT(auteur_style_read(style, text.data(), text.size(), "aé.toml", error.data(), error.size()),
              IsRefused(AUTEUR_BAD_VALUE, "aé.toml:2: unknown key"));
  EXPECT_STREQ(auteur_style_read(style, text.data(), text.size(), "aé.toml", error.data(), 3).message, "a");
  EXPECT_THAT(auteur_style_read(style, text.data(), text.size(), nullptr, nullptr, 0),
              IsRefused(AUTEUR_BAD_VALUE, "style"));
  EXPECT_OK(auteur_style_read(style, text.data(), text.find('\n'), nullptr, error.data(), error.size()));
  auteur_lens lens = usual(auteur_lens_default);
  EXPECT_OK(auteur_style_lens(style, &lens));
  EXPECT_EQ(lens.fov_y, 40);
  auteur_style_destroy(style);
}

TEST_F(CGame, AShotIsCheckedAsItIsBuiltAndReadsBack) {
  EXPECT_OK(auteur_shot_create(nullptr, &director));
  auteur_goal goal = usual(auteur_goal_default);
  goal.kind = AUTEUR_GOAL_VANTAGE;
  goal.bearing = {.value = 90, .given = 1};
  EXPECT_THAT(auteur_shot_add_goal(director, &goal), IsRefused(AUTEUR_BAD_VALUE, "subject"));
  auteur_subject subject = usual(auteur_subject_default);
  subject.actor = ann;
  EXPECT_OK(auteur_shot_add_subject(director, &subject));
  EXPECT_OK(auteur_shot_add_goal(director, &goal));
  auteur_shot_def def = usual(auteur_shot_def_default);
  def.id = 9, def.side = 3;
  EXPECT_THAT(auteur_shot_set_def(director, &def), IsRefused(AUTEUR_BAD_VALUE, "side"));
  def.side = AUTEUR_SIDE_EITHER;
  EXPECT_OK(auteur_shot_set_def(director, &def));

  const auteur_view view = film(director);
  EXPECT_EQ(view.shot, 9U);
  EXPECT_GT(view.pose.position.x, 10 * std::abs(view.pose.position.z));
  auteur_goal read = usual(auteur_goal_default);
  EXPECT_OK(auteur_shot_get_goal(director, 0, &read));
  EXPECT_TRUE(read.kind == goal.kind && read.bearing.value == 90 && read.elevation.given == 0);
  EXPECT_THAT(auteur_shot_get_goal(director, 1, &read), IsRefused(AUTEUR_BAD_VALUE, "index"));
}

TEST_F(CGame, ASentenceIsComposedAndAuditioned) {
  EXPECT_OK(auteur_shot_create(nullptr, &director));
  std::array<char, 200> error{};
  EXPECT_THAT(auteur_shot_compose(director, stage, "CU on dan", error.data(), error.size()),
              IsRefused(AUTEUR_BAD_VALUE, "dan"));
  EXPECT_OK(auteur_shot_compose(director, stage, "MS on bob front", error.data(), error.size()));
  int32_t subjects = 0, goals = 0, exists = 0;
  EXPECT_THAT(auteur_shot_get_counts(follow, &subjects, &goals), IsRefused(AUTEUR_FAILED, "yet"));
  film(follow);
  EXPECT_OK(auteur_shot_get_counts(follow, &subjects, &goals));
  EXPECT_EQ(goals, 4);
  EXPECT_OK(auteur_camera_audition(camera, director));
  film(follow, 20);
  auteur_audition audition = usual(auteur_audition_default);
  EXPECT_OK(auteur_camera_audition_result(camera, &exists, &audition));
  EXPECT_TRUE(exists == 1 && audition.found == 1 && audition.pose.position.z > 3.5);
}

TEST_F(CGame, DirectorsOutliveTheirHandlesWhileHeldAndNeverHoldThemselves) {
  auteur_director *hints = nullptr, *outer = nullptr;
  EXPECT_OK(auteur_hints_create(follow, nullptr, &hints));
  EXPECT_OK(auteur_switcher_create(&director));
  EXPECT_OK(auteur_switcher_add(director, hints, 0, 1));
  EXPECT_OK(auteur_hints_create(director, nullptr, &outer));
  EXPECT_THAT(auteur_switcher_add(director, outer, 1, 1), IsRefused(AUTEUR_BAD_VALUE, "itself"));
  for (auteur_director* each : {std::exchange(follow, nullptr), hints, std::exchange(director, outer)})
    auteur_director_destroy(each);
  EXPECT_OK(auteur_director_set_aspect(outer, 0.5));
  const auteur_view view = film(outer);
  EXPECT_EQ(view.aspect, 0.5);
  EXPECT_EQ(view.visible, 1);
}

TEST_F(CGame, TheReasonForALiveShotOutlivesItsDirector) {
  auteur_event event = usual(auteur_event_default);
  event.action = "say", event.subject = bob, event.targets[event.target_count++] = ann;
  auteur_event_id id = 0;
  EXPECT_OK(auteur_stage_announce(stage, &event, &id));
  EXPECT_OK(auteur_live_create(nullptr, 0, &director));
  film(director, 5);
  auteur_director_destroy(std::exchange(director, nullptr));
  auteur_reason reason = usual(auteur_reason_default);
  EXPECT_OK(auteur_camera_reason(camera, &reason));
  EXPECT_TRUE(reason.event == id && reason.subject == bob && reason.prompt == AUTEUR_PROMPT_OPENING);
  EXPECT_STRNE(reason.shot, "");
}

TEST_F(CGame, AnAdaptiveDirectorsHistoryGoesOutAndComesBack) {
  auteur_model* model = nullptr;
  EXPECT_OK(auteur_model_create(&model));
  EXPECT_OK(auteur_model_read(model, collection_text.data(), collection_text.size(), nullptr, nullptr, 0));
  auteur_director* first = nullptr;
  EXPECT_OK(auteur_adaptive_create(follow, model, &first));
  EXPECT_OK(auteur_adaptive_create(follow, model, &director));
  auteur_model_destroy(model);
  EXPECT_OK(auteur_adaptive_enter(first, stage, "collection"));
  EXPECT_OK(auteur_adaptive_count(first, "jumps", 10));
  EXPECT_OK(auteur_stage_advance(stage, 60));
  EXPECT_OK(auteur_adaptive_enter(first, stage, ""));
  const char *bytes = nullptr, *behaviour = nullptr;
  size_t length = 0;
  EXPECT_OK(auteur_adaptive_save(first, &bytes, &length));
  EXPECT_OK(auteur_adaptive_restore(director, bytes, length, nullptr, 0));
  EXPECT_OK(auteur_adaptive_enter(director, stage, "collection"));
  EXPECT_OK(auteur_adaptive_behaviour(director, &behaviour));
  EXPECT_STREQ(behaviour, "fast");
  auteur_director_destroy(first);
}

TEST_F(CGame, AWorldNeedsRaysAndSpheresAndRaysAnswerForBlocked) {
  // A wall at z = -2.
  auteur_world_def def = usual(auteur_world_def_default);
  def.raycast = [](void*, const auteur_vec3* from, const auteur_vec3* along, double length, uint32_t, auteur_hit* hit) {
    *hit = {(-2 - from->z) / along->z, {0, 0, 1}, 77};
    return static_cast<int32_t>(hit->distance >= 0 && hit->distance <= length);
  };
  EXPECT_THAT(auteur_world_create(&def, &world), IsRefused(AUTEUR_BAD_VALUE, "overlaps"));
  def.overlaps = [](void*, const auteur_vec3* centre, double radius, uint32_t) {
    return static_cast<int32_t>(std::abs(centre->z + 2) <= radius);
  };
  auteur_world_destroy(world);
  EXPECT_OK(auteur_world_create(&def, &world));
  EXPECT_GT(film(follow, 20).pose.position.z, -1.88);

  int lines = 0;
  EXPECT_OK(auteur_camera_sketch(
      camera, [](void* user, const auteur_vec3*, const auteur_vec3*, int32_t) { ++*static_cast<int*>(user); }, &lines));
  EXPECT_GT(lines, 8);
}

TEST_F(CGame, ThePresetsAreThoseOfTheEngines) {
  auteur_axes axes = usual(auteur_axes_default);
  EXPECT_OK(auteur_axes_preset(AUTEUR_AXES_UNREAL, &axes));
  EXPECT_TRUE(axes.left_handed == 1 && axes.units_per_metre == 100 && axes.up.z == 1 && axes.camera_forward.x == 1);
  EXPECT_OK(auteur_axes_preset(AUTEUR_AXES_GODOT, &axes));
  EXPECT_TRUE(axes.left_handed == 0 && axes.forward.z == -1);
}

}  // namespace
}  // namespace auteur
