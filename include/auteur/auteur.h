/* The whole runtime, in C99. Link auteur::c. Each name has a C++ twin, whose header gives its units and ranges.
 *
 * - Every call that can fail returns a status, and has then changed nothing. A null pointer, a stale id, a director
 *   of the wrong kind and any number are all refused that way. A pointer may be null only where it says so.
 * - A struct that begins with `size` may grow in a later release. Start it with its default function, as in
 *   `auteur_body_default(&body, sizeof body)`. One that a call fills in needs only its `size`.
 * - Handles may be destroyed in any order, and null may be destroyed. A destroyed handle must not be used.
 * - A handle that a call takes as const may be shared between threads. Any other needs one thread at a time.
 * - A callback must return normally, and must not change or destroy what the call that made it is using.
 * - Text is UTF-8. An int32_t that is a flag is 0 or 1. */
#ifndef AUTEUR_H
#define AUTEUR_H
/* NOLINTBEGIN(modernize-*) */

#include <stddef.h>
#include <stdint.h>

#define AUTEUR_VERSION_MAJOR 1
#define AUTEUR_VERSION_MINOR 0
#define AUTEUR_VERSION_PATCH 0

#if defined(AUTEUR_EXPORTS) && defined(_WIN32)
#define AUTEUR_API __declspec(dllexport)
#elif defined(AUTEUR_EXPORTS)
#define AUTEUR_API __attribute__((visibility("default")))
#else
#define AUTEUR_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Statuses ---- */

enum { AUTEUR_OK, AUTEUR_BAD_VALUE, AUTEUR_STALE_ID, AUTEUR_FAILED };

/* The message is never null, and is in static storage. A call that reads text also takes `error`, a buffer of
 * `capacity` bytes that may be null: if the text is refused, the message is in there, with the line and the cause. */
typedef struct auteur_status {
  int32_t code;
  const char* message;
} auteur_status;

/* Of the library that is loaded, such as "1.0.0". */
AUTEUR_API const char* auteur_version(void);

/* ---- Plain values, which never grow ---- */

typedef struct auteur_vec3 {
  double x, y, z;
} auteur_vec3;

typedef struct auteur_quat {
  double x, y, z, w;
} auteur_quat;

typedef struct auteur_pose {
  auteur_vec3 position;
  auteur_quat rotation;
} auteur_pose;

typedef struct auteur_box {
  auteur_vec3 min, max;
} auteur_box;

/* A number that may be left out. */
typedef struct auteur_optional {
  double value;
  int32_t given, unused;
} auteur_optional;

/* 0 names nothing. */
typedef uint64_t auteur_actor_id, auteur_event_id, auteur_hint_id;

enum { AUTEUR_MAX_SUBJECTS = 8, AUTEUR_MAX_GOALS = 32, AUTEUR_MAX_TARGETS = 7 };

/* ---- World: the level, as the host's physics sees it ---- */

typedef struct auteur_world auteur_world;

enum { AUTEUR_BLOCKS_VIEW = 1, AUTEUR_BLOCKS_CAMERA = 2, AUTEUR_SOLID = 3 };

typedef struct auteur_hit {
  double distance;
  auteur_vec3 normal;
  uint64_t object;
} auteur_hit;

/* Each callback returns non-zero if it meets a surface that shares a bit with `mask`. Surfaces are two-sided.
 * Without `blocked`, `raycast` answers for it. With none of the three, the world is empty. */
typedef struct auteur_world_def {
  uint32_t size;
  void* user;
  int32_t (*blocked)(void* user, const auteur_vec3* from, const auteur_vec3* to, uint32_t mask);
  int32_t (*raycast)(void* user, const auteur_vec3* from, const auteur_vec3* direction, double length, uint32_t mask,
                     auteur_hit* hit);
  int32_t (*overlaps)(void* user, const auteur_vec3* centre, double radius, uint32_t mask);
} auteur_world_def;

