// A level that was made in code, as a file.
#pragma once
#include <ostream>

#include "files/scene.hpp"

namespace auteur::gltf {

/// Writes a .glb with a node for each part. None is empty, and no name holds what JSON would escape.
void write_level(const Scene& scene, std::ostream& out);

}  // namespace auteur::gltf
