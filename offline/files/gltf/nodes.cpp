#include "files/gltf/nodes.hpp"

#include <fmt/format.h>

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "files/gltf/playback.hpp"
#include "files/text.hpp"

namespace auteur::gltf {
namespace {

constexpr int deepest_node = 1000;

SceneNode node_at_rest(const Document& document, const tinygltf::Node& source) {
  SceneNode node{.name = source.name, .children = source.children};
  if (source.mesh >= 0) {
    const tinygltf::Mesh& mesh = document.item(document.model().meshes, source.mesh, "mesh");
    node.weights.rest = source.weights.empty() ? mesh.weights : source.weights;
    node.weights.rest.resize(mesh.primitives.empty() ? 0 : mesh.primitives[0].targets.size());
  }
  if (source.matrix.empty()) {
    if (!source.translation.empty()) node.translation.rest = source.translation;
    if (!source.rotation.empty()) node.rotation.rest = source.rotation;
    if (!source.scale.empty()) node.scale.rest = source.scale;
    node.local = compose(node.translation.rest, node.rotation.rest, node.scale.rest);
    return node;
  }
  // glTF forbids animating a node that has a matrix, but converters do it.
  node.local = glm::make_mat4(source.matrix.data());
  const glm::dmat3 axes = turn_of(node.local), stretch = transpose(axes) * glm::dmat3(node.local);
  const glm::dquat turn = glm::quat_cast(axes);
  node.translation.rest = {node.local[3].x, node.local[3].y, node.local[3].z};
  node.rotation.rest = {turn.x, turn.y, turn.z, turn.w};
  node.scale.rest = {stretch[0].x, stretch[1].y, stretch[2].z};
  return node;
}

void link_nodes(const Document& document, Hierarchy& hierarchy) {
  auto& [nodes, order, root] = hierarchy;
  for (int index = 0; index < std::ssize(nodes); ++index) {
    for (const int child : nodes[index].children) {
      if (document.item(nodes, child, "node").parent >= 0)
        document.damaged(fmt::format("node {} is in a cycle, or has two parents", child));
      nodes[child].parent = index;
    }
  }
  for (int index = 0; index < std::ssize(nodes); ++index) {
    if (nodes[index].parent < 0) order.push_back(index);
  }
  std::vector<int> depths(nodes.size());
  for (std::size_t next = 0; next < order.size(); ++next) {
    SceneNode& node = nodes[order[next]];
    node.world = (node.parent < 0 ? root : nodes[node.parent].world) * node.local;
    depths[order[next]] = node.parent < 0 ? 1 : depths[node.parent] + 1;
    if (depths[order[next]] > deepest_node)
      document.refuse(fmt::format("its nodes are nested over {} deep; flatten the hierarchy", deepest_node));
    order.insert(order.end(), node.children.begin(), node.children.end());
  }
  if (const auto lost = std::ranges::find(depths, 0); lost != depths.end())
    document.damaged(fmt::format("node {} is in a cycle, or below one", lost - depths.begin()));
}

/// Whether KHR_node_visibility hides the node itself, at rest.
bool is_hidden(const tinygltf::Node& node) {
  const auto extension = node.extensions.find("KHR_node_visibility");
  return extension != node.extensions.end() && extension->second.Has("visible") &&
         extension->second.Get("visible") == tinygltf::Value(false);
}

void choose_shown(const Document& document, std::span<const std::string> patterns, Hierarchy& hierarchy,
                  std::vector<std::string>& notes) {
  const tinygltf::Model& model = document.model();
  const int scene = std::max(model.defaultScene, 0);
  std::vector<bool> listed(model.nodes.size()), ignored(model.nodes.size()), hidden(model.nodes.size());
  for (const int index : document.item(model.scenes, scene, "scene").nodes) {
    static_cast<void>(document.item(model.nodes, index, "node"));
    listed[index] = true;
  }
  for (const std::string& pattern : patterns) {
    bool used = false;
    for (const int index : hierarchy.order) {
      if (fits_pattern(node_name(document, index), pattern)) ignored[index] = used = true;
    }
    if (!used) notes.push_back(fmt::format("--ignore {} matches no node", pattern));
  }
  const std::set<int> keyed = nodes_with_keyed_visibility(document);
  for (const int index : hierarchy.order) {
    const tinygltf::Node& source = model.nodes[index];
    SceneNode& node = hierarchy.nodes[index];
    hidden[index] = is_hidden(source) && !keyed.contains(index);
    if (node.parent >= 0) {
      listed[index] = listed[index] || listed[node.parent];
      ignored[index] = ignored[index] || ignored[node.parent];
      hidden[index] = hidden[index] || hidden[node.parent];
    }
    // A hidden camera still films.
    node.shown = listed[index] && !ignored[index] && (!hidden[index] || (source.camera >= 0 && source.mesh < 0));
    // It stays hidden unless an animation that plays shows it.
    if (node.shown && is_hidden(source)) node.visible.keys = {Keyframes::Kind::step, false, {0}, {0}};
  }
  if (model.scenes.size() > 1)
    notes.push_back(
        fmt::format("the file has {} scenes; only its default, scene {}, is read", model.scenes.size(), scene));
}

}  // namespace

dmat4 root_transform(const SceneOptions& options) {
  const dmat4 z_to_y(1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1);
  return glm::scale(options.z_up ? z_to_y : dmat4(1), glm::dvec3(options.scale));
}

std::string node_name(const Document& document, int node) {
  const tinygltf::Model& model = document.model();
  const tinygltf::Node& found = document.item(model.nodes, node, "node");
  const std::string& name =
      found.name.empty() && found.mesh >= 0 ? document.item(model.meshes, found.mesh, "mesh").name : found.name;
  return name.empty() ? fmt::format("node {}", node) : name;
}

Hierarchy read_hierarchy(const Document& document, const SceneOptions& options, std::vector<std::string>& notes) {
  if (document.model().scenes.empty()) document.refuse("it holds no scene; export a scene, not a library of meshes");
  Hierarchy hierarchy{{}, {}, root_transform(options)};
  for (const tinygltf::Node& source : document.model().nodes) hierarchy.nodes.push_back(node_at_rest(document, source));
  link_nodes(document, hierarchy);
  choose_shown(document, options.ignore, hierarchy, notes);
  return hierarchy;
}

}  // namespace auteur::gltf