AUTEUR_API auteur_status auteur_world_def_default(auteur_world_def* def, size_t size);
AUTEUR_API auteur_status auteur_world_create(const auteur_world_def* def, auteur_world** world);
AUTEUR_API void auteur_world_destroy(auteur_world* world);

/* ---- Stage: who is where, and what they do ---- */

typedef struct auteur_stage auteur_stage;

enum { AUTEUR_AXES_GLTF, AUTEUR_AXES_UNITY, AUTEUR_AXES_UNREAL, AUTEUR_AXES_GODOT, AUTEUR_AXES_BLENDER };

typedef struct auteur_axes {
  uint32_t size;
  int32_t left_handed;
  auteur_vec3 up, forward;
  double units_per_metre;
  auteur_vec3 camera_forward, camera_up;
} auteur_axes;

typedef struct auteur_body {
  uint32_t size;
  int32_t has_head;
  auteur_vec3 feet;
  double yaw, height, radius;
  auteur_vec3 head;
} auteur_body;

/* What is left to the style comes from the action's word. */
enum { AUTEUR_SCENERY_OF_STYLE, AUTEUR_SCENERY_DIALOGUE, AUTEUR_SCENERY_ACTION, AUTEUR_SCENERY_BOTH };
enum { AUTEUR_ACTION_OF_STYLE, AUTEUR_ACTION_PHYSICAL, AUTEUR_ACTION_MENTAL, AUTEUR_ACTION_PREDICATE };

typedef struct auteur_event {
  uint32_t size;
  int32_t target_count;
  auteur_actor_id subject, targets[AUTEUR_MAX_TARGETS];
  double start, end, importance;
  int32_t scenery, kind;
  auteur_optional closeness, might, involvement, agitation, excitement;
  const char* action;
} auteur_event;

AUTEUR_API auteur_status auteur_axes_default(auteur_axes* axes, size_t size);
/* Fills in `axes` with one of the AUTEUR_AXES_ presets. */
AUTEUR_API auteur_status auteur_axes_preset(int32_t preset, auteur_axes* axes);
AUTEUR_API auteur_status auteur_body_default(auteur_body* body, size_t size);
AUTEUR_API auteur_status auteur_event_default(auteur_event* event, size_t size);

AUTEUR_API auteur_status auteur_stage_create(auteur_stage** stage);
AUTEUR_API void auteur_stage_destroy(auteur_stage* stage);
/* `name` may be null. */
AUTEUR_API auteur_status auteur_stage_add(auteur_stage* stage, const char* name, auteur_actor_id* actor);
AUTEUR_API auteur_status auteur_stage_remove(auteur_stage* stage, auteur_actor_id actor);
/* `pivot` may be null. */
AUTEUR_API auteur_status auteur_stage_set_axes(auteur_stage* stage, const auteur_axes* axes, const auteur_vec3* pivot);
AUTEUR_API auteur_status auteur_stage_shift_origin(auteur_stage* stage, const auteur_vec3* offset);
AUTEUR_API auteur_status auteur_stage_advance(auteur_stage* stage, double dt);
AUTEUR_API auteur_status auteur_stage_place(auteur_stage* stage, auteur_actor_id actor, const auteur_body* body);
AUTEUR_API auteur_status auteur_stage_teleport(auteur_stage* stage, auteur_actor_id actor, const auteur_body* body);
AUTEUR_API auteur_status auteur_stage_withdraw(auteur_stage* stage, auteur_actor_id actor);
/* `id` may be null. */
AUTEUR_API auteur_status auteur_stage_announce(auteur_stage* stage, const auteur_event* event, auteur_event_id* id);
AUTEUR_API auteur_status auteur_stage_revise(auteur_stage* stage, auteur_event_id id, const auteur_event* event);
AUTEUR_API auteur_status auteur_stage_conclude(auteur_stage* stage, auteur_event_id id);
AUTEUR_API auteur_status auteur_stage_time(const auteur_stage* stage, double* time);
/* `body` is filled in only if the actor is present. */
AUTEUR_API auteur_status auteur_stage_body(const auteur_stage* stage, auteur_actor_id actor, int32_t* present,
                                           auteur_body* body);
