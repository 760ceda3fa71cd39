// A camera as our own directors read it: in metres with Y up, as the Roster is, whatever the host's Axes.
#pragma once
#include "auteur/camera.hpp"
#include "geometry/vector.hpp"

namespace auteur {

struct Inner {
  /// Without shake or roll.
  static const View& view(const Camera& camera);
  /// Of the lift or vehicle that the last shot's lead was riding in, in metres a game second.
  static dvec3 carrier_velocity(const Camera& camera);
  static const std::optional<Audition>& audition(const Camera& camera);
  /// Null unless the director was called by Camera::update.
  static const World* world(const Camera& camera);
  /// The queries that directors may still make of the World themselves, before the next update.
  static int allowance(const Camera& camera);
  /// Takes those that one made from that update's budget.
  static void charge(Camera& camera, int queries);
};

}  // namespace auteur
