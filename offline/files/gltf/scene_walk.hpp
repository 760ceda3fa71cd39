// From a glTF file's nodes to a Scene.
#pragma once
#include "files/gltf/document.hpp"
#include "files/scene.hpp"

namespace auteur::gltf {

/// Throws InputError.
Scene read_default_scene(const Document& document, const SceneOptions& options);

}  // namespace auteur::gltf
