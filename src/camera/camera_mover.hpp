#pragma once
#include "camera/state.hpp"

namespace auteur {

/// The stage that says where the eye should go and which way it looks. It is a FreeMover, a SteeredMover or a
/// MountedMover. The guard has the last word on the place.
class CameraMover {
 public:
  virtual ~CameraMover() = default;

  /// Where to cut to. Returns no place when cutting would not improve a lost view.
  virtual std::optional<dvec3> place_for_cut(const Update& update, CameraState& state, Cut why) = 0;
  /// Starts afresh from the place where a cut has landed, and points the camera.
  virtual void land(const Update& update, CameraState& state) = 0;
  /// Starts from the pose as it is. `blends` says that the shot is new, and not only its lead.
  virtual void take_over(const Update& update, CameraState& state, bool blends) = 0;

  /// Returns where the eye is wanted at the end of this update.
  virtual dvec3 move(const Update& update, CameraState& state) = 0;
  /// Tells the mover that the eye was put this far from where it wanted it.
  virtual void give_way(const dvec3& by) = 0;
  /// Points the camera, once its place is settled.
  virtual void aim(const Update& update, CameraState& state) = 0;

  /// The index of the subject that the shot is of.
  [[nodiscard]] virtual int looked_at(const CameraState& state) const = 0;
  /// Whether the level is still keeping the camera from the place that a blend leads to.
  [[nodiscard]] virtual bool is_on_its_way(const CameraState& state) const = 0;
  /// Whether the level was in the way of the last plan.
  [[nodiscard]] virtual bool is_hindered() const = 0;
  /// Draws the last plan, in our conventions.
  virtual void sketch(const CameraState& state, Sketch& sketch) const = 0;
};

}  // namespace auteur
