// A file's nodes, and where its animations put them at any time.
#pragma once
#include <glm/mat4x4.hpp>
#include <string>
#include <unordered_map>

#include "files/gltf/keyframes.hpp"
#include "geometry/vector.hpp"

namespace auteur::gltf {

using glm::dmat4;

/// A property of a node.
struct Property {
  [[nodiscard]] std::vector<double> at(double time) const;

  std::vector<double> rest;
  Keyframes keys{};  ///< Empty if it stays at rest.
};

struct SceneNode {
  [[nodiscard]] bool is_driven() const {
    return !(translation.keys.empty() && rotation.keys.empty() && scale.keys.empty() && visible.keys.empty());
  }

  std::string name;
  int parent = -1;
  std::vector<int> children{};
  Property translation{{0, 0, 0}}, rotation{{0, 0, 0, 1}}, scale{{1, 1, 1}}, weights{};
  Property visible{{1}};     ///< 0 while it is hidden, with all below it.
  dmat4 local{1}, world{1};  ///< At rest.
  bool shown = false;        ///< Whether it is in the default scene, and is neither ignored nor always hidden.
  bool moves = false;        ///< Whether it, or a node above it, is driven.
};

struct Hierarchy {
  /// `top` and all below it, parents first.
  [[nodiscard]] std::vector<int> family(int top) const;

  [[nodiscard]] bool is_visible(int node, double time) const;

  std::vector<SceneNode> nodes;  ///< By the file's index.
  std::vector<int> order;        ///< Parents first.
  dmat4 root{1};                 ///< From the file's units and axes to ours.
};

/// A hierarchy at one time. It works out only the nodes that are asked for, so it is for one thread.
class Posture {
 public:
  /// If it `hides`, a hidden node has no size.
  Posture(const Hierarchy& of, double when, bool hides = true) : hierarchy(of), time(when), hides_(hides) {}

  /// From the node's space to the world.
  const dmat4& operator[](int node);

  const Hierarchy& hierarchy;
  const double time;

 private:
  bool hides_;
  std::unordered_map<int, dmat4> known_;
};

/// The transform of a translation, a rotation as glTF orders its numbers, and a scale.
dmat4 compose(std::span<const double> translation, std::span<const double> rotation, std::span<const double> scale);

/// The box round some points.
struct Extent {
  void add(const dvec3& point) { low = min(low, point), high = max(high, point); }
  [[nodiscard]] bool empty() const { return low.x > high.x; }
  [[nodiscard]] dvec3 middle() const { return (low + high) / 2.0; }
  [[nodiscard]] dvec3 size() const { return empty() ? dvec3(0) : high - low; }

  dvec3 low{HUGE_VAL}, high{-HUGE_VAL};
};

inline dvec3 carried(const dmat4& transform, const dvec3& point) { return transform * glm::dvec4(point, 1); }

/// The rotation that a transform has once its scale, shear and mirroring are taken out.
glm::dmat3 turn_of(const dmat4& transform);

}  // namespace auteur::gltf
