#include <cmath>

#include "capi/handles.hpp"

using namespace auteur;
using namespace auteur::capi;

namespace {

// A copy would read in one load what the camera has just stored in two, which stalls the processor at every query.
const auteur_vec3* lent(const Vec3& v) { return reinterpret_cast<const auteur_vec3*>(&v); }

struct CallbackWorld final : auteur_world, World {
  explicit CallbackWorld(const auteur_world_def& callbacks) : def(callbacks) {}

  [[nodiscard]] const World& level() const override { return *this; }
  [[nodiscard]] bool blocked(const Vec3& from, const Vec3& to, Mask mask) const override;
  [[nodiscard]] std::optional<Hit> raycast(const Vec3& from, const Vec3& direction, double length,
                                           Mask mask) const override;
  [[nodiscard]] bool overlaps(const Vec3& centre, double radius, Mask mask) const override;

  auteur_world_def def;
};

bool CallbackWorld::blocked(const Vec3& from, const Vec3& to, Mask mask) const {
  if (def.blocked != nullptr) return def.blocked(def.user, lent(from), lent(to), mask) != 0;
  const Vec3 step{to.x - from.x, to.y - from.y, to.z - from.z};
  const double length = std::sqrt(step.x * step.x + step.y * step.y + step.z * step.z);
  return length > 0 && raycast(from, {step.x / length, step.y / length, step.z / length}, length, mask);
}

std::optional<Hit> CallbackWorld::raycast(const Vec3& from, const Vec3& direction, double length, Mask mask) const {
  auteur_hit hit{};
  if (def.raycast == nullptr || def.raycast(def.user, lent(from), lent(direction), length, mask, &hit) == 0)
    return std::nullopt;
  return Hit{hit.distance, from_c(hit.normal), hit.object};
}

bool CallbackWorld::overlaps(const Vec3& centre, double radius, Mask mask) const {
  return def.overlaps != nullptr && def.overlaps(def.user, lent(centre), radius, mask) != 0;
}

}  // namespace

auteur_status auteur_world_def_default(auteur_world_def* def, size_t size) {
  return fill_default(def, size, {.size = sizeof *def});
}

auteur_status auteur_world_create(const auteur_world_def* def, auteur_world** world) {
  const auto make = [&](const auteur_world_def& callbacks, auteur_world*& made) {
    const bool empty = callbacks.blocked == nullptr && callbacks.raycast == nullptr && callbacks.overlaps == nullptr;
    const bool safe = empty || (callbacks.raycast != nullptr && callbacks.overlaps != nullptr);
    if (!safe) return refuse("a world with any callback needs both raycast and overlaps");
    made = new CallbackWorld(callbacks);
    return ok;
  };
  return with(make, def, world);
}

void auteur_world_destroy(auteur_world* world) { delete world; }
