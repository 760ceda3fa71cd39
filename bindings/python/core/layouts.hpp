// The runtime's plain values, each of which has a class of the same name in Python.
#pragma once
#include <string_view>

#include "auteur/auteur.hpp"
#include "auteur/mesh_world.hpp"

namespace auteur::python {

/// Has the `name` of the class and its `fields`. A struct's also has `visit`, which passes them all to a function.
template <class T>
struct Layout;

/// The part of an array that is in use, which is a list in Python.
template <class T, std::size_t Capacity>
struct Counted {
  std::array<T, Capacity>& items;
  int& count;
};

// A struct that gains or loses a member fails to compile here.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define AUTEUR_STRUCT(Type, ...)                                           \
  template <>                                                              \
  struct Layout<Type> {                                                    \
    static constexpr std::string_view name = #Type, fields = #__VA_ARGS__; \
    static void visit(Type& value, const auto& function) {                 \
      auto& [__VA_ARGS__] = value;                                         \
      function(__VA_ARGS__);                                               \
    }                                                                      \
  }
#define AUTEUR_ENUM(Type)                                     \
  template <>                                                 \
  struct Layout<Type> {                                       \
    static constexpr std::string_view name = #Type, fields{}; \
  }
// NOLINTEND(bugprone-macro-parentheses)

AUTEUR_ENUM(ActionKind);
AUTEUR_ENUM(Controller);
AUTEUR_ENUM(Cut);
AUTEUR_ENUM(DollyStyle::Fit);
AUTEUR_ENUM(Guard);
AUTEUR_ENUM(Opening);
AUTEUR_ENUM(OrbitStyle::Inherit);
AUTEUR_ENUM(Prompt);
AUTEUR_ENUM(Reason::Fate);
AUTEUR_ENUM(Scenery);
AUTEUR_ENUM(Side);
AUTEUR_ENUM(Sketch::Ink);
AUTEUR_ENUM(Vantage::From);

AUTEUR_STRUCT(Vec3, x, y, z);
AUTEUR_STRUCT(Quat, x, y, z, w);
AUTEUR_STRUCT(Pose, position, rotation);
AUTEUR_STRUCT(Box, min, max);
AUTEUR_STRUCT(Axes, up, forward, left_handed, units_per_metre, camera_forward, camera_up);
AUTEUR_STRUCT(Hit, distance, normal, object);
AUTEUR_STRUCT(InstanceId, index, generation);

AUTEUR_STRUCT(ActorId, index, generation);
AUTEUR_STRUCT(EventId, index, generation);
AUTEUR_STRUCT(Body, feet, yaw, height, radius, head);
AUTEUR_STRUCT(Manner, scenery, kind, closeness, might, involvement, agitation, excitement);
AUTEUR_STRUCT(Event, action, subject, targets, start, end, importance, manner);

AUTEUR_STRUCT(Visibility, share);
AUTEUR_STRUCT(Size, share);
AUTEUR_STRUCT(Vantage, bearing, elevation, from_);
AUTEUR_STRUCT(ScreenPosition, x, y, look_room);
AUTEUR_STRUCT(Region, box);
AUTEUR_STRUCT(Goal, want, subject, weight);
AUTEUR_STRUCT(Subject, actor, bottom);
AUTEUR_STRUCT(Lens, fov_y, aspect, near_plane);
AUTEUR_STRUCT(Motion, max_speed, max_acceleration, max_turn_rate, settle_time, cut_below, cut_after, avoid_obstacles,
              handheld, controller);
AUTEUR_STRUCT(Reason::RunnerUp, shot, motivation, fate);
AUTEUR_STRUCT(Reason, prompt, event, subject, shot, motivation, runners_up);

AUTEUR_STRUCT(Step, game, real);
AUTEUR_STRUCT(Audition, shot, finished, found, pose, score, visible, lead_visible);
AUTEUR_STRUCT(Input, turn, tilt, zoom, moving, aiming);
AUTEUR_STRUCT(Comfort, max_turn_rate, max_acceleration, max_shake, corrections, recentring, hints, cuts);
AUTEUR_STRUCT(Impulse, degrees, metres, seconds, frequency, source, range);

AUTEUR_STRUCT(HintId, index, generation);
AUTEUR_STRUCT(Hint, position, radius, influence, contribution, decay, through_walls, must_be_visible);
AUTEUR_STRUCT(PlayerModel, learned);

AUTEUR_STRUCT(FollowStyle, distance, bearing, elevation, screen_x, screen_y, look_room, visibility_weight, size_weight,
              vantage_weight, screen_weight, companion_weight);
AUTEUR_STRUCT(Slack, damping_x, damping_y, damping_z, dead_zone_x, dead_zone_y, soft_zone_x, soft_zone_y, look_ahead);
AUTEUR_STRUCT(OrbitStyle, distance, min_distance, max_distance, elevation, min_elevation, max_elevation, max_turn,
              height, shoulder, recentre, recentre_after, recentre_time, jump_height, shift_time, slack, inherit);
AUTEUR_STRUCT(DollyStyle, distance, heading, elevation, screen_x, screen_y, fit, fill, min_distance, max_distance,
              min_fov, max_fov, travel_time, slack);
AUTEUR_STRUCT(LiveStyle, library, may_change_time);
AUTEUR_STRUCT(HintsStyle, rules);
AUTEUR_STRUCT(Style, lens, motion, follow, live, orbit, dolly, hints);

#undef AUTEUR_STRUCT
#undef AUTEUR_ENUM

template <>
struct Layout<Shot> {
  static constexpr std::string_view
      name = "Shot",
      fields = "id, opening, side, lens, motion, time_scale, why, steer, confines, roll, subjects, goals";
  static void visit(Shot& shot, const auto& function) {
    auto& [id, opening, side, lens, motion, time_scale, why, steer, confines, roll, subjects, goals, subject_count,
           goal_count] = shot;
    Counted<Subject, Shot::max_subjects> cast{subjects, subject_count};
    Counted<Goal, Shot::max_goals> wants{goals, goal_count};
    function(id, opening, side, lens, motion, time_scale, why, steer, confines, roll, cast, wants);
  }
};

template <>
struct Layout<View> {
  static constexpr std::string_view name = "View",
                                    fields =
                                        "pose, lens, cut, guard, shot, why, time_scale, visible, occluders, fade, "
                                        "focus_distance, control_yaw, score, scores, queries, one_sided";
  static void visit(View& view, const auto& function) {
    auto& [pose, lens, cut, guard, shot, why, time_scale, visible, occluders, occluder_count, fade, focus_distance,
           control_yaw, score, scores, queries, one_sided] = view;
    Counted<ObjectId, std::tuple_size_v<decltype(View::occluders)>> hiding{occluders, occluder_count};
    function(pose, lens, cut, guard, shot, why, time_scale, visible, hiding, fade, focus_distance, control_yaw, score,
             scores, queries, one_sided);
  }
};

}  // namespace auteur::python
