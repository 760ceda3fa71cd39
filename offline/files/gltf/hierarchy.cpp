#include "files/gltf/hierarchy.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace auteur::gltf {
namespace {

bool hides_itself(const SceneNode& node, double time) {
  return !node.visible.keys.empty() && node.visible.at(time)[0] == 0;
}

dmat4 local_at(const SceneNode& node, double time, bool hides) {
  const auto value = [&](const Property& property) {
    std::array<double, 4> numbers{};
    std::ranges::copy(property.rest, numbers.begin());
    if (!property.keys.empty()) property.keys.sample(time, std::span(numbers).first(property.rest.size()));
    return numbers;
  };
  return compose(value(node.translation), value(node.rotation),
                 hides && hides_itself(node, time) ? std::array<double, 4>{} : value(node.scale));
}

}  // namespace

std::vector<double> Property::at(double time) const {
  std::vector<double> value = rest;
  if (!keys.empty()) keys.sample(time, value);
  return value;
}

std::vector<int> Hierarchy::family(int top) const {
  std::vector<int> members{top};
  for (std::size_t next = 0; next < members.size(); ++next) {
    const std::vector<int>& children = nodes[members[next]].children;
    members.insert(members.end(), children.begin(), children.end());
  }
  return members;
}

bool Hierarchy::is_visible(int node, double time) const {
  while (node >= 0 && !hides_itself(nodes[node], time)) node = nodes[node].parent;
  return node < 0;
}

const dmat4& Posture::operator[](int node) {
  const std::vector<SceneNode>& nodes = hierarchy.nodes;
  std::vector<int> pending;
  const dmat4* above = &hierarchy.root;
  for (; node >= 0; node = nodes[node].parent) {
    const auto found = known_.find(node);
    if (found != known_.end() || !nodes[node].moves) {
      above = found != known_.end() ? &found->second : &nodes[node].world;
      break;
    }
    pending.push_back(node);
  }
  for (; !pending.empty(); pending.pop_back()) {
    const SceneNode& limb = nodes[pending.back()];
    above = &(known_[pending.back()] = *above * (limb.is_driven() ? local_at(limb, time, hides_) : limb.local));
  }
  return *above;
}

dmat4 compose(std::span<const double> translation, std::span<const double> rotation, std::span<const double> scale) {
  const dmat4 turn = glm::mat4_cast(normalize(glm::dquat(rotation[3], rotation[0], rotation[1], rotation[2])));
  return {turn[0] * scale[0], turn[1] * scale[1], turn[2] * scale[2],
          glm::dvec4(glm::make_vec3(translation.data()), 1)};
}

glm::dmat3 turn_of(const dmat4& transform) {
  const dvec3 back = normalize(dvec3(transform[2])), right = normalize(cross(dvec3(transform[1]), back));
  return std::isfinite(dot(right, right)) ? glm::dmat3(right, cross(back, right), back) : glm::dmat3(1);
}

}  // namespace auteur::gltf
