// What `auteur inspect` says of a scene's actors, animations and cameras.
#pragma once
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "files/scene.hpp"

namespace auteur {

/// `description` with more in its lists "actors", "bodies", "animations", "cameras" and "moving_obstacles".
nlohmann::ordered_json with_motion(nlohmann::ordered_json description, const Scene& scene);
std::string motion_lines(const Scene& scene);

}  // namespace auteur
