// What a designer tunes. The comment above each setting is also its tooltip and its entry in docs/settings.md, which
// gives its range too. auteur/settings.hpp lists, gets and sets the settings by name.
// Lengths and speeds are for a subject about the size of a person. For any other they scale: see ActorHistory::scale.
#pragma once
#include <memory>
#include <string>
#include <string_view>

#include "auteur/shot.hpp"

namespace auteur {

/// The shot that a FollowDirector asks for.
struct FollowStyle {
  enum class Rig { by_kind, free, chase };

  /// The distance in metres from a subject who is 1.75 m tall. It scales with the subject's size.
  double distance = 4;
  /// Where the camera stands, in degrees from the subject's front: 90 is at its left, and 180 is behind it.
  double bearing = 180;
  /// How far the camera is above the subject, in degrees.
  double elevation = 20;
  /// Where the subject's head is on screen, from -1 at the left edge to 1 at the right.
  double screen_x = 0;
  /// Where the subject's head is on screen, from -1 at the bottom to 1 at the top.
  double screen_y = 0.15;
  /// How far a subject seen in profile moves aside on screen, to show what it faces.
  double look_room = 0.45;
  /// How much it matters to see the subject. When the level does not allow every goal, the lightest gives way first.
  double visibility_weight = 5;
  /// How much it matters to keep the distance, against the other weights. 0 drops the goal.
  double size_weight = 1.3;
  /// How much it matters to keep the bearing and elevation, against the other weights. 0 drops the goal.
  double vantage_weight = 3;
  /// How much it matters to keep the subject's place on screen, against the other weights. 0 drops the goal.
  double screen_weight = 1;
  /// How much it matters to see each companion, against the other weights. 0 drops the goal.
  double companion_weight = 2;
  /// Whether the camera finds its own place by the settings of [follow], or keeps behind the subject by those of
  /// [chase]. By kind, it chases a vehicle. It never chases while it has a companion or another actor to look at.
  Rig rig = Rig::by_kind;
};

/// How a FollowDirector chases something that drives or flies.
struct ChaseStyle {
  /// The distance behind the subject's tail, as a multiple of its size. That size is its height, unless it is much
  /// wider or longer than that.
  double distance = 3;
  /// How far the camera is above the subject's line of travel, in degrees.
  double elevation = 14;
  /// Where the subject's centre is on screen, from -1 at the bottom to 1 at the top.
  double screen_y = -0.2;
  /// The seconds that the camera takes to swing behind a new direction of travel. Longer shows more of a turn or a
  /// drift from the side.
  double turn_time = 0.8;
  /// The seconds over which bumps in the subject's path are smoothed away. 0 passes them all on.
  double smoothing = 0.4;
  /// The share of a slope that the camera pitches with. It follows a steep climb, a dive or a loop in full.
  double pitch = 0.7;
  /// The share of the subject's roll that the camera banks with. Above 0.5 it also follows a full roll.
  double bank = 0;
  /// Whether the camera swings round to look back when the subject reverses.
  bool look_back = true;
  /// The seconds for which the subject must go backward before the camera swings round.
  double look_back_after = 1;
  /// The degrees that are added to the field of view at speed.
  double widen = 0;
  /// The speed at which the view is fully widened, in lengths of the subject a second.
  double widen_speed = 10;
};

/// How loosely an orbit or a dolly follows its subject. The axes are the camera's: x across, y up, and z ahead.
struct Slack {
  /// The seconds that the camera takes to close nine tenths of a gap across the frame. 0 is rigid.
  double damping_x = 0.3;
  /// The seconds that the camera takes to close nine tenths of a gap up or down the frame. 0 is rigid.
  double damping_y = 0.5;
  /// The seconds that the camera takes to close nine tenths of a gap in depth. 0 is rigid.
  double damping_z = 0.3;
  /// The share of the frame's width in which the subject moves without being followed.
  double dead_zone_x = 0;
  /// The share of the frame's height in which the subject moves without being followed.
  double dead_zone_y = 0;
  /// The share of the frame's width that the subject never leaves, whatever the damping. It grows to hold the dead
  /// zone.
  double soft_zone_x = 0.6;
  /// The share of the frame's height that the subject never leaves, whatever the damping. It grows to hold the dead
  /// zone.
  double soft_zone_y = 0.6;
  /// The camera leads the subject by this many seconds of its level travel.
  double look_ahead = 0;
  /// Moves the dead zone sideways: at -1 all of it is to the left of the subject's place, and at 1 to the right.
  double dead_zone_bias_x = 0;
  /// Moves the dead zone up or down: at -1 all of it is below the subject's place, and at 1 above, which lets a jump
  /// pass and follows a fall at once.
  double dead_zone_bias_y = 0;
};

/// The settings of an OrbitDirector, which is the player's camera.
struct OrbitStyle {
  enum class Inherit { none, orbit, any };

