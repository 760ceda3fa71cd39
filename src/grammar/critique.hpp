// How well a picture of several actors serves their sentence.
#pragma once
#include "grammar/arrangement.hpp"
#include "picture/objective.hpp"

namespace auteur {

/// m that a composed camera keeps beyond an actor's radius, and above the ground that the actors stand on.
inline constexpr float working_room = personal_space + 0.1F, lowest_eye = 0.36F;

/// What is wanted of the camera, beside the sentence's own terms.
struct CameraPreferences {
  Side side = Side::either;
  float half = 0, pitch = 0;  ///< The natural lens and tilt.
  float reach = 0;            ///< m from the first actor.
  std::optional<vec3> eye{};
};

/// 0 for a picture with nothing amiss. Giving up a profile costs about 2.
float critique(const Arrangement& arrangement, const Setup& setup, const CameraPreferences& preferences);

}  // namespace auteur
