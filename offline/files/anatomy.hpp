// From an actor's nodes and meshes to its kind, feet, orientation, box, head and anchors.
#pragma once
#include <map>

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
  [[nodiscard]] BodyKind kind() const { return kind_; }
  /// Whether it walks on jointed legs, so that its facing and its box swing with each stride.
  [[nodiscard]] bool sways() const { return !actor_->joints.empty() && is_creature(); }
  /// -1 if it has none.
  [[nodiscard]] int head_joint() const { return head_; }

 private:
  /// How the actor moves, over all the moments that were measured.
  struct Habits {
    bool turns = false, tumbles = false;
    bool travels = false;  // It goes farther than its own size.
    bool stands = false;   // Its head is mostly above its hips.
    std::optional<dvec3>
        course{};  // The level axis of its own that it keeps to as it travels, in the space of the hips.
  };

  [[nodiscard]] bool is_creature() const { return kind_ == BodyKind::person || kind_ == BodyKind::animal; }
  [[nodiscard]] std::vector<dvec3> outline(gltf::Posture& posture) const;
  [[nodiscard]] dvec3 front_at(gltf::Posture& posture) const;
  void find_head(gltf::Posture& posture);
  [[nodiscard]] Habits habits_over(std::span<const double> moments) const;
  [[nodiscard]] bool has_wheels(gltf::Posture& posture) const;
  [[nodiscard]] BodyKind likeliest_kind(gltf::Posture& posture, const Habits& habits) const;
  /// The body's left, up and front.
  [[nodiscard]] glm::dmat3 axes_at(gltf::Posture& posture) const;

  const SceneMotion* motion_;
  const SceneActor* actor_;
  std::vector<gltf::MovingMesh> probes_;  // A few of the vertices of each mesh.
  int hips_, head_ = -1;                  // A rigid actor's hips are its node.
  BodyKind kind_ = BodyKind::person;
  dvec3 centre_{0}, front_{0, 0, 1},
      top_{0, 1, 0};            // In the space of the hips, without their scale but for the centre.
  dvec3 eyes_{0}, gaze_{0};     // In the space of the head.
  double standing_height_ = 0;  // For each unit of the hips' scale.
  double head_size_ = 0;        // For each unit of the head's scale. It is 0 if no mesh shows it.
  bool faces_travel_ = false, tilts_ = false;
};

/// The actor's named joints and nodes, each with its index. Of two with one name, the higher is kept.
std::map<std::string, int, std::less<>> anchors_of(const SceneMotion& motion, const SceneActor& actor);

}  // namespace auteur
