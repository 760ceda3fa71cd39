#pragma once
#include "camera/state.hpp"

namespace auteur {

/// The stage that eases the lens to the shot's, at an even rate of magnification.
///
/// A camera always plans in perspective. If its lens is orthographic, a steered shot gives the frame's height, and a
/// free one takes the height that its perspective frame has at the subject, so that its goals are met all the same.
class Zoom {
 public:
  /// Takes the shot's lens at once, with this field of view: for a cut, or for a mount that works the zoom itself.
  void snap(const Shot& shot, double fov_y, CameraState& state);
  void follow(const Shot& shot, CameraState& state, double dt);
  /// The camera's unit has changed, so that every length is multiplied by `factor`.
  void rescale(double factor) { height_.value += std::log(factor); }
  /// Sizes the frame of a free orthographic shot, once the view has its focus.
  void size_to_focus(CameraState& state) const;

 private:
  void keep_subject_size(const CameraState& state);

  Spring magnification_;  // The logarithm of half the perspective frame's height at one metre.
  Spring height_;         // The logarithm of the orthographic frame's height.
  Lens asked_;
  bool height_is_given_ = false;  // Whether the shot is both orthographic and steered.
};

}  // namespace auteur
