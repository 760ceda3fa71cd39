// How a shot departs from its base to take in the hints (Hansen-Schwartz 2009, section 5.7).
#pragma once
#include <span>

#include "auteur/hints.hpp"
#include "directors/hints/avatar.hpp"
#include "style/hint_rules.hpp"

namespace auteur {

/// The view that the base shot asks for, as a place on a sphere round the avatar's chest. Angles are radians.
struct PlayerView {
  /// What the shot leaves free is as it is in `resting`.
  PlayerView(const Shot& shot, const Avatar& avatar, const Bridge& bridge, const PlayerView& resting);
  PlayerView(const Pose& pose, const Lens& lens, const Avatar& avatar);
  PlayerView() = default;

  /// Whether the camera is so near to the avatar that it can only turn.
  [[nodiscard]] bool is_first_person(const Avatar& avatar) const {
    constexpr double nearest_outside = 0.8;  // m from the chest of a person.
    return range < nearest_outside * avatar.scale;
  }

  double yaw = 0, pitch = 0, range = 0;
  dvec2 half{1};  ///< As `half_frame`.
};

/// All zero is the base shot itself. Angles are radians, to the left and up.
struct Lean {
  double swing = 0, rise = 0;  ///< Of the camera, round the avatar.
  double draw_back = 0;        ///< The logarithm of its distance over the base shot's.
  double pan = 0, tilt = 0;    ///< Of the aim, away from the avatar.
  double share = 0;            ///< 1 less the shot weight.
  bool operator==(const Lean&) const = default;
};

/// A turn of the camera round the look-at point, in radians, to see past an obstacle.
struct Sidestep {
  double swing = 0, rise = 0;
};

/// The hints of one shot, taken together with the avatar.
struct HintGroup {
  HintGroup(std::span<const Hint> hints, const Avatar& subject);

  /// The view between theirs and the player's that `shot_weight` picks.
  [[nodiscard]] Lean lean(const PlayerView& view, double shot_weight, const Sidestep& sidestep,
                          const HintsStyle& style) const;
  /// Whether their own view has them all in frame.
  [[nodiscard]] bool fits(std::span<const Hint> hints, const PlayerView& view, const HintsStyle& style) const;

  const Avatar& avatar;
  dvec3 middle{};     ///< Of the hints alone.
  dvec3 look_at{};    ///< The middle of a sphere round them and the avatar,
  double radius = 0;  ///< and its radius.
  HintSituation circumstances;
};

dvec3 eye_of(const Lean& lean, const PlayerView& view, const Avatar& avatar);

/// Moves a steered shot's pose, or else its goals. `view` is that shot's.
void apply(const Lean& lean, const PlayerView& view, const Avatar& avatar, const Bridge& bridge, Shot& shot);

}  // namespace auteur
