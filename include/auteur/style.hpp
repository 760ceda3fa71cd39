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
  double handheld = 0;  ///< Degrees of sway, for every director's shots.
  FollowStyle follow;
  LiveStyle live{};
  HintsStyle hints{};
};

/// Reads the TOML in `text` over `style`. If it is refused, `style` is untouched and `error` gives `name`,
/// the line and the cause.
[[nodiscard]] bool read_style(std::string_view text, std::string_view name, Style& style, std::string& error);

}  // namespace auteur
