#include "directors/orbit/recentring.hpp"

namespace auteur {
namespace {

/// The angles between the view and the subject's course at which the swing begins to weaken, and has ended.
struct Cone {
  double full, none;
};

constexpr Cone free_cone = {to_radians(45.0), to_radians(85.0)};
// A course that the stick sets turns with the view, so the swing never catches it up. This cone ends short of a
// diagonal, which would otherwise run in a circle.
constexpr Cone stick_cone = {0, to_radians(40.0)};
constexpr double creeping = 0.3, running = 1.2;  // The subject's heights a second.
constexpr double easing_share = 0.1;             // Of the settle time, to start and stop the swing.
constexpr double still = 1e-6;                   // Radians a second.

}  // namespace

double Recentring::turn(const TrackedActor& subject, double yaw, bool by_stick, double settle_time, double dt) {
  const dvec3 travel = level_part(subject.velocity);
  const double gap = wrap_angle(yaw_of(travel) - yaw);
  const Cone& cone = by_stick ? stick_cone : free_cone;
  const double strength = glm::smoothstep(creeping, running, length(travel) / subject.height) *
                          (1 - glm::smoothstep(cone.full, cone.none, std::abs(gap)));
  const double lag = settle_time / std::numbers::ln10;
  rate_ += (strength * gap / lag - rate_) * share_closed(dt, easing_share * settle_time);
  if (strength == 0 && std::abs(rate_) < still) stop();
  return rate_ * std::min(dt, lag);
}

}  // namespace auteur
