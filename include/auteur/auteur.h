/* The whole runtime, in C99. Link auteur::c.
 *
 * - Every call that can fail returns a status, and has changed nothing if it fails. A null pointer, a stale id, a
 *   director of the wrong kind and a number out of range are all refused that way.
 * - A struct that begins with `size` may grow in a later release. Start it with its default function, as in
 *   `auteur_body_default(&body, sizeof body)`. A struct that a call fills in needs only its `size`.
 * - Handles may be destroyed in any order, and null may be destroyed. A destroyed handle must not be used.
 * - A handle that a call takes as const may be shared between threads. Any other needs one thread at a time.
 * - A callback must return normally, and must not destroy anything that the call which made it is using. An attempt
 *   to change such a thing is refused with AUTEUR_BUSY.
 * - A comment such as `= 1` after a parameter gives its usual value. A pointer may be null only where a comment says
 * so.
 * - Text is UTF-8. Angles are degrees, times are seconds, and lengths are metres unless the stage has other axes.
 *
 * The C#, Python and TypeScript bindings are generated from this file. bindings/README.md gives the rules. */
#ifndef AUTEUR_H
#define AUTEUR_H
/* NOLINTBEGIN(modernize-*) */

#include <stddef.h>
#include <stdint.h>

#define AUTEUR_VERSION_MAJOR 1
#define AUTEUR_VERSION_MINOR 1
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

/** Whether a call was carried out and, if not, why. */
typedef int32_t auteur_status_code;
enum {
  AUTEUR_OK,        /**< The call was carried out. */
  AUTEUR_BAD_VALUE, /**< A number is out of its range, or a text cannot be read. */
  AUTEUR_STALE_ID,  /**< An id names something that was removed, or that belongs elsewhere. */
  AUTEUR_FAILED,    /**< The input is sound, but the call cannot be carried out. */
  AUTEUR_BUSY       /**< A call that has not yet returned is using the object. */
};

/** The outcome of a call. A call that reads text also takes `error`, a buffer of `capacity` bytes that may be null.
 * If the text is refused, the message is put in that buffer, with the line and the cause. */
typedef struct auteur_status {
  auteur_status_code code; /**< Whether the call was carried out. */
  const char* message;     /**< Why it was refused. Never null, and in static storage unless it is in `error`. */
} auteur_status;

/** The version of the library that is loaded, such as "1.1.0". */
AUTEUR_API const char* auteur_version(void);

/* ---- Plain values ---- */

/** 0 for false, and 1 for true. */
typedef int32_t auteur_bool;

/** A point or a direction, in the stage's axes. */
typedef struct auteur_vec3 {
  double x, y, z;
} auteur_vec3;

/** A rotation, as a unit quaternion. */
typedef struct auteur_quat {
  double x, y, z, w;
} auteur_quat;

/** A place and a rotation. With the default axes, a camera looks down its own -Z, with its +Y at the frame's top. */
typedef struct auteur_pose {
  auteur_vec3 position; /**< Where the camera or object is. */
  auteur_quat rotation; /**< How the camera or object is turned. */
} auteur_pose;

/** A box aligned with the axes. */
typedef struct auteur_box {
  auteur_vec3 min; /**< The corner with the least coordinates. */
  auteur_vec3 max; /**< The corner with the greatest coordinates. */
} auteur_box;

/** A number that may be left out. */
typedef struct auteur_optional {
  double value;      /**< The number, if it is given. */
  auteur_bool given; /**< Whether there is a number. */
  int32_t unused;
} auteur_optional;

/** Names an actor, an event or a hint of the stage or director that gave it. The default, 0, names nothing. Nor does
 * the id of something that was removed, or of an event that ended more than a few seconds ago. */
typedef uint64_t auteur_actor_id, auteur_event_id, auteur_hint_id;

enum {
  AUTEUR_MAX_SUBJECTS = 8, /**< The most subjects that one shot holds. */
  AUTEUR_MAX_GOALS = 32,   /**< The most goals that one shot holds. */
  AUTEUR_MAX_TARGETS = 7   /**< The most targets that one event has. */
};

/** Any convex shape: the hull of some points, grown by a radius. One point makes a ball, two make a capsule, and points
 * in one plane make a flat polygon. */
typedef struct auteur_convex {
  uint32_t size, unused;
  /** One point or more, in any order. They need not all be on the hull. Required. */
  const auteur_vec3* points;
  size_t point_count;
  double radius;      /**< How far the shape reaches beyond the hull of its points, 0 or more. */
  auteur_vec3 offset; /**< How far the whole shape is moved from where its points are. */
} auteur_convex;

AUTEUR_API auteur_status auteur_convex_default(auteur_convex* convex, size_t size);
/** The place in the shape that is nearest to `place`. That is `place` itself if it is inside. */
AUTEUR_API auteur_status auteur_convex_nearest(const auteur_convex* convex, const auteur_vec3* place,
                                               auteur_vec3* nearest);

/* ---- World ---- */

/** The level, as the game's physics sees it. Each query is one of a camera's budget. Surfaces are two-sided, and may
 * move between updates. Leave the actors out, since the stage has those. */
typedef struct auteur_world auteur_world;

/** What a surface stops, as bits. A query meets the surfaces that share a bit with its own mask. */
typedef uint32_t auteur_mask;
enum {
  AUTEUR_BLOCKS_VIEW = 1,   /**< The camera cannot see through the surface. Foliage has only this bit. */
  AUTEUR_BLOCKS_CAMERA = 2, /**< The camera cannot pass through the surface. Glass has only this bit. */
  AUTEUR_SOLID = 3          /**< The surface stops both the view and the camera, as a wall does. */
};

/** The game's own number for a piece of the level. Auteur only hands it back. */
typedef uint64_t auteur_object_id;

/** Where a ray meets a surface. */
typedef struct auteur_hit {
  double distance;         /**< The distance from the start of the ray. */
  auteur_vec3 normal;      /**< A unit vector at right angles to the surface, on either side of it. */
  auteur_object_id object; /**< The game's own number for what was hit. */
} auteur_hit;

/** The queries that the game answers. Each returns non-zero if it meets a surface that shares a bit with `mask`.
 * With none of the three, the world is empty. */
typedef struct auteur_world_def {
  uint32_t size;
  /** Passed to each callback. */
  void* user;
  /** Whether a surface lies between the two points. If this is null, `raycast` answers for it. */
  auteur_bool (*blocked)(void* user, const auteur_vec3* from, const auteur_vec3* to, auteur_mask mask);
  /** Fills in `hit` with the first surface within `length` along the unit vector `direction`. */
  auteur_bool (*raycast)(void* user, const auteur_vec3* from, const auteur_vec3* direction, double length,
                         auteur_mask mask, auteur_hit* hit);
  /** Whether a surface touches the sphere. */
  auteur_bool (*overlaps)(void* user, const auteur_vec3* centre, double radius, auteur_mask mask);
} auteur_world_def;

AUTEUR_API auteur_status auteur_world_def_default(auteur_world_def* def, size_t size);
/** Makes a world that the game answers for. <auteur/auteur_embree.h> has one that is made of triangles. */
AUTEUR_API auteur_status auteur_world_create(const auteur_world_def* def, auteur_world** world);
AUTEUR_API void auteur_world_destroy(auteur_world* world);
/** Whether a surface lies between the two points. A query whose numbers are not finite meets nothing. */
AUTEUR_API auteur_status auteur_world_blocked(const auteur_world* world, const auteur_vec3* from, const auteur_vec3* to,
                                              auteur_mask mask /* = AUTEUR_SOLID */, auteur_bool* blocked);
/** The first surface within `length` along the unit vector `direction`, if there is one. */
AUTEUR_API auteur_status auteur_world_raycast(const auteur_world* world, const auteur_vec3* from,
                                              const auteur_vec3* direction, double length /* = INFINITY */,
                                              auteur_mask mask /* = AUTEUR_SOLID */, auteur_bool* found,
                                              auteur_hit* hit);
/** Whether a surface touches the sphere. */
AUTEUR_API auteur_status auteur_world_overlaps(const auteur_world* world, const auteur_vec3* centre, double radius,
                                               auteur_mask mask /* = AUTEUR_SOLID */, auteur_bool* overlaps);

/* ---- Stage ---- */

/** Who is in the scene now, how they have been moving, and what they do. Each frame, advance its clock and then place
 * the actors who moved. Any number of cameras may read one stage at once. */
typedef struct auteur_stage auteur_stage;

/** A program whose axes Auteur knows. */
typedef int32_t auteur_engine;
enum {
  AUTEUR_AXES_GLTF,   /**< The axes of glTF and three.js, and the default: Y up, Z forward, right-handed. */
  AUTEUR_AXES_UNITY,  /**< Unity's axes: Y up, Z forward, left-handed. */
  AUTEUR_AXES_UNREAL, /**< Unreal's axes: Z up, X forward, left-handed, in centimetres. */
  AUTEUR_AXES_GODOT,  /**< Godot's axes: Y up, -Z forward, right-handed. */
  AUTEUR_AXES_BLENDER /**< Blender's axes: Z up, -Y forward, right-handed. */
};

/** An engine's conventions, which apply to every place, pose, size and yaw. Settings stay in metres. */
typedef struct auteur_axes {
  uint32_t size;
  auteur_bool left_handed;    /**< Whether the axes are left-handed. */
  auteur_vec3 up;             /**< Which way is up. Yaw turns about it, as the engine's own rotations do. */
  auteur_vec3 forward;        /**< The way that a body with yaw 0 faces. */
  double units_per_metre;     /**< The engine's units in one metre: 100 for centimetres. */
  auteur_vec3 camera_forward; /**< The way that a camera looks, in its own space. */
  auteur_vec3 camera_up;      /**< The way to the top of the frame, in a camera's own space. */
} auteur_axes;

/** What sort of thing a body is. It decides the body's shape, where its head is by default, and how it is followed. */
typedef int32_t auteur_body_kind;
enum {
  AUTEUR_BODY_PERSON,  /**< An upright trunk with a head on it. */
  AUTEUR_BODY_ANIMAL,  /**< A box with a head at the top of its front. */
  AUTEUR_BODY_VEHICLE, /**< A box that drives or flies. A follow director chases it. */
  AUTEUR_BODY_BALL,    /**< A box that has no front, so its turning is ignored. */
  AUTEUR_BODY_PROP     /**< Any other box. */
};

/** The place, orientation and size of an actor at one moment. Its box stands on its feet, and is turned about that
 * point by the yaw, then the pitch, and then the roll. */
typedef struct auteur_body {
  uint32_t size;
  auteur_bool has_head;
  auteur_vec3 feet; /**< The point between the feet, or the middle of the underside. Required. */
  double yaw;       /**< Degrees about the up axis. With the default axes, the body faces (sin yaw, 0, cos yaw). */
  double height;    /**< The body's height, above 0. By default 1.75. */
  double radius;    /**< Half the body's width, above 0. By default 0.25. */
  /** The point between the eyes. By default a person's is 92% of the height above the feet, an animal's is near the top
   * of its front, and any other body's is the middle of its box. */
  auteur_vec3 head;
  /** What sort of thing the body is. By default it is a person.
   * In C: the struct of release 1.0 ends before this field. */
  auteur_body_kind kind;
  int32_t unused;
  double pitch;           /**< The degrees by which the nose is raised. */
  double roll;            /**< The degrees by which the right side is lowered. */
  auteur_optional length; /**< The length from nose to tail, above 0. By default it equals the width. */
  /** The head's height from chin to crown, above 0. By default it is a sixth of a person's height, and a third of any
   * other body's. */
  auteur_optional head_size;
  /** The way that the face points, in the same terms as `yaw`, which is its default. */
  auteur_optional head_yaw;
} auteur_body;

