#pragma once
#include <memory>
#include <span>
#include <vector>

#include "auteur/space.hpp"
#include "auteur/status.hpp"

namespace auteur {

/// Any convex shape: the hull of some points, grown by a radius. One point makes a ball, two make a capsule, and
/// points in one plane make a flat polygon. Copies share their points, so copying does not allocate.
class Convex {
 public:
  /// Replaces the shape. It needs one point or more, in any order, and they need not all be on the hull.
  Status set(std::span<const Vec3> points, double radius = 0);
  /// Returns the same shape, moved by `offset`.
  [[nodiscard]] Convex moved(const Vec3& offset) const;

  /// Whether the shape has no points yet, as at first.
  [[nodiscard]] bool empty() const { return !points_; }
  /// The points as they were set. Add `offset` to each to find where it is now.
  [[nodiscard]] std::span<const Vec3> points() const { return points_ ? *points_ : std::span<const Vec3>(); }
  [[nodiscard]] const Vec3& offset() const { return offset_; }
  [[nodiscard]] double radius() const { return radius_; }

  /// Returns the place in the shape that is nearest to `place`. That is `place` itself if it is inside, or if the
  /// shape is empty.
  [[nodiscard]] Vec3 nearest(const Vec3& place) const;

 private:
  std::shared_ptr<const std::vector<Vec3>> points_;
  Vec3 offset_;
  double radius_ = 0;
};

}  // namespace auteur
