// Where a glTF file's nodes are at rest, and which of them are in the level.
#pragma once
#include <glm/mat4x4.hpp>
#include <span>

#include "files/gltf/document.hpp"
#include "files/scene.hpp"

namespace auteur::gltf {

/// From the file's space to metres with Y up, as `--scale` and `--up` say. It stands above every root node.
glm::dmat4 root_transform(const SceneOptions& options);

/// Each is empty where the file leaves it out.
glm::dmat4 compose(std::span<const double> translation, std::span<const double> rotation,
                   std::span<const double> scale);
glm::dmat4 local_transform(const tinygltf::Node& node);

/// Its own, or else its mesh's, or else its number.
std::string node_name(const Document& document, int node);

/// Whether KHR_node_visibility hides the node itself, at rest.
bool is_hidden(const tinygltf::Node& node);

struct NodeTree {
  std::vector<int> parents;       ///< For each node of the file; -1 for a root.
  std::vector<glm::dmat4> world;  ///< For each node of the file, with the root transform.
  std::vector<int> order;         ///< Every node of the file, parents before their children.
  std::vector<int> shown;         ///< Likewise those of the default scene, less what is ignored or always hidden.
  std::vector<std::string> notes;
};

/// Refuses cycles, second parents and too great a depth.
NodeTree place_nodes(const Document& document, const SceneOptions& options);

}  // namespace auteur::gltf
