#include "camera/steered/tow.hpp"

#include <utility>

#include "camera/limits.hpp"
#include "camera/steered/steering.hpp"

namespace auteur {
namespace {

TUNE(catching_time, 0.06F);  // s, as the time constant of closing a gap.
TUNE(catching_share, 0.4F);  // Of the limit on acceleration, for stopping at the end of it.
TUNE(tow_share, 1.2F);
constexpr double least_detour = 0.25;  // m. The guard slides the eye round anything that a smaller gap can hold.
constexpr double joined = 1e-4;        // m

}  // namespace

void Tow::begin(const Lead& lead, const dvec3& eye, double frequency) {
  journey_.end();
  waypoint_.reset();
  steered_velocity_.reset();
  eye_ = eye;
  target_ = lead.target;
  steered_ = lead.steered;
  frequency_ = frequency;
  age_ = cut_off_for_ = 0;
  no_path_ = false;
}

void Tow::find_the_way(const Frame& frame, const CameraState& state, const dvec3& target) {
  Probe& probe = frame.probe;
  probe.origin = eye_;
  Polyline way;
  const Journey::State outcome = journey_.advance(probe, vec3(0), vec3(target - eye_), state.cast.actor(0),
                                                  Random(state.seed, state.clock.tick), way);
  no_path_ = outcome == Journey::State::no_path;
  const bool found = outcome == Journey::State::under_way;
  if (found && way.size() == 2) return waypoint_.reset();
  waypoint_ = eye_ + dvec3(found ? way.point(1) : vec3(0));
  beyond_waypoint_ = found ? way.length() - way.distance_to(1) : 0;
}

// A blend closes the way as a critically damped spring does from rest.
double Tow::closing_speed(double way, double acceleration, double dt) const {
  const double rate = frequency_ > 0 ? squared(frequency_) * age_ / (1 + frequency_ * age_) : 1 / catching_time;
  return std::min(way * share_closed(dt, 1 / rate) / dt, std::sqrt(2 * catching_share * acceleration * way));
}

dvec3 Tow::follow(const Frame& frame, const CameraState& state, const Lead& lead, bool is_tick) {
  const double dt = frame.step.real;
  const dvec3 steered_step = lead.steered - std::exchange(steered_, lead.steered) - state.carried;
  const dvec3 target_step = lead.target - std::exchange(target_, lead.target) - state.carried - lead.jump;
  eye_ = state.pushed ? state.eye() : eye_ + state.carried;
  const dvec3 gap = lead.target - target_step - eye_;
  if (dt == 0) return eye_ = gap == dvec3(0) ? lead.target : eye_ + target_step;
  age_ += dt;

  if (length(gap) < least_detour || !frame.shot.motion.avoid_obstacles) {
    waypoint_.reset();
    no_path_ = false;
    if (length(gap) < 10 * joined) frequency_ = 0;
  } else if (is_tick) {
    find_the_way(frame, state, lead.target);
  }
  cut_off_for_ = waypoint_ ? cut_off_for_ + dt : 0;

  const double limit = tow_share * workable(frame.shot.motion.max_acceleration);
  dvec3 velocity = target_step / dt;
  if (waypoint_) {
    *waypoint_ += state.carried;
    const dvec3 leg = *waypoint_ - eye_;
    const double speed = closing_speed(length(leg) + beyond_waypoint_, limit, dt) + length(velocity);
    velocity = unit_or(leg, dvec3(0)) * std::min(speed, std::sqrt(2 * catching_share * limit * (length(leg) + 0.3)));
  } else if (gap != dvec3(0)) {
    velocity += length(gap) < joined ? gap / dt : unit_or(gap, dvec3(0)) * closing_speed(length(gap), limit, dt);
  }

  // The eye may change its velocity by as much as the steered pose has, and by the limit otherwise.
  const dvec3 steered_velocity = steered_step / dt;
  const auto before = std::exchange(steered_velocity_, steered_velocity);
  const dvec3 change = velocity - dvec3(state.velocity);
  const double allowed = before ? std::max(limit * dt, distance(steered_velocity, *before) + 1e-3) : no_bound;
  const bool keeps_up = length(change) <= allowed;
  if (keeps_up && !waypoint_ && length(gap) < joined) return eye_ = lead.target;
  return eye_ += (keeps_up ? velocity : dvec3(state.velocity) + limit_length(change, allowed)) * dt;
}

}  // namespace auteur