/** How an actor has been moving. */
typedef struct auteur_actor_history {
  uint32_t size, unused;
  auteur_vec3 velocity; /**< How fast the feet moved over the stage's last step, in its units each game second. */
  double full_height;   /**< The actor's standing height. It falls only slowly, so a crouch does not change it. */
  uint32_t entrances;   /**< How many times the actor has been placed while absent. */
  uint32_t teleports;   /**< How many times the actor has teleported. */
  /** The factor by which a camera that follows the actor multiplies the lengths, speeds and accelerations of its
   * settings. It is 1 for anything about the size of a person. */
  double scale;
} auteur_actor_history;

/** The kind of scene that an event belongs to. */
typedef int32_t auteur_scenery;
enum {
  AUTEUR_SCENERY_OF_STYLE, /**< The style decides, from the action's word. */
  AUTEUR_SCENERY_DIALOGUE, /**< A scene in which people talk. */
  AUTEUR_SCENERY_ACTION,   /**< A scene in which people do things. */
  AUTEUR_SCENERY_BOTH      /**< The event suits either kind of scene. */
};

/** The kind of thing that is done in an event. */
typedef int32_t auteur_action_kind;
enum {
  AUTEUR_ACTION_OF_STYLE, /**< The style decides, from the action's word. */
  AUTEUR_ACTION_PHYSICAL, /**< Something done with the body. */
  AUTEUR_ACTION_MENTAL,   /**< Something thought or felt. */
  AUTEUR_ACTION_PREDICATE /**< A state that holds. */
};

/** Something that happens in the story. */
typedef struct auteur_event {
  uint32_t size;
  int32_t target_count;
  /** The actor who does it. Required. */
  auteur_actor_id subject;
  /** Up to seven actors to whom it is done. The line of action runs from the subject to the first. */
  auteur_actor_id targets[AUTEUR_MAX_TARGETS];
  double start;                /**< When it begins, on the stage's clock. */
  double end;                  /**< When it ends. By default it lasts until it is concluded. */
  double importance;           /**< How much it matters, from 0 to 1. By default 0.5. */
  auteur_scenery scenery;      /**< The kind of scene that the event belongs to. */
  auteur_action_kind kind;     /**< The kind of thing that is done. */
  auteur_optional closeness;   /**< From -1, done at a distance, to 1, done close up. */
  auteur_optional might;       /**< From -1, for a subject who is isolated or humiliated, to 1, for a mighty one. */
  auteur_optional involvement; /**< From -1 to 1: how much the audience should feel the event. */
  auteur_optional agitation;   /**< From -1, calm, to 1, hectic. */
  auteur_optional excitement;  /**< From -1, grave, to 1, tense. */
  /** A word such as "say" or "attack". A word that the style lacks is a neutral physical action. Required. */
  const char* action;
  /** The place that the event is about, such as where a blow lands. It is used as an anchor of the nearest actor,
   * unless `anchor` names one. In C: the struct of release 1.0 ends before this field. */
  auteur_vec3 point;
  /** The direction of the action, such as that of a throw. It is the line of action if the event has no target. */
  auteur_vec3 direction;
  auteur_bool has_point, has_direction;
  /** The name of the anchor that the event is about, such as "sword": the subject's, or else the first target's that
   * has one. Shots of that actor then frame the anchor in place of its head. */
  const char* anchor;
} auteur_event;

AUTEUR_API auteur_status auteur_axes_default(auteur_axes* axes, size_t size);
/** The axes of a well-known engine. */
AUTEUR_API auteur_status auteur_axes_preset(auteur_engine preset, auteur_axes* axes);
AUTEUR_API auteur_status auteur_body_default(auteur_body* body, size_t size);
/** A copy of the body with the yaw, pitch and roll of an engine's rotation, which turns it from facing forward,
 * upright. With no `axes`, those of glTF are used. */
AUTEUR_API auteur_status auteur_body_turned(const auteur_body* body, const auteur_quat* rotation,
                                            const auteur_axes* axes /* = NULL */, auteur_body* turned);
AUTEUR_API auteur_status auteur_actor_history_default(auteur_actor_history* history, size_t size);
AUTEUR_API auteur_status auteur_event_default(auteur_event* event, size_t size);

/** Makes an empty stage, with its clock at 0. */
AUTEUR_API auteur_status auteur_stage_create(auteur_stage** stage);
AUTEUR_API void auteur_stage_destroy(auteur_stage* stage);
/** Adds an actor, who is absent until placed. Sentences know the actor by `name`. */
AUTEUR_API auteur_status auteur_stage_add(auteur_stage* stage, const char* name /* = NULL */, auteur_actor_id* actor);
/** Removes an actor for good, and makes its id stale. */
AUTEUR_API auteur_status auteur_stage_remove(auteur_stage* stage, auteur_actor_id actor);
/** Sets the engine's conventions. Call it before placing anyone. To turn the up axis as the game goes on, as on a small
 * planet, call it each frame with the player's place as `pivot`, and then place every actor. */
AUTEUR_API auteur_status auteur_stage_set_axes(auteur_stage* stage, const auteur_axes* axes,
                                               const auteur_vec3* pivot /* = NULL */);
/** Says that the game has added `offset` to every place in its world. No view changes. */
AUTEUR_API auteur_status auteur_stage_shift_origin(auteur_stage* stage, const auteur_vec3* offset);
/** Moves the game's clock on by `dt` seconds, 0 or more. */
AUTEUR_API auteur_status auteur_stage_advance(auteur_stage* stage, double dt);
/** Says that the actor has travelled to `body`, or has entered the scene there. */
AUTEUR_API auteur_status auteur_stage_place(auteur_stage* stage, auteur_actor_id actor, const auteur_body* body);
/** Says that the actor has jumped to `body` without travelling. Cameras that film the actor cut. */
AUTEUR_API auteur_status auteur_stage_teleport(auteur_stage* stage, auteur_actor_id actor, const auteur_body* body);
/** Makes the actor absent until it is placed again. Cameras that film the actor come to rest. */
AUTEUR_API auteur_status auteur_stage_withdraw(auteur_stage* stage, auteur_actor_id actor);
/** Names a point of an actor who is present, such as a weapon, and says where it is now. The point then moves and turns
 * with the body until it is set again. */
AUTEUR_API auteur_status auteur_stage_set_anchor(auteur_stage* stage, auteur_actor_id actor, const char* name,
                                                 const auteur_vec3* place);
/** Where a named point of the actor is now. There is none if the actor is absent, or has no such point. */
AUTEUR_API auteur_status auteur_stage_anchor(const auteur_stage* stage, auteur_actor_id actor, const char* name,
                                             auteur_bool* found, auteur_vec3* place);
/** Tells the directors of an event. Announcing it before its start lets the camera be there first.
 * In C: `id` may be null. */
AUTEUR_API auteur_status auteur_stage_announce(auteur_stage* stage, const auteur_event* event, auteur_event_id* id);
/** Replaces an event, for instance when it turns out to be longer or more important. */
AUTEUR_API auteur_status auteur_stage_revise(auteur_stage* stage, auteur_event_id id, const auteur_event* event);
/** Ends an event now, or calls it off if it has not begun. */
AUTEUR_API auteur_status auteur_stage_conclude(auteur_stage* stage, auteur_event_id id);
/** The game's clock, in seconds. */
AUTEUR_API auteur_status auteur_stage_time(const auteur_stage* stage, double* time);
/** The actor's body as it was last placed. There is none while the actor is absent. */
AUTEUR_API auteur_status auteur_stage_body(const auteur_stage* stage, auteur_actor_id actor, auteur_bool* present,
                                           auteur_body* body);
/** The actor of that name, if there is one. */
AUTEUR_API auteur_status auteur_stage_find(const auteur_stage* stage, const char* name,
                                           auteur_actor_id* actor /* or 0 */);
/** The name that the actor was added with.
 * In C: the name lasts until an actor is next added. */
AUTEUR_API auteur_status auteur_stage_name(const auteur_stage* stage, auteur_actor_id actor, const char** name);
/** The seconds that the clock was last advanced by. */
AUTEUR_API auteur_status auteur_stage_last_step(const auteur_stage* stage, double* seconds);
/** The engine's conventions, as they were last set. */
AUTEUR_API auteur_status auteur_stage_axes(const auteur_stage* stage, auteur_axes* axes);
/** The sum of every shift of the origin. A director that keeps places moves them as this changes. */
AUTEUR_API auteur_status auteur_stage_origin_shift(const auteur_stage* stage, auteur_vec3* shift);
/** Whether the actor has been added and not removed. It may be absent. */
AUTEUR_API auteur_status auteur_stage_contains(const auteur_stage* stage, auteur_actor_id actor, auteur_bool* contains);
/** Steps through the actors, present or absent. Given none, it gives the first. After the last there is none. */
AUTEUR_API auteur_status auteur_stage_next_actor(const auteur_stage* stage, auteur_actor_id after /* = 0 */,
                                                 auteur_actor_id* actor /* or 0 */);
/** The actor's body as it was at `time`. There is none while the actor is absent. The stage remembers at least a
 * quarter of a second, but not past an entrance or a teleport. Up to one step after its own time, it carries the actor
 * on. */
AUTEUR_API auteur_status auteur_stage_body_at(const auteur_stage* stage, auteur_actor_id actor, double time,
                                              auteur_bool* present, auteur_body* body);
/** How the actor has been moving. There is no history while the actor is absent. */
AUTEUR_API auteur_status auteur_stage_history(const auteur_stage* stage, auteur_actor_id actor, auteur_bool* present,
                                              auteur_actor_history* history);
/** Steps through the events in order of their start, including those to come and those that ended in the last few
 * seconds. Given none, it gives the first. After the last there is none. */
AUTEUR_API auteur_status auteur_stage_next_event(const auteur_stage* stage, auteur_event_id after /* = 0 */,
                                                 auteur_event_id* id /* or 0 */);
/** An event as it was announced or revised, if the stage still has it.
 * In C: its texts last until the stage is next changed. */
AUTEUR_API auteur_status auteur_stage_event(const auteur_stage* stage, auteur_event_id id, auteur_bool* found,
                                            auteur_event* event);

/* ---- Styles and learned models ---- */

/** Everything that a designer tunes. A director copies what it needs of a style. */
typedef struct auteur_style auteur_style;
/** What `auteur learn` found: the ways that players look in each kind of area, and how to foresee them. */
typedef struct auteur_model auteur_model;

/** What the camera sees through. */
typedef struct auteur_lens {
  uint32_t size, unused;
  double fov_y;      /**< The vertical field of view in degrees, from 1 to 170. */
  double aspect;     /**< The frame's width over its height. */
  double near_plane; /**< The distance to the near clipping plane. A view may shorten it beside a wall. */
  /** Whether the lens is orthographic, so that a thing is the same size on screen at any distance.
   * In C: the struct of release 1.0 ends before this field. */
  auteur_bool orthographic;
  int32_t unused_too;
  /** The height of an orthographic frame. A camera that finds its own place sizes the frame to suit its shot instead.
   */
  double ortho_height;
} auteur_lens;

AUTEUR_API auteur_status auteur_lens_default(auteur_lens* lens, size_t size);
/** The vertical field of view of a real lens. Both lengths are in millimetres: a full-frame sensor is 24 high. */
AUTEUR_API auteur_status auteur_lens_fov_of(double focal_length, double sensor_height, double* fov_y);
/** The horizontal field of view, such as Unreal takes, of a frame whose width over its height is `aspect`. */
AUTEUR_API auteur_status auteur_lens_horizontal_fov(double fov_y, double aspect, double* fov_x);
/** The vertical field of view that gives this horizontal one, in a frame whose width over its height is `aspect`. */
AUTEUR_API auteur_status auteur_lens_vertical_fov(double fov_x, double aspect, double* fov_y);

