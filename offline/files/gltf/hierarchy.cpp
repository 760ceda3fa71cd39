#include "files/gltf/hierarchy.hpp"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "files/gltf/nodes.hpp"

namespace auteur::gltf {
namespace {

bool hides_itself(const SceneNode& node, double time) {
  return !node.visible.keys.empty() && node.visible.at(time)[0] == 0;
}

dmat4 local_at(const SceneNode& node, double time, bool hides) {
  const auto value = [&](const Property& property) {
    glm::dvec4 numbers(0);
    const std::span<double> used(glm::value_ptr(numbers), property.rest.size());
    std::ranges::copy(property.rest, used.begin());
    if (!property.keys.empty()) property.keys.sample(time, used);
    return numbers;
  };
  const glm::dvec4 turn = value(node.rotation),
                   scale = hides && hides_itself(node, time) ? glm::dvec4(0) : value(node.scale);
  dmat4 local = glm::mat4_cast(normalize(glm::dquat(turn.w, turn.x, turn.y, turn.z)));
  for (int axis = 0; axis < 3; ++axis) local[axis] *= scale[axis];
  local[3] += value(node.translation);
  return local;
}

void set_rest(SceneNode& node, const tinygltf::Node& source) {
  if (source.matrix.empty()) {
    if (!source.translation.empty()) node.translation.rest = source.translation;
    if (!source.rotation.empty()) node.rotation.rest = source.rotation;
    if (!source.scale.empty()) node.scale.rest = source.scale;

    return;
  }
  // glTF forbids animating a node that has a matrix, but converters do it.
  const dmat4& local = node.local;
  const glm::dmat3 axes = turn_of(local), stretch = transpose(axes) * glm::dmat3(local);
  const glm::dquat turn = glm::quat_cast(axes);
  node.translation.rest = {local[3].x, local[3].y, local[3].z};
  node.rotation.rest = {turn.x, turn.y, turn.z, turn.w};
  node.scale.rest = {stretch[0].x, stretch[1].y, stretch[2].z};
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

Hierarchy read_hierarchy(const Document& document, const NodeTree& tree, const dmat4& root) {
  const tinygltf::Model& model = document.model();
  Hierarchy hierarchy{{}, tree.order, root};
  for (int index = 0; index < std::ssize(model.nodes); ++index) {
    const tinygltf::Node& source = model.nodes[index];
    SceneNode node{.name = source.name,
                   .parent = tree.parents[index],
                   .children = source.children,
                   .local = local_transform(source),
                   .world = tree.world[index]};
    set_rest(node, source);
    if (source.mesh >= 0) {
      const tinygltf::Mesh& mesh = document.item(model.meshes, source.mesh, "mesh");
      node.weights.rest = source.weights.empty() ? mesh.weights : source.weights;
      node.weights.rest.resize(mesh.primitives.empty() ? 0 : mesh.primitives[0].targets.size());
    }
    hierarchy.nodes.push_back(std::move(node));
  }
  for (const int node : tree.shown) {
    hierarchy.nodes[node].shown = true;
    // It stays hidden unless an animation that plays shows it.
    if (is_hidden(model.nodes[node])) hierarchy.nodes[node].visible.keys = {Keyframes::Kind::step, false, {0}, {0}};
  }
  return hierarchy;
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

glm::dmat3 turn_of(const dmat4& transform) {
  const dvec3 back = normalize(dvec3(transform[2])), right = normalize(cross(dvec3(transform[1]), back));
  return std::isfinite(dot(right, right)) ? glm::dmat3(right, cross(back, right), back) : glm::dmat3(1);
}

}  // namespace auteur::gltf
