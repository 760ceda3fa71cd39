#include "files/gltf/playback.hpp"

#include <fmt/format.h>

#include <charconv>
#include <numeric>

#include "files/gltf/accessor.hpp"

namespace auteur::gltf {
namespace {

using nlohmann::json;

constexpr std::size_t most_key_numbers = 200'000'000, most_names_listed = 20;
constexpr std::string_view visibility_path = "extensions/KHR_node_visibility/visible";

/// What a channel drives: a property of the item at `index` in a top-level list.
struct Target {
  std::string list{}, property{};
  int index = -1;
  auto operator<=>(const Target&) const = default;
};

Target target_of(const json& channel) {
  const json& target = channel.at("target");
  if (target.contains("node")) return {"nodes", target.value("path", ""), target.at("node")};
  const std::string pointer = target.value("/extensions/KHR_animation_pointer/pointer"_json_pointer, "");
  const std::size_t slash = pointer.find('/', 1);
  if (slash == std::string::npos) return {.property = target.dump()};
  Target found{pointer.substr(1, slash - 1)};
  const char* const end = pointer.data() + pointer.size();
  const char* const stop = std::from_chars(pointer.data() + slash + 1, end, found.index).ptr;
  if (stop != end) found.property.assign(stop + 1, end);
  return found;
}

/// A node's translation, rotation and scale are one thing to move. Its weights and its visibility are others.
std::set<Target> moved_by(const json& animation) {
  std::set<Target> moved;
  for (const json& channel : animation.at("channels")) {
    Target target = target_of(channel);
    if (target.property == "rotation" || target.property == "scale") target.property = "translation";
    moved.insert(std::move(target));
  }
  return moved;
}

class KeyReader {
 public:
  KeyReader(const Document& document, Hierarchy& hierarchy, Playback& playback)
      : document_(document), hierarchy_(hierarchy), playback_(playback) {}

  void play(const json& animation) {
    for (const json& channel : animation.at("channels")) {
      const Target target = target_of(channel);
      const json& sampler = animation.at("samplers").at(channel.at("sampler").get<std::size_t>());
      if (target.list == "cameras" && target.property == "perspective/yfov")
        playback_.zooms[target.index] = read(sampler, TINYGLTF_TYPE_SCALAR, 1);
      if (target.list != "nodes") continue;
      std::ignore = document_.item(hierarchy_.nodes, target.index, "animated node");
      SceneNode& node = hierarchy_.nodes[target.index];
      if (target.property == "translation") drive(node.translation, sampler, TINYGLTF_TYPE_VEC3);
      if (target.property == "rotation") drive(node.rotation, sampler, TINYGLTF_TYPE_VEC4);
      if (target.property == "scale") drive(node.scale, sampler, TINYGLTF_TYPE_VEC3);
      if (target.property == visibility_path) {
        node.visible.keys = {};
        drive(node.visible, sampler, TINYGLTF_TYPE_SCALAR);
      }
      if (target.property == "weights") drive(node.weights, sampler, TINYGLTF_TYPE_SCALAR);
    }
  }

 private:
  // Exporters bake channels for nodes that never move, and those belong in the level.
  void drive(Property& property, const json& sampler, int type) {
    if (property.rest.empty()) return;
    Keyframes keys = read(sampler, type, property.rest.size());
    if (!keys.holds(property.rest)) property.keys = std::move(keys);
  }

  std::vector<double> numbers(int accessor, int type, std::size_t each) {
    numbers_ +=
        each * std::min(document_.item(document_.model().accessors, accessor, "accessor").count, most_key_numbers);
    if (numbers_ > most_key_numbers)
      document_.refuse(fmt::format("its keys hold over {} numbers; export fewer keys", most_key_numbers));
    return read_accessor(document_, accessor, type);
  }

