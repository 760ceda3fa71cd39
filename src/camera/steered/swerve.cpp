#include "camera/steered/swerve.hpp"

namespace auteur {
namespace {

constexpr float brake_room = 0.16F, swerve_room = 0.13F;  // m
constexpr float look_time = 0.04F;                        // s
constexpr float farthest_look = 5;                        // m

vec3 braked(Probe& probe, const vec3& wanted, float reach, float braking, float dt) {
  const float speed = length(wanted);
  const auto contact =
      probe.raycast({}, wanted / speed, std::min(reach, farthest_look) + 4 * brake_room, blocks_camera);
  if (!contact) return wanted;
  const float closing = -dot(wanted, contact->normal);
  const float gap = std::max(contact->distance * closing / speed - brake_room, 0.F);
  const float allowed = std::sqrt(squared(braking * dt) + 2 * braking * gap) - braking * dt;
  return wanted + contact->normal * std::max(closing - allowed, 0.F);
}

}  // namespace

vec3 swerve(Probe& probe, const vec3& wanted, const vec3& inward, float clearance, float braking, float dt) {
  const float speed = length(wanted);
  const float reach = std::max(speed * speed / (2 * braking), speed * look_time);
  if (speed < 1e-3F || reach + brake_room < clearance || probe.left() < 2) return wanted;
  const vec3 slowed = braked(probe, wanted, reach, braking, dt);
  if (!probe.overlaps(slowed * look_time, swerve_room)) return slowed;

  const vec3 ahead = unit_or(slowed, up);
  const vec3 side = unit_or(cross(ahead, up), vec3(1, 0, 0));
  const vec3 over = cross(side, ahead);
  const float least_change = 0.2F * speed + 0.5F;  // m/s
  for (const float change : {least_change, 2 * least_change, 4.5F * least_change}) {
    for (const vec3& way : {inward, side, -side, over, -over}) {
      if (probe.left() < 2) return slowed;
      const vec3 tried = slowed + way * change;
      if (!probe.overlaps(tried * look_time, swerve_room) && !probe.blocked({}, tried * look_time, blocks_camera))
        return tried;
    }
  }
  return slowed;
}

}  // namespace auteur
