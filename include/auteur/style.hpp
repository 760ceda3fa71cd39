#pragma once
#include <memory>
#include <string>
#include <string_view>

#include "auteur/shot.hpp"

namespace auteur {

/// The shot that the `follow` director asks for.
struct FollowStyle {
  double distance = 4;    ///< m from a subject 1.75 m tall. It scales with the subject's full height.
  double bearing = 180;   ///< Degrees from the subject's front: 180 is behind it.
  double elevation = 20;  ///< Degrees above the subject.
  double screen_x = 0;    ///< Where its head is on screen, from -1 to 1.
  double screen_y = 0.15;
  double look_room = 0.45;  ///< How far it moves aside on screen, when seen in profile, to show what it faces.
  /// What gives way first when the level does not allow everything.
  double visibility_weight = 5, size_weight = 1.3, vantage_weight = 3, screen_weight = 1;
  double companion_weight = 2;  ///< Of seeing each further subject.
};

/// How closely a camera keeps to what it follows. The axes are the camera's: x across, y up, and z ahead.
struct Slack {
  double damping_x = 0.3, damping_y = 0.5, damping_z = 0.3;  ///< s to close nine tenths of a gap. 0 is rigid.
  double dead_zone_x = 0, dead_zone_y = 0;      ///< The share of the frame in which the subject moves unfollowed.
  double soft_zone_x = 0.6, soft_zone_y = 0.6;  ///< The share that it never leaves, whatever the damping.
  double look_ahead = 0;                        ///< s of the subject's level travel by which the camera leads it.
};

/// The player's camera.
struct OrbitStyle {
  enum class Inherit { none, orbit, any };

  double distance = 4, min_distance = 1, max_distance = 12;        ///< m
  double elevation = 15, min_elevation = -40, max_elevation = 80;  ///< Degrees above the subject.
  double max_turn = 180;  ///< Degrees that the player may turn from the way the subject faces. 180 is no limit.
  double height = 0.8;    ///< Of the point that it circles, as a share of the subject's.
  double shoulder = 0;    ///< m to the side.
  bool recentre = true;   ///< Whether it swings in behind a subject that is running away from it.
  double recentre_after = 2, recentre_time = 1.5;  ///< s without turning, and then s to swing back.
  double jump_height = 1.2;                        ///< m of a jump that do not lift the camera.
  double shift_time = 0.5;                         ///< s to swap shoulders, lock on, or go into first person.
  Slack slack{.damping_x = 0.2, .damping_y = 0.3, .damping_z = 0.15, .soft_zone_y = 0.4};
  /// Whose direction of view it takes over on coming on air: nobody's, another orbit's of its subject, or any camera's.
  Inherit inherit = Inherit::orbit;
};

/// A camera on a tripod or a rail, or travelling with its subjects.
struct DollyStyle {
  enum class Fit { none, dolly, zoom };

  /// With no tripod or rail: m from the subjects, the yaw that it looks along, and degrees above them.
  double distance = 6, heading = 0, elevation = 20;
  double screen_x = 0, screen_y = 0;  ///< Where the subjects' centre is on screen, from -1 to 1.
  Fit fit = Fit::none;
  double fill = 0.7;                           ///< The share of the frame that fitted subjects take up.
  double min_distance = 2, max_distance = 50;  ///< m, when fitting by dolly.
  double min_fov = 10, max_fov = 90;           ///< Degrees, when fitting by zoom.
  double travel_time = 0.8;                    ///< s to settle along the rail, or to take in a member.
  Slack slack{};
};

struct ShotLibrary;

/// What the `live` director knows.
struct LiveStyle {
  std::shared_ptr<const ShotLibrary> library{};  ///< Made by `read_style`. If empty, the standard one is used.
  bool may_change_time =
      false;  ///< Allows shots that slow or freeze the game. The host must then obey View::time_scale.
};

struct HintRules;

/// What the `hints` director knows.
struct HintsStyle {
  std::shared_ptr<const HintRules> rules{};  ///< Made by `read_style`. If empty, the standard ones are used.
};

/// Everything that a designer tunes. A style file sets any part of it.
struct Style {
  Lens lens;
  Motion motion;
  FollowStyle follow;
  LiveStyle live{};
  OrbitStyle orbit{};
  DollyStyle dolly{};
  HintsStyle hints{};
};

/// Reads the TOML in `text` over `style`. If it is refused, `style` is untouched and `error` gives `name`,
/// the line and the cause.
[[nodiscard]] Status read_style(std::string_view text, std::string_view name, Style& style, std::string& error);

}  // namespace auteur
