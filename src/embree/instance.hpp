// A mesh that moves. Queries are carried into its own space, so moving it rebuilds nothing.
#pragma once
#include <glm/common.hpp>
#include <glm/mat3x3.hpp>

#include "embree/envelope_tree.hpp"
#include "embree/triangle_scene.hpp"
#include "geometry/projection.hpp"

namespace auteur {

struct Instance {
  /// Moves the instance, and returns its new bounds.
  Envelope place(const Pose& pose) {
    constexpr double margin = 1.0001;  // Covers the rounding of a query to single precision.
    axes = glm::mat3_cast(normalize(to_glm(pose.rotation)));
    origin = to_glm(pose.position) + axes * mesh_origin;
    const dvec3 reach = glm::dmat3(abs(axes[0]), abs(axes[1]), abs(axes[2])) * dvec3(mesh_reach) * margin;
    return {origin - reach, origin + reach};
  }

  [[nodiscard]] vec3 local_direction(const dvec3& direction) const { return vec3(direction * axes); }
  [[nodiscard]] vec3 local(const dvec3& point) const { return local_direction(point - origin); }

  Mask mask = 0;  ///< 0 while the slot is free.
  std::uint32_t generation = 0;
  EnvelopeTree::Index leaf = 0;
  dvec3 origin{};  ///< Where the mesh's origin is in the world.
  glm::dmat3 axes{1};
  // These are copies, so that moving a crowd of instances reads one run of memory and none of their meshes.
  dvec3 mesh_origin{};
  vec3 mesh_reach{};
  std::shared_ptr<const TriangleScene> mesh;  ///< Null while the slot is free.
};

}  // namespace auteur
