#pragma once
#include <memory>
#include <span>

#include "auteur/director.hpp"

namespace auteur {

/// A camera that a designer sets up, on one subject or a group. Until it is given a place, it travels with them.
/// Places are in the stage's Axes as they are at the call, and stay where they are in the level when the origin shifts.
class DollyDirector final : public Director {
 public:
  explicit DollyDirector(ActorId subject, const Style& style = {});
  DollyDirector(DollyDirector&&) noexcept;
  DollyDirector& operator=(DollyDirector&&) noexcept;
  ~DollyDirector() override;

  /// Fixes the camera in a pose. It then moves only to be safe: it keeps out of walls, and does not start where a wall
  /// shuts it off from its subject. This call, `stand`, `lay_rail` and `hold_to_plane` each replace the others.
  Status lock_off(const Stage& stage, const Pose& pose);
  /// Puts the camera on a tripod, where it pans and tilts.
  Status stand(const Stage& stage, const Vec3& position);
  /// Puts the camera on a smooth rail through two or more points, or three if the rail is closed. This call allocates.
  Status lay_rail(const Stage& stage, std::span<const Vec3> points, bool closed = false);
  /// Holds the camera to the plane through `point` that is square to `normal`, for a side-on or isometric game. It
  /// slides in the plane to follow its subjects, and always looks along the style's heading and elevation.
  /// The level never moves it off the plane, so fade what View::occluders lists.
  Status hold_to_plane(const Stage& stage, const Vec3& point, const Vec3& normal);
  /// Says where to be on the rail, from 0 to 1 of its length. With nothing, as at first, the camera takes the place
  /// nearest to the subjects.
  Status set_mark(std::optional<double> share);

  /// Adds an actor to the group, which holds up to 16, or changes its weight. The first subject's weight is 1. The
  /// picture centres nearer to a heavier member.
  Status set_member(const Stage& stage, ActorId actor, double weight = 1);
  Status remove_member(ActorId actor);
  /// Aims at `target` while the camera goes on following its group. The camera aims at the group again when it is
  /// given nothing, and while the target is absent. A camera that is locked off or held to a plane does not turn.
  Status look_at(const Stage& stage, std::optional<ActorId> target);

  /// Keeps the camera inside a box, or frees it if given nothing. This replaces any convex confines.
  Status set_confines(const Stage& stage, const std::optional<Box>& box);
  /// Keeps the camera inside a convex shape, or frees it if the shape is empty. This replaces any box.
  Status set_convex_confines(const Stage& stage, const Convex& shape);
  /// Leans the camera to its right, from -180 to 180 degrees.
  Status set_roll(double degrees);
  Status set_lens(const Lens& lens);

  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;
  Status set_aspect(double aspect) override;
  /// Eases to the new settings in `dolly.travel_time`.
  Status set_style(const Style& style) override;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace auteur
