// Which of a scene's animations play.
#pragma once
#include <cstddef>
#include <nlohmann/json_fwd.hpp>
#include <span>
#include <vector>

namespace auteur::gltf {

/// The indices, in order, of the animations that play in a file's JSON. Animations of different nodes play together.
/// Of those that share a node, the first among `chosen` plays, or else the first in the file.
/// Throws nlohmann::json::exception for a malformed animation, or a choice that does not exist.
std::vector<std::size_t> played_animations(const nlohmann::json& root, std::span<const std::size_t> chosen = {});

}  // namespace auteur::gltf
