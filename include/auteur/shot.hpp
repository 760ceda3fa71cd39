// A Shot says what should be seen. Its goals and motion rules follow Burelli 2012, sections 3.1 and 3.2.
#pragma once
#include <array>
#include <cstdint>
#include <optional>
#include <variant>

#include "auteur/convex.hpp"
#include "auteur/label.hpp"
#include "auteur/stage.hpp"

namespace auteur {

/// A goal for how much of the subject is in frame and not hidden.
struct Visibility {
  double share = 1;  ///< 1 asks for a full view, 0 for none, and a value between them for a partial one.
};

/// A goal for how large the subject is on screen.
struct Size {
  /// The body's height over the frame's height, above 0. A close-up is well over 1. A body that is too long or wide for
  /// that counts by its share of the frame's width instead.
  double share = 0.4;
};

/// A goal for where the camera stands, as seen from the subject. An angle that is left out is free.
struct Vantage {
  std::optional<double> bearing{};    ///< Degrees from the subject's front: 90 is at its left, and 180 behind it.
  std::optional<double> elevation{};  ///< Degrees above the subject's level, from -89 to 89.
  /// What counts as the subject's front: the way that it faces, or the line between the shot's first two subjects. A
  /// subject that is not on such a line uses the way that it faces.
  enum class From { facing, line } from = From::facing;
};

/// A goal for where the subject's head is on screen.
struct ScreenPosition {
  std::optional<double> x{};  ///< From -1 at the left edge to 1 at the right. If it is left out, it is free.
  std::optional<double> y{};  ///< From -1 at the bottom to 1 at the top. If it is left out, it is free.
  double look_room = 0;       ///< How far `x` moves to leave room in front of a subject in profile, from 0 to 1.
};

/// A goal for the camera to be inside a box.
struct Region {
  Box box;
};

/// One thing that a shot asks for, and how much it matters.
struct Goal {
  /// As a goal's `subject`, this means each subject for a Visibility goal, and the group as one for the other kinds.
  static constexpr int all_subjects = -1;

  std::variant<Visibility, Size, Vantage, ScreenPosition, Region> want;
  int subject = 0;    ///< An index into the shot's subjects, or `all_subjects`.
  double weight = 1;  ///< How much the goal matters, 0 or more. Only the ratios between weights count.
};

/// An actor that a shot is about.
struct Subject {
  ActorId actor;
  /// The share of the actor's height below which it need not be seen: 0 is the feet, and 0.8 the shoulders.
  double bottom = 0;
  std::optional<Vec3> point{};  ///< A place to frame and focus on in place of the actor's head, such as its weapon.
  std::optional<Vec3> front{};  ///< The direction from which a Vantage goal is measured, in place of the actor's own.
};

/// What the camera sees through. docs/settings.md gives the range of each setting.
struct Lens {
  /// The vertical field of view, in degrees.
  double fov_y = 60;
  /// The frame's width over its height, from 0.01 to 100. It belongs to the viewport, so no style sets it.
  double aspect = 16.0 / 9.0;
  /// The distance to the near plane, in metres. The camera may shorten it beside a wall.
  double near_plane = 0.1;
  /// Whether the lens is orthographic, so that a thing is the same size on screen at any distance.
  bool orthographic = false;
  /// The height of an orthographic frame, in metres, for an orbit, a dolly or any other steered camera. A camera that
  /// finds its own place sizes the frame to suit its shot instead.
  double ortho_height = 10;

  /// Returns the `fov_y` of a real lens. Both lengths are in millimetres: a full-frame sensor is 24 high.
  static double fov_of(double focal_length, double sensor_height);
};

/// What moves a camera that finds its own place.
enum class Controller {
  planner,  ///< Looks ahead, and plans a smooth motion.
  burelli,  ///< Burelli 2012, for comparison: searches for the best viewpoint now, and chases it at `max_speed`.
};

/// How the camera may move. Its lengths are for a subject the size of a person, and scale with one that is not.
/// docs/settings.md gives the range of each setting.
struct Motion {
  /// The camera's top speed, in metres a second. It rises with a subject that goes at over 40 m/s. Below the subject's
  /// speed, the camera falls behind and cuts.
  double max_speed = 80;
  /// The camera's greatest acceleration, in metres a second squared. Lower is gentler, but can lose a subject that
  /// darts. Braking may take 40% more.
  double max_acceleration = 200;
  /// The fastest that the camera turns by itself, in degrees a second. Lower lets a close subject leave the frame.
  double max_turn_rate = 360;
  /// The seconds that the camera takes to come to rest. Shorter follows more closely, and passes on more shake.
  double settle_time = 0.8;
  /// The camera cuts when less than this share of its leading subject is visible, or when subjects who stand
  /// still would be seen much better from elsewhere. 0 never cuts.
  double cut_below = 0.2;
  /// The seconds for which the view must stay that poor before the camera cuts.
  double cut_after = 0.8;
  /// Whether the camera stays out of the level. If not, it passes through walls and makes no promise of safety.
  bool avoid_obstacles = true;
  /// The slow sway of a hand-held camera, in degrees. About 0.5 is a steady hand.
  double handheld = 0;
  /// What moves the camera: the planner, or for comparison the controller of Burelli 2012.
  Controller controller = Controller::planner;
};

/// How a shot takes over from the one before.
enum class Opening {
  cut,           ///< The camera jumps to the new shot.
  blend,         ///< The camera travels there in the shot's `motion.settle_time`, along its `curve`.
  continuation,  ///< It is the same shot under a new id, so the camera carries on as it was.
};

/// How a blend spends its time.
enum class BlendCurve {
  settle,    ///< Starts gently and settles like a spring. It is nine tenths done in its time, and over in twice that.
  linear,    ///< Keeps an even pace, and ends on time.
  ease_in,   ///< Starts slowly, and ends on time at its fastest.
  ease_out,  ///< Starts at its fastest, and slows to end on time.
  ease_in_out,  ///< Starts and ends slowly, on time.
};

/// How the picture changes over at a cut. The camera only reports it, in the View, for the game to draw.
enum class Transition {
  cut,       ///< The new picture replaces the old one at once.
  dissolve,  ///< The new picture is mixed in over the old one.
  fade_in,   ///< The new picture comes up from black.
};

/// A side of the line of action, which runs from a shot's first subject to its second, as the first would see it.
enum class Side { either, left, right };

/// What made a director cut.
enum class Prompt {
  none,
  opening,   ///< This is the first shot.
  event,     ///< Something happened.
  prospect,  ///< Nothing is happening, and this actor is the likeliest to matter next.
  variety,   ///< The last shot had gone on long enough.
  lost,      ///< The last shot's subject was out of view.
  exit,      ///< The last shot's subject left the stage.
  edit,      ///< An Editor chose the shot, knowing what was to come.
  pin,       ///< The user asked for this shot.
};

/// Why a director chose a shot.
struct Reason {
  /// Why another shot was not chosen.
  enum class Fate { outranked, blocked, crosses_line, jump_cut };
  /// A shot that was considered and not chosen.
  struct RunnerUp {
    Label shot{};          ///< The shot's name in the style. It is empty if fewer shots were considered.
    float motivation = 0;  ///< How well the shot suited the event: about 1 at best.
    Fate fate = Fate::outranked;
  };

