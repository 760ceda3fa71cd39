// A scene's actors and moving obstacles at one time, as triangles for the preview's rays.
#pragma once
#include "files/scene.hpp"
#include "preview/stand_in.hpp"

namespace auteur {

class TriangleScene;

/// Places are relative to the eye.
class MovingParts {
 public:
  /// `colours` has one for each part, and must outlive it. `level` lends its Embree device.
  MovingParts(const Scene& scene, const std::vector<vec3>& colours, const MeshWorld& level, double time,
              const dvec3& eye);

  [[nodiscard]] std::optional<StandIn::Touch> raycast(const vec3& from, const vec3& direction, float length) const;
  /// Whether one may lie within `spread` radians of a ray from the eye.
  [[nodiscard]] bool is_near(const vec3& direction, float spread) const;

  /// 1, or more among giants, such as those of a scene in centimetres. Haze and shadows reach that much farther.
  [[nodiscard]] float scale() const { return scale_; }

 private:
  const std::vector<vec3>* colours_;
  dvec3 eye_;
  float scale_ = 1;
  MeshWorld world_;
  const TriangleScene* triangles_ = nullptr;  // Null if there are none.
  std::vector<std::pair<vec3, float>> spheres_;
};

/// Only what `MovingParts` reads of a scene: the parts that never move are left empty, and the rest have no vertices.
Scene moving_parts_of(const Scene& scene);

/// Gives each actor's own colour to its white parts, which are those whose colour is in a texture.
void dress_actors(const Scene& scene, std::vector<vec3>& colours);

}  // namespace auteur
