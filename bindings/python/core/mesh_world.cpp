#include "expose.hpp"

namespace auteur::python {
namespace {

using PackedMesh = std::tuple<Bytes, Bytes, Mask, ObjectId>;

/// Runs `build` on the world and the meshes, without the GIL.
template <class Build>
Status building(const Shared<MeshWorld>& world, std::span<const PackedMesh> given, const Build& build) {
  const Claim claim(world, Claim::To::write);
  const Unlocked unlocked;
  std::vector<std::vector<Vec3>> vertices(given.size());
  std::vector<std::vector<std::uint32_t>> indices(given.size());
  std::vector<Mesh> meshes(given.size());
  for (std::size_t i = 0; i < given.size(); ++i) {
    const auto& [vertex_bytes, index_bytes, mask, object] = given[i];
    vertices[i] = unpacked<Vec3>(vertex_bytes);
    indices[i] = unpacked<std::uint32_t>(index_bytes);
    meshes[i] = {vertices[i], indices[i], mask, object};
  }
  return build(meshes);
}

Status set_level(const Shared<MeshWorld>& world, const std::vector<PackedMesh>& given) {
  return building(world, given, [&](std::span<const Mesh> meshes) { return world->value.set_level(meshes); });
}

InstanceId add_instance(const Shared<MeshWorld>& world, const PackedMesh& given, const Pose& pose) {
  InstanceId id;
  require(building(world, {&given, 1},
                   [&](std::span<const Mesh> meshes) { return world->value.add_instance(meshes[0], pose, &id); }));
  return id;
}

}  // namespace

void expose_mesh_world(Exports& expose) {
  expose("mesh_world", box<MeshWorld>);
  expose("mesh_world_copy", box<MeshWorld, const MeshWorld&>);
  expose("mesh_world_set_level", set_level);
  expose("mesh_world_add_instance", add_instance);
  expose("mesh_world_move_instance", &MeshWorld::move_instance);
  expose("mesh_world_remove_instance", &MeshWorld::remove_instance);
  expose("mesh_world_blocked", &MeshWorld::blocked);
  expose("mesh_world_raycast", &MeshWorld::raycast);
  expose("mesh_world_overlaps", &MeshWorld::overlaps);
}

}  // namespace auteur::python
