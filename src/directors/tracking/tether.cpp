#include "directors/tracking/tether.hpp"

namespace auteur {
namespace {

constexpr double pace_time = 0.8;      // s for the look-ahead to follow a change of course.
constexpr double deepest_lag = 0.5;    // Of the range, so that a subject never runs through the camera.
constexpr double arrived = 1e-9;       // m. Without it, rounding keeps the point from ever being still.
constexpr double braking_share = 0.4;  // Of the limit, for catching up. The rest is for the motion's own changes.

}  // namespace

void pursue(Spring& spring, double from, double to, double settle_time, double dt) {
  if (dt <= 0) return;
  const double speed = (to - from) / dt;
  if (settle_time <= 0) {
    spring = {to, speed};
    return;
  }
  const double frequency = frequency_for(settle_time);
  Spring gap{spring.value - from, spring.rate - speed};
  gap.approach(-2 * speed / frequency, frequency, dt);
  spring = {to + gap.value, speed + gap.rate};
}

void Spring3::approach(const dvec3& target, double settle_time, double dt) {
  for (int axis = 0; axis < 3; ++axis) {
    Spring spring{value[axis], rate[axis]};
    spring.approach(target[axis], frequency_for(settle_time), dt);
    value[axis] = spring.value;
    rate[axis] = spring.rate;
  }
}

void Tether::snap(const dvec3& subject, const dvec3& velocity) {
  pace_ = {};
  anchor_ = subject_ = point_ = subject;
  velocity_ = velocity;
}

void Tether::carry(const dvec3& by) {
  anchor_ += by;
  subject_ += by;
  point_ += by;
}

void Tether::follow(const dvec3& subject, const dvec3& velocity, const Slack& slack, const Window& window, Step step) {
  if (step.real <= 0) return;
  pace_.approach(level_part(velocity), pace_time, step.game);
  const dvec3 lead = subject + pace_.value * slack.look_ahead;
  const dvec3 damping(slack.damping_x, slack.damping_y, slack.damping_z);
  const dvec3 dead = dvec3(slack.dead_zone_x, slack.dead_zone_y, 0) * window.reach;
  const dvec3 bias(slack.dead_zone_bias_x, slack.dead_zone_bias_y, 0);
  const dvec3 soft = dvec3(slack.soft_zone_x, slack.soft_zone_y, deepest_lag) * window.reach;
  const auto beyond = [](double gap, double low, double high) { return gap - std::max(std::min(gap, high), low); };

  for (int i = 0; i < 3; ++i) {
    const dvec3& axis = window.axes[i];
    const double anchor = dot(anchor_ - point_, axis);
    // A dead zone that is pushed to one side stops at the frame's edge.
    const double low = -std::min(dead[i] * (1 - bias[i]), window.reach[i]);
    const double high = std::min(dead[i] * (1 + bias[i]), window.reach[i]);
    const double drag = beyond(dot(lead - anchor_, axis), low, high);
    const double rate = dot(velocity_, axis);
    Spring spring{0, rate};
    pursue(spring, anchor, anchor + drag, damping[i], step.real);
    const double excess =
        beyond(dot(subject - point_, axis) - spring.value, std::min(-soft[i], low), std::max(soft[i], high));
    if (excess != 0) spring = {spring.value + excess, dot(subject - subject_, axis) / step.real};
    anchor_ += axis * drag;
    point_ += axis * spring.value;
    velocity_ += axis * (spring.rate - rate);
  }
  subject_ = subject;
  if (distance(point_, lead) < arrived) point_ = anchor_ = lead;
}

const dvec3& Governor::govern(const dvec3& travel, double max_acceleration, double dt) {
  if (dt <= 0) return lag_;
  const double behind = length(lag_);
  const double closing = std::min(behind / dt, std::sqrt(2 * braking_share * max_acceleration * behind));
  const dvec3 wanted = travel / dt - (behind > 0 ? lag_ * (closing / behind) : dvec3(0));
  const bool caught_up = distance(wanted, velocity_) <= max_acceleration * dt && closing == behind / dt;
  velocity_ += limit_length(wanted - velocity_, max_acceleration * dt);
  lag_ = caught_up ? dvec3(0) : lag_ + velocity_ * dt - travel;
  return lag_;
}

}  // namespace auteur