/** A part of a style that is a whole table, and not a setting. Only reading TOML changes one. */
typedef int32_t auteur_table;
enum {
  AUTEUR_TABLE_LIBRARY, /**< The live director's library of shots. */
  AUTEUR_TABLE_RULES,   /**< The hints director's rules. */
  AUTEUR_TABLE_REPLAY   /**< The [replay] table, which an editor uses. */
};

/** What kind of value a setting has. Every value is passed as a number. */
typedef int32_t auteur_setting_type;
enum {
  AUTEUR_SETTING_NUMBER, /**< A number in the setting's range. */
  AUTEUR_SETTING_FLAG,   /**< 0 for false, or 1 for true. */
  AUTEUR_SETTING_CHOICE  /**< An index into the setting's choices. */
};

/** Describes one setting of a style, for an editor or a console.
 * In C: its texts are in static storage. */
typedef struct auteur_setting {
  uint32_t size;
  auteur_setting_type type;   /**< What kind of value the setting has. */
  const char* name;           /**< The setting's table and key in a style file, such as "orbit.distance". */
  const char* unit;           /**< The unit of a number, such as "m". It is empty for a share or a weight. */
  const char* description;    /**< Whole sentences that stand alone, as a tooltip must. */
  double min;                 /**< The least value that is allowed. */
  double max;                 /**< The greatest value that is allowed, which is infinite if there is none. */
  double default_value;       /**< The value in a default style. */
  const char* const* choices; /**< The words of a choice. Other types have none. */
  size_t choice_count;
} auteur_setting;

AUTEUR_API auteur_status auteur_setting_default(auteur_setting* setting, size_t size);
/** How many settings a style has. */
AUTEUR_API auteur_status auteur_setting_count(int32_t* count);
/** Describes the setting at an index from 0. Those of one table are next to each other. */
AUTEUR_API auteur_status auteur_setting_at(int32_t index, auteur_setting* setting);
/** Describes the setting of that name, if there is one. */
AUTEUR_API auteur_status auteur_setting_find(const char* name, auteur_bool* found, auteur_setting* setting);

/** Makes the default style. */
AUTEUR_API auteur_status auteur_style_create(auteur_style** style);
AUTEUR_API void auteur_style_destroy(auteur_style* style);
/** Reads TOML, such as "follow.distance = 6", over what the style holds. A refusal gives `name`, the line and the
 * cause. */
AUTEUR_API auteur_status auteur_style_read(auteur_style* style, const char* text, size_t length,
                                           const char* name /* = NULL */, char* error, size_t capacity);
/** The lens that the style's directors start with. */
AUTEUR_API auteur_status auteur_style_lens(const auteur_style* style, auteur_lens* lens);
/** Changes the lens that the style's directors start with, including its aspect, which is not a setting. */
AUTEUR_API auteur_status auteur_style_set_lens(auteur_style* style, const auteur_lens* lens);
/** The value of a setting such as "orbit.distance", as a number. A refusal gives the name that was probably meant. */
AUTEUR_API auteur_status auteur_style_get_setting(const auteur_style* style, const char* name, double* value,
                                                  char* error, size_t capacity);
/** Changes a setting, without allocating. A value out of range is refused with the range. So is a least value, such as
 * "orbit.min_distance", above its greatest. */
AUTEUR_API auteur_status auteur_style_set_setting(auteur_style* style, const char* name, double value, char* error,
                                                  size_t capacity);
/** Changes a choice to one of its words. A refusal lists the words. */
AUTEUR_API auteur_status auteur_style_set_choice(auteur_style* style, const char* name, const char* word, char* error,
                                                 size_t capacity);
/** Changes every setting at once, given a value for each in the order of their indices. */
AUTEUR_API auteur_status auteur_style_set_settings(auteur_style* style, const double* values, size_t count);
/** The style as TOML, which gives the same style when it is read over a default one. It has the settings that differ
 * from their defaults or, with `everything`, every setting under a comment. In C: the text lasts until the style is
 * next written. */
AUTEUR_API auteur_status auteur_style_write(auteur_style* style, auteur_bool everything /* = 0 */, const char** text);
/** Replaces all that the style holds with what `source` holds. */
AUTEUR_API auteur_status auteur_style_copy_from(auteur_style* style, const auteur_style* source);
/** Whether the style has its own version of a table, and not the standard one. */
AUTEUR_API auteur_status auteur_style_has_table(const auteur_style* style, auteur_table table, auteur_bool* has);
/** Replaces one of the style's tables with that of `source`. */
AUTEUR_API auteur_status auteur_style_copy_table(auteur_style* style, const auteur_style* source, auteur_table table);

/** Makes a model that knows nothing yet. */
AUTEUR_API auteur_status auteur_model_create(auteur_model** model);
AUTEUR_API void auteur_model_destroy(auteur_model* model);
/** Replaces the model with the text of a model file. A refusal gives `name`, the line and the cause. */
AUTEUR_API auteur_status auteur_model_read(auteur_model* model, const char* text, size_t length,
                                           const char* name /* = NULL */, char* error, size_t capacity);

/* ---- Directors ---- */

/** Decides which shot is wanted now. A director that another holds goes on working for as long as it is held. */
typedef struct auteur_director auteur_director;
/** Films any director's shot in a world. Cameras are independent, and each needs a director of its own. */
typedef struct auteur_camera auteur_camera;

AUTEUR_API void auteur_director_destroy(auteur_director* director);
/** Gives the viewport's width over its height. A director that holds others passes it on to them. */
AUTEUR_API auteur_status auteur_director_set_aspect(auteur_director* director, double aspect);
/** Changes the lens of a shot, or of a follow, assist, orbit or dolly director. Other kinds refuse it. The camera's
 * distance stays as it is, so a longer lens shows the subject larger. */
AUTEUR_API auteur_status auteur_director_set_lens(auteur_director* director, const auteur_lens* lens);
/** Gives the director a new style while it runs. The camera eases to it, and the director keeps its state, such as the
 * player's view and the aspect. It is cheap enough to call in every frame. A hints or adaptive director passes the
 * style on to its base. A switcher takes only its own settings. A shot takes the lens and the motion. */
AUTEUR_API auteur_status auteur_director_set_style(auteur_director* director, const auteur_style* style);
/** Asks the director for the shot that it wants now, as an update does, but films nothing. A custom director calls this
 * to build on another's shot, which it then copies. */
AUTEUR_API auteur_status auteur_director_direct(auteur_director* director, const auteur_stage* stage,
                                                auteur_camera* camera, double game_dt, double real_dt);

/* ---- Shots ---- */

/** What a goal is about. */
typedef int32_t auteur_goal_kind;
enum {
  AUTEUR_GOAL_VISIBILITY,      /**< How much of the subject is in frame and not hidden. */
  AUTEUR_GOAL_SIZE,            /**< How large the subject is on screen. */
  AUTEUR_GOAL_VANTAGE,         /**< Where the camera stands, as the subject sees it. */
  AUTEUR_GOAL_SCREEN_POSITION, /**< Where the subject's head is on screen. */
  AUTEUR_GOAL_REGION           /**< Where the camera may be. */
};

enum {
  /** As a goal's subject, this means each subject for visibility, and the group as one for the other kinds. */
  AUTEUR_ALL_SUBJECTS = -1
};

/** What counts as a subject's front. */
typedef int32_t auteur_vantage_from;
enum {
  AUTEUR_FROM_FACING, /**< The way that the subject faces. */
  AUTEUR_FROM_LINE    /**< The line to the other of the shot's first two subjects, if there is one. */
};

/** How the picture changes over at a cut. The camera only reports it, in the view, for the game to draw. */
typedef int32_t auteur_transition;
enum {
  AUTEUR_TRANSITION_CUT,      /**< The new picture replaces the old one at once. */
  AUTEUR_TRANSITION_DISSOLVE, /**< The new picture is mixed in over the old one. */
  AUTEUR_TRANSITION_FADE_IN   /**< The new picture comes up from black. */
};

/** How a shot takes over from the one before. */
typedef int32_t auteur_opening;
enum {
  AUTEUR_OPENING_CUT,         /**< The camera jumps to the new shot. */
  AUTEUR_OPENING_BLEND,       /**< The camera travels to the new shot in its settling time, along its curve. */
  AUTEUR_OPENING_CONTINUATION /**< It is the same shot under a new id, so the camera carries on as it was. */
};

/** How a blend spends its time. */
typedef int32_t auteur_blend_curve;
enum {
  /** Starts gently and settles like a spring. It is nine tenths done in its time, and over in twice that. */
  AUTEUR_CURVE_SETTLE,
  AUTEUR_CURVE_LINEAR,     /**< Keeps an even pace, and ends on time. */
  AUTEUR_CURVE_EASE_IN,    /**< Starts slowly, and ends on time at its fastest. */
  AUTEUR_CURVE_EASE_OUT,   /**< Starts at its fastest, and slows to end on time. */
  AUTEUR_CURVE_EASE_IN_OUT /**< Starts and ends slowly, on time. */
};

/** A shoulder, or a side of the line of action. That line runs from a shot's first subject to its second. */
typedef int32_t auteur_side;
enum {
  AUTEUR_SIDE_EITHER, /**< No side is asked for. */
  AUTEUR_SIDE_LEFT,   /**< The left, as the first subject would see it. */
  AUTEUR_SIDE_RIGHT   /**< The right, as the first subject would see it. */
};

/** What moves the camera. */
typedef int32_t auteur_controller;
enum {
  AUTEUR_CONTROLLER_PLANNER, /**< Looks ahead, and plans its own smooth motion. */
  AUTEUR_CONTROLLER_BURELLI  /**< Burelli 2012, for comparison: finds the best viewpoint now, and chases it. */
};

/** An actor in a shot. */
typedef struct auteur_subject {
  uint32_t size, unused;
  /** The actor who is filmed. Required. */
  auteur_actor_id actor;
  /** The share of the actor's height below which it need not be seen: 0 is the feet, and 0.8 the shoulders. */
  double bottom;
  auteur_bool has_point, has_front; /* The struct of release 1.0 ends before these. */
  /** A place to frame and focus on in place of the actor's head, such as its weapon. */
  auteur_vec3 point;
  /** The direction from which a vantage goal is measured, in place of the actor's own front. */
  auteur_vec3 front;
} auteur_subject;

/** One thing that a shot wants. */
typedef struct auteur_goal {
  uint32_t size;
  /** What the goal is about, which decides the other fields that count. Required. */
  auteur_goal_kind kind;
  /** An index into the shot's subjects, or the constant for all subjects. By default 0. */
  int32_t subject;
  /** For a vantage: what counts as the subject's front. */
  auteur_vantage_from from;
  /** How much the goal matters, 0 or more. Only the ratios between weights count. By default 1. */
  double weight;
  /** For visibility: the share of the subject in view, from 0 to 1. For size: the body's height over the frame's,
   * which is above 0, and well over 1 for a close-up. */
  double share;
  /** For a vantage: degrees from the subject's front. 90 is at its left, and 180 behind it. Free if left out. */
  auteur_optional bearing;
  /** For a vantage: degrees above the subject's level, from -89 to 89. Free if left out. */
  auteur_optional elevation;
  /** For a screen position: from -1, the left edge, to 1, the right. Free if left out. */
  auteur_optional x;
  /** For a screen position: from -1, the bottom edge, to 1, the top. Free if left out. */
  auteur_optional y;
  /** For a screen position: from 0 to 1, how far a subject seen in profile moves aside to leave room in front. */
  double look_room;
  /** For a region: the box that the camera should be in. */
  auteur_box box;
} auteur_goal;

