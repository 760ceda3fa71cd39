#include "files/gltf/scene_walk.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "files/gltf/accessor.hpp"
#include "files/gltf/nodes.hpp"
#include "files/gltf/primitive.hpp"
#include "files/gltf/skin.hpp"
#include "files/gltf/troupe.hpp"
#include "geometry/vector.hpp"

namespace auteur::gltf {
namespace {

using glm::dmat4;
using Numbers = std::span<const double>;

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
  const auto read = [&](const char* name, int type) {
    const std::optional<int> accessor = instance_accessor(node, name);
    return accessor ? read_accessor(document, *accessor, type) : std::vector<double>();
  };
  const auto translations = read("TRANSLATION", TINYGLTF_TYPE_VEC3), rotations = read("ROTATION", TINYGLTF_TYPE_VEC4),
             scales = read("SCALE", TINYGLTF_TYPE_VEC3);
  std::vector<dmat4> instances(instance_count(document, node));
  const auto element = [](Numbers all, std::size_t width, std::size_t i) {
    return all.empty() ? all : all.subspan(i * width, width);
  };
  for (std::size_t i = 0; i < instances.size(); ++i) {
    instances[i] = compose(element(translations, 3, i), element(rotations, 4, i), element(scales, 3, i));
  }
  return instances;
}

/// Goes by the counts that the file declares, so that nothing is allocated for a scene that is too large.
void check_size(const Document& document, const NodeTree& tree) {
  std::size_t elements = 0, copies = 0;
  for (const int index : tree.shown) {
    const tinygltf::Node& node = document.model().nodes[index];
    if (node.mesh < 0) continue;
    const std::size_t instances = instance_count(document, node);
    for (const tinygltf::Primitive& primitive : document.item(document.model().meshes, node.mesh, "mesh").primitives) {
      elements += declared_elements(document, primitive) * std::max<std::size_t>(instances, 1);
      copies += std::max<std::size_t>(instances, 1);
      if (elements > most_elements) {
        document.refuse(fmt::format("it has over {} triangles; simplify it, or use --ignore", most_elements / 3));
      }
      if (copies > most_copies) {
        document.refuse(fmt::format("it has over {} copies of meshes; simplify it, or use --ignore", most_copies));
      }
    }
  }
}

void transform_vertices(Part& part, const dmat4& transform) {
  for (Vec3& vertex : part.vertices) vertex = to_plain(transform * glm::dvec4(to_glm(vertex), 1));
}

/// Adds a part in world space for each primitive and instance of a node's mesh.
void add_parts(const Document& document, const NodeTree& tree, int index, std::vector<Part>& parts,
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
    for (const dmat4& instance : instances) sources.push_back({index, &primitive - mesh.primitives.data(), instance});
    // Joints alone place a skinned mesh: its own node's transform does not count.
    if (!pulls.empty()) shape.vertices = skinned(shape.vertices, pulls, binding, tree.world);
    const dmat4 placement = pulls.empty() ? tree.world[index] : dmat4(1);
    for (const dmat4& instance : std::span(instances).first(instances.size() - 1)) {
      transform_vertices(parts.emplace_back(shape), placement * instance);
    }
    transform_vertices(parts.emplace_back(std::move(shape)), placement * instances.back());
  }
}

}  // namespace

Scene read_default_scene(const Document& document, const SceneOptions& options) {
  const NodeTree tree = place_nodes(document, options);
  check_size(document, tree);
  Scene scene{.notes = tree.notes, .options = options};
  std::vector<PartSource> sources;
  for (const int node : tree.shown) {
    if (document.model().nodes[node].mesh >= 0) add_parts(document, tree, node, scene.parts, sources);
  }
  for (const Part& part : scene.parts) {
    if (!std::ranges::all_of(part.vertices, [](const Vec3& vertex) { return is_place(vertex); })) {
      document.damaged('"' + part.name + "\" has a vertex impossibly far away");
    }
  }
  add_motion(document, tree, sources, scene);
  if (scene.parts.empty()) scene.notes.emplace_back("the scene has no triangles");
  return scene;
}

}  // namespace auteur::gltf
