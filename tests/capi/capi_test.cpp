#include <cmath>

#include "auteur/auteur.hpp"
#include "capi/game.hpp"
#include "support/collection_model.hpp"

namespace auteur {
namespace {

// The enums are passed by casting.
static_assert(AUTEUR_FAILED == static_cast<int>(Status::Code::failed) &&
              AUTEUR_STALE_ID == static_cast<int>(Status::Code::stale_id));
static_assert(AUTEUR_CUT_SAFETY == static_cast<int>(Cut::safety) &&
              AUTEUR_GUARD_UNSAFE == static_cast<int>(Guard::unsafe));
static_assert(AUTEUR_PROMPT_PIN == static_cast<int>(Prompt::pin) &&
              AUTEUR_MOUNT_TRACK == static_cast<int>(Mount::Kind::track) &&
              AUTEUR_MIN_EDITOR_BUDGET == Editor::min_budget &&
              AUTEUR_INK_FRAME == static_cast<int>(Sketch::Ink::frame));
static_assert(AUTEUR_FATE_JUMP_CUT == static_cast<int>(Reason::Fate::jump_cut) &&
              AUTEUR_SIDE_RIGHT == static_cast<int>(Side::right));
static_assert(AUTEUR_CURVE_EASE_IN_OUT == static_cast<int>(BlendCurve::ease_in_out) &&
              AUTEUR_OPENING_CONTINUATION == static_cast<int>(Opening::continuation) &&
              AUTEUR_SETTING_CHOICE == static_cast<int>(Setting::Type::choice));
static_assert(AUTEUR_TRANSITION_FADE_IN == static_cast<int>(Transition::fade_in) &&
              AUTEUR_ASKED_SHOT_FAILED == static_cast<int>(AskedShot::failed));
static_assert(AUTEUR_MIN_BUDGET == Camera::min_budget && AUTEUR_DEFAULT_BUDGET == Camera::default_budget);
static_assert(AUTEUR_MAX_SUBJECTS == Shot::max_subjects && AUTEUR_MAX_GOALS == Shot::max_goals &&
              AUTEUR_SOLID == solid);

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

TEST_F(CGame, ASentenceIsPlayedWithItsTransitionAndItsMove) {
  std::array<char, 200> error{};
  EXPECT_OK(auteur_sentence_create(nullptr, &director));
  EXPECT_THAT(auteur_sentence_play(director, stage, "MS on ann exits", 0, error.data(), error.size()),
              IsRefused(AUTEUR_BAD_VALUE, "not supported"));
  EXPECT_OK(auteur_sentence_play(director, stage, "fade in to MS on ann then dolly in to CU on ann", 3, nullptr, 0));
  const auteur_view first = film(director, 6), last = film(director, 55);
  EXPECT_EQ(first.transition, AUTEUR_TRANSITION_FADE_IN);
  EXPECT_NEAR(first.transition_progress, 0.25, 1e-9);
  EXPECT_NEAR(first.focus_distance / last.focus_distance, 0.5 / 0.32, 0.06);
  auteur_bool finished = 0;
  EXPECT_OK(auteur_sentence_finished(director, &finished));
  EXPECT_EQ(finished, 1);

  int32_t terms = 0;
  EXPECT_OK(auteur_sentence_review(director, stage, camera, &terms));
  auteur_term_score size = usual(auteur_term_score_default);
  EXPECT_OK(auteur_sentence_term_score(director, 1, &size));
  EXPECT_STREQ(size.term, "CU on ann");
  EXPECT_GT(size.score, 0.9);
  EXPECT_THAT(auteur_sentence_term_score(director, terms, &size), IsRefused(AUTEUR_BAD_VALUE, "no term"));
}

TEST(CTerms, AreListed) {
  auteur_term term = usual(auteur_term_default);
  EXPECT_OK(auteur_term_at(0, &term));
  EXPECT_STREQ(term.words, "ECU");
  int32_t count = 0;
  EXPECT_OK(auteur_term_count(&count));
  EXPECT_THAT(auteur_term_at(count, &term), IsRefused(AUTEUR_BAD_VALUE, "no term"));
}

TEST_F(CGame, TheLiveDirectorTakesANamedShot) {
  std::array<char, 200> error{};
  EXPECT_OK(auteur_live_create(nullptr, 0, &director));
  EXPECT_THAT(auteur_live_ask_for(director, stage, "cantd", bob, 0, 0, error.data(), error.size()),
              IsRefused(AUTEUR_BAD_VALUE, "did you mean \"canted\""));
  EXPECT_OK(auteur_live_ask_for(director, stage, "canted", bob, ann, 0, nullptr, 0));
  film(director);
  auteur_asked_shot state = AUTEUR_ASKED_SHOT_NONE;
  EXPECT_OK(auteur_live_asked_shot(director, &state));
  EXPECT_EQ(state, AUTEUR_ASKED_SHOT_ON_AIR);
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

TEST_F(CGame, AProgramBuiltForTheFirstReleaseGivesAndGetsItsLensAndShotAndNoByteMore) {
  constexpr std::size_t first_lens = 32, first_def = 144;
  auteur_lens lens{.orthographic = 1, .ortho_height = -77};
  auteur_shot_def def{.curve = 77, .look_at = 77};
  EXPECT_OK(auteur_lens_default(&lens, first_lens));
  EXPECT_OK(auteur_shot_def_default(&def, first_def));
  lens.fov_y = 40, def.roll = 5;
  EXPECT_OK(auteur_shot_create(nullptr, &director));
  EXPECT_OK(auteur_director_set_lens(director, &lens));
  EXPECT_OK(auteur_shot_set_def(director, &def));
  lens.fov_y = def.roll = 0;
  EXPECT_OK(auteur_shot_get_lens(director, &lens));
  EXPECT_OK(auteur_shot_get_def(director, &def));
  EXPECT_TRUE(lens.size == first_lens && lens.fov_y == 40 && lens.ortho_height == -77);
  EXPECT_TRUE(def.size == first_def && def.roll == 5 && def.curve == 77 && def.look_at == 77);
  lens.size = sizeof lens;
  EXPECT_OK(auteur_shot_get_lens(director, &lens));
  EXPECT_EQ(lens.orthographic, 0);
}

TEST_F(CGame, AProgramBuiltForTheFirstReleaseGivesItsBodyEventAndSubjectAndNoByteMore) {
  constexpr std::size_t first_body = 80, first_event = 192, first_subject = 24;
  auteur_body old{.kind = 77, .pitch = NAN};
  auteur_event event{.point = {NAN, 0, 0}, .has_point = 1};
  auteur_subject subject{.has_point = 1, .point = {NAN, 0, 0}};
  EXPECT_OK(auteur_body_default(&old, first_body));
  EXPECT_OK(auteur_event_default(&event, first_event));
  EXPECT_OK(auteur_subject_default(&subject, first_subject));
  event.subject = subject.actor = ann;
  auteur_bool present = 0;
  EXPECT_OK(auteur_stage_place(stage, ann, &old));
  EXPECT_OK(auteur_stage_body(stage, bob, &present, &old));
  EXPECT_OK(auteur_stage_announce(stage, &event, nullptr));
  EXPECT_OK(auteur_shot_create(nullptr, &director));
  EXPECT_OK(auteur_shot_add_subject(director, &subject));
  EXPECT_OK(auteur_shot_get_subject(director, 0, &subject));
  EXPECT_TRUE(old.feet.z == 3 && old.kind == 77 && subject.size == first_subject && subject.has_point == 1);
}

TEST_F(CGame, AVehicleIsTurnedAndItsAnchorMovesWithIt) {
  const auteur_quat half_turn{0, 1, 0, 0};
  const auteur_vec3 nose{0, 0, 5};
  auteur_vec3 place{};
  auteur_bool found = 0;
  body.kind = AUTEUR_BODY_VEHICLE, body.length = {.value = 4, .given = 1};
  EXPECT_OK(auteur_stage_place(stage, bob, &body));
  EXPECT_OK(auteur_stage_set_anchor(stage, bob, "nose", &nose));
  EXPECT_OK(auteur_body_turned(&body, &half_turn, nullptr, &body));
  EXPECT_OK(auteur_stage_teleport(stage, bob, &body));
  EXPECT_OK(auteur_stage_anchor(stage, bob, "nose", &found, &place));
  EXPECT_TRUE(found == 1 && body.kind == AUTEUR_BODY_VEHICLE);
  EXPECT_NEAR(place.z, 1, 1e-6);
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

TEST_F(CGame, APairHasItsOwnBlendAndTheViewGivesNoticeOfIt) {
  auteur_director* other = nullptr;
  EXPECT_OK(auteur_follow_create(bob, nullptr, &other));
  EXPECT_OK(auteur_switcher_create(&director));
  EXPECT_OK(auteur_switcher_add(director, follow, 1, 0));
  EXPECT_OK(auteur_switcher_add(director, other, 0, 0));
  EXPECT_THAT(auteur_switcher_set_curve(director, other, 9), IsRefused(AUTEUR_BAD_VALUE, "curve"));
  EXPECT_OK(auteur_switcher_set_pair_blend(director, follow, other, 1, AUTEUR_CURVE_LINEAR));
  EXPECT_EQ(film(director).notices.cut, 1);
  EXPECT_OK(auteur_switcher_set_priority(director, other, 2));
  const auteur_notices notices = film(director).notices;
  EXPECT_TRUE(notices.on_air == 1 && notices.cut == 0);
  const auteur_director *came = nullptr, *went = nullptr;
  EXPECT_OK(auteur_switcher_came_on_air(director, &came));
  EXPECT_OK(auteur_switcher_went_off_air(director, &went));
  EXPECT_TRUE(came == other && went == follow);
  EXPECT_NEAR(film(director, 9).blend, 0.5, 0.06);
  EXPECT_OK(auteur_switcher_remove_pair_blend(director, follow, other));
  EXPECT_THAT(auteur_switcher_remove_pair_blend(director, follow, other), IsRefused(AUTEUR_BAD_VALUE, "pair"));
  auteur_director_destroy(other);
}

TEST_F(CGame, ADollyIsOrthographicConfinedHeldToAPlaneAndLooksElsewhere) {
  EXPECT_OK(auteur_dolly_create(ann, nullptr, &director));
  auteur_lens lens = usual(auteur_lens_default);
  lens.orthographic = 1, lens.ortho_height = 6;
  EXPECT_OK(auteur_director_set_lens(director, &lens));
  const auteur_vec3 centre{4, 3, -4};
  auteur_convex ball = usual(auteur_convex_default);
  ball.points = &centre, ball.point_count = 1, ball.radius = 1, ball.offset.x = 5;
  EXPECT_OK(auteur_dolly_set_convex_confines(director, stage, &ball));
  EXPECT_OK(auteur_dolly_look_at(director, stage, bob));
  const auteur_view view = film(director, 40);
  EXPECT_TRUE(view.orthographic == 1 && view.ortho_height == 6);
  auteur_vec3 nearest{};
  EXPECT_OK(auteur_convex_nearest(&ball, &view.pose.position, &nearest));
  EXPECT_NEAR(nearest.x, view.pose.position.x, 0.01);
  EXPECT_NEAR(nearest.x, 9, 1);
  auteur_shot_def def = usual(auteur_shot_def_default);
  EXPECT_OK(auteur_shot_get_def(director, &def));
  EXPECT_EQ(def.look_at, 1);

  const auteur_vec3 point{0, 0, -7}, normal{0, 0, 1};
  EXPECT_OK(auteur_dolly_set_convex_confines(director, stage, nullptr));
  EXPECT_OK(auteur_dolly_hold_to_plane(director, stage, &point, &normal));
  EXPECT_NEAR(film(director, 100).pose.position.z, -7, 0.01);
}

TEST_F(CGame, TheStageListsItsActorsAndEventsAndRemembersTheirMotion) {
  auteur_event event = usual(auteur_event_default), read = event;
  event.action = "say", event.subject = bob, event.targets[event.target_count++] = ann,
  event.kind = AUTEUR_ACTION_MENTAL;
  auteur_event_id id = 0, first = 0;
  auteur_bool found = 0;
  EXPECT_OK(auteur_stage_announce(stage, &event, &id));
  EXPECT_OK(auteur_stage_next_event(stage, 0, &first));
  EXPECT_OK(auteur_stage_event(stage, first, &found, &read));
  EXPECT_TRUE(first == id && found == 1 && read.targets[0] == ann && read.kind == event.kind && read.scenery == 0);
  EXPECT_STREQ(read.action, "say");

  auteur_actor_id next = 0;
  EXPECT_OK(auteur_stage_next_actor(stage, ann, &next));
  EXPECT_EQ(next, bob);
  EXPECT_OK(auteur_stage_advance(stage, 0.1));
  body.feet.z += 0.2;
  EXPECT_OK(auteur_stage_place(stage, bob, &body));
  auteur_actor_history history = usual(auteur_actor_history_default);
  EXPECT_OK(auteur_stage_history(stage, bob, &found, &history));
  EXPECT_NEAR(history.velocity.z, 2, 1e-9);
  EXPECT_OK(auteur_stage_body_at(stage, bob, 0.05, &found, &body));
  EXPECT_NEAR(body.feet.z, 3.1, 1e-9);
}

TEST_F(CGame, AMeshWorldStopsTheCameraAndItsInstancesMove) {
  EXPECT_THAT(auteur_mesh_world_set_level(world, nullptr, 0), IsRefused(AUTEUR_BAD_VALUE, "not a mesh world"));
  const std::array<auteur_vec3, 3> corners{{{-50, -1, -2}, {50, -1, -2}, {0, 90, -2}}};
  const std::array<uint32_t, 3> indices{0, 1, 2};
  auteur_mesh wall = usual(auteur_mesh_default);
  wall.vertices = corners.data(), wall.indices = indices.data(), wall.vertex_count = wall.index_count = 3;
  wall.object = 7;
  auteur_world_destroy(world);
  EXPECT_OK(auteur_mesh_world_create(&world));
  EXPECT_OK(auteur_mesh_world_set_level(world, &wall, 1));
  EXPECT_GT(film(follow, 20).pose.position.z, -2);

  const auteur_pose moved{{0, 0, 5}, {0, 0, 0, 1}};
  const auteur_vec3 origin{}, ahead{0, 0, 1};
  auteur_instance_id door = 0;
  auteur_bool found = 0;
  auteur_hit hit{};
  EXPECT_OK(auteur_mesh_world_add_instance(world, &wall, &moved, &door));
  EXPECT_OK(auteur_world_raycast(world, &origin, &ahead, INFINITY, AUTEUR_SOLID, &found, &hit));
  EXPECT_TRUE(found == 1 && hit.object == 7 && std::abs(hit.distance - 3) < 1e-5);
  EXPECT_OK(auteur_mesh_world_remove_instance(world, door));
  EXPECT_THAT(auteur_mesh_world_move_instance(world, door, &moved), IsRefused(AUTEUR_STALE_ID, ""));
}

TEST(CInterface, FieldsOfViewAreConverted) {
  double fov = 0;
  EXPECT_OK(auteur_lens_fov_of(12, 24, &fov));
  EXPECT_NEAR(fov, 90, 1e-9);
  EXPECT_OK(auteur_lens_horizontal_fov(fov, std::sqrt(3.0), &fov));
  EXPECT_NEAR(fov, 120, 1e-9);
  EXPECT_OK(auteur_lens_vertical_fov(fov, std::sqrt(3.0), &fov));
  EXPECT_NEAR(fov, 90, 1e-9);
  EXPECT_THAT(auteur_lens_vertical_fov(180, 1, &fov), IsRefused(AUTEUR_BAD_VALUE, "180"));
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
