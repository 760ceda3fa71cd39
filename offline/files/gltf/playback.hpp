// From a file's animations to keys on its nodes and lenses.
#pragma once
#include <cmath>
#include <map>
#include <set>

#include "files/gltf/document.hpp"
#include "files/gltf/hierarchy.hpp"

namespace auteur::gltf {

struct Sequence {
  std::string name;     ///< "#0" and so on, where the file gives none.
  double duration = 0;  ///< s to its last key.
  bool plays = false;
  double start = HUGE_VAL;  ///< s to its first key.
};

struct Playback {
  std::vector<Sequence> animations;     ///< All of the file's.
  std::vector<std::size_t> played{};    ///< Indices into those, in order.
  std::vector<std::string> unplayed{};  ///< The names of the rest.
  std::map<int, Keyframes> zooms{};     ///< Of each camera's `yfov`, by its index.
  bool from_blender = false;            ///< Whether its exporter may have written each action as an animation.
};

/// The nodes that any animation shows or hides, whether it plays or not.
std::set<int> nodes_with_keyed_visibility(const Document& document);

/// Gives the nodes the keys of the animations that play. Animations of different things play together. Of those that
/// move the same node, the first among `chosen` plays, or else the first in the file. Throws InputError.
Playback play_animations(const Document& document, std::span<const std::string> chosen, Hierarchy& hierarchy);

/// For a message: the first few, with commas.
std::string some_of(std::span<const std::string> names);

}  // namespace auteur::gltf
