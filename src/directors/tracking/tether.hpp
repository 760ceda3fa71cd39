// How the orbit and the dolly trail what they follow, the same at any frame rate.
#pragma once
#include "auteur/camera.hpp"
#include "auteur/style.hpp"
#include "geometry/damping.hpp"

namespace auteur {

/// Steps a spring after a target that moves steadily from `from` to `to`, by the exact solution.
void pursue(Spring& spring, double from, double to, double settle_time, double dt);

/// A Spring on each axis.
struct Spring3 {
  void approach(const dvec3& target, double settle_time, double dt);

  dvec3 value{}, rate{};
};

/// A point that trails a subject, with a Slack's look-ahead, zones and damping.
class Tether {
 public:
  /// Directions across, up and into the frame, and how far it reaches along each, in metres, at the subject.
  struct Window {
    std::array<dvec3, 3> axes;
    dvec3 reach;
  };

  void snap(const dvec3& subject, const dvec3& velocity);
  /// Moves along with the lift or vehicle that the subject rides in.
  void carry(const dvec3& by);
  /// `velocity` is the subject's, on the game's clock.
  void follow(const dvec3& subject, const dvec3& velocity, const Slack& slack, const Window& window, Step step);
  [[nodiscard]] const dvec3& point() const { return point_; }

 private:
  Spring3 pace_;     // The subject's level velocity, smoothed.
  dvec3 anchor_{};   // Dragged along by the edge of the dead zone.
  dvec3 subject_{};  // At the last step.
  dvec3 point_{}, velocity_{};
};

/// Holds a motion to a limit on acceleration, by falling behind it and catching up.
class Governor {
 public:
  void reset(const dvec3& velocity) { lag_ = {}, velocity_ = velocity; }
  /// The motion has gone on by `travel`. Returns what to add to its place: exactly nothing within the limit.
  const dvec3& govern(const dvec3& travel, double max_acceleration, double dt);
  [[nodiscard]] const dvec3& velocity() const { return velocity_; }

 private:
  dvec3 lag_{}, velocity_{};
};

}  // namespace auteur
