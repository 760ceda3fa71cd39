// A part that animations carry, morph or bend (glTF 2.0, sections 3.7.2.2 and 3.7.3).
#pragma once
#include <memory>

#include "files/gltf/skin.hpp"
#include "files/scene.hpp"

namespace auteur::gltf {

/// Where one of a scene's parts came from.
struct PartSource {
  int node = 0;
  std::ptrdiff_t primitive = 0;
  dmat4 instance{1};  ///< In the node's space.
};

struct MovingMesh {
  /// In the part's own space, morphed.
  [[nodiscard]] std::vector<Vec3> shape_at(const Posture& posture) const;
  /// In the world.
  [[nodiscard]] std::vector<Vec3> vertices_at(Posture& posture) const;
  /// With only these vertices, which are in order, to measure by.
  [[nodiscard]] MovingMesh reduced_to(std::span<const std::size_t> kept) const;

  std::size_t part = 0;  ///< Its index in the scene, which has its triangles and colour.
  PartSource source;
  std::vector<Vec3> vertices{};
  std::vector<std::vector<Vec3>> morphs{};  ///< Only if the weights are animated. One that moves no vertex is empty.
  std::shared_ptr<const Binding> skeleton{};
  std::vector<JointPull> pulls{};
};

/// Fills in a mesh that has its source and skeleton. `numbers` counts what all of a scene's moving meshes hold. Throws
/// InputError.
MovingMesh read_moving_mesh(const Document& document, const Hierarchy& hierarchy, MovingMesh mesh,
                            std::size_t& numbers);

}  // namespace auteur::gltf
