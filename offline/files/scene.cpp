#include "files/scene.hpp"

#include <fmt/format.h>

#include "files/error.hpp"
#include "files/foreign_scene.hpp"
#include "files/gltf/scene_walk.hpp"
#include "files/input.hpp"
#include "files/scene_motion.hpp"

namespace auteur {
namespace {

constexpr double least_scale = 1e-6;

}  // namespace

std::size_t triangle_count(const Scene& scene) {
  std::size_t count = 0;
  for (const Part& part : scene.parts) count += part.indices.size() / 3;
  return count;
}

std::optional<Box> bounds(const Scene& scene) {
  gltf::Extent extent;
  for (const Part& part : scene.parts) {
    for (const std::uint32_t index : part.indices) extent.add(to_glm(part.vertices[index]));
  }
  return extent.empty() ? std::nullopt : std::optional(Box{to_plain(extent.low), to_plain(extent.high)});
}

bool is_scene_file(const std::filesystem::path& path) {
  const std::string extension = extension_of(path);
  return extension == ".glb" || extension == ".gltf" || is_foreign_scene(path);
}

Scene read_scene(const std::filesystem::path& path, const SceneOptions& options) {
  if (!is_scene_file(path))
    throw InputError(path, "a scene must be a .glb, .gltf, .obj, .fbx or .bvh file; export it as glTF 2.0");
  if (!(options.scale >= least_scale && options.scale <= 1 / least_scale)) {
    throw InputError(
        fmt::format("--scale is {}; give the metres in a unit, such as 0.01 for centimetres", options.scale));
  }
  const gltf::Document document(path, options.allow_outside);
  Scene scene = gltf::read_default_scene(document, options);
  scene.files = document.files();
  for (const auto& notes : {document.notes(), doubts_about(scene)})
    std::ranges::copy(notes, back_inserter(scene.notes));
  return scene;
}

MeshWorld make_world(const Scene& scene) {
  std::vector<Mesh> meshes;
  meshes.reserve(scene.parts.size());
  for (std::size_t index = 0; index < scene.parts.size(); ++index) {
    const Part& part = scene.parts[index];
    if (is_still(scene, index)) meshes.push_back({part.vertices, part.indices, part.mask, index});
  }
  MeshWorld world;
  if (const Status status = world.set_level(meshes); !status) {
    if (status.code == Status::Code::failed) throw std::runtime_error(status.message);
    throw InputError(std::string("the scene cannot be used: ") + status.message);
  }
  return world;
}

}  // namespace auteur
