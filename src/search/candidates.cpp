#include "search/candidates.hpp"

#include <array>

namespace auteur {
namespace {

// Degrees of yaw and elevation.
constexpr std::array<vec2, swept_candidates> sweep{{{0, 0},     {30, 0},   {-30, 0},   {0, -14},  {0, 20},  {65, 0},
                                                    {-65, 0},   {180, 0},  {100, 0},   {-100, 0}, {140, 0}, {-140, 0},
                                                    {15, 0},    {-15, 0},  {48, 12},   {-48, 12}, {0, 45},  {82, -10},
                                                    {-82, -10}, {120, 20}, {-120, 20}, {180, 35}}};

}  // namespace

vec3 nudge(float range, Random& random) {
  const float reach = range * squared(random.between(0.15F, 0.7F));
  return random.in_cube() * reach;
}

vec3 swept_arm(int index, const vec3& wanted) {
  constexpr float steepest = to_radians(85.F);
  const vec2 turn = sweep[index] * to_radians(1.F);
  return direction_at(yaw_of(wanted) + turn.x, std::clamp(elevation_of(wanted) + turn.y, -steepest, steepest)) *
         length(wanted);
}

vec3 likely_arm(const vec3& wanted, Random& random) {
  const auto index = static_cast<int>(squared(random.uniform()) * 2 * swept_candidates);
  if (index < swept_candidates) return swept_arm(index, wanted);
  const float reach = length(wanted) * random.between(0.3F, 1.2F);
  return unit_or(random.in_cube(), up) * reach;
}

}  // namespace auteur
