// One glTF primitive as triangles.
#pragma once
#include <vector>

#include "files/gltf/document.hpp"
#include "files/scene.hpp"

namespace auteur::gltf {

/// In its mesh's own space, with its morph targets at `weights`. Points and lines give no indices.
Part read_primitive(const Document& document, const tinygltf::Primitive& primitive, const std::vector<double>& weights);

}  // namespace auteur::gltf
