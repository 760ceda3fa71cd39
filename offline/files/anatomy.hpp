// From an actor's nodes and meshes to its feet, facing, size and head.
#pragma once
#include "auteur/stage.hpp"
#include "files/scene_motion.hpp"

namespace auteur {

class Anatomy {
 public:
  /// Measures the actor at a few moments. The motion must outlive it.
  Anatomy(const SceneMotion& motion, const SceneActor& actor);

  /// Nothing while the actor is scaled to nothing, which is how glTF hides a node.
  [[nodiscard]] std::optional<Body> body_at(gltf::Posture& posture) const;

  /// Whether it travels, and its own rotation says nothing of its facing: it has none, or it tumbles.
  [[nodiscard]] bool faces_travel() const { return faces_travel_; }
  /// -1 if it has none.
  [[nodiscard]] int head_joint() const { return head_; }

 private:
  [[nodiscard]] std::vector<dvec3> outline(gltf::Posture& posture) const;
  [[nodiscard]] dvec3 front_at(gltf::Posture& posture) const;
  void find_head(gltf::Posture& posture);
  void measure(std::span<const double> moments);

  const SceneMotion* motion_;
  const SceneActor* actor_;
  std::vector<gltf::MovingMesh> probes_;  // A few of the vertices of each mesh.
  int hips_, head_ = -1;                  // A rigid actor's hips are its node.
  dvec3 centre_{0}, front_{0, 0, 1};      // In the space of the hips.
  dvec3 eyes_{0};                         // In the space of the head.
  double height_ = 0, radius_ = 0;        // For each unit of the hips' scale.
  bool faces_travel_ = false;
};

}  // namespace auteur