/* Gives 0 if nobody has that name. */
AUTEUR_API auteur_status auteur_stage_find(const auteur_stage* stage, const char* name, auteur_actor_id* actor);
/* The name lasts until an actor is next added. */
AUTEUR_API auteur_status auteur_stage_name(const auteur_stage* stage, auteur_actor_id actor, const char** name);

/* ---- Styles and learned models. A director copies what it needs of them. ---- */

typedef struct auteur_style auteur_style;
typedef struct auteur_model auteur_model;

typedef struct auteur_lens {
  uint32_t size, unused;
  double fov_y, aspect, near_plane;
} auteur_lens;

AUTEUR_API auteur_status auteur_lens_default(auteur_lens* lens, size_t size);

AUTEUR_API auteur_status auteur_style_create(auteur_style** style);
AUTEUR_API void auteur_style_destroy(auteur_style* style);
/* Reads TOML over what the style holds, such as "follow.distance = 6". `name` is for the message, and may be null. */
AUTEUR_API auteur_status auteur_style_read(auteur_style* style, const char* text, size_t length, const char* name,
                                           char* error, size_t capacity);
AUTEUR_API auteur_status auteur_style_lens(const auteur_style* style, auteur_lens* lens);

AUTEUR_API auteur_status auteur_model_create(auteur_model** model);
AUTEUR_API void auteur_model_destroy(auteur_model* model);
AUTEUR_API auteur_status auteur_model_read(auteur_model* model, const char* text, size_t length, const char* name,
                                           char* error, size_t capacity);

/* ---- Directors. Each `style` may be null, for the default one. ---- */

typedef struct auteur_director auteur_director;

/* One that another director holds lives on for as long as it is held. */
AUTEUR_API void auteur_director_destroy(auteur_director* director);
AUTEUR_API auteur_status auteur_director_set_aspect(auteur_director* director, double aspect);
/* For a shot, or a follow, assist, orbit or dolly director. */
AUTEUR_API auteur_status auteur_director_set_lens(auteur_director* director, const auteur_lens* lens);

/* A shot is the director that asks for just what it is told. To direct by yourself, change it between updates. */

enum { AUTEUR_GOAL_VISIBILITY, AUTEUR_GOAL_SIZE, AUTEUR_GOAL_VANTAGE, AUTEUR_GOAL_SCREEN_POSITION, AUTEUR_GOAL_REGION };
enum { AUTEUR_ALL_SUBJECTS = -1 };
enum { AUTEUR_FROM_FACING, AUTEUR_FROM_LINE };
enum { AUTEUR_OPENING_CUT, AUTEUR_OPENING_BLEND };
enum { AUTEUR_SIDE_EITHER, AUTEUR_SIDE_LEFT, AUTEUR_SIDE_RIGHT };
enum { AUTEUR_CONTROLLER_PLANNER, AUTEUR_CONTROLLER_BURELLI };

typedef struct auteur_subject {
  uint32_t size, unused;
  auteur_actor_id actor;
  double bottom;
} auteur_subject;

typedef struct auteur_goal {
  uint32_t size;
  int32_t kind, subject;
  int32_t from; /* Vantage. */
  double weight;
  double share;                       /* Visibility and size. */
  auteur_optional bearing, elevation; /* Vantage. */
  auteur_optional x, y;               /* Screen position, */
  double look_room;                   /* and this too. */
  auteur_box box;                     /* Region. */
} auteur_goal;

typedef struct auteur_motion {
  uint32_t size;
  int32_t avoid_obstacles, controller, unused;
  double max_speed, max_acceleration, max_turn_rate, settle_time, cut_below, cut_after, handheld;
} auteur_motion;