  /// The distance in metres from the subject, before the player zooms.
  double distance = 4;
  /// The nearest that the player can zoom in, in metres.
  double min_distance = 1;
  /// The farthest that the player can zoom out, in metres.
  double max_distance = 12;
  /// How far the camera is above the subject, in degrees, before the player tilts it.
  double elevation = 15;
  /// The lowest that the player can tilt the camera, in degrees above the subject.
  double min_elevation = -40;
  /// The highest that the player can tilt the camera, in degrees above the subject.
  double max_elevation = 80;
  /// How far the player can turn the view from the way that the subject faces, in degrees. 180 is no limit.
  double max_turn = 180;
  /// The height of the point that the camera circles, as a share of the subject's height.
  double height = 0.8;
  /// How far the camera is to one side, in metres, to look over a shoulder.
  double shoulder = 0;
  /// Whether the camera swings in behind a subject that is running away from it.
  bool recentre = true;
  /// The seconds for which the player must leave the view alone before it recentres.
  double recentre_after = 2;
  /// The seconds that the camera takes to swing in behind the subject.
  double recentre_time = 1.5;
  /// The metres of a jump that do not lift the camera, while the head has room in the frame. 0 follows every jump.
  double jump_height = 1.2;
  /// The seconds that it takes to swap shoulders, lock on, go into first person, or ease to a new style.
  double shift_time = 0.5;
  Slack slack{.damping_x = 0.2, .damping_y = 0.3, .damping_z = 0.15, .soft_zone_y = 0.4};
  /// Whose direction of view the orbit takes over when it comes on air: nobody's, that of another orbit of the same
  /// subject, or that of any camera.
  Inherit inherit = Inherit::orbit;
};

/// The settings of a DollyDirector: a camera on a tripod or a rail, or one that travels with its subjects.
struct DollyStyle {
  enum class Fit { none, dolly, zoom };

  /// The distance in metres from the subjects, for a camera with no tripod, rail or plane.
  double distance = 6;
  /// The yaw that the camera looks along, in degrees, if it has no tripod or rail.
  double heading = 0;
  /// How far the camera is above the subjects, in degrees, if it has no tripod or rail.
  double elevation = 20;
  /// Where the subjects' centre is on screen, from -1 at the left edge to 1 at the right.
  double screen_x = 0;
  /// Where the subjects' centre is on screen, from -1 at the bottom to 1 at the top.
  double screen_y = 0;
  /// How the subjects are made to fill the frame: not at all, by moving the camera, or by zooming.
  Fit fit = Fit::none;
  /// The share of the frame that the subjects take up when they are fitted.
  double fill = 0.7;
  /// The nearest that the camera comes when it moves to fit the subjects, in metres.
  double min_distance = 2;
  /// The farthest that the camera goes when it moves to fit the subjects, in metres.
  double max_distance = 50;
  /// The narrowest vertical field of view when the camera zooms to fit the subjects, in degrees.
  double min_fov = 10;
  /// The widest vertical field of view when the camera zooms to fit the subjects, in degrees.
  double max_fov = 90;
  /// The seconds that it takes to settle along the rail, take in a new member, or ease to a new style.
  double travel_time = 0.8;
  Slack slack{};
  /// The least height of an orthographic frame that fits the subjects, in metres.
  double min_ortho_height = 4;
  /// The greatest height of an orthographic frame that fits the subjects, in metres.
  double max_ortho_height = 60;
};

struct ShotLibrary;

/// The settings of a LiveDirector.
struct LiveStyle {
  std::shared_ptr<const ShotLibrary> library{};  ///< The shots that `read_style` read. Null means the standard ones.
  /// Whether the live director may use shots that slow or freeze the game. The game must then obey the view's time
  /// scale.
  bool may_change_time = false;
};

struct HintRules;

/// The settings of a HintsDirector.
struct HintsStyle {
  enum class Decision { fuzzy, crisp };
  enum class Defuzzify { average_of_maxima, centroid };

