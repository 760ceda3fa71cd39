#pragma once
#include <cstdint>
#include <optional>

#include "auteur/space.hpp"

namespace auteur {

/// What a surface stops. A query meets the surfaces that share a bit with its own mask.
using Mask = std::uint32_t;
inline constexpr Mask blocks_view = 1;    ///< The surface hides what is behind it. Foliage has only this bit.
inline constexpr Mask blocks_camera = 2;  ///< The camera may not pass through it. Glass has only this bit.
inline constexpr Mask solid = blocks_view | blocks_camera;

/// The host's own name for a piece of the level. Auteur only hands it back.
using ObjectId = std::uint64_t;

/// Where a ray met a surface.
struct Hit {
  double distance = 0;  ///< The distance from the start of the ray.
  Vec3 normal;          ///< The surface's unit normal, which may point to either side.
  ObjectId object = 0;  ///< The object that the surface belongs to.
};

/// The level, as the host's physics sees it. Each call is one query of a camera's budget.
/// Leave the actors out, since the Stage has them. Surfaces may move between updates, and the camera works out how from
/// the answers alone. Every query must meet a surface from both sides, which engines do not do for meshes unless told:
///
///     Godot     backface_collision on each ConcavePolygonShape3D, and hit_back_faces on the ray
///     Unity     Physics.queriesHitBackfaces
///     Unreal    Double Sided Geometry on each static mesh that has complex collision
///     PhysX     PxHitFlag::eMESH_BOTH_SIDES, or PxMeshGeometryFlag::eDOUBLE_SIDED
///     Jolt      EBackFaceMode::CollideWithBackFaces, in RayCastSettings and in CollideShapeSettings
///     Bullet    nothing, but leave kF_FilterBackfaces off
///     three.js  DoubleSide, for a Raycaster
///
/// The camera does not cross a one-sided surface, but may come close enough to see through it. It names one that it
/// meets in View::one_sided.
class World {
 public:
  virtual ~World() = default;

  /// Whether a surface lies between the two points.
  [[nodiscard]] virtual bool blocked(const Vec3& from, const Vec3& to, Mask mask) const = 0;
  /// Returns the first surface within `length` along the unit vector `direction`.
  [[nodiscard]] virtual std::optional<Hit> raycast(const Vec3& from, const Vec3& direction, double length,
                                                   Mask mask) const = 0;
  /// Whether a surface touches the sphere.
  [[nodiscard]] virtual bool overlaps(const Vec3& centre, double radius, Mask mask) const = 0;
};

}  // namespace auteur