/* All of a shot but its subjects, goals, lens and motion. */
typedef struct auteur_shot_def {
  uint32_t size, id;
  int32_t opening, side, has_steer, has_confines;
  double time_scale, roll;
  auteur_pose steer;
  auteur_box confines;
} auteur_shot_def;

AUTEUR_API auteur_status auteur_subject_default(auteur_subject* subject, size_t size);
AUTEUR_API auteur_status auteur_goal_default(auteur_goal* goal, size_t size);
AUTEUR_API auteur_status auteur_motion_default(auteur_motion* motion, size_t size);
AUTEUR_API auteur_status auteur_shot_def_default(auteur_shot_def* def, size_t size);

/* It has the style's lens and motion, and no subjects or goals. */
AUTEUR_API auteur_status auteur_shot_create(const auteur_style* style, auteur_director** shot);
AUTEUR_API auteur_status auteur_shot_set_def(auteur_director* shot, const auteur_shot_def* def);
AUTEUR_API auteur_status auteur_shot_set_motion(auteur_director* shot, const auteur_motion* motion);
AUTEUR_API auteur_status auteur_shot_add_subject(auteur_director* shot, const auteur_subject* subject);
/* Add its subject first. */
AUTEUR_API auteur_status auteur_shot_add_goal(auteur_director* shot, const auteur_goal* goal);
/* Removes the subjects and the goals. */
AUTEUR_API auteur_status auteur_shot_clear(auteur_director* shot);
/* Sets them, and the field of view, from a sentence such as "MCU on ann 3/4 left". */
AUTEUR_API auteur_status auteur_shot_compose(auteur_director* shot, const auteur_stage* stage, const char* sentence,
                                             char* error, size_t capacity);

/* These read a shot or, of any other director, the shot that it asked for at its last update. */
AUTEUR_API auteur_status auteur_shot_get_def(const auteur_director* shot, auteur_shot_def* def);
AUTEUR_API auteur_status auteur_shot_get_lens(const auteur_director* shot, auteur_lens* lens);
AUTEUR_API auteur_status auteur_shot_get_motion(const auteur_director* shot, auteur_motion* motion);
AUTEUR_API auteur_status auteur_shot_get_counts(const auteur_director* shot, int32_t* subjects, int32_t* goals);
AUTEUR_API auteur_status auteur_shot_get_subject(const auteur_director* shot, int32_t index, auteur_subject* subject);
AUTEUR_API auteur_status auteur_shot_get_goal(const auteur_director* shot, int32_t index, auteur_goal* goal);

AUTEUR_API auteur_status auteur_follow_create(auteur_actor_id subject, const auteur_style* style,
                                              auteur_director** follow);
AUTEUR_API auteur_status auteur_follow_add_companion(auteur_director* follow, auteur_actor_id actor);
AUTEUR_API auteur_status auteur_follow_remove_companion(auteur_director* follow, auteur_actor_id actor);

AUTEUR_API auteur_status auteur_assist_create(auteur_actor_id subject, const auteur_style* style,
                                              auteur_director** assist);
AUTEUR_API auteur_status auteur_assist_steer(auteur_director* assist, const auteur_pose* pose);
AUTEUR_API auteur_status auteur_assist_cut(auteur_director* assist);

AUTEUR_API auteur_status auteur_orbit_create(auteur_actor_id subject, const auteur_style* style,
                                             auteur_director** orbit);
AUTEUR_API auteur_status auteur_orbit_set_shoulder(auteur_director* orbit, int32_t side);
AUTEUR_API auteur_status auteur_orbit_set_first_person(auteur_director* orbit, int32_t on);
AUTEUR_API auteur_status auteur_orbit_lock_on(auteur_director* orbit, const auteur_stage* stage,
                                              auteur_actor_id target);
