// What a probe does about surfaces that stop queries from one side only.
#include "world/probe.hpp"

#include <array>

namespace auteur {

void Probe::cast_both_ways() {
  constexpr int least_budget = 32;  // With fewer, the guard's own step is all that is checked both ways.
  if (budget_ >= least_budget) ways_ = 2;
}

// Two rays along an edge may differ by rounding alone, so a surface is reported only if a second pair differs too.
bool Probe::blocked_backward(const vec3& from, const vec3& to) {
  constexpr vec3 aside(0.007F, 0.011F, 0.005F);  // m
  if (left() == 0) return true;
  if (!ask_blocked(to, from, blocks_camera)) return false;
  if (left() < 2 || ask_blocked(from + aside, to + aside, blocks_camera)) return true;
  const auto contact = ask_ray(to + aside, unit_or(from - to, up), distance(from, to), blocks_camera);
  if (contact && contact->distance > 0) one_sided_ = contact->object;
  return true;
}

std::optional<Contact> Probe::nearer_from_behind(const vec3& from, const vec3& direction, float length, Mask mask,
                                                 const std::optional<Contact>& ahead) {
  constexpr float short_of = 0.005F;  // m before the surface that the first ray met.
  const float reach = ahead ? ahead->distance - short_of : length;
  const auto behind = reach > 0 ? ask_ray(from + direction * reach, -direction, reach, mask) : std::nullopt;
  return behind ? Contact{reach - behind->distance, -behind->normal, behind->object} : ahead;
}

bool Probe::is_behind_a_surface(const vec3& centre, float radius) {
  constexpr std::array<vec3, 3> axes{{{1, 0, 0}, {0, 0, 1}, {0, 1, 0}}};
  constexpr int kept = 4;  // For the step itself.
  return left() >= std::ssize(axes) + kept && std::ranges::any_of(axes, [&](const vec3& axis) {
           return blocked(centre - axis * radius, centre + axis * radius, blocks_camera);
         });
}

}  // namespace auteur
