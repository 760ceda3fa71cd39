// A World made of triangles, on Embree. Link auteur::embree.
#pragma once
#include <cstdint>
#include <memory>
#include <span>

#include "auteur/status.hpp"
#include "auteur/world.hpp"

namespace auteur {

/// Triangles to copy into a MeshWorld.
struct Mesh {
  std::span<const Vec3> vertices;
  std::span<const std::uint32_t> indices;  ///< Three indices into `vertices` for each triangle.
  Mask mask = solid;                       ///< What the triangles stop.
  ObjectId object = 0;                     ///< The name that a Hit gives them.
};

/// Names a moving instance of one MeshWorld and of its later copies.
struct InstanceId {
  std::uint32_t index = 0, generation = 0;
  bool operator==(const InstanceId&) const = default;
};

/// An immutable level, and a set of moving instances. A copy is cheap: it shares the level and has its own
/// instances. Any number of threads may query one MeshWorld while none changes it.
/// A query with a NaN, an infinite place, or a negative length or radius meets nothing.
class MeshWorld final : public World {
 public:
  MeshWorld();  ///< Makes an empty world.
  MeshWorld(const MeshWorld&);
  MeshWorld& operator=(const MeshWorld&);
  ~MeshWorld() override;

  /// Replaces the level, which keeps its precision however far it lies from the origin.
  Status set_level(std::span<const Mesh> meshes);

  /// Adds a mesh that can move, with vertices in its own space. Each instance near a query adds to its cost, so
  /// put what never moves in the level.
  Status add_instance(const Mesh& mesh, const Pose& pose, InstanceId* id = nullptr);
  /// Moves an instance, without allocating.
  Status move_instance(InstanceId id, const Pose& pose);
  Status remove_instance(InstanceId id);

  [[nodiscard]] bool blocked(const Vec3& from, const Vec3& to, Mask mask) const override;
  [[nodiscard]] std::optional<Hit> raycast(const Vec3& from, const Vec3& direction, double length,
                                           Mask mask) const override;
  [[nodiscard]] bool overlaps(const Vec3& centre, double radius, Mask mask) const override;

 private:
  friend class TriangleScene;
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace auteur