/** Limits on how the camera moves. */
typedef struct auteur_motion {
  uint32_t size;
  /** Whether the camera keeps out of walls. If not, it passes through them and makes no promise of safety. */
  auteur_bool avoid_obstacles;
  /** What moves the camera. */
  auteur_controller controller;
  int32_t unused;
  double max_speed;        /**< The top speed in m/s. Below the subject's speed, the camera falls behind and cuts. */
  double max_acceleration; /**< The top acceleration in m/s². Lower is gentler, and loses a darting subject. */
  double max_turn_rate;    /**< The fastest turn in degrees a second. Lower lets a close subject leave the frame. */
  double settle_time;      /**< Seconds to come to rest. Shorter follows closer, and passes on more shake. */
  double cut_below;        /**< The camera cuts when less than this share of its leading subject shows. 0 is never. */
  double cut_after;        /**< Seconds for which the view must stay too poor before the camera cuts. */
  double handheld;         /**< Degrees of slow sway, from 0 to 20. About 0.5 is a steady hand. */
} auteur_motion;

/** All of a shot but its subjects, goals, lens, motion, reason, convex confines and mount. */
typedef struct auteur_shot_def {
  uint32_t size;
  /** A new id begins a new shot, as `opening` says. Changes under the same id are followed smoothly. */
  uint32_t id;
  /** How the shot takes over from the one before. */
  auteur_opening opening;
  /** The side of the line of action that the camera keeps to. */
  auteur_side side;
  auteur_bool has_steer, has_confines;
  /** The speed at which the game is asked to run. The view passes it on. */
  double time_scale;
  /** Degrees by which the camera leans to its right. */
  double roll;
  /** The pose that the player or the game's own rig wants now. The camera takes it undamped, and corrects only its
   * place: to stay safe and, if the first subject has a visibility goal, to keep that subject in sight. */
  auteur_pose steer;
  /** A box that the camera stays in, unless only a place outside it is safe. */
  auteur_box confines;
  /** The pace of the blend, if the shot opens with one.
   * In C: the struct of release 1.0 ends before this field. */
  auteur_blend_curve curve;
  /** The index of the subject that the camera looks at and focuses on. If it is not the first, the first need not be in
   * frame, and a visibility goal on the first asks only for a clear line to it. */
  int32_t look_at;
  /** How the picture changes over, if the shot opens with a cut. */
  auteur_transition transition;
  auteur_bool has_focus;
  /** The real seconds that a dissolve or a fade takes, above 0 and up to 60. */
  double transition_time;
  /** A place to focus on, in place of the subject that the camera looks at. */
  auteur_vec3 focus;
} auteur_shot_def;

/** What carries a mounted camera. */
typedef int32_t auteur_mount_kind;
enum {
  AUTEUR_MOUNT_TRIPOD, /**< The camera stays in one place. */
  AUTEUR_MOUNT_GLIDE,  /**< The camera moves in a straight line, at a steady speed. */
  AUTEUR_MOUNT_TRACK   /**< The camera moves as the first subject's head does, with every bend eased. */
};

/** A tripod, glide or track. The camera on it pans, tilts and zooms as little as will hold the shot's subjects, with
 * the first at the size of its size goal. In a replay it plans those moves ahead, and is never late. */
typedef struct auteur_mount {
  uint32_t size;
  auteur_mount_kind kind; /**< What carries the camera. By default it is a tripod. */
  auteur_vec3 place;      /**< Where the camera is at `moment`. Required. */
  auteur_vec3 velocity;   /**< The velocity of a glide, in the stage's units each game second. */
  double moment;          /**< A time at which a clear line joins `place` to the first subject's head. */
  double start;           /**< The start of the time that the moves are planned for. */
  double end;             /**< The end of the time that the moves are planned for. */
  auteur_bool zooms;      /**< Whether the camera chooses its field of view, as it does by default. */
  auteur_bool has_rotation;
  /** The way that the camera points, if the director chooses that too. The camera then has the shot's field of view. */
  auteur_quat rotation;
} auteur_mount;

/** What made a director cut. */
typedef int32_t auteur_prompt;
enum {
  AUTEUR_PROMPT_NONE,     /**< The director gives no reasons. */
  AUTEUR_PROMPT_OPENING,  /**< This is the first shot. */
  AUTEUR_PROMPT_EVENT,    /**< Something happened. */
  AUTEUR_PROMPT_PROSPECT, /**< Nothing is happening, and this actor is the likeliest to matter next. */
  AUTEUR_PROMPT_VARIETY,  /**< The last shot had run its course. */
  AUTEUR_PROMPT_LOST,     /**< The last shot's subject was out of view. */
  AUTEUR_PROMPT_EXIT,     /**< The last shot's subject left the stage. */
  AUTEUR_PROMPT_EDIT,     /**< An editor chose the shot, knowing what was to come. */
  AUTEUR_PROMPT_PIN       /**< The user asked for this shot. */
};

/** Why a shot was not chosen. */
typedef int32_t auteur_fate;
enum {
  AUTEUR_FATE_OUTRANKED,    /**< Another shot suited the event better. */
  AUTEUR_FATE_BLOCKED,      /**< The shot had no clear view. */
  AUTEUR_FATE_CROSSES_LINE, /**< The shot would have crossed the line of action. */
  AUTEUR_FATE_JUMP_CUT      /**< The shot was too like the last one. */
};

/** A shot that was nearly chosen. */
typedef struct auteur_runner_up {
  char shot[32];    /**< The shot's name in the style, cut to 31 bytes. Empty where there were fewer runners-up. */
  float motivation; /**< How well the shot would have suited the event. */
  auteur_fate fate; /**< Why the shot lost. */
} auteur_runner_up;

/** Why a director chose a shot. */
typedef struct auteur_reason {
  uint32_t size;
  auteur_prompt prompt;    /**< What made the director cut. */
  auteur_event_id event;   /**< The event that the shot is of, if anything was happening. */
  auteur_actor_id subject; /**< The actor that the shot is of. */
  char shot[32];           /**< The shot's name in the style, cut to 31 bytes. */
  float motivation;        /**< How well the shot suited the event: about 1 at best. */
  int32_t unused;
  auteur_runner_up runners_up[3]; /**< Up to three shots that came next. */
} auteur_reason;

AUTEUR_API auteur_status auteur_subject_default(auteur_subject* subject, size_t size);
AUTEUR_API auteur_status auteur_goal_default(auteur_goal* goal, size_t size);
AUTEUR_API auteur_status auteur_motion_default(auteur_motion* motion, size_t size);
AUTEUR_API auteur_status auteur_shot_def_default(auteur_shot_def* def, size_t size);
AUTEUR_API auteur_status auteur_mount_default(auteur_mount* mount, size_t size);
AUTEUR_API auteur_status auteur_reason_default(auteur_reason* reason, size_t size);

/** A shot is the director that asks for just what it is told, and may be changed between updates. It starts with the
 * style's lens and motion, and with no subjects or goals. */
AUTEUR_API auteur_status auteur_shot_create(const auteur_style* style /* = NULL */, auteur_director** shot);
/** Changes all of the shot but its subjects, goals, lens, motion, reason, convex confines and mount. */
AUTEUR_API auteur_status auteur_shot_set_def(auteur_director* shot, const auteur_shot_def* def);
/** Changes the lens that the shot is filmed with. */
AUTEUR_API auteur_status auteur_shot_set_lens(auteur_director* shot, const auteur_lens* lens);
/** Changes the limits on how the camera moves. */
AUTEUR_API auteur_status auteur_shot_set_motion(auteur_director* shot, const auteur_motion* motion);
/** Says why the shot was chosen. The camera passes that on when the shot begins. */
AUTEUR_API auteur_status auteur_shot_set_reason(auteur_director* shot, const auteur_reason* reason);
/** Keeps the camera inside a convex shape, in place of any box. With no shape, it frees the camera of one. */
AUTEUR_API auteur_status auteur_shot_set_convex_confines(auteur_director* shot,
                                                         const auteur_convex* shape /* = NULL */);
/** Puts the camera on a tripod, a glide or a track, until the shot is steered. With no mount, it frees the camera. */
AUTEUR_API auteur_status auteur_shot_set_mount(auteur_director* shot, const auteur_mount* mount /* = NULL */);
/** Adds one of up to eight subjects. The first leads: the camera travels with it, and rests while it is absent. */
AUTEUR_API auteur_status auteur_shot_add_subject(auteur_director* shot, const auteur_subject* subject);
/** Adds one of up to 32 goals. Add the goal's subject first. */
AUTEUR_API auteur_status auteur_shot_add_goal(auteur_director* shot, const auteur_goal* goal);
/** Removes the subjects and the goals. The camera will look at the first subject that is added. */
AUTEUR_API auteur_status auteur_shot_clear(auteur_director* shot);
/** Sets the subjects, goals and field of view from a sentence such as "MCU on ann 3/4 left", for the actors as they
 * stand now. Of a sentence with moves it composes the opening picture. A refusal gives the word and the cause. */
AUTEUR_API auteur_status auteur_shot_compose(auteur_director* shot, const auteur_stage* stage, const char* sentence,
                                             char* error, size_t capacity);
/** Replaces the whole shot with another shot, or with the one that any other director last asked for. */
AUTEUR_API auteur_status auteur_shot_copy_from(auteur_director* shot, const auteur_director* source);

/* The calls that get part of a shot also take any other director, and read the shot that it last asked for. */

/** All of the shot but its subjects, goals, lens, motion, reason, convex confines and mount. */
AUTEUR_API auteur_status auteur_shot_get_def(const auteur_director* shot, auteur_shot_def* def);
/** The lens that the shot is filmed with. */
AUTEUR_API auteur_status auteur_shot_get_lens(const auteur_director* shot, auteur_lens* lens);
/** The limits on how the camera moves. */
AUTEUR_API auteur_status auteur_shot_get_motion(const auteur_director* shot, auteur_motion* motion);
/** Why the shot was chosen. */
AUTEUR_API auteur_status auteur_shot_get_reason(const auteur_director* shot, auteur_reason* reason);
/** The convex shape that the camera stays in, if there is one.
 * In C: its points last until the shot next changes. */
AUTEUR_API auteur_status auteur_shot_get_convex_confines(const auteur_director* shot, auteur_bool* found,
                                                         auteur_convex* shape);
/** The tripod, glide or track that carries the camera, if there is one. */
AUTEUR_API auteur_status auteur_shot_get_mount(const auteur_director* shot, auteur_bool* found, auteur_mount* mount);
/** How many subjects and goals the shot has. */
AUTEUR_API auteur_status auteur_shot_get_counts(const auteur_director* shot, int32_t* subjects, int32_t* goals);
/** How many subjects the shot has. */
AUTEUR_API auteur_status auteur_shot_get_subject_count(const auteur_director* shot, int32_t* count);
/** How many goals the shot has. */
AUTEUR_API auteur_status auteur_shot_get_goal_count(const auteur_director* shot, int32_t* count);
/** One of the shot's subjects, in the order in which they were added. */
AUTEUR_API auteur_status auteur_shot_get_subject(const auteur_director* shot, int32_t index, auteur_subject* subject);
/** One of the shot's goals, in the order in which they were added. A view's scores are in the same order. */
AUTEUR_API auteur_status auteur_shot_get_goal(const auteur_director* shot, int32_t index, auteur_goal* goal);

/* ---- A director of your own ---- */

/** The callbacks of a custom director. Each is given the director itself as `shot`, to change with the calls on shots.
 * Each returns non-zero if it succeeded. If it returns 0, the call that led to it fails. */
