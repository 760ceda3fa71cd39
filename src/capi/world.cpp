#include <cmath>

#include "capi/handles.hpp"

using namespace auteur;
using namespace auteur::capi;

bool auteur_world::blocked(const Vec3& from, const Vec3& to, Mask mask) const {
  if (def.blocked != nullptr) {
    const auteur_vec3 start = to_c(from), end = to_c(to);
    return def.blocked(def.user, &start, &end, mask) != 0;
  }
  const Vec3 step{to.x - from.x, to.y - from.y, to.z - from.z};
  const double length = std::sqrt(step.x * step.x + step.y * step.y + step.z * step.z);
  return length > 0 && raycast(from, {step.x / length, step.y / length, step.z / length}, length, mask);
}

std::optional<Hit> auteur_world::raycast(const Vec3& from, const Vec3& direction, double length, Mask mask) const {
  const auteur_vec3 start = to_c(from), along = to_c(direction);
  auteur_hit hit{};
  if (def.raycast == nullptr || def.raycast(def.user, &start, &along, length, mask, &hit) == 0) return std::nullopt;
  return Hit{hit.distance, from_c(hit.normal), hit.object};
}

bool auteur_world::overlaps(const Vec3& centre, double radius, Mask mask) const {
  const auteur_vec3 middle = to_c(centre);
  return def.overlaps != nullptr && def.overlaps(def.user, &middle, radius, mask) != 0;
}

auteur_status auteur_world_def_default(auteur_world_def* def, size_t size) {
  return fill_default(def, size, {.size = sizeof *def});
}

auteur_status auteur_world_create(const auteur_world_def* def, auteur_world** world) {
  const auto make = [&](const auteur_world_def& callbacks) {
    const bool empty = callbacks.blocked == nullptr && callbacks.raycast == nullptr && callbacks.overlaps == nullptr;
    const bool safe = empty || (callbacks.raycast != nullptr && callbacks.overlaps != nullptr);
    return safe ? create(world, callbacks) : refuse("a world with any callback needs both raycast and overlaps");
  };
  return with(make, def);
}

void auteur_world_destroy(auteur_world* world) { delete world; }
