// A platform level with collection, fight and jump areas, after Burelli 2012, section 5.2.
#pragma once
#include <array>

#include "files/play_log.hpp"
#include "files/scene.hpp"
#include "geometry/vector.hpp"

namespace auteur {

enum class PlatformTask { collection, fight, jump };
inline constexpr std::array platform_task_names{"collection", "fight", "jump"};

enum class PlatformThing { fuel, enemy, pad, respawn, platform };

struct PlatformObject {
  std::string name;
  PlatformThing thing = PlatformThing::fuel;
  dvec3 feet{};
  double height = 1;
  std::size_t area = 0;
};

/// The areas lie one after another along +Z, from 0.
struct PlatformLevel {
  static constexpr double area_length = 24;  ///< m.

  Scene scene;
  std::vector<PlatformTask> areas;
  std::vector<PlatformObject> objects;  ///< In the order that a player comes to them.
  ObjectKinds kinds;
};

PlatformLevel platform_level();

}  // namespace auteur
