#include "camera/free/rig.hpp"

#include "geometry/damping.hpp"

namespace auteur {
namespace {

constexpr float steps_to_settle = 8;
constexpr float shortest_interval = 0.05F, longest_interval = 0.4F;  // s

// Climbing and falling more slowly than this, in m/s, is stairs and hops, which the camera matches only in part.
constexpr float hop_speed = 6;
constexpr float hop_share = 0.45F;

// Costs of effort, for each squared unit of acceleration (body heights a step²) or of swing (radians a step).
constexpr float acceleration_cost = 0.03F;
constexpr float jerk_cost = 0.012F;
constexpr float swing_cost = 0.03F;
constexpr float overturn_cost = 8, easy_turn = 0.5F;    // Beyond this share of the limit on turning.
constexpr float waypoint_cost = 1, waypoint_reach = 2;  // Half of the cost is reached at so many body heights.

}  // namespace

float step_interval(const Motion& motion) {
  return std::clamp(static_cast<float>(motion.settle_time) / steps_to_settle, shortest_interval, longest_interval);
}

Rig::Rig(const Motion& motion, const ActorForecast& lead)
    : interval(step_interval(motion)),
      max_speed(workable(motion.max_speed)),
      max_acceleration(workable(motion.max_acceleration)),
      max_turn(static_cast<float>(to_radians(std::min(motion.max_turn_rate, 1e6))) * interval) {
  // A stiffer spring than this would overshoot in steps of one interval.
  const float frequency = std::min(static_cast<float>(frequency_for(motion.settle_time)), 0.5F / interval);
  stiffness = frequency * frequency;
  damping = 2 * frequency;
  for (int step = 0; step <= forecast_steps; ++step) pivot[step] = lead.chest(step);
  for (int step = 0; step < forecast_steps; ++step) {
    vec3 moving = (pivot[step + 1] - pivot[step]) / interval;
    const float hop = std::clamp(moving.y, -hop_speed, hop_speed);
    moving.y -= hop * (1 - hop_share);
    pull[step] = pivot[step] * stiffness + moving * damping;
  }
}

void Rig::roll(const Objective& objective, const Course& course, Rollout& rollout, float bound) const {
  Ahead<vec3>& path = rollout.path.eye;
  const float rate = 1 / interval;
  const float to_next = damping * rate;
  const float to_this = stiffness - to_next;
  vec3 place = eye;
  vec3 speed = velocity;
  float effort = 0;
  path[0] = place;
  for (int step = 0; step < forecast_steps; ++step) {
    vec3 push =
        (pull[step] + course[step] * to_this + course[step + 1] * to_next) - (place * stiffness + speed * damping);
    vec3 next = speed + push * interval;
    float strain = dot(push, push);
    if (strain > max_acceleration * max_acceleration || dot(next, next) > max_speed * max_speed) [[unlikely]] {
      next = limit_length(speed + limit_length(push, max_acceleration) * interval, max_speed);
      push = limit_length((next - speed) * rate, max_acceleration);
      next = speed + push * interval;
      strain = dot(push, push);
    }
    if (step == 0) rollout.acceleration = push;
    place += (speed + next) * (interval / 2);
    speed = next;
    path[step + 1] = place;
    effort += strain;
  }

  const vec3 jerk = rollout.acceleration - acceleration;
  const float unit = squared(interval * interval / objective.targets[0].extent);
  float cost = unit * (acceleration_cost * effort / forecast_steps + jerk_cost * dot(jerk, jerk));
  for (int step = 2; step <= forecast_steps; step += 2) {
    constexpr float weight = 2.F / forecast_steps;
    const vec3 after = path[step] - pivot[step];
    const vec3 before = path[step - 2] - pivot[step - 2];
    // The squared sine of the turn in one step, or for a wide turn somewhat less.
    const float along = dot(before, after);
    const float swing = (1 - along * std::abs(along) / (dot(before, before) * dot(after, after) + 1e-9F)) / 4;
    cost += weight * (swing_cost * swing + overturn_cost * std::max(swing - squared(easy_turn * max_turn), 0.F));
  }
  if (waypoint) {
    const float off = distance(path.back(), *waypoint);
    cost += waypoint_cost * off / (off + waypoint_reach * objective.targets[0].extent);
  }
  price(objective, rollout.path, cost, bound);
}

}  // namespace auteur
