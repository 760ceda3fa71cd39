#pragma once
#include "camera/polyline.hpp"
#include "camera/roadmap.hpp"

namespace auteur {

/// The way to a place that may move, by a roadmap wherever a straight line is blocked.
class Journey {
 public:
  enum class State { mapping, under_way, no_path };

  void end() { phase_ = Phase::idle; }
  /// Moves the way along with the lift or vehicle that carries the camera.
  void carry(const dvec3& by) { roadmap_.carry(by); }

  /// One tick. Places are relative to the probe's origin. While under way, `way` runs from the eye to the destination.
  State advance(Probe& probe, const vec3& eye, const vec3& destination, const ScaledActor& lead, const Random& random,
                Polyline& way);

 private:
  enum class Phase { idle, mapping, following };

  bool follow(Probe& probe, const vec3& eye, const vec3& destination, Polyline& way);

  Phase phase_ = Phase::idle;
  Roadmap roadmap_;
  int next_ = 0;  // The place of the path that the camera is heading for.
  int ticks_mapping_ = 0, ticks_astray_ = 0;
};

/// The course along a way at a speed that covers it in good time, and slows toward its end to the leading
/// subject's own.
Course course_along(const Rig& rig, const Polyline& way);

}  // namespace auteur
