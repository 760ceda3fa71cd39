#pragma once
#include <memory>

#include "auteur/director.hpp"
#include "auteur/style.hpp"

namespace auteur {

/// The player's camera. It circles one subject as Camera::input says, in the same frame.
class OrbitDirector final : public Director {
 public:
  explicit OrbitDirector(ActorId subject, const Style& style = {});
  OrbitDirector(OrbitDirector&&) noexcept;
  OrbitDirector& operator=(OrbitDirector&&) noexcept;
  ~OrbitDirector() override;

  Status set_lens(const Lens& lens);
  /// Which shoulder it looks over, at first the right. Side::either is neither.
  void set_shoulder(Side side);
  void set_first_person(bool on);
  /// Keeps `target` in frame too, in place of any other, until it is released or removed from the stage.
  Status lock_on(const Stage& stage, ActorId target);
  void release();

  /// The direction of view in degrees, from -180 to 180. It is the yaw of a Body that faces the same way.
  [[nodiscard]] double yaw(const Stage& stage) const;
  /// Degrees by which the view looks up. It is negative when the camera is above its subject.
  [[nodiscard]] double pitch() const;
  /// The length of the arm in the stage's units, before a wall shortens it or a target lengthens it.
  [[nodiscard]] double distance(const Stage& stage) const;
  /// Each takes effect at once in the next update, which may be the first, and that update's input is added to it.
  /// A pitch or a distance beyond the style's limits stops at them.
  Status set_yaw(const Stage& stage, double degrees);
  Status set_pitch(double degrees);
  Status set_distance(const Stage& stage, double distance);

  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;
  Status set_aspect(double aspect) override;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace auteur
