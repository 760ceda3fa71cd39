// Ambient occlusion: the soft shade in corners, which shows the shape of a room that no sunlight enters.
#pragma once
#include <array>
#include <atomic>
#include <cstdint>
#include <vector>

#include "auteur/world.hpp"
#include "geometry/vector.hpp"

namespace auteur {

/// Measures on a lattice fixed to the world, and remembers. So the shade has no noise, holds still while the camera
/// moves, and is paid for once in a film. Threads may share it: an answer never depends on what was asked before.
class Openness {
 public:
  /// The world must outlive this, and not change.
  explicit Openness(const World& world);

  /// From 0, shut in, to 1, with nothing near. `normal` is the surface's, of unit length.
  [[nodiscard]] float at(const dvec3& point, const vec3& normal) const;

 private:
  static constexpr int ray_count = 24;
  using Node = glm::vec<3, std::int64_t>;

  [[nodiscard]] float remembered(const Node& node, const glm::ivec3& facing) const;
  [[nodiscard]] float measure(const dvec3& point, const vec3& normal) const;

  const World* world_;
  std::array<vec3, ray_count> rays_{};
  mutable std::vector<std::atomic<std::uint64_t>> memory_;
};

}  // namespace auteur