typedef struct auteur_custom_def {
  uint32_t size;
  /** Passed to each callback. */
  void* user;
  /** Brings the shot up to date before the camera films it. It may read the stage, and do anything with the camera
   * but update or destroy it. Required. */
  auteur_bool (*direct)(void* user, auteur_director* shot, const auteur_stage* stage, auteur_camera* camera,
                        double game_dt, double real_dt);
  /** Is told of a new aspect, once the shot's lens has it. May be null. */
  auteur_bool (*set_aspect)(void* user, auteur_director* shot, double aspect);
  /** Is told of a new style, once the shot has its lens and motion. The style lasts for this call alone. May be null.
   */
  auteur_bool (*set_style)(void* user, auteur_director* shot, const auteur_style* style);
} auteur_custom_def;

AUTEUR_API auteur_status auteur_custom_def_default(auteur_custom_def* def, size_t size);
/** Makes a shot that calls back whenever it is asked for. It starts with the style's lens and motion. */
AUTEUR_API auteur_status auteur_custom_create(const auteur_custom_def* def, const auteur_style* style /* = NULL */,
                                              auteur_director** custom);

/* ---- The built-in directors ---- */

/** Trails one subject by itself, with any companions in view too. It suits a subject that the player does not steer
 * relative to the picture, such as a bot, and it chases a vehicle. */
AUTEUR_API auteur_status auteur_follow_create(auteur_actor_id subject, const auteur_style* style /* = NULL */,
                                              auteur_director** follow);
/** Keeps a further actor in view, as far as the subject allows. There is room for seven companions. */
AUTEUR_API auteur_status auteur_follow_add_companion(auteur_director* follow, auteur_actor_id actor);
/** Stops keeping a companion in view. */
AUTEUR_API auteur_status auteur_follow_remove_companion(auteur_director* follow, auteur_actor_id actor);
/** Aims at `target` while the camera goes on trailing its subject. It aims at the subject again when it is given no
 * target, and while the target is absent. */
AUTEUR_API auteur_status auteur_follow_look_at(auteur_director* follow, const auteur_stage* stage,
                                               auteur_actor_id target /* = 0 */);

/** For a game that keeps its own camera rig. The camera takes the nearest safe place to the rig's that still shows the
 * subject, and looks exactly where the rig does. */
AUTEUR_API auteur_status auteur_assist_create(auteur_actor_id subject, const auteur_style* style /* = NULL */,
                                              auteur_director** assist);
/** Gives the pose that the rig wants. Call it before each update. */
AUTEUR_API auteur_status auteur_assist_steer(auteur_director* assist, const auteur_pose* pose);
/** Says that the rig has cut, so the next pose does not continue the last. */
AUTEUR_API auteur_status auteur_assist_cut(auteur_director* assist);

/** The player's camera. It circles one subject as the camera's input says, in the same frame. */
AUTEUR_API auteur_status auteur_orbit_create(auteur_actor_id subject, const auteur_style* style /* = NULL */,
                                             auteur_director** orbit);
/** Chooses the shoulder that the camera looks over, which is at first the right. "Either" puts it over neither. */
AUTEUR_API auteur_status auteur_orbit_set_shoulder(auteur_director* orbit, auteur_side side);
/** Moves the camera to the subject's eyes, or back out again. */
AUTEUR_API auteur_status auteur_orbit_set_first_person(auteur_director* orbit, auteur_bool on);
/** Keeps `target` in frame too, in place of any other target, until it is released or removed from the stage. */
AUTEUR_API auteur_status auteur_orbit_lock_on(auteur_director* orbit, const auteur_stage* stage,
                                              auteur_actor_id target);
/** Lets go of the target that was locked on. */
AUTEUR_API auteur_status auteur_orbit_release(auteur_director* orbit);
/** The direction of view in degrees, from -180 to 180. It is the yaw of a body that faces the same way. */
AUTEUR_API auteur_status auteur_orbit_yaw(const auteur_director* orbit, const auteur_stage* stage, double* degrees);
/** Degrees by which the view looks up. It is negative when the camera is above its subject. */
AUTEUR_API auteur_status auteur_orbit_pitch(const auteur_director* orbit, double* degrees);
/** The length of the camera's arm in the stage's units, before a wall shortens it or a target lengthens it. */
AUTEUR_API auteur_status auteur_orbit_distance(const auteur_director* orbit, const auteur_stage* stage,
                                               double* distance);
/** Turns the view at once in the next update. That update's input is added to it. */
AUTEUR_API auteur_status auteur_orbit_set_yaw(auteur_director* orbit, const auteur_stage* stage, double degrees);
/** Tilts the view at once in the next update, as far as the style's limits allow. */
AUTEUR_API auteur_status auteur_orbit_set_pitch(auteur_director* orbit, double degrees);
/** Sets the arm's length at once in the next update, as far as the style's limits allow. */
AUTEUR_API auteur_status auteur_orbit_set_distance(auteur_director* orbit, const auteur_stage* stage, double distance);

/** A camera that a designer sets up, on one subject or a group. Until it is given a place, it travels with them. */
AUTEUR_API auteur_status auteur_dolly_create(auteur_actor_id subject, const auteur_style* style /* = NULL */,
                                             auteur_director** dolly);
/** Fixes the camera in a pose, in place of any tripod or rail. It then moves or turns only to stay safe. */
AUTEUR_API auteur_status auteur_dolly_lock_off(auteur_director* dolly, const auteur_stage* stage,
                                               const auteur_pose* pose);
/** Stands the camera on a tripod, from which it pans and tilts, in place of any fixed pose or rail. */
AUTEUR_API auteur_status auteur_dolly_stand(auteur_director* dolly, const auteur_stage* stage,
                                            const auteur_vec3* position);
/** Puts the camera on a rail: a smooth curve through two or more points, or three if it is closed. */
AUTEUR_API auteur_status auteur_dolly_lay_rail(auteur_director* dolly, const auteur_stage* stage,
                                               const auteur_vec3* points, size_t count, auteur_bool closed /* = 0 */);
/** Holds the camera to the plane through `point` that is square to `normal`, for a side-on or isometric game. The
 * camera slides in the plane, and looks along the style's heading and elevation. The level never moves it off the
 * plane, so fade the view's occluders. */
AUTEUR_API auteur_status auteur_dolly_hold_to_plane(auteur_director* dolly, const auteur_stage* stage,
                                                    const auteur_vec3* point, const auteur_vec3* normal);
/** Says where to be on the rail, from 0 to 1 of its length. With no share, the camera keeps nearest to the subjects. */
AUTEUR_API auteur_status auteur_dolly_set_mark(auteur_director* dolly, const double* share /* = NULL */);
/** Adds an actor to the group, of up to 16, or changes its weight. A heavier member is nearer the frame's centre. */
AUTEUR_API auteur_status auteur_dolly_set_member(auteur_director* dolly, const auteur_stage* stage,
                                                 auteur_actor_id actor, double weight /* = 1 */);
/** Takes an actor out of the group. */
AUTEUR_API auteur_status auteur_dolly_remove_member(auteur_director* dolly, auteur_actor_id actor);
/** Keeps the camera in a box, in place of any convex shape. With no box, it frees the camera. */
AUTEUR_API auteur_status auteur_dolly_set_confines(auteur_director* dolly, const auteur_stage* stage,
                                                   const auteur_box* box /* = NULL */);
/** Keeps the camera in a convex shape, in place of any box. With no shape, it frees the camera. */
AUTEUR_API auteur_status auteur_dolly_set_convex_confines(auteur_director* dolly, const auteur_stage* stage,
                                                          const auteur_convex* shape /* = NULL */);
/** Aims at `target` while the camera goes on following its group. It aims at the group again when it is given no
 * target, and while the target is absent. A camera that is locked off or held to a plane does not turn. */
AUTEUR_API auteur_status auteur_dolly_look_at(auteur_director* dolly, const auteur_stage* stage,
                                              auteur_actor_id target /* = 0 */);
/** Leans the camera to its right. */
AUTEUR_API auteur_status auteur_dolly_set_roll(auteur_director* dolly, double degrees);

/** Cuts a film as the story happens, from the events on the stage, which needs at least one actor. It gives a reason
 * for each shot. The same style, seed and story give the same film. */
AUTEUR_API auteur_status auteur_live_create(const auteur_style* style /* = NULL */, uint64_t seed /* = 0 */,
                                            auteur_director** live);

/** What has become of the last shot that a game asked a live director for. */
typedef int32_t auteur_asked_shot;
enum {
  AUTEUR_ASKED_SHOT_NONE,    /**< No shot has been asked for. */
  AUTEUR_ASKED_SHOT_WAITING, /**< The shot is being tried against the level, or the one on air is under a second old. */
  AUTEUR_ASKED_SHOT_ON_AIR,  /**< The shot is on air. */
  AUTEUR_ASKED_SHOT_OVER,    /**< The shot came on air, and the director has since cut away. */
  AUTEUR_ASKED_SHOT_FAILED   /**< The level or the actors' absence ruled the shot out for two seconds. */
};

/** Asks for a shot of the style's library by its name, in place of any that is still waiting. It stays on air for
 * `seconds` of real time, or with 0 for its usual time, unless its subject is lost. A refusal gives the cause. */
AUTEUR_API auteur_status auteur_live_ask_for(auteur_director* live, const auteur_stage* stage, const char* shot,
                                             auteur_actor_id subject, auteur_actor_id target /* = 0 */,
                                             double seconds /* = 0 */, char* error, size_t capacity);
/** What has become of the last shot that was asked for. */
AUTEUR_API auteur_status auteur_live_asked_shot(const auteur_director* live, auteur_asked_shot* state);

/** A term of shot sentences, for an editor to list.
 * In C: its texts are in static storage. */
typedef struct auteur_term {
  uint32_t size;
  const char* kind;    /**< What it sets, such as "size" or "profile". */
  const char* words;   /**< Its usual spelling, such as "3/4 left". */
  const char* meaning; /**< Whole sentences that stand alone, as a tooltip must. */
} auteur_term;

/** How well a picture meets one term of its sentence.
 * In C: its texts last until the director's next review. */
typedef struct auteur_term_score {
  uint32_t size;
  const char* term;    /**< Such as "ann 3/4 left". */
  const char* outcome; /**< What the picture has, such as "12 degrees off". */
  double score;        /**< From 0 to 1. A term that scores under 0.5 is plainly missed. */
} auteur_term_score;

AUTEUR_API auteur_status auteur_term_default(auteur_term* term, size_t size);
AUTEUR_API auteur_status auteur_term_score_default(auteur_term_score* score, size_t size);
/** How many terms shot sentences have, without their other spellings. */
AUTEUR_API auteur_status auteur_term_count(int32_t* count);
/** Describes the term at an index from 0. Those of one kind are next to each other. */
AUTEUR_API auteur_status auteur_term_at(int32_t index, auteur_term* term);

/** Plays one shot sentence: it makes the sentence's moves, and keeps its picture composed while the actors move. */
AUTEUR_API auteur_status auteur_sentence_create(const auteur_style* style /* = NULL */, auteur_director** sentence);
/** Cuts to a sentence such as "MS on ann then dolly in to CU on ann" at the next update. Its moves are fitted to
 * `seconds` of real time, or with 0 take their own time. A refusal gives the word and the cause. */
AUTEUR_API auteur_status auteur_sentence_play(auteur_director* sentence, const auteur_stage* stage, const char* words,
                                              double seconds /* = 0 */, char* error, size_t capacity);
