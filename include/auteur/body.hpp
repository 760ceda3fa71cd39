#pragma once
#include <optional>

#include "auteur/space.hpp"
#include "auteur/status.hpp"

namespace auteur {

/// What sort of thing a body is. It decides the body's shape, where its head is by default, and how it is followed.
enum class BodyKind {
  person,   ///< An upright trunk with a head on it.
  animal,   ///< A box with a head at the top of its front.
  vehicle,  ///< A box that drives or flies. A FollowDirector chases it.
  ball,     ///< A box that has no front, so its turning is ignored.
  prop,     ///< Any other box.
};

/// The place, orientation and size of an actor at one moment. Its lengths are in the stage's units.
/// Its box stands on `feet`, and is turned about that point by the yaw, then the pitch, and then the roll.
struct Body {
  Vec3 feet;             ///< The point between the feet, or the middle of the underside.
  double yaw = 0;        ///< The way that the body faces, in degrees: along (sin yaw, 0, cos yaw).
  double height = 1.75;  ///< The height from the feet to the crown, above 0.
  double radius = 0.25;  ///< Half the body's width, above 0.
  /// The point between the eyes. By default a person's is 92% of the height above the feet, an animal's is near the top
  /// of its front, and any other body's is the middle of its box.
  std::optional<Vec3> head{};
  BodyKind kind = BodyKind::person;
  double pitch = 0;                ///< The degrees by which the nose is raised.
  double roll = 0;                 ///< The degrees by which the right side is lowered.
  std::optional<double> length{};  ///< The length from nose to tail, above 0. By default it equals the width.
  /// The head's height from chin to crown, above 0. By default it is a sixth of a person's height, and a third of any
  /// other body's.
  std::optional<double> head_size{};
  std::optional<double>
      head_yaw{};  ///< The way that the face points, in the same terms as `yaw`, which is its default.

  /// Sets the yaw, pitch and roll from an engine's rotation, which turns the body from facing `axes.forward`, upright.
  /// A quaternion that is not of unit length is refused.
  Status set_rotation(const Quat& rotation, const Axes& axes = {});
};

}  // namespace auteur
