// A camera as our own directors read it: in metres with Y up, as the Roster is, whatever the host's Axes.
#pragma once
#include "auteur/camera.hpp"

namespace auteur {

struct Inner {
  /// Without shake or roll.
  static const View& view(const Camera& camera);
  static const std::optional<Audition>& audition(const Camera& camera);
};

}  // namespace auteur
