#include "files/gltf/playlist.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

namespace auteur::gltf {
namespace {

using nlohmann::json;

/// What a channel moves, as a JSON pointer: a whole node, or one property of anything else.
std::string moved_by(const json& channel) {
  const std::string nodes = "/nodes/";
  const json& target = channel.at("target");
  if (target.contains("node")) return nodes + target.at("node").dump();
  const std::string pointer = target.value("/extensions/KHR_animation_pointer/pointer"_json_pointer, target.dump());
  return pointer.starts_with(nodes) ? pointer.substr(0, pointer.find('/', nodes.size())) : pointer;
}

}  // namespace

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
