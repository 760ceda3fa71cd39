#pragma once
#include <memory>

#include "auteur/director.hpp"

namespace auteur {

/// The player's camera. It circles one subject as Camera::input says, and answers the input in the same frame.
class OrbitDirector final : public Director {
 public:
  explicit OrbitDirector(ActorId subject, const Style& style = {});
  OrbitDirector(OrbitDirector&&) noexcept;
  OrbitDirector& operator=(OrbitDirector&&) noexcept;
  ~OrbitDirector() override;

  /// Changes the lens. The player's zoom scales an orthographic lens's height along with the distance.
  Status set_lens(const Lens& lens);
  /// Chooses the shoulder to look over, which is the right one at first. Side::either centres the camera.
  void set_shoulder(Side side);
  void set_first_person(bool on);
  /// Keeps `target` in frame too, in place of any earlier one, until it is released or removed from the stage.
  Status lock_on(const Stage& stage, ActorId target);
  void release();

  /// The direction of view in degrees, from -180 to 180. It is the yaw of a Body that faces the same way.
  [[nodiscard]] double yaw(const Stage& stage) const;
  /// The degrees by which the view looks up. It is negative when the camera is above its subject.
  [[nodiscard]] double pitch() const;
  /// The distance from the subject in the stage's units, before a wall shortens it or a target lengthens it.
  [[nodiscard]] double distance(const Stage& stage) const;
  /// Each of these takes full effect in the next update, which may be the first, and that update's input is added to
  /// it. A pitch or a distance beyond the style's limits stops at the limit.
  Status set_yaw(const Stage& stage, double degrees);
  Status set_pitch(double degrees);
  Status set_distance(const Stage& stage, double distance);

  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;
  Status set_aspect(double aspect) override;
  /// Eases to the new settings in `orbit.shift_time`. The player's zoom and tilt are kept, relative to the new
  /// `distance` and `elevation`.
  Status set_style(const Style& style) override;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace auteur