AUTEUR_API auteur_status auteur_orbit_release(auteur_director* orbit);
AUTEUR_API auteur_status auteur_orbit_yaw(const auteur_director* orbit, const auteur_stage* stage, double* degrees);
AUTEUR_API auteur_status auteur_orbit_pitch(const auteur_director* orbit, double* degrees);
AUTEUR_API auteur_status auteur_orbit_distance(const auteur_director* orbit, const auteur_stage* stage,
                                               double* distance);
AUTEUR_API auteur_status auteur_orbit_set_yaw(auteur_director* orbit, const auteur_stage* stage, double degrees);
AUTEUR_API auteur_status auteur_orbit_set_pitch(auteur_director* orbit, double degrees);
AUTEUR_API auteur_status auteur_orbit_set_distance(auteur_director* orbit, const auteur_stage* stage, double distance);

AUTEUR_API auteur_status auteur_dolly_create(auteur_actor_id subject, const auteur_style* style,
                                             auteur_director** dolly);
AUTEUR_API auteur_status auteur_dolly_lock_off(auteur_director* dolly, const auteur_stage* stage,
                                               const auteur_pose* pose);
AUTEUR_API auteur_status auteur_dolly_stand(auteur_director* dolly, const auteur_stage* stage,
                                            const auteur_vec3* position);
AUTEUR_API auteur_status auteur_dolly_lay_rail(auteur_director* dolly, const auteur_stage* stage,
                                               const auteur_vec3* points, size_t count, int32_t closed);
/* `share` may be null, for the place nearest to the subjects. */
AUTEUR_API auteur_status auteur_dolly_set_mark(auteur_director* dolly, const double* share);
AUTEUR_API auteur_status auteur_dolly_set_member(auteur_director* dolly, const auteur_stage* stage,
                                                 auteur_actor_id actor, double weight);
AUTEUR_API auteur_status auteur_dolly_remove_member(auteur_director* dolly, auteur_actor_id actor);
/* `box` may be null, for none. */
AUTEUR_API auteur_status auteur_dolly_set_confines(auteur_director* dolly, const auteur_stage* stage,
                                                   const auteur_box* box);
AUTEUR_API auteur_status auteur_dolly_set_roll(auteur_director* dolly, double degrees);

AUTEUR_API auteur_status auteur_live_create(const auteur_style* style, uint64_t seed, auteur_director** live);

typedef struct auteur_hint {
  uint32_t size;
  int32_t through_walls, must_be_visible, unused;
  auteur_vec3 position;
  double radius, influence, contribution, decay;
} auteur_hint;

AUTEUR_API auteur_status auteur_hint_default(auteur_hint* hint, size_t size);
AUTEUR_API auteur_status auteur_hints_create(auteur_director* base, const auteur_style* style, auteur_director** hints);
/* `id` may be null. */
AUTEUR_API auteur_status auteur_hints_add(auteur_director* hints, const auteur_stage* stage, const auteur_hint* hint,
                                          auteur_hint_id* id);
AUTEUR_API auteur_status auteur_hints_revise(auteur_director* hints, const auteur_stage* stage, auteur_hint_id id,
                                             const auteur_hint* hint);
AUTEUR_API auteur_status auteur_hints_move(auteur_director* hints, const auteur_stage* stage, auteur_hint_id id,
                                           const auteur_vec3* position);
AUTEUR_API auteur_status auteur_hints_remove(auteur_director* hints, auteur_hint_id id);
AUTEUR_API auteur_status auteur_hints_showing(const auteur_director* hints, auteur_hint_id id, int32_t* showing);
AUTEUR_API auteur_status auteur_hints_lean(const auteur_director* hints, double* lean);

AUTEUR_API auteur_status auteur_adaptive_create(auteur_director* base, const auteur_model* model,
                                                auteur_director** adaptive);
AUTEUR_API auteur_status auteur_adaptive_set_strength(auteur_director* adaptive, double strength);
AUTEUR_API auteur_status auteur_adaptive_set_kind(auteur_director* adaptive, const auteur_stage* stage,
                                                  auteur_actor_id object, const char* kind);
