// Immutable triangles in Embree, in single precision about an origin of their own.
// Its queries check nothing and convert nothing, which makes them the baseline that benchmarks compare with.
#pragma once
#if AUTEUR_EMBREE_MAJOR == 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <memory>
#include <vector>

#include "auteur/mesh_world.hpp"
#include "geometry/vector.hpp"

namespace auteur {

/// Embree's state. It is made by the first build that is given it.
using Device = std::shared_ptr<RTCDeviceTy>;

class TriangleScene {
 public:
  /// No coordinate of a query, and no radius, may be larger than this or NaN: Embree would crash.
  static constexpr float farthest = 1e17F;

  static Status build(std::span<const Mesh> meshes, Device& device, std::shared_ptr<const TriangleScene>& built);
  /// The world's level, without its instances. Null until one is set.
  static const TriangleScene* level_of(const MeshWorld& world);

  [[nodiscard]] const dvec3& origin() const { return origin_; }
  /// The form in which the queries take a place.
  [[nodiscard]] vec3 local(const dvec3& place) const { return vec3(place - origin_); }
  /// Half the sides of a box about the origin that holds every triangle.
  [[nodiscard]] const vec3& reach() const { return reach_; }

  /// Whether a triangle lies between `from` and `from + step`.
  [[nodiscard]] bool blocked(const vec3& from, const vec3& step, Mask mask) const {
    RTCRay ray = ray_of(from, step, 1, mask);
    trace(rtcOccluded1, ray);
    return ray.tfar < 0;
  }

  /// Whether the ray meets a triangle. If so, `describe` reads `found`.
  bool raycast(const vec3& from, const vec3& direction, float length, Mask mask, RTCRayHit& found) const {
    found.ray = ray_of(from, direction, length, mask);
    found.hit.geomID = found.hit.instID[0] = RTC_INVALID_GEOMETRY_ID;
    trace(rtcIntersect1, found);
    return found.hit.geomID != RTC_INVALID_GEOMETRY_ID;
  }
  [[nodiscard]] Hit describe(const RTCRayHit& found) const;
  /// The three corners of the triangle that was met, in local form.
  [[nodiscard]] const vec3* corners_of(const RTCRayHit& found) const {
    return layers_[found.hit.geomID].corners + 3 * std::size_t{found.hit.primID};
  }

  [[nodiscard]] bool overlaps(const vec3& centre, float radius, Mask mask) const;

 private:
  /// The triangles of one mesh, from `first` up to those of the next.
  struct Run {
    std::size_t first = 0;
    ObjectId object = 0;
  };
  /// All the meshes with one mask, as one Embree geometry: a geometry for each is slower to build and to trace.
  struct Layer {
    Mask mask = 0;
    const vec3* corners = nullptr;  ///< Three for each triangle. The scene owns them.
    std::vector<Run> runs;
  };
  struct Release {
    void operator()(RTCScene scene) const { rtcReleaseScene(scene); }
  };
  struct SphereQuery;

  static RTCRay ray_of(const vec3& from, const vec3& direction, float length, Mask mask) {
    return {from.x, from.y, from.z, 0, direction.x, direction.y, direction.z, 0, length, mask, 0, 0};
  }
  template <class Query, class Ray>
  void trace(Query& query, Ray& ray) const {
#if AUTEUR_EMBREE_MAJOR == 4
    query(scene_.get(), &ray, nullptr);
#else
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    query(scene_.get(), &context, &ray);
#endif
  }
  bool add_layer(std::span<const Mesh* const> meshes, RTCDevice device);

  std::unique_ptr<RTCSceneTy, Release> scene_;
  dvec3 origin_{};
  vec3 reach_{};
  std::vector<Layer> layers_;  ///< By Embree's geometry id.
};

}  // namespace auteur
