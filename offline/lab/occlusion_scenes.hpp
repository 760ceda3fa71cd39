// The four scenes of Burelli and Yannakakis 2010, section IV, rebuilt from its prose.
#pragma once
#include <array>
#include <string>
#include <vector>

#include "auteur/stage.hpp"
#include "files/scene.hpp"

namespace auteur {

/// The 17 m square that every scene is built on, up to the building's ceiling.
inline constexpr Box occlusion_site{{-8.5, 0, -8.5}, {8.5, 4, 8.5}};

struct OcclusionScene {
  std::string name;
  Scene level;
  std::array<Body, 3> subjects;
};

/// Forest, building, city and tunnels: from the least complex to the most.
std::vector<OcclusionScene> occlusion_scenes();

}  // namespace auteur
