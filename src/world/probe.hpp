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
  [[nodiscard]] int left() const { return std::max((budget_ - spent_) / ways_ - reserved_, 0); }

  /// For a World with one-sided surfaces: from now on each ray is cast from both ends, if the budget can bear it.
  void cast_both_ways();
  [[nodiscard]] bool casts_both_ways() const { return ways_ > 1; }
  /// An object that this probe has found to stop rays from one side only.
  [[nodiscard]] const std::optional<ObjectId>& one_sided() const { return one_sided_; }

  /// From now on, rays pass through whatever the camera itself could pass through.
  void look_through_foliage() { through_foliage_ = true; }
  /// Counts queries that another probe has made against this one's budget.
  void charge(int queries) { spent_ += queries; }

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
    return left() == 0 || ask_blocked(from, to, mask) || (ways_ > 1 && ask_blocked(to, from, mask));
  }

  /// For a line that is clear from `from` to `to`: whether a surface stops the camera in the other direction.
  bool blocked_backward(const vec3& from, const vec3& to);

  bool overlaps(const vec3& centre, float radius, Mask mask = blocks_camera) {
    if (left() == 0) return true;
    ++spent_;
    return world_.overlaps(place(centre), radius, mask);
  }

  /// The same, but where surfaces are one-sided it also feels along each axis for the backs that a sphere misses.
  bool touches(const vec3& centre, float radius) {
    return overlaps(centre, radius) || (ways_ > 1 && is_behind_a_surface(centre, radius));
  }

  std::optional<Contact> raycast(const vec3& from, const vec3& direction, float length, Mask mask) {
    if (left() == 0) return Contact{0, -direction};
    const std::optional<Contact> contact = ask_ray(from, direction, length, mask);
    return ways_ > 1 ? nearer_from_behind(from, direction, length, mask, contact) : contact;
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
  bool ask_blocked(const vec3& from, const vec3& to, Mask mask) {
    ++spent_;
    return world_.blocked(place(from), place(to), ray_mask(mask));
  }

  std::optional<Contact> ask_ray(const vec3& from, const vec3& direction, float length, Mask mask) {
    ++spent_;
    const std::optional<Hit> hit = world_.raycast(place(from), to_plain(dvec3(direction)), length, ray_mask(mask));
    if (!hit) return std::nullopt;
    // A host's physics may answer with NaN for a degenerate triangle or a ray that starts inside a shape.
    const vec3 normal = is_place(hit->normal) ? unit_or(vec3(to_glm(hit->normal)), -direction) : -direction;
    const float distance = hit->distance > 0 ? std::min(static_cast<float>(hit->distance), length) : 0;
    return Contact{distance, dot(normal, direction) > 0 ? -normal : normal, hit->object};
  }

  std::optional<Contact> nearer_from_behind(const vec3& from, const vec3& direction, float length, Mask mask,
                                            const std::optional<Contact>& ahead);
  bool is_behind_a_surface(const vec3& centre, float radius);
  [[nodiscard]] Mask ray_mask(Mask mask) const { return through_foliage_ ? blocks_camera : mask; }
  [[nodiscard]] Vec3 place(const vec3& local) const { return to_plain(origin + dvec3(local)); }

  const World& world_;
  int budget_, spent_ = 0, reserved_ = 0;
  int ways_ = 1;  // The queries that a ray costs.
  bool through_foliage_ = false;
  std::optional<ObjectId> one_sided_;
};

}  // namespace auteur
