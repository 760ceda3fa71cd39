// One glTF primitive as triangles.
#pragma once
#include "files/gltf/document.hpp"
#include "files/scene.hpp"

namespace auteur::gltf {

/// The vertices or the indices that `read_primitive` would give, whichever are more, without reading them.
std::size_t declared_elements(const Document& document, const tinygltf::Primitive& primitive);

/// How far a morph target moves each vertex. Empty if it moves none.
std::vector<Vec3> read_morph(const Document& document, const tinygltf::Primitive& primitive, std::size_t target);
void add_morph(std::span<const Vec3> shifts, double weight, std::span<Vec3> vertices);

/// In its mesh's own space, with its morph targets at `weights`. Points and lines give no indices.
Part read_primitive(const Document& document, const tinygltf::Primitive& primitive, const std::vector<double>& weights);

}  // namespace auteur::gltf
