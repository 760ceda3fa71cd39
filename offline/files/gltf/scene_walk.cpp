#include "files/gltf/scene_walk.hpp"

#include <fmt/format.h>

#include "files/gltf/accessor.hpp"
#include "files/gltf/nodes.hpp"
#include "files/gltf/primitive.hpp"
#include "files/gltf/troupe.hpp"

namespace auteur::gltf {
namespace {

constexpr std::size_t most_copies = 5'000'000;  // Of primitives, by nodes and by instancing.

/// The accessor for an attribute of EXT_mesh_gpu_instancing.
std::optional<int> instance_accessor(const tinygltf::Node& node, const char* name) {
  const auto extension = node.extensions.find("EXT_mesh_gpu_instancing");
  if (extension == node.extensions.end() || !extension->second.Has("attributes")) return std::nullopt;
  const tinygltf::Value& attributes = extension->second.Get("attributes");
  if (!attributes.Has(name)) return std::nullopt;
  return attributes.Get(name).IsInt() ? attributes.Get(name).GetNumberAsInt() : -1;
}

std::size_t instance_count(const Document& document, const tinygltf::Node& node) {
  std::optional<std::size_t> count;
  for (const char* name : {"TRANSLATION", "ROTATION", "SCALE"}) {
    const std::optional<int> accessor = instance_accessor(node, name);
    if (!accessor) continue;
    const std::size_t length = element_count(document, *accessor);
    if (count.value_or(length) != length) document.damaged("a node's lists of instances differ in length");
    count = length;
  }
  return count.value_or(1);
}

/// The copies of a node's mesh, in the node's space: one, or those of EXT_mesh_gpu_instancing.
std::vector<dmat4> read_instances(const Document& document, const tinygltf::Node& node) {
  std::vector<dmat4> instances(instance_count(document, node));
  // Gives each instance's own numbers, or `usual` if the file has none.
  const auto read = [&](const char* name, int type, const std::vector<double>& usual) {
    const std::optional<int> accessor = instance_accessor(node, name);
    return [all = accessor ? read_accessor(document, *accessor, type) : usual,
            stride = accessor ? usual.size() : 0](std::size_t i) { return std::span(all).subspan(i * stride); };
  };
  const auto translation = read("TRANSLATION", TINYGLTF_TYPE_VEC3, {0, 0, 0}),
             rotation = read("ROTATION", TINYGLTF_TYPE_VEC4, {0, 0, 0, 1}),
             scale = read("SCALE", TINYGLTF_TYPE_VEC3, {1, 1, 1});
  for (std::size_t i = 0; i < instances.size(); ++i) instances[i] = compose(translation(i), rotation(i), scale(i));
  return instances;
}

/// Goes by the counts that the file declares, so that nothing is allocated for a scene that is too large.
void check_size(const Document& document, const Hierarchy& hierarchy) {
  std::size_t elements = 0, copies = 0;
  for (const int index : hierarchy.order) {
    const tinygltf::Node& node = document.model().nodes[index];
    if (node.mesh < 0 || !hierarchy.nodes[index].shown) continue;
    const std::size_t instances = std::max<std::size_t>(instance_count(document, node), 1);
    for (const tinygltf::Primitive& primitive : document.item(document.model().meshes, node.mesh, "mesh").primitives) {
      elements += declared_elements(document, primitive) * instances;
      copies += instances;
      if (elements > most_elements || copies > most_copies) {
        document.refuse(
            fmt::format("it has over {} triangles, or over {} copies of meshes; simplify it, or use --ignore",
                        most_elements / 3, most_copies));
      }
    }
  }
}

void move_part(const Document& document, const dmat4& transform, Part& part) {
  for (Vec3& vertex : part.vertices) {
    vertex = to_plain(carried(transform, to_glm(vertex)));
    if (!is_place(vertex)) document.damaged('"' + part.name + "\" has a vertex impossibly far away");
  }
}

/// Adds a part in world space for each primitive and instance of a node's mesh.
void add_parts(const Document& document, Posture& rest, int index, std::vector<Part>& parts,
               std::vector<PartSource>& sources) {
  const tinygltf::Node& node = document.model().nodes[index];
  const tinygltf::Mesh& mesh = document.model().meshes[node.mesh];
  if (mesh.primitives.empty()) return;
  const std::vector<dmat4> instances = read_instances(document, node);
  const Binding binding = node.skin < 0 ? Binding{} : read_binding(document, node.skin);
  for (const tinygltf::Primitive& primitive : mesh.primitives) {
    Part shape = read_primitive(document, primitive, node.weights.empty() ? mesh.weights : node.weights);
    if (shape.indices.empty() || instances.empty()) continue;
    shape.name = node_name(document, index);
    const std::vector<JointPull> pulls =
        node.skin < 0 ? std::vector<JointPull>() : read_pulls(document, primitive, binding, shape.vertices.size());
    // Joints alone place a skinned mesh: its own node's transform does not count.
    if (!pulls.empty()) shape.vertices = skinned(shape.vertices, pulls, binding, rest);
    for (const dmat4& instance : instances) {
      sources.push_back({index, &primitive - mesh.primitives.data(), instance});
      const dmat4 transform = pulls.empty() ? rest[index] * instance : instance;
      // The last instance takes the shape itself, so that a large mesh is never held twice.
      parts.push_back(&instance == &instances.back() ? std::exchange(shape, {}) : shape);
      move_part(document, transform, parts.back());
    }
  }
}

std::vector<PartSource> add_all_parts(const Document& document, const Hierarchy& hierarchy, std::vector<Part>& parts) {
  check_size(document, hierarchy);
  std::vector<PartSource> sources;
  Posture rest(hierarchy, 0);
  for (const int node : hierarchy.order) {
    if (hierarchy.nodes[node].shown && document.model().nodes[node].mesh >= 0)
      add_parts(document, rest, node, parts, sources);
  }
  return sources;
}

}  // namespace

std::vector<PartSource> sources_of_parts(const Document& document, const SceneOptions& options) {
  Scene scene;
  return add_all_parts(document, read_hierarchy(document, options, scene.notes), scene.parts);
}

std::vector<const tinygltf::Primitive*> primitives_of_parts(const Document& document, const SceneOptions& options) {
  const tinygltf::Model& model = document.model();
  std::vector<const tinygltf::Primitive*> primitives;
  for (const PartSource& source : sources_of_parts(document, options))
    primitives.push_back(&model.meshes[model.nodes[source.node].mesh].primitives[source.primitive]);
  return primitives;
}

Scene read_default_scene(const Document& document, const SceneOptions& options) try {
  Scene scene{.options = options};
  Hierarchy hierarchy = read_hierarchy(document, options, scene.notes);
  const std::vector<PartSource> sources = add_all_parts(document, hierarchy, scene.parts);
  add_motion(document, std::move(hierarchy), sources, scene);
  if (scene.parts.empty()) scene.notes.emplace_back("the scene has no triangles");
  return scene;
} catch (const nlohmann::json::exception&) {
  document.damaged("an animation's channel has no sampler or no target");
}

}  // namespace auteur::gltf