  Keyframes read(const json& sampler, int type, std::size_t width) {
    using enum Keyframes::Kind;
    const std::string kind = sampler.value("interpolation", "LINEAR");
    if (kind != "STEP" && kind != "LINEAR" && kind != "CUBICSPLINE")
      document_.damaged("an animation's interpolation is not STEP, LINEAR or CUBICSPLINE");
    const Keyframes::Kind curve = kind == "STEP" ? step : linear;
    Keyframes keys{kind == "CUBICSPLINE" ? cubic : curve, type == TINYGLTF_TYPE_VEC4,
                   numbers(sampler.at("input"), TINYGLTF_TYPE_SCALAR, 1),
                   numbers(sampler.at("output"), type, type == TINYGLTF_TYPE_SCALAR ? 1 : width)};
    const std::size_t stride = keys.kind == cubic ? 3 * width : width;
    if (keys.empty() || keys.values.size() != keys.times.size() * stride)
      document_.damaged("an animation does not have a value for each of its times");
    if (!std::ranges::is_sorted(keys.times)) document_.damaged("an animation's times are out of order");
    for (std::size_t at = (stride - width) / 2; keys.is_rotation && at < keys.values.size(); at += stride) {
      const double* key = &keys.values[at];
      if (std::inner_product(key, key + width, key, 0.0) == 0) document_.damaged("an animation has a zero rotation");
    }
    return keys;
  }

  const Document& document_;
  Hierarchy& hierarchy_;
  Playback& playback_;
  std::size_t numbers_ = 0;
};

std::vector<Sequence> list_animations(const Document& document) {
  std::vector<Sequence> animations;
  std::map<int, std::pair<double, double>> spans;  // By accessor: many samplers share one.
  for (const tinygltf::Animation& animation : document.model().animations) {
    Sequence sequence{animation.name.empty() ? fmt::format("#{}", animations.size()) : animation.name};
    for (const tinygltf::AnimationSampler& sampler : animation.samplers) {
      const auto [span, is_new] = spans.try_emplace(sampler.input, HUGE_VAL, 0);
      auto& [first, last] = span->second;
      if (is_new) {
        for (const double time : read_accessor(document, sampler.input, TINYGLTF_TYPE_SCALAR))
          first = std::min(first, time), last = std::max(last, time);
      }
      sequence.start = std::min(sequence.start, first);
      sequence.duration = std::max(sequence.duration, last);
    }
    animations.push_back(std::move(sequence));
  }
  return animations;
}

std::size_t index_of(const Document& document, const std::vector<Sequence>& animations, const std::string& name) {
  std::vector<std::string> names;
  for (const Sequence& animation : animations) {
    const std::string number = std::to_string(names.size());
    if (animation.name == name || '#' + number == name || (animation.name == '#' + number && name == number))
      return names.size();
    names.push_back(animation.name);
  }
  if (names.empty()) document.refuse("it has no animations; leave out --animation");
  document.refuse(fmt::format("no animation is named \"{}\"; choose from {}", name, some_of(names)));
}

}  // namespace

std::set<int> nodes_with_keyed_visibility(const Document& document) {
  std::set<int> nodes;
  for (const json& animation : list_in(document.root(), "animations")) {
    for (const Target& target : moved_by(animation)) {
      if (target.list == "nodes" && target.property == visibility_path) nodes.insert(target.index);
    }
  }
  return nodes;
}

Playback play_animations(const Document& document, std::span<const std::string> chosen, Hierarchy& hierarchy) {
  Playback playback{list_animations(document)};
  playback.from_blender = document.model().asset.generator.find("Blender") != std::string::npos;
  std::vector<std::size_t> candidates;
  for (const std::string& name : chosen) candidates.push_back(index_of(document, playback.animations, name));
  for (std::size_t index = 0; index < playback.animations.size(); ++index) candidates.push_back(index);
  KeyReader reader(document, hierarchy, playback);
  std::set<Target> taken;
  for (const std::size_t index : candidates) {
    const json& animation = document.root().at("animations").at(index);
    std::set<Target> moved = moved_by(animation);
    if (std::ranges::any_of(moved, [&](const Target& each) { return taken.contains(each); })) continue;
    taken.merge(moved);
    reader.play(animation);
    playback.animations[index].plays = true;
  }
  for (std::size_t index = 0; const Sequence& each : playback.animations) {
    each.plays ? playback.played.push_back(index) : playback.unplayed.push_back(each.name);
    ++index;
  }
  for (const int index : hierarchy.order) {
    SceneNode& node = hierarchy.nodes[index];
    node.moves = node.is_driven() || (node.parent >= 0 && hierarchy.nodes[node.parent].moves);
  }
  return playback;
}

std::string some_of(std::span<const std::string> names) {
  const std::size_t listed = std::min(names.size(), most_names_listed);
  std::string list = fmt::to_string(fmt::join(names.first(listed), ", "));
  if (listed == names.size()) return list;
  return fmt::format("{} and {} more, which `auteur inspect` lists", list, names.size() - listed);
}

}  // namespace auteur::gltf
