#pragma once
#include "camera/journey.hpp"
#include "camera/state.hpp"

namespace auteur {

/// The way round a surface that has come between a steered eye and where it is wanted.
class Detour {
 public:
  /// The next place to make for, and the length of the way beyond it.
  struct Leg {
    dvec3 waypoint;
    double beyond = 0;
  };

  /// Notes a line along which the camera saw its subject. The way back round a corner lies near it.
  void remember(const dvec3& eye, const dvec3& pivot) { last_eye_ = eye, last_pivot_ = pivot; }
  /// Moves what it knows along with the lift or vehicle that carries the camera.
  void carry(const dvec3& by);
  void end();

  /// One update. A blend may have far to go, so it has no use for the last line of sight.
  void find(Probe& probe, const CameraState& state, const dvec3& eye, const dvec3& target, bool blends);

  /// Nothing while the straight way is clear. The waypoint is the eye's own place while the search goes on.
  [[nodiscard]] const std::optional<Leg>& leg() const { return leg_; }
  [[nodiscard]] Journey::State progress() const { return progress_; }

 private:
  [[nodiscard]] std::optional<Leg> retrace(Probe& probe, const ScaledActor& lead, const vec3& goal) const;

  Journey journey_;
  Journey::State progress_ = Journey::State::under_way;
  std::optional<Leg> leg_;
  bool backing_out_ = false;  // Whether the leg is a step out of a nook, which is finished before any other.
  dvec3 last_eye_{}, last_pivot_{};
};

}  // namespace auteur