  Prompt prompt = Prompt::none;
  EventId event{};       ///< The event that the shot shows. It names none if nothing was happening.
  ActorId subject{};     ///< The actor that the shot is about.
  Label shot{};          ///< The shot's name in the style.
  float motivation = 0;  ///< How well the shot suited the event: about 1 at best.
  std::array<RunnerUp, 3> runners_up{};
};

/// What carries a camera that does not find its own place. Its times are on the stage's clock.
///
/// The camera pans, tilts and zooms as little as will hold the shot's subjects, with the first at the size of its Size
/// goal. In a replay the future is known, so it plans those moves from `start` to `end`, and is never late.
struct Mount {
  enum class Kind {
    tripod,  ///< The camera stays at `place`.
    glide,   ///< The camera moves in a straight line, at `velocity`.
    track,   ///< The camera moves as the first subject's head does, with every bend eased.
  };

  Kind kind = Kind::tripod;
  Vec3 place;         ///< Where the camera is at `moment`.
  Vec3 velocity{};    ///< The velocity of a glide, in the stage's units a game second.
  double moment = 0;  ///< A time at which a clear line joins `place` to the first subject's head.
  double start = 0;   ///< The start of the time that the moves are planned for.
  double end = 0;     ///< The end of that time.
  bool zooms = true;  ///< Whether the camera chooses its field of view. If not, it has the shot's.
  /// The way that the camera points, if the director chooses that too. The camera then has the shot's field of view.
  std::optional<Quat> rotation{};
  bool operator==(const Mount&) const = default;
};

/// What a director asks a camera to film.
struct Shot {
  static constexpr int max_subjects = 8, max_goals = 32;

  /// A new id begins a new shot, in the way that `opening` says. The camera follows other changes smoothly.
  std::uint32_t id = 0;
  Opening opening = Opening::cut;
  Side side = Side::either;  ///< The side of the line of action that the camera keeps to.
  Lens lens;
  Motion motion;
  double time_scale = 1;  ///< The speed at which the game is asked to run. It is copied to View::time_scale.
  Reason why{};           ///< Why the director chose this shot. It is copied to View::why when the shot begins.
  /// The pose that the player or the game's own rig wants now, which makes this a steered shot. The camera takes the
  /// pose undamped and never turns away from it. It corrects only the position: to stay safe and, if the first subject
  /// has a Visibility goal, to keep that subject in sight.
  std::optional<Pose> steer{};
  std::optional<Box> confines{};  ///< The camera stays inside this box, unless the only safe place is outside it.
  double roll = 0;                ///< The degrees by which the camera leans to its right.

  /// The first subject leads: the camera travels with it, and rests while it is absent.
  std::array<Subject, max_subjects> subjects{};
  std::array<Goal, max_goals> goals{};
  int subject_count = 0, goal_count = 0;

  BlendCurve curve = BlendCurve::settle;  ///< The pace of the blend, if the shot opens with one.
  /// The index of the subject that the camera looks at and focuses on. If it is not the first, the first need not be in
  /// frame: a Visibility goal on the first then asks only for a clear line to it.
  int look_at = 0;
  Convex convex_confines{};      ///< Confines of any convex shape, in place of `confines`. An empty shape means none.
  std::optional<Mount> mount{};  ///< The tripod, glide or track that carries the camera. A steered shot has none.

  Transition transition = Transition::cut;  ///< How the picture changes over, if the shot opens with a cut.
  double transition_time = 1;               ///< The real seconds that a dissolve or a fade takes, above 0 and up to 60.
  std::optional<Vec3> focus{};              ///< A place to focus on, in place of the subject that the camera looks at.

  /// Adds a subject or a goal at the end. The call is refused if the shot has no room for it.
  Status add(const Subject& subject);
  Status add(const Goal& goal);
};

}  // namespace auteur
