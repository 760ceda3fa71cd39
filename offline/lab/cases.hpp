// Small scenes, each the least that shows one fault that players report of game cameras.
#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "lab/routes.hpp"

namespace auteur {

/// The floor of every case, at y = 0.
inline constexpr Box ground{{-200, -1, -200}, {200, 0, 200}};

struct Case {
  std::string name;
  std::vector<Box> boxes;  ///< The level, with its floor.
  Route route;
  double seconds = 0;
  double rate = 60;  ///< Samples a second that the route needs.
};

std::vector<Case> all_cases();
/// Throws std::invalid_argument for an unknown name.
Case case_named(std::string_view name);

inline Take take_of(const Case& scene) { return take_of(scene.route, scene.seconds, scene.rate); }

/// The same case in another place.
Case shifted(Case scene, const Vec3& by);

}  // namespace auteur
