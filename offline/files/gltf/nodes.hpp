// Where a glTF file's nodes are at rest, and which of them are in the level.
#pragma once
#include "files/gltf/document.hpp"
#include "files/gltf/hierarchy.hpp"
#include "files/scene.hpp"

namespace auteur::gltf {

/// From the file's space to metres with Y up, as `--scale` and `--up` say. It stands above every root node.
dmat4 root_transform(const SceneOptions& options);

/// Its own, or else its mesh's, or else its number.
std::string node_name(const Document& document, int node);

/// At rest. Refuses cycles, second parents and too great a depth.
Hierarchy read_hierarchy(const Document& document, const SceneOptions& options, std::vector<std::string>& notes);

}  // namespace auteur::gltf
