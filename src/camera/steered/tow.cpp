#include "camera/steered/tow.hpp"

#include <utility>

#include "camera/limits.hpp"
#include "camera/steered/steering.hpp"

namespace auteur {
namespace {

TUNE(catching_time, 0.06F);  // s, as the time constant of closing a gap.
TUNE(catching_share, 0.4F);  // Of the limit on acceleration, for stopping at the end of it.
TUNE(corner_room, 0.3F); TUNE(least_detour, 0.25F);
TUNE(tow_share, 1.2F);
constexpr double longest_search = 0.1;  // s for a way round, except in a blend.
constexpr double stuck_speed = 0.2;  // m/s
constexpr double longest_push = 0.05;  // s of acceleration in one update, so that a long frame brings no leap.
constexpr double joined = 1e-4;        // m
TUNE(brake_room, 0.13F); TUNE(brake_share, 0.7F); TUNE(look_time, 0.03F); TUNE(swerve_room, 0.13F); TUNE(swerve_speed, 3.F);

// The arm's rays are thin and far apart. This looks just ahead of the eye, so that it brakes or swerves where the guard
// would have to stop it dead. Returns whether it changed the velocity.
bool steer_clear(const Frame& frame, const CameraState& state, const dvec3& pivot, double limit, dvec3& velocity) {
  Probe& probe = frame.probe;
  const auto speed = static_cast<float>(length(velocity));
  const auto braking = static_cast<float>(brake_share * limit);
  const float reach = std::max(speed * speed / (2 * braking), speed * look_time);
  const bool is_gentle = speed < braking * tick_interval / 2 && (state.view.guard == Guard::idle || speed < stuck_speed);
  if (!frame.shot.motion.avoid_obstacles || is_gentle || reach + brake_room < state.clearance || probe.left() < 2) return false;
  probe.origin = state.eye();
  const vec3 wanted(velocity);
  vec3 safe = wanted;
  const auto dt = static_cast<float>(frame.step.real);
  if (const auto contact = probe.raycast({}, wanted / speed, std::min(reach, 5.F) + 4 * brake_room, blocks_camera)) {
    const float closing = -dot(wanted, contact->normal);
    const float gap = std::max(contact->distance * closing / speed - brake_room, 0.F);
    const float allowed = std::sqrt(squared(braking * dt) + 2 * braking * gap) - braking * dt;
    safe += contact->normal * std::max(closing - allowed, 0.F);
  }
  if (probe.overlaps(safe * look_time, swerve_room)) {
    const vec3 ahead = unit_or(safe, up);
    const vec3 inward = unit_or(vec3(pivot - state.eye()), up);
    const vec3 side = unit_or(cross(ahead, up), vec3(1, 0, 0));
    const vec3 over = cross(side, ahead);
    const auto find_way = [&] {
      for (const float change : {swerve_speed, 2 * swerve_speed, 4 * swerve_speed}) {
        for (const vec3& way : {inward, side, -side, over, -over}) {
          const vec3 tried = safe + way * change;
          if (probe.left() < 2) return safe;
          if (!probe.overlaps(tried * look_time, swerve_room) && !probe.blocked({}, tried * look_time, blocks_camera)) return tried;
        }
      }
      return safe;
    };
    safe = find_way();
  }
  if (safe != wanted) velocity = safe;
  return safe != wanted;
}

}  // namespace

void Tow::begin(const Lead& lead, const dvec3& eye) {
  join(lead, eye, 0);
  is_fresh_ = true;
}

void Tow::join(const Lead& lead, const dvec3& eye, double frequency) {
  journey_.end();
  waypoint_.reset();
  steered_velocity_.reset();
  eye_ = eye;
  sighted_ = {eye, lead.pivot};
  target_ = lead.target;
  steered_ = lead.steered;
  pivot_ = lead.pivot;
  frequency_ = frequency;
  age_ = cut_off_for_ = stuck_for_ = 0;
  no_path_ = is_fresh_ = false;
}

// Looks for one corner that joins the eye to its goal, on the line along which the camera last saw its subject.
bool Tow::retrace(Probe& probe, const Actor& lead, const vec3& goal) {
  const vec3 near(sighted_.eye - eye_);
  const vec3 far(sighted_.pivot - eye_);
  const vec3 aside = unit_or(nearest_on_segment(vec3(0), near, far), vec3(0)) * corner_room;
  const vec3 abreast = nearest_on_segment(goal, near, far);
  const vec3 trail = lead.trail.size() > 2 ? vec3(lead.trail[2] - eye_) : far;
  for (const vec3& corner : {between(near, abreast, 0.5F) + aside, abreast + aside, abreast, between(abreast, far, 0.5F), far, trail}) {
    if (probe.left() < 2) break;
    if (probe.blocked(corner, goal, blocks_camera) || probe.blocked({}, corner, blocks_camera)) continue;
    waypoint_ = eye_ + dvec3(corner);
    beyond_waypoint_ = distance(corner, goal);
    no_path_ = false;
    return true;
  }
  return false;
}

void Tow::find_the_way(const Frame& frame, const CameraState& state, const dvec3& target) {
  Probe& probe = frame.probe;
  probe.origin = eye_;
  const vec3 goal(target - eye_);
  if (probe.left() < 3) return;
  if (!probe.blocked({}, goal, blocks_camera)) {
    journey_.end();
    no_path_ = false;
    return waypoint_.reset();
  }
  if (frequency_ == 0 && retrace(probe, state.cast.actor(0), goal)) return;
  Polyline way;
  const Journey::State outcome = journey_.advance(probe, vec3(0), vec3(target - eye_), state.cast.actor(0),
                                                  Random(state.seed, state.clock.tick), way);
  no_path_ = outcome == Journey::State::no_path || (frequency_ == 0 && outcome == Journey::State::mapping && cut_off_for_ > longest_search);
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
  const dvec3 pivot_step = lead.pivot - std::exchange(pivot_, lead.pivot) - state.carried;
  eye_ = state.pushed ? state.eye() : eye_ + state.carried;
  const dvec3 gap = lead.target - target_step - eye_;
  if (dt == 0) return eye_ = gap == dvec3(0) ? lead.target : eye_ + target_step;
  age_ += dt;

  if (length(gap) < least_detour || !frame.shot.motion.avoid_obstacles) {
    waypoint_.reset();
    no_path_ = false;
    if (length(gap) < 10 * joined) frequency_ = 0;
  } else {
    find_the_way(frame, state, lead.target);
  }
  const bool is_held = length(gap) >= least_detour && state.view.guard != Guard::idle;
  cut_off_for_ = waypoint_ || is_held ? cut_off_for_ + dt : std::max(cut_off_for_ - dt, 0.0);

  stuck_for_ = cut_off_for_ > 0 && length(state.velocity) < stuck_speed ? stuck_for_ + dt : 0;

  sighted_ = {sighted_.eye + state.carried, sighted_.pivot + state.carried};
  if (is_tick && state.sighting.unoccluded[0] > 0.7F) sighted_ = {eye_, lead.pivot};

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
  const bool swerves = steer_clear(frame, state, lead.pivot, limit, velocity);
  const dvec3 last_velocity = std::exchange(is_fresh_, false) ? limit_length(target_step, length(steered_step) + length(pivot_step)) / dt : dvec3(state.velocity);
  const dvec3 change = velocity - last_velocity;
  const double allowed = std::max(limit * std::min(dt, longest_push), before ? distance(steered_velocity, *before) + 1e-3 : 0);
  const bool keeps_up = length(change) <= allowed;
  if (keeps_up && !swerves && !waypoint_ && length(gap) < joined) return eye_ = lead.target;
  return eye_ += (keeps_up ? velocity : last_velocity + limit_length(change, allowed)) * dt;
}

}  // namespace auteur
