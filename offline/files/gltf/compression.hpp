// Compressed geometry, expanded into plain buffers before anything reads it.
#pragma once
#include <array>

#include "files/gltf/document.hpp"

namespace auteur::gltf {

inline constexpr std::array meshopt_extensions{"EXT_meshopt_compression", "KHR_meshopt_compression"};
inline constexpr const char* draco_extension = "KHR_draco_mesh_compression";

/// Gives each compressed buffer view a plain buffer, and takes the extension out.
void expand_meshopt(Document& document, nlohmann::json& root);

/// Gives a buffer view to each compressed accessor of indices, positions, joints and weights.
void expand_draco(Document& document, nlohmann::json& root);

}  // namespace auteur::gltf
