#include "grammar/toric.hpp"

namespace auteur {
namespace {

constexpr float half_turn = std::numbers::pi_v<float>;
constexpr float tiny = 1e-6F;
constexpr float steepest = to_radians(70.F);
// Of the distance between the points: when they lie this near to the camera's x axis, pitch does not move them.
constexpr float edge_on = 0.02F;

}  // namespace

Stance stance_on(const vec3& point, const vec2& mark, float depth, const Bearing& aim) {
  const float sine = std::sin(aim.y);
  const float cosine = std::cos(aim.y);
  const vec3 ray(-mark.x, sine + mark.y * cosine, cosine - mark.y * sine);
  return {point - turned(ray, direction_at(aim.x)) * depth, aim};
}

// With the camera turned by t from the line between the points, the second is on its mark where
// span (sin t - lean cos t) = depth gap + lift.
Stance Toric::at_pitch(float depth, float pitch) const {
  const vec3 line = second - first;
  const float lean = second_mark.x * std::cos(pitch);
  const float reach = length(level_part(line)) * std::sqrt(1 + lean * lean) + tiny;
  const float gap = second_mark.x - first_mark.x;
  const float lift = std::clamp(second_mark.x * line.y * std::sin(pitch), -reach / 2, reach / 2);
  if (std::abs(depth * gap + lift) > reach) depth = (std::copysign(reach, gap) - lift) / gap;
  const float turn = std::asin(std::clamp((depth * gap + lift) / reach, -1.F, 1.F));
  const float yaw = yaw_of(line) + angle_of(lean, 1.F) + (second_nearer ? half_turn - turn : turn);
  return stance_on(first, first_mark, depth, {yaw, pitch});
}

Stance Toric::exact(float depth, float pitch) const {
  const vec3 line = second - first;
  const vec3 first_ray(first_mark, 1);
  const vec3 second_ray = normalize(vec3(second_mark, 1));
  const float along = dot(first_ray, second_ray);
  const float apart = length(first_ray - second_ray * along);
  const float span = length(line) + tiny;
  depth = std::min(depth, span / (apart + tiny));
  const float beyond = std::sqrt(std::max(squared(span) - squared(depth * apart), 0.F));
  // The line as the camera sees it: right, up and ahead.
  const vec3 seen = second_ray * (depth * along + (second_nearer ? -beyond : beyond)) - first_ray * depth;

  const float upright = std::sqrt(squared(seen.y) + squared(seen.z)) + tiny;
  const float ahead = std::copysign(1.F, seen.z);
  const float needed = ahead * (std::asin(std::clamp(line.y / upright, -1.F, 1.F)) - angle_of(seen.y, ahead * seen.z));
  pitch = between(pitch, std::clamp(needed, -steepest, steepest), std::min(upright / (edge_on * span), 1.F));
  const float turn = angle_of(seen.x, seen.z * std::cos(pitch) - seen.y * std::sin(pitch));
  return stance_on(first, first_mark, depth, {yaw_of(line) + turn, pitch});
}

float Toric::depth_for(const Bearing& aim) const {
  const vec3 line = second - first;
  const float gap = second_mark.x - first_mark.x;
  const float across = dot(line, direction_at(aim.x - half_turn / 2));
  return std::abs(gap) < tiny ? 0 : (across - second_mark.x * dot(line, direction_at(aim.x, aim.y))) / gap;
}

}  // namespace auteur
