#pragma once
#include "camera/state.hpp"

namespace auteur {

/// The stage that eases the lens to the shot's, at an even rate of magnification.
class Zoom {
 public:
  /// Takes the shot's lens at once, for a cut.
  void snap(const Shot& shot, CameraState& state) {
    magnification_ = {std::log(half_frame(shot.lens).y)};
    asked_.fov_y = 0;
    follow(shot, state, 0);
  }

  void follow(const Shot& shot, CameraState& state, double dt) {
    Lens& lens = state.view.lens;
    const bool same = shot.lens.fov_y == asked_.fov_y && shot.lens.aspect == asked_.aspect;
    if (same && lens.fov_y == shot.lens.fov_y) return;
    asked_ = lens = shot.lens;
    const double wanted = std::log(half_frame(shot.lens).y);
    magnification_.approach(wanted, frequency_for(shot.motion.settle_time), dt);
    if (magnification_.value != wanted) lens.fov_y = to_degrees(2 * std::atan(std::exp(magnification_.value)));
    state.half = half_frame(lens);
  }

 private:
  Spring magnification_;  // The logarithm of half the frame's height at one metre.
  Lens asked_;
};

}  // namespace auteur