  std::shared_ptr<const HintRules> rules{};  ///< The rules that `read_style` read. Null means the standard ones.
  /// Whether fuzzy rules decide how far to lean toward a hint, or the crisp table does, with the other weights fixed.
  Decision decision = Decision::fuzzy;
  /// How the conclusions of the fuzzy rules become one number.
  Defuzzify defuzzify = Defuzzify::average_of_maxima;
  /// A hint is ignored when it is more than this many degrees from the subject's front.
  double ignore_angle = 150;
  /// A hint that has already been shown is ignored when it is more than this many degrees from the subject's front.
  double ignore_shown_angle = 110;
  /// The seconds for which the shot keeps the hints that it has chosen.
  double min_shot_length = 1.5;
  /// The seconds for which the subject's path is predicted, to find its distance from a hint.
  double look_ahead = 0.5;
  /// Where a full lean looks: at 0 straight at the hints, and at 1 the way that the subject faces.
  double line_of_action = 0.1;
  /// How far the camera may draw back to show a hint, as a multiple of its usual distance.
  double max_draw_back = 1.6;
  /// How fast the camera leans toward a hint, in radians a second. Each of the rules' weights multiplies it.
  double lean_rate = 5;
  /// The seconds that the camera takes to let go of a hint when the player takes control.
  double release_time = 0.4;
  /// The seconds after the player last moved the camera before any other hint is shown.
  double patience = 2;
};

/// The settings of a Switcher.
struct SwitcherStyle {
  enum class Choose { priority, view };

  /// Whether the director of the highest priority is on air, or the one with the best view. By view, a director that
  /// sees its subject comes first, then a higher priority, and then the better picture.
  Choose choose = Choose::priority;
  /// The share of its subject that must be in view for a director to count as seeing it.
  double min_visible = 0.5;
  /// The best picture shows its subject at this share of the frame's height.
  double subject_size = 0.4;
  /// How much better another director's picture must be to take over, as a share of the present one's rating. Lower
  /// switches more often.
  double margin = 0.25;
  /// The seconds for which another director must have had the better view before it takes over.
  double wait = 0.3;
  /// The least seconds for which a director stays on air while it still sees its subject, when choosing by view.
  double min_shot_length = 2;
};

class StyleKeys;

/// Everything that a designer tunes. A style file sets any part of it.
struct Style {
  Lens lens;
  Motion motion;
  FollowStyle follow;
  LiveStyle live{};
  OrbitStyle orbit{};
  DollyStyle dolly{};
  HintsStyle hints{};
  SwitcherStyle switcher{};
  /// The [replay] table, which only `auteur film` uses. It is kept here so that `write_style` does not lose it.
  std::shared_ptr<const StyleKeys> replay{};
  ChaseStyle chase{};
};

/// Reads the TOML in `text` over what `style` already holds. If the text is refused, `style` is untouched and `error`
/// gives `name`, the line and the cause.
[[nodiscard]] Status read_style(std::string_view text, std::string_view name, Style& style, std::string& error);

/// Which of a style's settings `write_style` writes.
enum class Written {
  changes,     ///< Only the settings that differ from their defaults.
  everything,  ///< Every setting, each under a comment that describes it.
};

/// Returns TOML that gives the same style when it is read over a default one. It includes any shots, rules and replay
/// table that were read into the style, without their comments.
[[nodiscard]] std::string write_style(const Style& style, Written written = Written::changes);

}  // namespace auteur
