#pragma once
#include "auteur/world.hpp"
#include "geometry/vector.hpp"

namespace auteur {

/// Where a ray met a surface. The normal faces the ray's start.
struct Contact {
  float distance = 0;
  vec3 normal{};
  ObjectId object = 0;
};

/// A World seen from a nearby origin, through a budget of queries. Once the budget is spent it asks nothing
/// and answers that everything is in the way, so that running out is never mistaken for free space.
class Probe {
 public:
  Probe(const World& world, int budget) : world_(world), budget_(budget) {}

  [[nodiscard]] int spent() const { return spent_; }
  [[nodiscard]] int left() const { return std::max(budget_ - reserved_ - spent_, 0); }

  /// Keeps some of a probe's queries back for as long as it lives.
  class Reserve {
   public:
    Reserve(Probe& probe, int queries) : probe_(probe), queries_(std::max(queries, 0)) { probe_.reserved_ += queries_; }
    Reserve(const Reserve&) = delete;
    Reserve& operator=(const Reserve&) = delete;
    ~Reserve() { probe_.reserved_ -= queries_; }

   private:
    Probe& probe_;
    int queries_;
  };

  bool blocked(const vec3& from, const vec3& to, Mask mask) {
    return !pay() || world_.blocked(place(from), place(to), mask);
  }

  bool overlaps(const vec3& centre, float radius) {
    return !pay() || world_.overlaps(place(centre), radius, blocks_camera);
  }

  std::optional<Contact> raycast(const vec3& from, const vec3& direction, float length, Mask mask) {
    if (!pay()) return Contact{0, -direction};
    const std::optional<Hit> hit = world_.raycast(place(from), to_plain(dvec3(direction)), length, mask);
    if (!hit) return std::nullopt;
    // A host's physics may answer with NaN for a degenerate triangle or a ray that starts inside a shape.
    const vec3 normal = is_place(hit->normal) ? unit_or(vec3(to_glm(hit->normal)), -direction) : -direction;
    const float distance = hit->distance > 0 ? std::min(static_cast<float>(hit->distance), length) : 0;
    return Contact{distance, dot(normal, direction) > 0 ? -normal : normal, hit->object};
  }

  /// The far end of a boom from `pivot`, shortened to stop `standoff` short of the first surface on it.
  vec3 boom(const vec3& pivot, const vec3& arm, float standoff) {
    constexpr float most_glancing = 0.35F;  // Along a wall, shortening gains little room, so give up no more.
    const float reach = length(arm);
    if (reach < 1e-4F) return pivot;
    const vec3 direction = arm / reach;
    const auto contact = raycast(pivot, direction, reach + standoff, blocks_camera);
    if (!contact) return pivot + arm;
    const float back = standoff / std::max(-dot(contact->normal, direction), most_glancing);
    return pivot + direction * std::min(std::max(contact->distance - back, contact->distance / 2), reach);
  }

  dvec3 origin{};

 private:
  bool pay() { return spent_ + reserved_ < budget_ && ++spent_ > 0; }
  [[nodiscard]] Vec3 place(const vec3& local) const { return to_plain(origin + dvec3(local)); }

  const World& world_;
  int budget_, spent_ = 0, reserved_ = 0;
};

}  // namespace auteur
