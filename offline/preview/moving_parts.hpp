// A scene's actors and moving obstacles at one time, as triangles for the preview's rays.
#pragma once
#include "embree/triangle_scene.hpp"
#include "preview/surfaces.hpp"

namespace auteur {

/// What `MovingParts` needs of a scene for every picture.
class MovingMeshes {
 public:
  struct Drawn {
    std::size_t mesh = 0;  ///< Its index among the motion's meshes.
    std::vector<std::uint32_t> indices;
    bool is_actor = false, is_opaque = false;
  };

  explicit MovingMeshes(const Scene& scene);

  std::shared_ptr<const SceneMotion> motion;
  std::vector<Drawn> drawn;
  Device device;  ///< Null if none is drawn.
};

/// Where a ray met a triangle of a part.
inline SurfacePoint spot_of(const RTCRayHit& found, std::size_t part, std::size_t triangle) {
  const RTCHit& hit = found.hit;
  return {part, triangle, {hit.u, hit.v}, {hit.Ng_x, hit.Ng_y, hit.Ng_z}, found.ray.tfar};
}

/// Places are relative to the eye.
class MovingParts {
 public:
  struct Touch {
    SurfacePoint spot;
    std::span<const vec3> normals;
  };

  MovingParts(const MovingMeshes& meshes, const Surfaces& surfaces, double time, const dvec3& eye);

  /// The ray starts at the eye.
  [[nodiscard]] std::optional<Touch> raycast(const vec3& direction, float length) const;
  [[nodiscard]] bool blocks(const vec3& from, const vec3& direction, float length) const;
  /// Whether one may lie within `spread` radians of a ray from the eye.
  [[nodiscard]] bool is_near(const vec3& direction, float spread) const;

  /// 1, or more among giants, such as those of a scene in centimetres. Haze and shadows reach that much farther.
  [[nodiscard]] float scale() const { return scale_; }

 private:
  struct Placed {
    std::size_t part = 0;
    std::vector<vec3> normals;
    vec3 low{0}, high{0};  ///< The box round it.
  };

  float scale_ = 1;
  std::unique_ptr<RTCSceneTy, void (*)(RTCScene)> triangles_{nullptr, rtcReleaseScene};
  std::vector<Placed> placed_;  ///< By Embree's geometry id.
};

}  // namespace auteur
