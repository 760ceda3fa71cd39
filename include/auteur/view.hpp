#pragma once
#include <array>
#include <optional>

#include "auteur/shot.hpp"
#include "auteur/world.hpp"

namespace auteur {

/// Why a pose does not continue the one before.
enum class Cut {
  none,
  new_shot,  ///< The first frame, or a shot that opens with a cut.
  teleport,  ///< The leading subject jumped, or came back somewhere else.
  lost,      ///< Too little was visible for too long, or no path led to a view.
  safety,    ///< No safe step led on from the last pose.
};

/// What the guard did to the planned pose.
enum class Guard {
  idle,       ///< Nothing.
  deflected,  ///< Shortened the step, or turned it along a surface.
  retreated,  ///< Gave way to a moving surface, or moved toward the subject since the wanted place was out of reach.
  unsafe,     ///< Found no safe pose. The camera may be touching a surface.
};

/// What to render, and why. Scores, `visible` and `occluders` are refreshed up to 30 times a second.
struct View {
  Pose pose;
  Lens lens;
  Cut cut = Cut::none;
  Guard guard = Guard::idle;
  std::uint32_t shot = 0;               ///< The id of the shot being filmed.
  Reason why;                           ///< The director's reason for it.
  double time_scale = 1;                ///< Multiply the game's time step by this, and not the real one.
  double visible = 0;                   ///< The share of the leading subject that is in view, from 0 to 1.
  std::array<ObjectId, 4> occluders{};  ///< What hides its head or chest, for the game to fade.
  int occluder_count = 0;
  double fade = 0;            ///< How far to fade that subject: from 0, to 1 when the camera is all but inside it.
  double focus_distance = 0;  ///< Along the view, to the head that the shot is of.
  /// Turn the movement stick by this, and not by the pose. It turns with the player's camera. While Input::moving,
  /// a cut or a swing of any other camera leaves it as it was.
  double control_yaw = 0;
  double score = 0;                             ///< The weighted mean of `scores`.
  std::array<float, Shot::max_goals> scores{};  ///< For each of the shot's goals, from 0 to 1 (met).
  int queries = 0;                              ///< World queries made by this update.
  /// The latest object found to stop queries from one side only, which is a fault in the game's World. From then on
  /// the camera casts its rays both ways, and can no longer promise that its near plane is clear.
  std::optional<ObjectId> one_sided{};
};

}  // namespace auteur
