// Rushes that no Camera guards: those of the scene's own cameras, and of stands among moving obstacles.
#pragma once
#include "replay/reel.hpp"
#include "replay/rush.hpp"

namespace auteur {

/// The stretches of the rushes in which, at every frame, the camera is clear, has crossed nothing and has not cut.
/// The production has a set.
std::vector<Rush> safe_stretches(const Reel& reel, const std::vector<Rush>& rushes);

/// What each of the scene's cameras films safely.
std::vector<Rush> film_scene_cameras(const Reel& reel);

}  // namespace auteur
