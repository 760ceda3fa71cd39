// The move from one shot to the next, along the new shot's sphere or toric surface (Galvane et al. 2014, section 6.2).
#pragma once
#include "auteur/world.hpp"
#include "geometry/vector.hpp"

namespace auteur {

/// The places from which two points are seen as far apart as from `through`, pushed out where that would be too near
/// to either (section 6.1). Where the two are one, it is the sphere.
class Surface {
 public:
  Surface(const dvec3& first, const dvec3& second, const dvec3& through, double least_distance);

  [[nodiscard]] const dvec3& centre() const { return centre_; }
  /// Its point in the direction of `point` from the centre.
  [[nodiscard]] dvec3 projection(const dvec3& point) const;

 private:
  dvec3 centre_, axis_;
  double half_span_, bulge_, least_distance_, swell_ = 1;
};

/// A particle that a camera follows.
struct Transit {
  /// One force draws it to the surface, one along that to `destination`, and one away from the level. `size` is the
  /// subject's height, which scales them.
  void advance(const World& world, const Surface& surface, const dvec3& destination, double size, double dt);

  dvec3 place{}, velocity{};
};

}  // namespace auteur