/** Whether the sentence's last move is over. The director then holds the last picture. */
AUTEUR_API auteur_status auteur_sentence_finished(const auteur_director* sentence, auteur_bool* finished);
/** Judges the camera's last view by each term of the picture that the sentence has reached, and gives the number of
 * terms. That is 0 unless the camera is filming this director's shot. */
AUTEUR_API auteur_status auteur_sentence_review(auteur_director* sentence, const auteur_stage* stage,
                                                const auteur_camera* camera, int32_t* count);
/** The score of a term of the last review, by its index from 0. */
AUTEUR_API auteur_status auteur_sentence_term_score(const auteur_director* sentence, int32_t index,
                                                    auteur_term_score* score);

/** Something that the player should notice. Its position and lengths are in the stage's axes. */
typedef struct auteur_hint {
  uint32_t size;
  /** Whether the hint counts while a wall hides it from the subject. By default it does not. */
  auteur_bool through_walls;
  /** Whether the camera goes round what hides the hint, and gives the hint up if it cannot. By default it does. */
  auteur_bool must_be_visible;
  int32_t unused;
  auteur_vec3 position; /**< The centre of a sphere round the thing to notice. Required. */
  double radius;        /**< The radius of the sphere round the thing to notice, above 0. By default 1. */
  double influence;     /**< How near the subject must come for the hint to count, above 0. By default 10. */
  double contribution;  /**< How much the hint matters, from 0 (not at all) to 1, the default. */
  double decay;         /**< The contribution lost each second, from when the subject first comes upon the hint. */
} auteur_hint;

AUTEUR_API auteur_status auteur_hint_default(auteur_hint* hint, size_t size);
/** Leans another director's shot toward what its leading subject should notice. It holds that other director. */
AUTEUR_API auteur_status auteur_hints_create(auteur_director* base, const auteur_style* style /* = NULL */,
                                             auteur_director** hints);
/** Offers a hint to the player.
 * In C: `id` may be null. */
AUTEUR_API auteur_status auteur_hints_add(auteur_director* hints, const auteur_stage* stage, const auteur_hint* hint,
                                          auteur_hint_id* id);
/** Replaces a hint, and offers it to the player afresh. */
AUTEUR_API auteur_status auteur_hints_revise(auteur_director* hints, const auteur_stage* stage, auteur_hint_id id,
                                             const auteur_hint* hint);
/** Changes a hint's position, and nothing else about it. */
AUTEUR_API auteur_status auteur_hints_move(auteur_director* hints, const auteur_stage* stage, auteur_hint_id id,
                                           const auteur_vec3* position);
/** Removes a hint, and makes its id stale. */
AUTEUR_API auteur_status auteur_hints_remove(auteur_director* hints, auteur_hint_id id);
/** Whether the shot leans toward this hint now. */
AUTEUR_API auteur_status auteur_hints_showing(const auteur_director* hints, auteur_hint_id id, auteur_bool* showing);
/** How far the shot leans, from 0, the player's view, to 1, the hints' own. */
AUTEUR_API auteur_status auteur_hints_lean(const auteur_director* hints, double* lean);

/** Eases another director's shot toward the way of looking that suits this player. It holds that other director, and
 * changes nothing until it is given a strength. */
AUTEUR_API auteur_status auteur_adaptive_create(auteur_director* base, const auteur_model* model,
                                                auteur_director** adaptive);
/** Sets how far the shot is changed, from 0, not at all, to 1, the whole way. */
AUTEUR_API auteur_status auteur_adaptive_set_strength(auteur_director* adaptive, double strength);
/** Says what kind of object an actor is. The object counts while it is present and near. */
AUTEUR_API auteur_status auteur_adaptive_set_kind(auteur_director* adaptive, const auteur_stage* stage,
                                                  auteur_actor_id object, const char* kind);
/** Ends the player's last stay, and begins one in this kind of area. A kind that the model lacks is neutral. */
AUTEUR_API auteur_status auteur_adaptive_enter(auteur_director* adaptive, const auteur_stage* stage, const char* area);
/** Adds to a play statistic of the present stay. A statistic that the model lacks is ignored. */
AUTEUR_API auteur_status auteur_adaptive_count(auteur_director* adaptive, const char* statistic,
                                               double amount /* = 1 */);
/** The name of the behaviour foreseen for the present stay. It is empty in a neutral area.
 * In C: the name lasts as long as the director. */
AUTEUR_API auteur_status auteur_adaptive_behaviour(const auteur_director* adaptive, const char** name);
/** The share of the strength that is left in this kind of area after the player's overriding, from 0 to 1. */
AUTEUR_API auteur_status auteur_adaptive_trust(const auteur_director* adaptive, double* trust);
/** The player's finished stays and trust, as versioned bytes that outlast a change of model.
 * In C: the bytes last until the next save. */
AUTEUR_API auteur_status auteur_adaptive_save(auteur_director* adaptive, const char** bytes, size_t* length);
/** Takes back a player's saved stays and trust. They count from the next area that is entered. */
AUTEUR_API auteur_status auteur_adaptive_restore(auteur_director* adaptive, const char* bytes, size_t length,
                                                 char* error, size_t capacity);

/** Puts one of several directors on air: that of the highest priority or, among equals, the last to be given it.
 * Given a style whose "switcher.choose" is "view", it puts on air the one with the best view of its subject. */
AUTEUR_API auteur_status auteur_switcher_create(auteur_director** switcher);
/** Holds a director until it is removed. `blend` is the seconds that it takes to come on air, from 0.1 to 60, or 0 for
 * a cut. */
AUTEUR_API auteur_status auteur_switcher_add(auteur_director* switcher, auteur_director* director,
                                             int32_t priority /* = 0 */, double blend /* = 1 */);
/** Takes a director out of the switcher, and lets go of it. */
AUTEUR_API auteur_status auteur_switcher_remove(auteur_director* switcher, const auteur_director* director);
/** Changes a director's priority. */
AUTEUR_API auteur_status auteur_switcher_set_priority(auteur_director* switcher, const auteur_director* director,
                                                      int32_t priority);
/** Changes the seconds that a director takes to come on air. */
AUTEUR_API auteur_status auteur_switcher_set_blend(auteur_director* switcher, const auteur_director* director,
                                                   double blend);
/** Changes the curve along which a director comes on air. At first it settles like a spring. */
AUTEUR_API auteur_status auteur_switcher_set_curve(auteur_director* switcher, const auteur_director* director,
                                                   auteur_blend_curve curve);
/** Gives the switch from one director to another a blend of its own, in place of the one that `to` has. */
AUTEUR_API auteur_status auteur_switcher_set_pair_blend(auteur_director* switcher, const auteur_director* from,
                                                        const auteur_director* to, double blend,
                                                        auteur_blend_curve curve /* = AUTEUR_CURVE_SETTLE */);
/** Takes away the blend of a pair of directors, so that the switch has the blend of `to` again. */
AUTEUR_API auteur_status auteur_switcher_remove_pair_blend(auteur_director* switcher, const auteur_director* from,
                                                           const auteur_director* to);
/** The director whose shot the next update films or, when choosing by view, whose shot the last one did. An empty
 * switcher has none, and its update is refused.
 * In C: the result is null or for comparing with your own handles, and is not for you to destroy. */
AUTEUR_API auteur_status auteur_switcher_on_air(const auteur_director* switcher, const auteur_director** director);
/** The director that came on air in the last update, if one did. */
AUTEUR_API auteur_status auteur_switcher_came_on_air(const auteur_director* switcher, const auteur_director** director);
/** The director that went off air in the last update, if one did and it has not been removed. */
AUTEUR_API auteur_status auteur_switcher_went_off_air(const auteur_director* switcher,
                                                      const auteur_director** director);

/* ---- Camera ---- */

enum {
  AUTEUR_MIN_BUDGET = 16,     /**< The fewest world queries that an update may be limited to. */
  AUTEUR_DEFAULT_BUDGET = 256 /**< The world queries that a new camera may make in each update. */
};

/** What the player is doing in one frame. The next update uses up the turn, tilt and zoom. */
typedef struct auteur_input {
  uint32_t size;
  /** Whether the movement stick is held. */
  auteur_bool moving;
  /** Whether the player is aiming. Corrections then keep to the line of aim, so the crosshair stays on its target. */
  auteur_bool aiming;
  int32_t unused;
  double turn; /**< Degrees by which the player turns the view to the right. */
  double tilt; /**< Degrees by which the player tilts the view up. */
  double zoom; /**< How far the player zooms in: 1 halves the distance, and -1 doubles it. */
} auteur_input;

/** A player's limits on all that the camera does by itself, whatever the shot. Only safety overrides them. */
typedef struct auteur_comfort {
  uint32_t size;
  auteur_bool corrections; /**< Whether the camera may move from a steered pose to show its subjects. */
  auteur_bool recentring;  /**< Whether the camera may swing back behind the subject. */
  auteur_bool hints;       /**< Whether the camera may turn the view toward something else. */
  auteur_bool cuts;        /**< Whether the camera may cut to regain a lost subject. */
  int32_t unused;
  double max_turn_rate;    /**< The fastest that the camera turns by itself, in degrees a second, above 0. */
  double max_acceleration; /**< The hardest that the camera accelerates by itself, in m/s², above 0. */
  double max_shake;        /**< The most degrees of hand-held sway and impulses together. 0 turns both off. */
} auteur_comfort;

/** A blow that shakes the camera and dies away. */
typedef struct auteur_impulse {
  uint32_t size;
  auteur_bool has_source;
  double degrees;     /**< How far the camera turns at first, up to 20. By default 1. */
  double metres;      /**< How far the camera moves at first, up to 1. By default 0.04. */
  double seconds;     /**< How long the shake lasts, up to 60. By default 0.5. */
  double frequency;   /**< Shakes each second, up to 60. By default 9. */
  auteur_vec3 source; /**< Where the blow falls. If this is given, the shake weakens with distance from it. */
  double range;       /**< Metres from the source at which nothing is left of the shake. By default 20. */
} auteur_impulse;

/** Why a pose does not continue the one before. */
typedef int32_t auteur_cut;
enum {
  AUTEUR_CUT_NONE,     /**< The pose does continue the one before. */
  AUTEUR_CUT_NEW_SHOT, /**< This is the first frame, or the shot opens with a cut. */
  AUTEUR_CUT_TELEPORT, /**< The leading subject jumped, or came back somewhere else. */
  AUTEUR_CUT_LOST,     /**< Too little was visible for too long, or no path led to a view. */
  AUTEUR_CUT_SAFETY    /**< No safe step led on from the last pose. */
};

/** What was done to the planned pose to keep the camera out of walls. */
typedef int32_t auteur_guard;
enum {
  AUTEUR_GUARD_IDLE,      /**< Nothing had to be done. */
  AUTEUR_GUARD_DEFLECTED, /**< The step was shortened, or turned along a surface. */
  AUTEUR_GUARD_RETREATED, /**< The camera gave way to a moving surface, or moved toward its subject. */
  AUTEUR_GUARD_UNSAFE     /**< No safe pose was found, and the camera may be touching a surface. */
};

/** What happened in one update. Each flag is set for that update alone. */
typedef struct auteur_notices {
  auteur_bool on_air;         /**< A new shot came on air, by a cut or a blend. */
  auteur_bool blend_finished; /**< A blend arrived at its shot, or was ended early by a cut within that shot. */
  auteur_bool cut;            /**< The pose does not continue the one before. */
  auteur_bool subject_lost;   /**< The subject that the camera looks at has been absent or out of view for 0.25 s. */
  auteur_bool subject_found;  /**< A subject is in view again, after one was lost. */
  int32_t unused[4];
} auteur_notices;

