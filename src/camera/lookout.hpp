#pragma once
#include "camera/state.hpp"

namespace auteur {

/// The stage that keeps moving surfaces from passing through the camera. It asks again about space that was clear in
/// the last update, so it never acts in a level that stands still. A slow surface pushes the eye along. A quick one,
/// or one that is already past, calls for a cut.
class Lookout {
 public:
  void watch(const Frame& frame, CameraState& state);
  /// Forgets what was clear, after a cut.
  void forget() { tether_.reset(); }

 private:
  /// Two joined lines that were clear: from a place toward the lead to an earlier eye, and from that to the eye.
  struct Tether {
    dvec3 far_end, earlier_eye;
  };

  bool is_cut_off(const Frame& frame, CameraState& state);

  std::optional<Tether> tether_;
};

/// A place to cut to from a moving surface: on the line from `pivot` to `eye`, with as much room as can be found.
dvec3 refuge(Probe& probe, const dvec3& pivot, const dvec3& eye);

}  // namespace auteur
