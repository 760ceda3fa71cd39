// The calls of auteur_embree.h.
#include <vector>

#include "auteur/auteur_embree.h"
#include "auteur/mesh_world.hpp"
#include "capi/values.hpp"
#include "capi/world.hpp"

using namespace auteur;
using namespace auteur::capi;

namespace {

constexpr std::size_t most_items = std::size_t{1} << 31U;  // A greater count cannot be meant.
constexpr auteur_status wrong_kind = refuse("the world is not a mesh world");

struct MeshHandle final : auteur_world {
  MeshHandle() { mesh = &triangles; }
  [[nodiscard]] const World& level() const override { return triangles; }

  MeshWorld triangles;
};

/// As `with`, for a call that changes a mesh world.
template <class Call, class... T>
auteur_status change(auteur_world* world, Call call, T*... pointers) {
  if (world == nullptr) return null_pointer;
  if (world->mesh == nullptr) return wrong_kind;
  const Users::Writer writer(world->users);
  return writer ? with(call, world->mesh, pointers...) : busy;
}

auteur_status read_mesh(const auteur_mesh& in, Mesh& mesh) {
  if ((in.vertices == nullptr && in.vertex_count > 0) || (in.indices == nullptr && in.index_count > 0))
    return null_pointer;
  if (std::max(in.vertex_count, in.index_count) > most_items)
    return refuse("a mesh has at most 2,147,483,648 vertices and as many indices");
  mesh = {
      {reinterpret_cast<const Vec3*>(in.vertices), in.vertex_count}, {in.indices, in.index_count}, in.mask, in.object};
  return ok;
}

}  // namespace

auteur_status auteur_mesh_default(auteur_mesh* mesh, size_t size) {
  return fill_default(mesh, size, {.size = sizeof *mesh, .mask = Mesh{}.mask});
}

auteur_status auteur_mesh_world_create(auteur_world** world) {
  return with([](auteur_world*& made) { made = new MeshHandle; }, world);
}

auteur_status auteur_mesh_world_copy_from(auteur_world* world, const auteur_world* source) {
  const auto copy = [&](MeshWorld& own, const auteur_world& from) {
    if (&from == world) return ok;
    if (from.mesh == nullptr) return wrong_kind;
    const Users::Reader reader(from.users);
    if (reader) own = *from.mesh;
    return reader ? ok : busy;
  };
  return change(world, copy, source);
}

auteur_status auteur_mesh_world_set_level(auteur_world* world, const auteur_mesh* meshes, size_t count) {
  return change(world, [&](MeshWorld& own) {
    if (meshes == nullptr && count > 0) return null_pointer;
    std::vector<Mesh> level;
    for (const auteur_mesh& each : std::span(meshes, count)) {
      const auteur_status status = with(read_mesh, &each, &level.emplace_back());
      if (status.code != AUTEUR_OK) return status;
    }
    return to_c(own.set_level(level));
  });
}

auteur_status auteur_mesh_world_add_instance(auteur_world* world, const auteur_mesh* mesh, const auteur_pose* pose,
                                             auteur_instance_id* id) {
  const auto add = [](MeshWorld& own, const auteur_mesh& in, const auteur_pose& at, auteur_instance_id& out) {
    Mesh triangles;
    InstanceId made;
    auteur_status status = read_mesh(in, triangles);
    if (status.code == AUTEUR_OK) status = to_c(own.add_instance(triangles, from_c(at), &made));
    if (status.code == AUTEUR_OK) out = packed(made);
    return status;
  };
  return change(world, add, mesh, pose, id);
}

auteur_status auteur_mesh_world_move_instance(auteur_world* world, auteur_instance_id id, const auteur_pose* pose) {
  const auto move = [&](MeshWorld& own, const auteur_pose& to) {
    return own.move_instance(id_of<InstanceId>(id), from_c(to));
  };
  return change(world, move, pose);
}

auteur_status auteur_mesh_world_remove_instance(auteur_world* world, auteur_instance_id id) {
  return change(world, [&](MeshWorld& own) { return own.remove_instance(id_of<InstanceId>(id)); });
}
