// What should be seen. The goals and motion rules follow Burelli 2012, sections 3.1 and 3.2.
#pragma once
#include <array>
#include <cstdint>
#include <optional>
#include <variant>

#include "auteur/label.hpp"
#include "auteur/stage.hpp"

namespace auteur {

/// How much of the subject is in frame and unoccluded.
struct Visibility {
  double share = 1;  ///< 1 is in full view, 0 is hidden, and between them is partly hidden.
};

/// How large the subject is on screen.
struct Size {
  double share = 0.4;  ///< The body's height over the frame's, above 0. A close-up is well over 1.
};

/// Where the camera stands, as the subject sees it. An angle that is left out is free.
struct Vantage {
  std::optional<double> bearing{};    ///< Degrees from its front: 90 is at its left, 180 behind it.
  std::optional<double> elevation{};  ///< Degrees above its level, from -89 to 89.
  /// What counts as its front: the way it faces, or the line to the other of the shot's first two subjects if there is
  /// one.
  enum class From { facing, line } from = From::facing;
};

/// Where the subject's head is on screen: -1 to 1, right and up. An axis that is left out is free.
struct ScreenPosition {
  std::optional<double> x{}, y{};
  double look_room = 0;  ///< From 0 to 1: how far `x` moves to leave room in front of a subject seen in profile.
};

/// Where the camera may be.
struct Region {
  Box box;
};

struct Goal {
  /// As a goal's `subject`: each subject for Visibility, and the group as one for the other kinds.
  static constexpr int all_subjects = -1;

  std::variant<Visibility, Size, Vantage, ScreenPosition, Region> want;
  int subject = 0;    ///< An index into the shot's subjects, or `all_subjects`.
  double weight = 1;  ///< 0 or more. Only the ratios between weights matter.
};

struct Subject {
  ActorId actor;
  double bottom = 0;  ///< The share of its height below which it need not be seen: 0 is the feet, 0.8 the shoulders.
};

struct Lens {
  double fov_y = 60;           ///< Degrees, from 1 to 170.
  double aspect = 16.0 / 9.0;  ///< The frame's width over its height.
  double near_plane = 0.1;     ///< m. The View may shorten it beside a wall.

  /// The `fov_y` of a real lens. Both are in millimetres: a full-frame sensor is 24 high.
  static double fov_of(double focal_length, double sensor_height);
};

/// What moves the camera.
enum class Controller {
  planner,  ///< Looks ahead, and plans its own smooth motion.
  burelli,  ///< Burelli 2012, for comparison: searches for the best viewpoint now, and chases it at `max_speed`.
};

struct Motion {
  double max_speed = 80;          ///< m/s. Below the subject's speed, the camera falls behind and cuts.
  double max_acceleration = 200;  ///< m/s². Lower is gentler, and loses a darting subject. Braking may take 40% more.
  double max_turn_rate = 360;     ///< Degrees a second. Lower lets a close subject leave the frame.
  double settle_time = 0.8;       ///< s to come to rest. Shorter follows closer, and passes on more shake.
  double cut_below = 0.2;         ///< Cut when less than this share of the leading subject is visible. 0: never.
  double cut_after = 0.8;         ///< s for which the view must stay that poor first.
  bool avoid_obstacles = true;    ///< Off, the camera passes through walls and makes no promise of safety.
  double handheld = 0;            ///< Degrees of slow sway, from 0 to 20. About 0.5 is a steady hand.
  Controller controller = Controller::planner;
};

/// How a shot takes over from the one before.
enum class Opening { cut, blend };

/// The side of the line of action, which runs from a shot's first subject to its second, as the first would see it.
enum class Side { either, left, right };

/// What made a director cut.
enum class Prompt {
  none,
  opening,   ///< It is the first shot.
  event,     ///< Something happened.
  prospect,  ///< Nothing is happening, and this actor is the likeliest to matter next.
  variety,   ///< The last shot had run its course.
  lost,      ///< Its subject was out of view.
  exit,      ///< Its subject left the stage.
};

/// Why a director chose a shot.
struct Reason {
  enum class Fate { outranked, blocked, crosses_line, jump_cut };
  struct RunnerUp {
    Label shot{};  ///< Empty where there were fewer.
    float motivation = 0;
    Fate fate = Fate::outranked;
  };

  Prompt prompt = Prompt::none;
  EventId event{};  ///< None if nothing was happening.
  ActorId subject{};
  Label shot{};          ///< Its name in the style.
  float motivation = 0;  ///< How well it suited the event: about 1 at best.
  std::array<RunnerUp, 3> runners_up{};
};

struct Shot {
  static constexpr int max_subjects = 8, max_goals = 32;

  /// A new id begins a new shot, as `opening` says. Changes under the same id are followed smoothly.
  std::uint32_t id = 0;
  Opening opening = Opening::cut;
  Side side = Side::either;
  Lens lens;
  Motion motion;
  double time_scale = 1;  ///< The speed at which the host is asked to run the game. The View passes it on.
  Reason why{};           ///< Passed on too, when the shot begins.
  /// The pose that the player or the game's own rig wants now. The camera takes it undamped, and never turns from it.
  /// It corrects only the place, to stay safe and, if the first subject has a Visibility goal, to keep that in sight.
  std::optional<Pose> steer{};
  std::optional<Box> confines{};  ///< The camera stays in here, unless only a place outside is safe.
  double roll = 0;                ///< Degrees by which the camera leans to its right.

  /// The first subject leads: the camera travels with it, and rests while it is absent.
  std::array<Subject, max_subjects> subjects{};
  std::array<Goal, max_goals> goals{};
  int subject_count = 0, goal_count = 0;

  /// Each is refused when the shot is full.
  Status add(const Subject& subject);
  Status add(const Goal& goal);
};

}  // namespace auteur
