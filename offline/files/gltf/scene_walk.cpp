#include "files/gltf/scene_walk.hpp"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <span>

#include "files/gltf/accessor.hpp"
#include "files/gltf/primitive.hpp"
#include "geometry/vector.hpp"

namespace auteur::gltf {
namespace {

using glm::dmat4;
using Numbers = std::span<const double>;

/// A node of the default scene, and its transform to world space.
struct Placement {
  int node = 0;
  dmat4 transform{1};
};

/// Each is empty where the file leaves it out.
dmat4 compose(Numbers translation, Numbers rotation, Numbers scale) {
  dmat4 transform(1);
  if (!translation.empty()) transform = glm::translate(transform, glm::make_vec3(translation.data()));
  if (!rotation.empty()) {
    transform *= glm::mat4_cast(normalize(glm::dquat(rotation[3], rotation[0], rotation[1], rotation[2])));
  }
  return scale.empty() ? transform : glm::scale(transform, glm::make_vec3(scale.data()));
}

dmat4 local_transform(const tinygltf::Node& node) {
  return node.matrix.empty() ? compose(node.translation, node.rotation, node.scale)
                             : glm::make_mat4(node.matrix.data());
}

/// Parents come before their children.
std::vector<Placement> place_nodes(const Document& document) {
  const tinygltf::Model& model = document.model();
  if (model.scenes.empty()) document.refuse("it holds no scene; export a scene, not a library of meshes");
  std::vector<Placement> placements;
  std::vector<bool> placed(model.nodes.size());
  const auto place = [&](const std::vector<int>& nodes, const dmat4& parent) {
    for (const int index : nodes) {
      const tinygltf::Node& node = document.item(model.nodes, index, "node");
      if (placed[index]) document.damaged("node " + std::to_string(index) + " is in a cycle, or has two parents");
      placed[index] = true;
      placements.push_back({index, parent * local_transform(node)});
    }
  };
  place(document.item(model.scenes, std::max(model.defaultScene, 0), "scene").nodes, dmat4(1));
  for (std::size_t next = 0; next < placements.size();) {
    const Placement parent = placements[next++];
    place(model.nodes[parent.node].children, parent.transform);
  }
  return placements;
}

/// The copies of a node's mesh, in the node's space: one, or those of EXT_mesh_gpu_instancing.
std::vector<dmat4> read_instances(const Document& document, const tinygltf::Node& node) {
  const auto extension = node.extensions.find("EXT_mesh_gpu_instancing");
  if (extension == node.extensions.end() || !extension->second.Has("attributes")) return {dmat4(1)};
  const tinygltf::Value& attributes = extension->second.Get("attributes");
  const auto read = [&](const char* name, int type) {
    if (!attributes.Has(name)) return std::vector<double>();
    return read_accessor(document, attributes.Get(name).IsInt() ? attributes.Get(name).GetNumberAsInt() : -1, type);
  };
  const auto translations = read("TRANSLATION", TINYGLTF_TYPE_VEC3), rotations = read("ROTATION", TINYGLTF_TYPE_VEC4),
             scales = read("SCALE", TINYGLTF_TYPE_VEC3);
  std::vector<dmat4> instances(std::max({translations.size() / 3, rotations.size() / 4, scales.size() / 3}));
  const auto element = [&](Numbers all, std::size_t width, std::size_t i) {
    if (all.empty()) return all;
    if (all.size() != instances.size() * width) document.damaged("a node's lists of instances differ in length");
    return all.subspan(i * width, width);
  };
  for (std::size_t i = 0; i < instances.size(); ++i) {
    instances[i] = compose(element(translations, 3, i), element(rotations, 4, i), element(scales, 3, i));
  }
  return instances;
}

void move_into_world(const Document& document, Part& part, const dmat4& transform) {
  for (Vec3& vertex : part.vertices) {
    vertex = to_plain(transform * glm::dvec4(to_glm(vertex), 1));
    if (!is_place(vertex)) document.damaged('"' + part.name + "\" has a vertex impossibly far away");
  }
}

std::vector<Part> read_parts(const Document& document) {
  std::vector<Part> parts;
  std::size_t elements = 0;
  for (const auto& [index, transform] : place_nodes(document)) {
    const tinygltf::Node& node = document.model().nodes[index];
    if (node.mesh < 0) continue;
    const tinygltf::Mesh& mesh = document.item(document.model().meshes, node.mesh, "mesh");
    std::string name = node.name.empty() ? mesh.name : node.name;
    if (name.empty()) name = "node " + std::to_string(index);
    if (node.skin >= 0) {
      document.refuse('"' + name + "\" has a skin, which Auteur does not read; export the level without characters");
    }
    const std::vector<dmat4> instances = read_instances(document, node);
    for (const tinygltf::Primitive& primitive : mesh.primitives) {
      Part shape = read_primitive(document, primitive, node.weights.empty() ? mesh.weights : node.weights);
      if (shape.indices.empty()) continue;
      shape.name = name;
      elements += std::max(shape.vertices.size(), shape.indices.size()) * instances.size();
      if (elements > most_elements) {
        document.refuse("it has over " + std::to_string(most_elements / 3) + " triangles; simplify the scene");
      }
      for (const dmat4& instance : instances)
        move_into_world(document, parts.emplace_back(shape), transform * instance);
    }
  }
  return parts;
}

double last_key_time(const Document& document) {
  double last = 0;
  for (const tinygltf::Animation& animation : document.model().animations) {
    for (const tinygltf::AnimationSampler& sampler : animation.samplers) {
      for (const double time : read_accessor(document, sampler.input, TINYGLTF_TYPE_SCALAR))
        last = std::max(last, time);
    }
  }
  return last;
}

}  // namespace

Scene read_default_scene(const std::filesystem::path& path) {
  const Document document(path);
  Scene scene{.parts = read_parts(document), .duration = last_key_time(document)};
  if (!document.model().animations.empty()) scene.notes.emplace_back("animations are not played: the scene is at rest");
  if (scene.parts.empty()) scene.notes.emplace_back("the scene has no triangles");
  return scene;
}

}  // namespace auteur::gltf
