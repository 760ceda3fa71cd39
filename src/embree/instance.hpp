// A mesh that moves. Queries are carried into its own space, so moving it rebuilds nothing.
#pragma once
#include <glm/common.hpp>
#include <glm/mat3x3.hpp>

#include "embree/triangle_scene.hpp"
#include "geometry/projection.hpp"

namespace auteur {

struct Envelope {
  static Envelope between(const dvec3& a, const dvec3& b) { return {glm::min(a, b), glm::max(a, b)}; }

  [[nodiscard]] bool meets(const Envelope& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.z <= other.high.z && other.low.z <= high.z &&
           low.y <= other.high.y && other.low.y <= high.y;
  }

  dvec3 low{}, high{};
};

struct Instance {
  void place(const Pose& pose) {
    constexpr double margin = 1.0001;  // Covers the rounding of a query to single precision.
    axes = glm::mat3_cast(normalize(to_glm(pose.rotation)));
    origin = to_glm(pose.position) + axes * mesh->origin();
    const dvec3 reach = glm::dmat3(abs(axes[0]), abs(axes[1]), abs(axes[2])) * dvec3(mesh->reach()) * margin;
    bounds = {origin - reach, origin + reach};
  }

  [[nodiscard]] bool may_meet(const Envelope& query, Mask wanted) const {
    return (mask & wanted) != 0 && bounds.meets(query);
  }
  [[nodiscard]] vec3 local_direction(const dvec3& direction) const { return vec3(direction * axes); }
  [[nodiscard]] vec3 local(const dvec3& point) const { return local_direction(point - origin); }

  Mask mask = 0;  ///< 0 while the slot is free.
  std::uint32_t generation = 0;
  Envelope bounds;
  dvec3 origin{};  ///< Where the mesh's origin is in the world.
  glm::dmat3 axes{1};
  std::shared_ptr<const TriangleScene> mesh;  ///< Null while the slot is free.
};

}  // namespace auteur
