// Which of a scene's animations play.
#pragma once
#include <cstddef>
#include <nlohmann/json_fwd.hpp>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace auteur::gltf {

/// From a node to whether it is shown, as a part of a JSON pointer.
inline constexpr const char* visibility_path = "extensions/KHR_node_visibility/visible";

/// The JSON pointer of all that any animation drives in a file's text.
std::set<std::string> animated_pointers(const std::string& text);

/// The indices, in order, of the animations that play in a file's JSON. Animations of different things play together.
/// Of those that move the same node, the first among `chosen` plays, or else the first in the file.
/// Throws nlohmann::json::exception for a malformed animation, or a choice that does not exist.
std::vector<std::size_t> played_animations(const nlohmann::json& root, std::span<const std::size_t> chosen = {});

}  // namespace auteur::gltf
