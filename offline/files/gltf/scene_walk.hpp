// From a glTF file's nodes to a Scene.
#pragma once
#include "files/scene.hpp"

namespace auteur::gltf {

/// Throws InputError.
Scene read_default_scene(const std::filesystem::path& path);

}  // namespace auteur::gltf
