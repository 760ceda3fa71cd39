// From a glTF file's nodes to a Scene.
#pragma once
#include "files/gltf/document.hpp"
#include "files/gltf/moving_mesh.hpp"
#include "files/scene.hpp"

namespace auteur::gltf {

/// Throws InputError.
Scene read_default_scene(const Document& document, const SceneOptions& options);

/// Where in the file each part of that scene came from.
std::vector<PartSource> sources_of_parts(const Document& document, const SceneOptions& options);

/// The primitive that each part of that scene is a copy of.
std::vector<const tinygltf::Primitive*> primitives_of_parts(const Document& document, const SceneOptions& options);

}  // namespace auteur::gltf
