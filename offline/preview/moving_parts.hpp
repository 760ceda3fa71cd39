// A scene's actors and moving obstacles at one time, as triangles for the preview's rays.
#pragma once
#include <mutex>

#include "embree/triangle_scene.hpp"
#include "preview/screen_triangles.hpp"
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

/// Places are relative to the eye.
class MovingParts {
 public:
  struct Touch {
    SurfacePoint spot;
    std::span<const vec3> normals;
  };

  /// `meshes` must outlive it.
  MovingParts(const MovingMeshes& meshes, const Surfaces& surfaces, double time, const Projection& view,
              ImageSize size);

  /// What is seen within `length` at a position in pixels, whose unit `ray` is given too.
  [[nodiscard]] std::optional<Touch> look(const dvec2& pixel, const vec3& ray, float length) const;
  [[nodiscard]] bool blocks(const vec3& from, const vec3& direction, float length) const;
  [[nodiscard]] Detail detail_in(const Area& area) const { return on_screen_.detail_in(area); }

  /// 1, or more among giants, such as those of a scene in centimetres. Haze and shadows reach that much farther.
  [[nodiscard]] float scale() const { return scale_; }

 private:
  struct Placed {
    std::size_t part = 0;
    std::span<const std::uint32_t> indices;
    std::vector<Vec3> in_world;
    std::vector<vec3> vertices{}, normals{};
  };

  void build_tree() const;

  RTCDevice device_;
  vec3 forward_;
  float scale_ = 1;
  std::vector<Placed> placed_;
  ScreenTriangles on_screen_;
  // Only shadows need the tree, so it is not built until the sun reaches something.
  mutable std::unique_ptr<RTCSceneTy, void (*)(RTCScene)> tree_{nullptr, rtcReleaseScene};
  mutable std::once_flag is_built_;
};

}  // namespace auteur
