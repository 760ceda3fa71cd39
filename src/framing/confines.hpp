// Bringing the places of a host's shot inside.
#pragma once
#include "auteur/shot.hpp"
#include "world/bridge.hpp"

namespace auteur {

/// Its steered pose, its regions and its confines.
void convert(Shot& shot, const Bridge& bridge);

/// Has the planner keep to the shot's confines: they become a goal, or stop its steered pose.
void confine(Shot& shot);

inline dvec3 nearest_in(const Box& box, const dvec3& point) {
  return glm::clamp(point, to_glm(box.min), to_glm(box.max));
}

}  // namespace auteur