AUTEUR_API auteur_status auteur_adaptive_enter(auteur_director* adaptive, const auteur_stage* stage, const char* area);
AUTEUR_API auteur_status auteur_adaptive_count(auteur_director* adaptive, const char* statistic, double amount);
/* The name lasts as long as the director. */
AUTEUR_API auteur_status auteur_adaptive_behaviour(const auteur_director* adaptive, const char** name);
AUTEUR_API auteur_status auteur_adaptive_trust(const auteur_director* adaptive, double* trust);
/* The bytes last until the next save. */
AUTEUR_API auteur_status auteur_adaptive_save(auteur_director* adaptive, const char** bytes, size_t* length);
AUTEUR_API auteur_status auteur_adaptive_restore(auteur_director* adaptive, const char* bytes, size_t length,
                                                 char* error, size_t capacity);

AUTEUR_API auteur_status auteur_switcher_create(auteur_director** switcher);
AUTEUR_API auteur_status auteur_switcher_add(auteur_director* switcher, auteur_director* director, int32_t priority,
                                             double blend);
AUTEUR_API auteur_status auteur_switcher_remove(auteur_director* switcher, const auteur_director* director);
AUTEUR_API auteur_status auteur_switcher_set_priority(auteur_director* switcher, const auteur_director* director,
                                                      int32_t priority);
AUTEUR_API auteur_status auteur_switcher_set_blend(auteur_director* switcher, const auteur_director* director,
                                                   double blend);
/* Gives null if there is nobody. It is for comparing with your own handles, and not for you to destroy. */
AUTEUR_API auteur_status auteur_switcher_on_air(const auteur_director* switcher, const auteur_director** director);

/* ---- Camera ---- */

typedef struct auteur_camera auteur_camera;

typedef struct auteur_input {
  uint32_t size;
  int32_t moving, aiming, unused;
  double turn, tilt, zoom;
} auteur_input;

typedef struct auteur_comfort {
  uint32_t size;
  int32_t corrections, recentring, hints, cuts, unused;
  double max_turn_rate, max_acceleration, max_shake;
} auteur_comfort;

typedef struct auteur_impulse {
  uint32_t size;
  int32_t has_source;
  double degrees, metres, seconds, frequency;
  auteur_vec3 source;
  double range;
} auteur_impulse;

enum { AUTEUR_CUT_NONE, AUTEUR_CUT_NEW_SHOT, AUTEUR_CUT_TELEPORT, AUTEUR_CUT_LOST, AUTEUR_CUT_SAFETY };
enum { AUTEUR_GUARD_IDLE, AUTEUR_GUARD_DEFLECTED, AUTEUR_GUARD_RETREATED, AUTEUR_GUARD_UNSAFE };

typedef struct auteur_view {
  uint32_t size, shot;
  int32_t cut, guard, queries, occluder_count;
  auteur_pose pose;
  double fov_y, aspect, near_plane;
  double time_scale, visible, fade, focus_distance, control_yaw, score;
  uint64_t occluders[4];
  float scores[AUTEUR_MAX_GOALS];
  uint64_t one_sided; /* It names an object only if has_one_sided is 1. The struct of 1.0 ends before it. */
  int32_t has_one_sided, unused;
} auteur_view;

enum {
  AUTEUR_PROMPT_NONE,
  AUTEUR_PROMPT_OPENING,
  AUTEUR_PROMPT_EVENT,
  AUTEUR_PROMPT_PROSPECT,
  AUTEUR_PROMPT_VARIETY,
  AUTEUR_PROMPT_LOST,
  AUTEUR_PROMPT_EXIT
};
enum { AUTEUR_FATE_OUTRANKED, AUTEUR_FATE_BLOCKED, AUTEUR_FATE_CROSSES_LINE, AUTEUR_FATE_JUMP_CUT };

