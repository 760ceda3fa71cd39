// Which of a file's nodes are actors, which are moving obstacles, and which are cameras.
#pragma once
#include "files/gltf/moving_mesh.hpp"

namespace auteur::gltf {

/// Sets the scene's `motion` and `duration`, and adds to its notes. There is a source for each of its parts.
/// Throws InputError.
void add_motion(const Document& document, Hierarchy hierarchy, std::span<const PartSource> sources, Scene& scene);

}  // namespace auteur::gltf