/** What to render. The scores, the visible share and the occluders are refreshed up to 30 times a second. */
typedef struct auteur_view {
  uint32_t size;
  uint32_t shot;          /**< The id of the shot being filmed. */
  auteur_cut cut;         /**< Whether this frame is a cut, and why. */
  auteur_guard guard;     /**< What was done to keep the camera out of walls. */
  int32_t queries;        /**< The world queries that this update made. */
  int32_t occluder_count; /**< How many of the occluders count, up to four. */
  auteur_pose pose;       /**< Where to put the game's camera. */
  double fov_y;           /**< The vertical field of view to render with, in degrees. */
  double aspect;          /**< The frame's width over its height. */
  double near_plane;      /**< The distance to the near clipping plane to render with. */
  double time_scale;      /**< Multiply the game's time step by this. Leave the real time step alone. */
  double visible;         /**< The share of the leading subject that is in view, from 0 to 1. */
  double fade;            /**< How far to fade the leading subject: from 0, to 1 when the camera is almost inside it. */
  double focus_distance;  /**< The distance along the view to the head that the shot is of. */
  /** Degrees by which to turn the movement stick. Use this and not the pose: it turns with the player's camera, but a
   * cut or another camera's swing leaves it alone while the player is moving. */
  double control_yaw;
  /** The weighted mean of the goals' scores. */
  double score;
  /** The objects that hide the leading subject's head or chest, for the game to fade. */
  auteur_object_id occluders[4];
  /** How well each of the shot's goals is met, from 0 to 1. */
  float scores[AUTEUR_MAX_GOALS];
  /** The latest object found to stop queries from one side only, if any. That is a fault in the game's world.
   * In C: the struct of release 1.0 ends before this field. */
  auteur_object_id one_sided;
  auteur_bool has_one_sided;
  int32_t unused;
  auteur_notices notices;   /**< What happened in this update. */
  auteur_bool orthographic; /**< Whether to render with an orthographic lens. */
  double ortho_height;      /**< The height of an orthographic frame, in the stage's units. */
  double blend;             /**< How far the present blend has gone, from 0 to 1. It is 1 when none is under way. */
  /** The share of this view's picture in a dissolve or a fade, from 0 to 1. The rest is the last shot's picture in a
   * dissolve, and black in a fade. It is 1 when neither is under way. */
  double transition_progress;
  /** The dissolve or fade that the game should be drawing, if any. */
  auteur_transition transition;
  int32_t unused_too;
} auteur_view;

/** How the trial of a shot is going. */
typedef struct auteur_audition {
  uint32_t size;
  uint32_t shot;        /**< The id of the shot on trial. */
  auteur_bool finished; /**< Whether the trial is over. Until then, the other fields are the best so far. */
  auteur_bool found;    /**< Whether there is a safe pose at all. */
  auteur_pose pose;     /**< The best pose that was found. */
  double score;         /**< The score that a view from that pose would have. */
  double visible;       /**< The least share in view, now or in the next half second, of any subject to be seen. */
  double lead_visible;  /**< The least share in view, now or in the next half second, of the leading subject. */
} auteur_audition;

/** What a line of a camera's sketch shows. */
typedef int32_t auteur_ink;
enum {
  AUTEUR_INK_FORECAST,      /**< Where a subject is expected to go. */
  AUTEUR_INK_PLAN,          /**< The path that the camera plans to take. */
  AUTEUR_INK_CANDIDATE,     /**< A rival to the plan. */
  AUTEUR_INK_SIGHT,         /**< A clear line of sight. */
  AUTEUR_INK_BLOCKED_SIGHT, /**< A blocked line of sight. */
  AUTEUR_INK_CORRECTION,    /**< The correction of a steered pose. */
  AUTEUR_INK_FRAME          /**< The edge of the camera's frame. */
};
/** Draws one line of a camera's sketch. */
typedef void (*auteur_line_callback)(void* user, const auteur_vec3* from, const auteur_vec3* to, auteur_ink ink);

AUTEUR_API auteur_status auteur_input_default(auteur_input* input, size_t size);
AUTEUR_API auteur_status auteur_comfort_default(auteur_comfort* comfort, size_t size);
AUTEUR_API auteur_status auteur_impulse_default(auteur_impulse* impulse, size_t size);
AUTEUR_API auteur_status auteur_view_default(auteur_view* view, size_t size);
AUTEUR_API auteur_status auteur_audition_default(auteur_audition* audition, size_t size);

/** Makes a camera. The same build, input and seed give the same views. */
AUTEUR_API auteur_status auteur_camera_create(uint64_t seed /* = 0 */, auteur_camera** camera);
AUTEUR_API void auteur_camera_destroy(auteur_camera* camera);
/** Caps the world queries of each update: at least 16, and at first 256. More find better views in cramped places. */
AUTEUR_API auteur_status auteur_camera_set_budget(auteur_camera* camera, int32_t queries);
/** Sets the player's limits on what the camera does by itself. */
AUTEUR_API auteur_status auteur_camera_set_comfort(auteur_camera* camera, const auteur_comfort* comfort);
/** The player's limits on what the camera does by itself. */
AUTEUR_API auteur_status auteur_camera_comfort(const auteur_camera* camera, auteur_comfort* comfort);
/** Says what the player is doing. Call it before each update, in which the directors read it. */
AUTEUR_API auteur_status auteur_camera_set_input(auteur_camera* camera, const auteur_input* input);
/** What the player is doing. It is given before each update, in which the directors read it. */
AUTEUR_API auteur_status auteur_camera_input(const auteur_camera* camera, auteur_input* input);
/** Shakes the camera. Up to eight impulses run at once, and a ninth replaces the one nearest to its end. */
AUTEUR_API auteur_status auteur_camera_shake(auteur_camera* camera, const auteur_impulse* impulse);
/** Films one frame, without allocating. `game_dt` is the seconds since the last on the clock that moves the actors,
 * and `real_dt` on the clock that moves the camera. Either may be 0. */
AUTEUR_API auteur_status auteur_camera_update(auteur_camera* camera, const auteur_world* world,
                                              const auteur_stage* stage, auteur_director* director, double game_dt,
                                              double real_dt);
/** Asks a director for its shot as an update does, with the world to query, but films nothing. The game can then copy
 * the director's shot, change the copy, and film that. */
AUTEUR_API auteur_status auteur_camera_ask(auteur_camera* camera, const auteur_world* world, const auteur_stage* stage,
                                           auteur_director* director, double game_dt, double real_dt);
/** What the last update filmed. */
AUTEUR_API auteur_status auteur_camera_view(const auteur_camera* camera, auteur_view* view);
/** Why the director chose the shot that the last update filmed. */
AUTEUR_API auteur_status auteur_camera_reason(const auteur_camera* camera, auteur_reason* reason);
/** Draws the last update: the subjects' forecasts, the plan and its rivals, the lines of sight and the frame. */
AUTEUR_API auteur_status auteur_camera_sketch(const auteur_camera* camera, auteur_line_callback line, void* user);
/** Starts a trial of a shot, in place of any other trial. Later updates run it on what is left of their budget, and a
 * cut to the same shot id starts from the pose that it found. */
AUTEUR_API auteur_status auteur_camera_audition(auteur_camera* camera, const auteur_director* shot);
/** How the trial is going. There is no result if none was started, or if its shot has since been filmed. */
AUTEUR_API auteur_status auteur_camera_audition_result(const auteur_camera* camera, auteur_bool* exists,
                                                       auteur_audition* audition);
/** Records every later update, with the world's answers, for `auteur inspect` to play back without the game. The
 * camera starts afresh, with a cut, and keeps its settings. */
AUTEUR_API auteur_status auteur_camera_start_recording(auteur_camera* camera);
/** Stops recording. What was recorded can still be drained. */
AUTEUR_API auteur_status auteur_camera_stop_recording(auteur_camera* camera);
/** What was recorded since the last drain, to append to a file that is open in binary mode.
 * In C: the bytes last until the next drain. */
AUTEUR_API auteur_status auteur_camera_drain_recording(auteur_camera* camera, const char** bytes, size_t* length);

/* ---- What a custom director may ask of the camera that calls it. At any other time these are refused. ---- */

/** For a custom director: the world queries that directors may still make in this update. Together they have a third of
 * the budget. Once that is spent, every query answers that something is in the way. */
AUTEUR_API auteur_status auteur_camera_queries_left(const auteur_camera* camera, int32_t* queries);
/** For a custom director: whether a surface lies between the two points. It takes one query. */
AUTEUR_API auteur_status auteur_camera_blocked(auteur_camera* camera, const auteur_vec3* from, const auteur_vec3* to,
                                               auteur_mask mask /* = AUTEUR_SOLID */, auteur_bool* blocked);
/** For a custom director: the first surface within `length` along the unit vector `direction`. It takes one query. */
AUTEUR_API auteur_status auteur_camera_raycast(auteur_camera* camera, const auteur_vec3* from,
                                               const auteur_vec3* direction, double length,
                                               auteur_mask mask /* = AUTEUR_SOLID */, auteur_bool* found,
                                               auteur_hit* hit);
/** For a custom director: whether a surface touches the sphere. It takes one query. */
AUTEUR_API auteur_status auteur_camera_overlaps(auteur_camera* camera, const auteur_vec3* centre, double radius,
                                                auteur_mask mask /* = AUTEUR_SOLID */, auteur_bool* overlaps);
/** For a custom director: the share of a subject that would be in view from a pose. It takes up to five queries. There
 * is no result if fewer are left, or if a number is out of its range. */
AUTEUR_API auteur_status auteur_camera_visible_share(auteur_camera* camera, const auteur_subject* subject,
                                                     const auteur_pose* pose, const auteur_lens* lens,
                                                     auteur_bool* known, double* share);
/** For a custom director: the last view's pose without its roll or shake, allowing for any shift of the origin since.
 * There is none before the camera has filmed. */
AUTEUR_API auteur_status auteur_camera_steady_pose(const auteur_camera* camera, auteur_bool* known, auteur_pose* pose);
/** For a custom director: the velocity of the lift or vehicle that the last shot's leading subject was riding in, in
 * the stage's units each game second. It is zero on firm ground. */
AUTEUR_API auteur_status auteur_camera_carrier_velocity(const auteur_camera* camera, auteur_vec3* velocity);

/* ---- Takes, edits and replays ---- */

/** What a stage held over time: who was where, and what they did. */
typedef struct auteur_take auteur_take;
/** Cuts a span of a take into a film. It is a job that the game advances a little at a time, on any one thread. It
 * keeps its own copy of the span, so the game goes on recording meanwhile. */
typedef struct auteur_editor auteur_editor;
/** A film, as a list of shots. Its times are on the take's clock. It is in metres, right-handed and Y up, whatever the
 * game's axes. */
typedef struct auteur_edit auteur_edit;

enum {
  AUTEUR_MIN_EDITOR_BUDGET = 256 /**< The fewest world queries that one advance of an editor may be limited to. */
};

/** How much a take keeps of a game. Its memory is about 56 bytes times `seconds`, `rate` and `actors`. */
typedef struct auteur_take_limits {
  uint32_t size;
  /** The most actors on the stage at once, present or absent, from 1 to 10,000. By default 16. */
  int32_t actors;
  /** The seconds that are kept, from 0.1 to 86,400, and by default 30. Infinity keeps everything: the take then
   * allocates as it grows, and of the other limits only `rate` holds. */
  double seconds;
  /** The most samples a second, from 5 to 1,000. Bodies are interpolated between them. By default 30. */
  double rate;
  /** The most events that are kept, up to 100,000. Beyond that, the first to end is dropped. By default 256. */
  int32_t events;
  /** The most removed actors that are kept, up to 100,000. The first to go is then dropped. By default 64. */
  int32_t removed_actors;
} auteur_take_limits;

