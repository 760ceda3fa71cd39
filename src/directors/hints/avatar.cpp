#include "directors/hints/avatar.hpp"

namespace auteur {
namespace {

constexpr double stride = 0.1;       // s over which a velocity is measured.
constexpr double least_speed = 0.1;  // m/s. Slower than this, a path has no direction.
constexpr double least_turn = 1e-6;  // Radians. Below this the equation is replaced by its limit.

}  // namespace

dvec3 along_arc(const dvec3& level_velocity, double turn_rate, double seconds) {
  const double turn = turn_rate * seconds;
  if (std::abs(turn) < least_turn) return level_velocity * seconds;
  return (level_velocity * std::sin(turn) + cross(dvec3(up), level_velocity) * (1 - std::cos(turn))) / turn_rate;
}

Avatar::Avatar(const Actor& actor, double now, double look_ahead)
    : chest(point_on(actor.body, chest_level)),
      head(head_of(actor.body)),
      yaw(to_radians(actor.body.yaw)),
      radius(is_boxy(actor.body) ? length(size_of(actor.body)) / 2 : actor.full_height / 2),
      scale(actor.scale) {
  const auto velocity = [&](double time) {
    return level_part(actor.footing_at(time, now).feet - actor.footing_at(time - stride, now).feet) / stride;
  };
  const dvec3 latest = velocity(now);
  const dvec3 earlier = velocity(now - stride);
  const bool moving = std::min(length(latest), length(earlier)) > least_speed * scale;
  const double turn_rate = moving ? wrap_angle(yaw_of(latest) - yaw_of(earlier)) / stride : 0;
  predicted = chest + along_arc(latest, turn_rate, look_ahead);
}

double Avatar::angle_to(const dvec3& place) const {
  return to_degrees(std::abs(wrap_angle(yaw_of(place - chest) - yaw)));
}

}  // namespace auteur
