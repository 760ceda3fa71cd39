// Linear blend skinning (glTF 2.0, section 3.7.3).
#pragma once
#include "files/gltf/document.hpp"
#include "files/gltf/hierarchy.hpp"

namespace auteur::gltf {

/// A skin's joints, each a node that exists.
struct Binding {
  std::vector<int> joints;
  std::vector<glm::dmat4> inverse_binds;  ///< One for each joint.
};

Binding read_binding(const Document& document, int skin);

/// The pull of one joint on one vertex. Those on a vertex add up to 1.
struct JointPull {
  std::uint32_t vertex = 0, joint = 0;  ///< `joint` counts within the binding.
  double weight = 0;
};

/// Empty for a primitive with no weights. A vertex that nothing pulls follows the first joint.
std::vector<JointPull> read_pulls(const Document& document, const tinygltf::Primitive& primitive,
                                  const Binding& binding, std::size_t vertex_count);

/// The vertices in world space.
std::vector<Vec3> skinned(std::span<const Vec3> vertices, std::span<const JointPull> pulls, const Binding& binding,
                          Posture& posture);

}  // namespace auteur::gltf
