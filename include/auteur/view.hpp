#pragma once
#include <array>
#include <optional>

#include "auteur/shot.hpp"
#include "auteur/world.hpp"

namespace auteur {

/// Why a view's pose does not continue the one before.
enum class Cut {
  none,
  new_shot,  ///< This is the first frame, or a shot opened with a cut.
  teleport,  ///< The leading subject jumped, or came back somewhere else.
  lost,      ///< Too little of the subject was visible for too long, or no path led to a view of it.
  safety,    ///< No safe step led on from the last pose.
};

/// What the camera's last safety check did to the pose that was planned.
enum class Guard {
  idle,       ///< It did nothing.
  deflected,  ///< It shortened the step, or turned it along a surface.
  retreated,  ///< It gave way to a moving surface, or moved toward the subject since the wanted place was out of reach.
  unsafe,     ///< It found no safe pose. The camera may be touching a surface.
};

/// What happened in one update. Each flag is set for that update alone.
struct Notices {
  bool on_air = false;  ///< A new shot came on air, by a cut or a blend. View::shot is its id.
  /// A blend arrived at its shot, or was ended early by a cut within that shot. A blend that gives way to another
  /// shot does not finish.
  bool blend_finished = false;
  bool cut = false;            ///< The pose does not continue the one before. View::cut says why.
  bool subject_lost = false;   ///< The subject that the camera looks at has been absent or out of view for 0.25 s.
  bool subject_found = false;  ///< A subject is in view again, after one was lost.
  bool operator==(const Notices&) const = default;
};

/// What to render, and why. The scores, `visible` and `occluders` are refreshed up to 30 times a second.
struct View {
  Pose pose;
  Lens lens;  ///< The lens to render with. Its lengths are in the stage's units.
  Cut cut = Cut::none;
  Guard guard = Guard::idle;
  std::uint32_t shot = 0;               ///< The id of the shot being filmed.
  Reason why;                           ///< Why the director chose that shot.
  double time_scale = 1;                ///< Multiply the game's time step by this, and leave the real one as it is.
  double visible = 0;                   ///< The share of the leading subject that is in view, from 0 to 1.
  std::array<ObjectId, 4> occluders{};  ///< The objects that hide that subject's head or chest, for the game to fade.
  int occluder_count = 0;               ///< How many of `occluders` are filled in.
  double fade = 0;            ///< How far to fade the leading subject: 0 not at all, and 1 when the camera is upon it.
  double focus_distance = 0;  ///< The distance along the view to the head of the subject that the camera looks at.
  /// The yaw by which to turn the movement stick, in degrees. Use it in place of the pose's own yaw. It turns with the
  /// player's camera. While Input::moving is set, a cut or a swing of any other camera leaves it as it was.
  double control_yaw = 0;
  double score = 0;                             ///< The weighted mean of `scores`.
  std::array<float, Shot::max_goals> scores{};  ///< How well each of the shot's goals is met, from 0 to 1.
  int queries = 0;                              ///< The World queries that this update made.
  /// The latest object that was found to stop queries from one side only, which is a fault in the game's World. From
  /// then on the camera casts its rays both ways, and can no longer promise that its near plane is clear.
  std::optional<ObjectId> one_sided{};
  Notices notices{};  ///< What happened in this update.
  double blend = 1;   ///< How far the present blend has gone, from 0 to 1. It is 1 when no blend is under way.
  Transition transition = Transition::cut;  ///< The dissolve or fade that the game should be drawing, if any.
  /// The share of this view's picture in that transition, from 0 to 1. The rest is the last shot's picture in a
  /// dissolve, and black in a fade. It is 1 when neither is under way.
  double transition_progress = 1;
};

}  // namespace auteur
