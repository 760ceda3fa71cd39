#include "camera/steered/arm_forecast.hpp"

#include "camera/guard.hpp"

namespace auteur {
namespace {

constexpr float wall_room = 0.18F;     // m that the arm keeps from a surface.
constexpr float most_glancing = 0.5F;  // Along a wall, shortening gains little room, so a lower sine counts as this.
constexpr float least_sine = 0.2F;     // Down to this, it still keeps the least room that the guard allows.

// The line of aim may pass beside what hides the subject. This shortens it to where that would begin to.
void stop_where_hidden(Probe& probe, const ArmForecast& forecast, int step, const vec3& direction,
                       std::optional<Contact>& contact) {
  const float full = length(forecast.posture[step].arm);
  const float depth = contact ? std::min(contact->distance, full) : full;
  const vec3 sight = direction * std::max(depth - wall_room, 0.F) - forecast.shoulders;
  const auto hiding =
      probe.raycast(forecast.pivot[step] + forecast.shoulders, unit_or(sight, up), length(sight), blocks_view);
  if (hiding) contact = {depth * hiding->distance / std::max(length(sight), 1e-3F), -direction};
}

// The two further rays pass on both sides of an upright pole, and of a level rail.
bool is_thin(Probe& probe, const ArmForecast& forecast, int step, const vec3& met, const vec3& normal) {
  const ArmPosture& posture = forecast.posture[step];
  const vec3& pivot = forecast.pivot[step];
  const auto is_clear = [&](const vec3& through) {
    return !probe.blocked(pivot, pivot + unit_or(through, up) * (length(posture.arm) + wall_room), forecast.mask);
  };
  const vec3 aside = (posture.right + posture.top) * forecast.pole_width();
  const vec3 deeper = dot(aside, normal) < 0 ? aside : -aside;
  return is_clear(met + deeper) && is_clear(met - deeper);
}

}  // namespace

Reach reach_of(Probe& probe, const ArmForecast& forecast, int step, const vec3& direction, float length) {
  const float full = glm::length(forecast.posture[step].arm);
  auto contact = probe.raycast(forecast.pivot[step], direction, full + least_room / least_sine, forecast.mask);
  if (forecast.shoulders != vec3(0) && (forecast.mask & blocks_view) != 0 && probe.left() > 0)
    stop_where_hidden(probe, forecast, step, direction, contact);
  if (!contact) return {};
  const float sine = -dot(contact->normal, direction);
  const float back = std::max(wall_room / std::max(sine, most_glancing), least_room / std::max(sine, least_sine));
  const Reach reach{contact->distance, std::max(contact->distance - back, contact->distance / 2)};
  if (reach.free >= full) return {};
  const bool may_pass = forecast.is_patient && reach.wall + 2 * wall_room < std::min(full, length) && probe.left() > 2;
  return may_pass && is_thin(probe, forecast, step, direction * reach.wall, contact->normal) ? Reach{} : reach;
}

}  // namespace auteur
