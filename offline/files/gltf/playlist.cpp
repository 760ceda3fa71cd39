#include "files/gltf/playlist.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace auteur::gltf {
namespace {

using nlohmann::json;

std::string pointer_of(const json& channel) {
  const json& target = channel.at("target");
  if (target.contains("node")) return "/nodes/" + target.at("node").dump() + '/' + target.value("path", "");
  return target.value("/extensions/KHR_animation_pointer/pointer"_json_pointer, target.dump());
}

/// A node's translation, rotation and scale are one thing. Its weights and its visibility are others.
std::string moved_by(const json& channel) {
  const std::string pointer = pointer_of(channel);
  const bool places =
      pointer.ends_with("/translation") || pointer.ends_with("/rotation") || pointer.ends_with("/scale");
  return places && pointer.starts_with("/nodes/") ? pointer.substr(0, pointer.rfind('/')) : pointer;
}

}  // namespace

std::set<std::string> animated_pointers(const std::string& text) {
  std::set<std::string> pointers;
  try {
    for (const json& animation : json::parse(text).value("animations", json::array())) {
      for (const json& channel : animation.at("channels")) pointers.insert(pointer_of(channel));
    }
  } catch (const json::exception&) {
    return {};  // The animation is refused when it is played.
  }
  return pointers;
}

std::vector<std::size_t> played_animations(const json& root, std::span<const std::size_t> chosen) {
  const json animations = root.value("animations", json::array());
  std::vector<std::size_t> candidates(chosen.begin(), chosen.end());
  for (std::size_t index = 0; index < animations.size(); ++index) candidates.push_back(index);
  std::set<std::size_t> played;
  std::set<std::string> taken;
  for (const std::size_t index : candidates) {
    std::set<std::string> moved;
    for (const json& channel : animations.at(index).at("channels")) moved.insert(moved_by(channel));
    if (std::ranges::any_of(moved, [&](const std::string& thing) { return taken.contains(thing); })) continue;
    taken.merge(moved);
    played.insert(index);
  }
  return {played.begin(), played.end()};
}

}  // namespace auteur::gltf
