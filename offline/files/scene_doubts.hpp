// Signs that a scene is not in metres with Y up.
#pragma once
#include "files/scene.hpp"

namespace auteur {

/// Notes for the user. A scale that the user gave is not doubted.
std::vector<std::string> doubts_about(const Scene& scene);

}  // namespace auteur