/** What an editor is to make of a take. */
typedef struct auteur_edit_request {
  uint32_t size;
  auteur_bool second_angle; /**< Whether the most decisive moment is shown a second time, from elsewhere. */
  auteur_optional from;     /**< The start of the span to cut, on the take's clock. By default it is the take's. */
  auteur_optional to;       /**< The end of the span to cut. By default it is the take's. */
  /** The actor whom the film is about, such as the player. The film leaves it only for something very important. By
   * default there is none. */
  auteur_actor_id subject;
  auteur_optional highlights; /**< Keeps only the best moments, which last this many seconds in all: 1 or more. */
  auteur_optional pace;       /**< The usual length of a shot, from 1 to 60 s, in place of the style's. */
  double slow_motion;         /**< The speed at which a decisive moment is shown, from 0.05 to 1, the default. */
  /** The most world queries that the whole job may take. Fewer give a plainer film sooner. By default it has no limit.
   */
  auteur_optional max_queries;
  double frame_rate; /**< Cuts fall on frames of this rate, from 1 to 1,000 a second. By default 60. */
} auteur_edit_request;

/** One shot of an edit. If it does not begin where the one before ended, the film jumps in time.
 * In C: its texts last until the edit is destroyed, or reads another. */
typedef struct auteur_edited_shot {
  uint32_t size;
  auteur_bool pinned;          /**< Whether the user asked for this shot. */
  double from;                 /**< The first moment of the take that the shot shows. */
  double to;                   /**< The moment of the take at which the shot ends. */
  double length;               /**< The seconds for which the shot is on screen. */
  double slow_at;              /**< The moment at which the shot runs at its slowest. */
  double slow_motion;          /**< The speed at that moment, above 0 and up to 1. */
  double subject_size;         /**< For a shot with a mount: the first subject's height over the frame's. */
  const char* name;            /**< The name of the style's shot or behaviour. */
  const char* sentence;        /**< The shot sentence of a camera that finds its own place. Otherwise it is empty. */
  const char* const* subjects; /**< The take's names for the actors that the shot holds. The first leads. */
  size_t subject_count;
  const char* lasting_name; /**< A name such as "G", which a note may use. It stays when other shots come and go. */
  auteur_bool locked;       /**< Whether notes and recuts must leave the shot as it is. */
  int32_t runners_up;       /**< How many other set-ups are kept for the shot. */
} auteur_edited_shot;

AUTEUR_API auteur_status auteur_take_limits_default(auteur_take_limits* limits, size_t size);
AUTEUR_API auteur_status auteur_edit_request_default(auteur_edit_request* request, size_t size);
AUTEUR_API auteur_status auteur_edited_shot_default(auteur_edited_shot* shot, size_t size);

/** Makes an empty take, with all the memory that it needs to record. */
AUTEUR_API auteur_status auteur_take_create(const auteur_take_limits* limits /* = NULL */, auteur_take** take);
AUTEUR_API void auteur_take_destroy(auteur_take* take);
/** Notes the stage's actors and events, without allocating. Call it each frame, after placing them, and always with the
 * same stage. If the stage has more actors than the limit, it records those that fit, and fails. */
AUTEUR_API auteur_status auteur_take_record(auteur_take* take, const auteur_stage* stage);
/** Replaces the take with a copy of a span of `source`, which may be the take itself. The copy records no more. */
AUTEUR_API auteur_status auteur_take_copy_span(auteur_take* take, const auteur_take* source, double from, double to);
/** The earliest time that the take holds, on the stage's clock. */
AUTEUR_API auteur_status auteur_take_start(const auteur_take* take, double* time);
/** The latest time that the take holds, on the stage's clock. */
AUTEUR_API auteur_status auteur_take_end(const auteur_take* take, double* time);
/** Whether the take knows this actor of the recorded stage, who may have been removed since. */
AUTEUR_API auteur_status auteur_take_contains(const auteur_take* take, auteur_actor_id actor, auteur_bool* contains);
/** The bytes of memory that the take holds. */
AUTEUR_API auteur_status auteur_take_bytes(const auteur_take* take, double* count);
/** The text of the take file that the film command reads.
 * In C: the text lasts until the take is next asked for one. */
AUTEUR_API auteur_status auteur_take_to_csv(auteur_take* take, const char** text);
/** The text of the events file that the film command reads.
 * In C: the text lasts until the take is next asked for one. */
AUTEUR_API auteur_status auteur_take_events_to_csv(auteur_take* take, const char** text);

/** Makes an editor that has no job. */
AUTEUR_API auteur_status auteur_editor_create(auteur_editor** editor);
AUTEUR_API void auteur_editor_destroy(auteur_editor* editor);
/** Starts a job, in place of any other. The same build, input and seed give the same edit, however the work is spread.
 * A refusal gives the cause. */
AUTEUR_API auteur_status auteur_editor_begin(auteur_editor* editor, const auteur_take* take,
                                             const auteur_edit_request* request /* = NULL */,
                                             const auteur_style* style /* = NULL */, uint64_t seed /* = 0 */,
                                             char* error, size_t capacity);
/** Works on the job, and makes no more than `budget` queries, which must be 256 or more. The level is taken to have
 * been as it is now throughout the span. */
AUTEUR_API auteur_status auteur_editor_advance(auteur_editor* editor, const auteur_world* world, int32_t budget);
/** Whether there is nothing left to do. */
AUTEUR_API auteur_status auteur_editor_finished(const auteur_editor* editor, auteur_bool* finished);
/** The share of the job that is done, from 0 to 1. */
AUTEUR_API auteur_status auteur_editor_progress(const auteur_editor* editor, double* share);
/** The world queries that the job has made so far. */
AUTEUR_API auteur_status auteur_editor_queries(const auteur_editor* editor, double* count);
/** Adds a key to a camera that is placed by hand, for every later job. Give a camera's keys in order of time. The pose
 * is in metres, right-handed and Y up, and the field of view in degrees. A camera with one key stands still. */
AUTEUR_API auteur_status auteur_editor_add_camera_key(auteur_editor* editor, const char* camera, double time,
                                                      const auteur_pose* pose, double fov_y);
/** Takes up a kept edit at once, in place of any job. Shots are framed again if the take's motion or the style's aspect
 * has changed. The seed is for recuts. A refusal gives the cause. */
AUTEUR_API auteur_status auteur_editor_resume(auteur_editor* editor, const auteur_world* world, const auteur_take* take,
                                              const auteur_edit* edit, const auteur_edit_request* request /* = NULL */,
                                              const auteur_style* style /* = NULL */, uint64_t seed /* = 0 */,
                                              char* error, size_t capacity);
/** Changes one shot of a finished film at once, and at most the two beside it. A note is such as "7: closer". A refusal
 * gives the cause, and changes nothing. */
AUTEUR_API auteur_status auteur_editor_note(auteur_editor* editor, const auteur_world* world, const char* note,
                                            char* error, size_t capacity);
/** Cuts again at once the shots of a finished film that lie mostly between two times of the take, but for those that
 * are locked or pinned. A refusal gives the cause, and changes nothing. */
AUTEUR_API auteur_status auteur_editor_recut(auteur_editor* editor, const auteur_world* world, double start, double end,
                                             char* error, size_t capacity);
/** What the editor did when it last took up an edit, a note or a recut, as a sentence on each line.
 * In C: the text lasts until the editor next changes. */
AUTEUR_API auteur_status auteur_editor_remarks(const auteur_editor* editor, const char** text);

/** Copies an editor's best film so far, which covers the whole request at any time after the job has begun. With no
 * editor, the edit is empty. */
AUTEUR_API auteur_status auteur_edit_create(const auteur_editor* editor /* = NULL */, auteur_edit** edit);
AUTEUR_API void auteur_edit_destroy(auteur_edit* edit);
/** Replaces the edit with the one in the text of an .edit file. Have an editor resume it before it is played. A refusal
 * gives `name`, the line and the cause. */
AUTEUR_API auteur_status auteur_edit_read(auteur_edit* edit, const char* text, size_t length,
                                          const char* name /* = NULL */, char* error, size_t capacity);
/** The text of an .edit file. In C: the text lasts until the edit is next written. */
AUTEUR_API auteur_status auteur_edit_write(auteur_edit* edit, const char** text);
/** The seconds for which the film runs. */
AUTEUR_API auteur_status auteur_edit_length(const auteur_edit* edit, double* seconds);
/** How many shots the film has. */
AUTEUR_API auteur_status auteur_edit_shot_count(const auteur_edit* edit, int32_t* count);
/** The shot at an index from 0. */
AUTEUR_API auteur_status auteur_edit_shot(const auteur_edit* edit, int32_t index, auteur_edited_shot* shot);
/** The mount of the shot at an index from 0, if it has one. */
AUTEUR_API auteur_status auteur_edit_mount(const auteur_edit* edit, int32_t index, auteur_bool* found,
                                           auteur_mount* mount);

/** Plays an edit. It re-enacts the take on a stage of its own, and says where to draw each actor. Give it a camera of
 * its own, and film it with that camera's call for replays. */
AUTEUR_API auteur_status auteur_replay_create(const auteur_style* style /* = NULL */, auteur_director** replay);
/** Starts to play an editor's best film so far, in place of any other. The director keeps its own copy. */
AUTEUR_API auteur_status auteur_replay_play(auteur_director* replay, const auteur_editor* editor, char* error,
                                            size_t capacity);
/** Starts to play an edit of a take, in place of any other. The director keeps its own copy of both. If the edit does
 * not fit the take, the refusal gives the cause. */
AUTEUR_API auteur_status auteur_replay_play_edit(auteur_director* replay, const auteur_take* take,
                                                 const auteur_edit* edit, char* error, size_t capacity);
/** Moves the film on by `dt` real seconds, 0 or more. The first call after starting to play stays on the first frame.
 */
AUTEUR_API auteur_status auteur_replay_advance(auteur_director* replay, double dt);
/** Goes to `seconds` from the start of the film, forward or back. */
AUTEUR_API auteur_status auteur_replay_seek(auteur_director* replay, double seconds);
/** Whether the film has reached its end, where it stays. It has if nothing has been played. */
AUTEUR_API auteur_status auteur_replay_finished(const auteur_director* replay, auteur_bool* finished);
/** The seconds from the start of the film. */
AUTEUR_API auteur_status auteur_replay_time(const auteur_director* replay, double* seconds);
/** The moment of the take that is on screen. */
AUTEUR_API auteur_status auteur_replay_moment(const auteur_director* replay, double* time);
/** The speed at which the take is running, which is under 1 in slow motion. */
AUTEUR_API auteur_status auteur_replay_speed(const auteur_director* replay, double* speed);
/** Whether the last advance or seek jumped in the take's time. Mark it for the viewer, and reset what is simulated,
 * such as cloth and particles. */
AUTEUR_API auteur_status auteur_replay_jumped(const auteur_director* replay, auteur_bool* jumped);
/** The index of the edit's shot that is on screen. */
AUTEUR_API auteur_status auteur_replay_shot_index(const auteur_director* replay, int32_t* index);
/** Where an actor of the game's own stage is in the replay. There is no body while the actor is absent. It is in the
 * game's axes, as they were when the take last recorded. */
AUTEUR_API auteur_status auteur_replay_body(const auteur_director* replay, auteur_actor_id actor, auteur_bool* present,
                                            auteur_body* body);
/** Films the frame that a replay director has reached, on that director's own stage. Call it after each advance or
 * seek. */
AUTEUR_API auteur_status auteur_camera_update_replay(auteur_camera* camera, const auteur_world* world,
                                                     auteur_director* replay);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*) */
#endif
