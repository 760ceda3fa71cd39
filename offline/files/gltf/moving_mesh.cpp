#include "files/gltf/moving_mesh.hpp"

#include <fmt/format.h>

#include "files/gltf/accessor.hpp"
#include "files/gltf/primitive.hpp"

namespace auteur::gltf {

MovingMesh read_moving_mesh(const Document& document, const Hierarchy& hierarchy, MovingMesh mesh,
                            std::size_t& numbers) {
  constexpr std::size_t most_moving_numbers = 400'000'000, numbers_in_pulls = 8;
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
  for (std::size_t i = 0; morphs && i < primitive.targets.size(); ++i)
    mesh.morphs.push_back(read_morph(document, primitive, i));
  if (mesh.skeleton) mesh.pulls = read_pulls(document, primitive, *mesh.skeleton, mesh.vertices.size());
  return mesh;
}

std::vector<Vec3> MovingMesh::shape_at(const Posture& posture) const {
  std::vector<Vec3> shape = vertices;
  const std::vector<double> weights = posture.hierarchy.nodes[source.node].weights.at(posture.time);
  for (std::size_t morph = 0; morph < std::min(morphs.size(), weights.size()); ++morph) {
    if (weights[morph] != 0) add_morph(morphs[morph], weights[morph], shape);
  }
  return shape;
}

std::vector<Vec3> MovingMesh::vertices_at(Posture& posture) const {
  std::vector<Vec3> placed = shape_at(posture);
  if (!pulls.empty()) return skinned(placed, pulls, *skeleton, posture);
  const dmat4 transform = posture[source.node] * source.instance;
  for (Vec3& vertex : placed) vertex = to_plain(carried(transform, to_glm(vertex)));
  return placed;
}

MovingMesh MovingMesh::reduced_to(std::span<const std::size_t> kept) const {
  MovingMesh few{part, source, {}, std::vector<std::vector<Vec3>>(morphs.size()), skeleton};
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
