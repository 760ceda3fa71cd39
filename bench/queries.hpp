// Recording a camera's queries, to run them again on Embree with nothing in between.
#pragma once
#include <span>
#include <vector>

#include "embree/triangle_scene.hpp"

namespace auteur {

/// In the form that Embree takes, so that a replay converts nothing.
struct Query {
  enum Kind : std::uint8_t { blocked, raycast, overlaps, kinds };

  Kind kind = blocked;
  bool hit = false;
  Mask mask = 0;
  vec3 from{}, along{};
  float extent = 0;  ///< A ray's length or a sphere's radius.
};

class RecordingWorld final : public World {
 public:
  RecordingWorld(const MeshWorld& world, std::vector<Query>& log)
      : world_(&world), level_(TriangleScene::level_of(world)), log_(&log) {}

  [[nodiscard]] bool blocked(const Vec3& from, const Vec3& to, Mask mask) const override {
    const bool hit = world_->blocked(from, to, mask);
    log_->push_back({Query::blocked, hit, mask, local(from), vec3(to_glm(to) - to_glm(from))});
    return hit;
  }
  [[nodiscard]] std::optional<Hit> raycast(const Vec3& from, const Vec3& direction, double length,
                                           Mask mask) const override {
    const std::optional<Hit> hit = world_->raycast(from, direction, length, mask);
    log_->push_back(
        {Query::raycast, hit.has_value(), mask, local(from), vec3(to_glm(direction)), static_cast<float>(length)});
    return hit;
  }
  [[nodiscard]] bool overlaps(const Vec3& centre, double radius, Mask mask) const override {
    const bool hit = world_->overlaps(centre, radius, mask);
    log_->push_back({Query::overlaps, hit, mask, local(centre), {}, static_cast<float>(radius)});
    return hit;
  }

 private:
  [[nodiscard]] vec3 local(const Vec3& place) const { return level_->local(to_glm(place)); }

  const MeshWorld* world_;
  const TriangleScene* level_;
  std::vector<Query>* log_;
};

/// Returns the number of answers that differ from those recorded.
inline std::size_t replay(const TriangleScene& level, std::span<const Query> queries) {
  std::size_t differences = 0;
  RTCRayHit found;
  for (const Query& query : queries) {
    const bool hit = query.kind == Query::blocked ? level.blocked(query.from, query.along, query.mask)
                     : query.kind == Query::raycast
                         ? level.raycast(query.from, query.along, query.extent, query.mask, found)
                         : level.overlaps(query.from, query.extent, query.mask);
    differences += static_cast<std::size_t>(hit != query.hit);
  }
  return differences;
}

}  // namespace auteur
