#include "files/gltf/moving_mesh.hpp"

#include <fmt/format.h>

#include <glm/gtc/type_ptr.hpp>
#include <utility>

#include "files/gltf/accessor.hpp"
#include "files/gltf/primitive.hpp"

namespace auteur::gltf {
namespace {

constexpr std::size_t most_moving_numbers = 400'000'000, numbers_in_pulls = 8;

std::vector<std::vector<vec3>> read_morphs(const Document& document, const tinygltf::Primitive& primitive,
                                           std::size_t count) {
  std::vector<std::vector<vec3>> morphs;
  for (const auto& target : primitive.targets) {
    std::vector<vec3>& shifts = morphs.emplace_back();
    if (!target.contains("POSITION")) continue;
    const std::vector<double> numbers = read_accessor(document, target.at("POSITION"), TINYGLTF_TYPE_VEC3);
    if (numbers.size() != 3 * count) document.damaged("a morph target and its mesh differ in length");
    for (std::size_t i = 0; i < count; ++i) shifts.emplace_back(glm::make_vec3(&numbers[3 * i]));
  }
  return morphs;
}

}  // namespace

MovingMesh read_moving_mesh(const Document& document, const Hierarchy& hierarchy, MovingMesh blank,
                            std::size_t& numbers) {
  MovingMesh mesh = std::move(blank);
  const tinygltf::Model& model = document.model();
  const tinygltf::Primitive& primitive =
      model.meshes[model.nodes[mesh.source.node].mesh].primitives[mesh.source.primitive];
  const Property& weights = hierarchy.nodes[mesh.source.node].weights;
  const bool morphs = !weights.keys.empty();
  numbers += element_count(document, primitive.attributes.at("POSITION")) *
             (3 + (mesh.skeleton ? numbers_in_pulls : 0) + (morphs ? 3 * primitive.targets.size() : 0));
  if (numbers > most_moving_numbers) {
    document.refuse(fmt::format(
        "its moving meshes hold over {} numbers; simplify them, or leave some out with --ignore", most_moving_numbers));
  }
  mesh.vertices = read_primitive(document, primitive, morphs ? std::vector<double>() : weights.rest).vertices;
  if (morphs) mesh.morphs = read_morphs(document, primitive, mesh.vertices.size());
  if (mesh.skeleton) mesh.pulls = read_pulls(document, primitive, *mesh.skeleton, mesh.vertices.size());
  return mesh;
}

std::vector<Vec3> MovingMesh::shape_at(const Posture& posture) const {
  std::vector<Vec3> shape = vertices;
  const std::vector<double> weights = posture.hierarchy.nodes[source.node].weights.at(posture.time);
  for (std::size_t morph = 0; morph < std::min(morphs.size(), weights.size()); ++morph) {
    for (std::size_t i = 0; weights[morph] != 0 && i < morphs[morph].size(); ++i)
      shape[i] = to_plain(to_glm(shape[i]) + weights[morph] * dvec3(morphs[morph][i]));
  }
  return shape;
}

std::vector<Vec3> MovingMesh::vertices_at(Posture& posture) const {
  std::vector<Vec3> placed = shape_at(posture);
  if (pulls.empty()) {
    const dmat4 transform = posture[source.node] * source.instance;
    for (Vec3& vertex : placed) vertex = to_plain(carried(transform, to_glm(vertex)));
    return placed;
  }
  Binding own = *skeleton;
  std::vector<dmat4> bones;
  bones.reserve(own.joints.size());
  for (int& joint : own.joints) bones.push_back(posture[std::exchange(joint, static_cast<int>(bones.size()))]);
  return skinned(placed, pulls, own, bones);
}

MovingMesh MovingMesh::reduced_to(std::span<const std::size_t> kept) const {
  MovingMesh few{part, source, {}, std::vector<std::vector<vec3>>(morphs.size()), skeleton};
  for (const std::size_t vertex : kept) {
    few.vertices.push_back(vertices[vertex]);
    for (std::size_t morph = 0; morph < morphs.size(); ++morph) {
      if (!morphs[morph].empty()) few.morphs[morph].push_back(morphs[morph][vertex]);
    }
  }
  for (const auto& [vertex, joint, weight] : pulls) {
    const auto found = std::ranges::lower_bound(kept, vertex);
    if (found != kept.end() && *found == vertex)
      few.pulls.push_back({static_cast<std::uint32_t>(found - kept.begin()), joint, weight});
  }
  return few;
}

}  // namespace auteur::gltf
