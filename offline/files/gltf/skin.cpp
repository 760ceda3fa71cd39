#include "files/gltf/skin.hpp"

#include <glm/gtc/type_ptr.hpp>

#include "files/gltf/accessor.hpp"

namespace auteur::gltf {

Binding read_binding(const Document& document, int skin) {
  const tinygltf::Skin& found = document.item(document.model().skins, skin, "skin");
  if (found.joints.empty()) document.damaged("a skin has no joints");
  for (const int joint : found.joints) static_cast<void>(document.item(document.model().nodes, joint, "node"));
  Binding binding{found.joints, std::vector(found.joints.size(), glm::dmat4(1))};
  if (found.inverseBindMatrices < 0) return binding;
  const std::vector<double> numbers = read_accessor(document, found.inverseBindMatrices, TINYGLTF_TYPE_MAT4);
  if (numbers.size() < 16 * binding.joints.size()) document.damaged("a skin has fewer matrices than joints");
  for (std::size_t i = 0; i < binding.joints.size(); ++i) binding.inverse_binds[i] = glm::make_mat4(&numbers[16 * i]);
  return binding;
}

std::vector<JointPull> read_pulls(const Document& document, const tinygltf::Primitive& primitive,
                                  const Binding& binding, std::size_t vertex_count) {
  std::vector<JointPull> pulls;
  std::vector<double> totals(vertex_count);
  const auto& attributes = primitive.attributes;
  const auto name = [](const char* kind, int set) { return kind + std::to_string(set); };
  int set = 0;
  for (; attributes.contains(name("JOINTS_", set)) && attributes.contains(name("WEIGHTS_", set)); ++set) {
    const std::vector<double> joints = read_accessor(document, attributes.at(name("JOINTS_", set)), TINYGLTF_TYPE_VEC4),
                              weights =
                                  read_accessor(document, attributes.at(name("WEIGHTS_", set)), TINYGLTF_TYPE_VEC4);
    if (joints.size() != 4 * vertex_count || weights.size() != joints.size()) {
      document.damaged("a mesh and its skin's weights differ in length");
    }
    for (std::size_t i = 0; i < joints.size(); ++i) {
      if (weights[i] <= 0) continue;
      if (joints[i] < 0 || joints[i] >= static_cast<double>(binding.joints.size())) {
        document.damaged("a vertex names a joint that does not exist");
      }
      pulls.push_back({static_cast<std::uint32_t>(i / 4), static_cast<std::uint32_t>(joints[i]), weights[i]});
      totals[i / 4] += weights[i];
    }
  }
  for (JointPull& pull : pulls) pull.weight /= totals[pull.vertex];
  for (std::uint32_t vertex = 0; set > 0 && vertex < vertex_count; ++vertex) {
    if (totals[vertex] == 0) pulls.push_back({vertex, 0, 1});
  }
  return pulls;
}

std::vector<Vec3> skinned(std::span<const Vec3> vertices, std::span<const JointPull> pulls, const Binding& binding,
                          Posture& posture) {
  std::vector<glm::dmat4> matrices(binding.joints.size());
  for (std::size_t i = 0; i < matrices.size(); ++i) matrices[i] = posture[binding.joints[i]] * binding.inverse_binds[i];
  std::vector<Vec3> moved(vertices.size());
  for (const auto& [vertex, joint, weight] : pulls)
    moved[vertex] = to_plain(to_glm(moved[vertex]) + weight * carried(matrices[joint], to_glm(vertices[vertex])));
  return moved;
}

}  // namespace auteur::gltf
