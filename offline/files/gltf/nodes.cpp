#include "files/gltf/nodes.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "files/gltf/playlist.hpp"

namespace auteur::gltf {
namespace {

using glm::dmat4;
using Numbers = std::span<const double>;

constexpr int deepest_node = 1000;

/// Only * and ? are special, since names such as "Wall [2]" are common.
bool fits_pattern(const std::string& name, const std::string& pattern) {
  std::string escaped;
  for (const char letter : pattern) escaped.append(letter == '[' ? "\\" : "").push_back(letter);
  return fnmatch(escaped.c_str(), name.c_str(), FNM_CASEFOLD) == 0;
}

void find_parents(const Document& document, NodeTree& tree) {
  const std::vector<tinygltf::Node>& nodes = document.model().nodes;
  tree.parents.assign(nodes.size(), -1);
  for (int node = 0; node < std::ssize(nodes); ++node) {
    for (const int child : nodes[node].children) {
      if (document.item(tree.parents, child, "node") >= 0) {
        document.damaged(fmt::format("node {} is in a cycle, or has two parents", child));
      }
      tree.parents[child] = node;
    }
  }
}

void descend(const Document& document, const dmat4& root, NodeTree& tree) {
  const std::vector<tinygltf::Node>& nodes = document.model().nodes;
  std::vector<int> depths(nodes.size());
  tree.world.resize(nodes.size());
  for (int node = 0; node < std::ssize(nodes); ++node) {
    if (tree.parents[node] < 0) tree.order.push_back(node);
  }
  for (std::size_t next = 0; next < tree.order.size(); ++next) {
    const int node = tree.order[next], parent = tree.parents[node];
    tree.world[node] = (parent < 0 ? root : tree.world[parent]) * local_transform(nodes[node]);
    depths[node] = parent < 0 ? 1 : depths[parent] + 1;
    if (depths[node] > deepest_node) {
      document.refuse(fmt::format("its nodes are nested over {} deep; flatten the hierarchy", deepest_node));
    }
    tree.order.insert(tree.order.end(), nodes[node].children.begin(), nodes[node].children.end());
  }
  if (const auto lost = std::ranges::find(depths, 0); lost != depths.end()) {
    document.damaged(fmt::format("node {} is in a cycle, or below one", lost - depths.begin()));
  }
}

void choose_shown(const Document& document, const std::vector<std::string>& patterns, NodeTree& tree) {
  const tinygltf::Model& model = document.model();
  const int scene = std::max(model.defaultScene, 0);
  std::vector<bool> listed(model.nodes.size()), ignored(model.nodes.size()), hidden(model.nodes.size());
  for (const int node : document.item(model.scenes, scene, "scene").nodes) {
    static_cast<void>(document.item(model.nodes, node, "node"));
    listed[node] = true;
  }
  for (const std::string& pattern : patterns) {
    bool used = false;
    for (const int node : tree.order) {
      if (fits_pattern(node_name(document, node), pattern)) ignored[node] = used = true;
    }
    if (!used) tree.notes.push_back(fmt::format("--ignore {} matches no node", pattern));
  }
  const std::set<std::string> animated =
      std::ranges::any_of(model.nodes, is_hidden) ? animated_pointers(document.text()) : std::set<std::string>();
  for (const int node : tree.order) {
    hidden[node] =
        is_hidden(model.nodes[node]) && !animated.contains(fmt::format("/nodes/{}/{}", node, visibility_path));
    if (const int parent = tree.parents[node]; parent >= 0) {
      listed[node] = listed[node] || listed[parent];
      ignored[node] = ignored[node] || ignored[parent];
      hidden[node] = hidden[node] || hidden[parent];
    }
    // A hidden camera still films.
    const bool is_camera = model.nodes[node].camera >= 0 && model.nodes[node].mesh < 0;
    if (listed[node] && !ignored[node] && (is_camera || !hidden[node])) tree.shown.push_back(node);
  }
  if (model.scenes.size() > 1) {
    tree.notes.push_back(
        fmt::format("the file has {} scenes; only its default, scene {}, is read", model.scenes.size(), scene));
  }
}

}  // namespace

dmat4 root_transform(const SceneOptions& options) {
  const dmat4 z_to_y(1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1);
  return glm::scale(options.z_up ? z_to_y : dmat4(1), glm::dvec3(options.scale));
}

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

bool is_hidden(const tinygltf::Node& node) {
  const auto extension = node.extensions.find("KHR_node_visibility");
  return extension != node.extensions.end() && extension->second.Has("visible") &&
         extension->second.Get("visible") == tinygltf::Value(false);
}

std::string node_name(const Document& document, int node) {
  const tinygltf::Model& model = document.model();
  const tinygltf::Node& found = document.item(model.nodes, node, "node");
  const std::string& name =
      found.name.empty() && found.mesh >= 0 ? document.item(model.meshes, found.mesh, "mesh").name : found.name;
  return name.empty() ? fmt::format("node {}", node) : name;
}

NodeTree place_nodes(const Document& document, const SceneOptions& options) {
  if (document.model().scenes.empty()) document.refuse("it holds no scene; export a scene, not a library of meshes");
  NodeTree tree;
  find_parents(document, tree);
  descend(document, root_transform(options), tree);
  choose_shown(document, options.ignore, tree);
  return tree;
}

}  // namespace auteur::gltf
