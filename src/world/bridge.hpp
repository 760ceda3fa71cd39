// Between a host's conventions and ours. A shift of the host's origin only moves this, so nothing inside knows of it.
#pragma once
#include <glm/mat3x3.hpp>

#include "auteur/stage.hpp"
#include "auteur/world.hpp"
#include "geometry/vector.hpp"

namespace auteur {

class Bridge {
 public:
  /// The host's `pivot` keeps its place inside.
  Status set_axes(const Axes& axes, const Vec3& pivot);
  Status shift(const Vec3& offset);

  /// Returns the bridge to a space whose unit is `scale` metres.
  [[nodiscard]] Bridge scaled(double scale) const;

  /// Whether it changes nothing. Every conversion then gives back the very same numbers.
  [[nodiscard]] bool is_plain() const { return plain_; }
  [[nodiscard]] double units_per_metre() const { return units_; }

  [[nodiscard]] Vec3 inner(const Vec3& place) const { return to_plain(turn_ * (to_glm(place) - origin_) / units_); }
  [[nodiscard]] Vec3 host(const Vec3& place) const { return to_plain(to_glm(place) * turn_ * units_ + origin_); }
  [[nodiscard]] Vec3 inner_direction(const Vec3& direction) const { return to_plain(turn_ * to_glm(direction)); }
  [[nodiscard]] Vec3 host_direction(const Vec3& direction) const { return to_plain(to_glm(direction) * turn_); }
  [[nodiscard]] dvec3 inner_velocity(const Vec3& velocity) const { return to_glm(inner_direction(velocity)) / units_; }
  [[nodiscard]] Vec3 host_velocity(const dvec3& velocity) const { return host_direction(to_plain(velocity * units_)); }
  /// The sum of the host's shifts of its origin.
  [[nodiscard]] Vec3 shifted() const { return to_plain(shifted_); }
  /// In degrees, either way.
  [[nodiscard]] double other_yaw(double yaw) const { return mirrored_ ? -yaw : yaw; }
  /// A camera's.
  [[nodiscard]] Quat inner(const Quat& rotation) const;
  [[nodiscard]] Quat host(const Quat& rotation) const;
  [[nodiscard]] Pose inner(const Pose& pose) const { return {inner(pose.position), inner(pose.rotation)}; }
  [[nodiscard]] Pose host(const Pose& pose) const { return {host(pose.position), host(pose.rotation)}; }
  /// Where up is not along an axis, the box round it.
  [[nodiscard]] Box inner(const Box& box) const;
  [[nodiscard]] Body inner(const Body& body) const;
  [[nodiscard]] Body host(const Body& body) const;

  /// Where a place that was found through `earlier` is now, once up has turned.
  [[nodiscard]] Vec3 carried_over(const Bridge& earlier, const Vec3& place) const;

 private:
  friend class StageLog;
  void settle();
  [[nodiscard]] Body converted(Body body, const auto& place_of, const auto& length_of) const;

  glm::dmat3 turn_{1};    // From the host's directions to ours.
  glm::dmat3 camera_{1};  // From our camera's own axes to those of the host's.
  dvec3 origin_{}, shifted_{};
  double units_ = 1;
  bool mirrored_ = false, plain_ = true;
};

/// A host's World, in our conventions.
class BridgedWorld final : public World {
 public:
  BridgedWorld(const World& world, const Bridge& bridge) : world_(world), bridge_(bridge) {}

  [[nodiscard]] bool blocked(const Vec3& from, const Vec3& to, Mask mask) const override;
  [[nodiscard]] std::optional<Hit> raycast(const Vec3& from, const Vec3& direction, double length,
                                           Mask mask) const override;
  [[nodiscard]] bool overlaps(const Vec3& centre, double radius, Mask mask) const override;

 private:
  const World& world_;
  const Bridge& bridge_;
};

}  // namespace auteur
