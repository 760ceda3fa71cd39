// Automatic exposure. Many game levels have base colours near black, and count on light maps that glTF leaves out.
#pragma once
#include <span>
#include <vector>

#include "files/scene.hpp"
#include "geometry/vector.hpp"

namespace auteur {

/// The colour to draw each part in. A dark scene is brightened, keeping its hues and its order of light and dark;
/// a bright one is left as it is. `tints`, if there are any, multiply the parts' own colours first.
std::vector<vec3> exposed_colours(const Scene& scene, std::span<const vec3> tints = {});

}  // namespace auteur
