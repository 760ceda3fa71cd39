#pragma once
#include "camera/guard.hpp"

namespace auteur {

/// The stage that keeps moving surfaces from passing through the camera. It asks again about space that was clear in
/// the last update, so it never acts in a level that stands still. A slow surface pushes the eye along. A quick one,
/// or one that is already past, calls for a cut.
class SurfaceWatch {
 public:
  void watch(const Update& update, CameraState& state);
  /// Starts afresh from where a cut has landed.
  void begin(const GuardResult& landing) { tether_ = {landing.joined_to, landing.eye, landing.joined_to_lead}; }

 private:
  /// Two joined lines that were clear: from a place toward the lead to an earlier eye, and from that to the eye.
  struct Tether {
    dvec3 far_end, earlier_eye;
    bool reaches_lead = false;
  };

  enum class Link : std::uint8_t { joined, hidden, cut_off };

  Link check_tether(const Update& update, const CameraState& state, float dt);
  bool is_overrun(Probe& probe, CameraState& state, Link link, float dt);

  std::optional<Tether> tether_;
  bool tracks_slow_surface_ = false;  // Whether one was closing on the eye in the last update.
};

/// A place to cut to from a moving surface: on the line from `pivot` to `eye`, with as much room as can be found.
dvec3 refuge(Probe& probe, const dvec3& pivot, const dvec3& eye);

}  // namespace auteur