typedef struct auteur_runner_up {
  char shot[32];
  float motivation;
  int32_t fate;
} auteur_runner_up;

typedef struct auteur_reason {
  uint32_t size;
  int32_t prompt;
  auteur_event_id event;
  auteur_actor_id subject;
  char shot[32];
  float motivation;
  int32_t unused;
  auteur_runner_up runners_up[3];
} auteur_reason;

typedef struct auteur_audition {
  uint32_t size, shot;
  int32_t finished, found;
  auteur_pose pose;
  double score, visible, lead_visible;
} auteur_audition;

enum {
  AUTEUR_INK_FORECAST,
  AUTEUR_INK_PLAN,
  AUTEUR_INK_CANDIDATE,
  AUTEUR_INK_SIGHT,
  AUTEUR_INK_BLOCKED_SIGHT,
  AUTEUR_INK_CORRECTION,
  AUTEUR_INK_FRAME
};
typedef void (*auteur_line_callback)(void* user, const auteur_vec3* from, const auteur_vec3* to, int32_t ink);

AUTEUR_API auteur_status auteur_input_default(auteur_input* input, size_t size);
AUTEUR_API auteur_status auteur_comfort_default(auteur_comfort* comfort, size_t size);
AUTEUR_API auteur_status auteur_impulse_default(auteur_impulse* impulse, size_t size);
AUTEUR_API auteur_status auteur_view_default(auteur_view* view, size_t size);
AUTEUR_API auteur_status auteur_reason_default(auteur_reason* reason, size_t size);
AUTEUR_API auteur_status auteur_audition_default(auteur_audition* audition, size_t size);

AUTEUR_API auteur_status auteur_camera_create(uint64_t seed, auteur_camera** camera);
AUTEUR_API void auteur_camera_destroy(auteur_camera* camera);
AUTEUR_API auteur_status auteur_camera_set_budget(auteur_camera* camera, int32_t queries);
AUTEUR_API auteur_status auteur_camera_set_comfort(auteur_camera* camera, const auteur_comfort* comfort);
AUTEUR_API auteur_status auteur_camera_comfort(const auteur_camera* camera, auteur_comfort* comfort);
AUTEUR_API auteur_status auteur_camera_set_input(auteur_camera* camera, const auteur_input* input);
AUTEUR_API auteur_status auteur_camera_input(const auteur_camera* camera, auteur_input* input);
AUTEUR_API auteur_status auteur_camera_shake(auteur_camera* camera, const auteur_impulse* impulse);
/* Films one frame, without allocating. */
AUTEUR_API auteur_status auteur_camera_update(auteur_camera* camera, const auteur_world* world,
                                              const auteur_stage* stage, auteur_director* director, double game_dt,
                                              double real_dt);
AUTEUR_API auteur_status auteur_camera_view(const auteur_camera* camera, auteur_view* view);
/* Why the director chose the shot in that view. */
AUTEUR_API auteur_status auteur_camera_reason(const auteur_camera* camera, auteur_reason* reason);
AUTEUR_API auteur_status auteur_camera_sketch(const auteur_camera* camera, auteur_line_callback line, void* user);
AUTEUR_API auteur_status auteur_camera_audition(auteur_camera* camera, const auteur_director* shot);
/* `audition` is filled in only if there is a trial. */
AUTEUR_API auteur_status auteur_camera_audition_result(const auteur_camera* camera, int32_t* exists,
                                                       auteur_audition* audition);
AUTEUR_API auteur_status auteur_camera_start_recording(auteur_camera* camera);
AUTEUR_API auteur_status auteur_camera_stop_recording(auteur_camera* camera);
/* The bytes last until the next drain. Write them to a file that is open in binary mode. */
AUTEUR_API auteur_status auteur_camera_drain_recording(auteur_camera* camera, const char** bytes, size_t* length);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*) */
#endif
