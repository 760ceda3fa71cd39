#include "camera/steered/catch_up.hpp"

#include <utility>

#include "camera/guard.hpp"
#include "camera/limits.hpp"
#include "camera/steered/swerve.hpp"

namespace auteur {
namespace {

constexpr double catching_time = 0.05;  // s, as the time constant of closing a gap.
constexpr double catching_share = 0.4;  // Of the limit on acceleration, for stopping at the end of one.
constexpr double braking_share = 0.7;   // Of that limit, for stopping short of a surface.
constexpr double longest_push = 0.05;   // s of acceleration in one update, so that a long frame brings no leap.
constexpr double longest_frame = 0.25;  // s. After a longer one, the eye's last velocity counts for nothing.
constexpr double longest_search = 0.1;  // s for a way round, except in a blend.
constexpr double least_detour = 0.3;    // m. The guard slides the eye round anything that a smaller gap can hold.
constexpr double overrun = 0.25;    // m past the end of a blend that braking aims for, so that a slow one ends on time.
constexpr double caught_up = 1e-4;  // m
constexpr double stuck_speed = 0.2;  // m/s
constexpr float well_seen = 0.7F;    // Of the subject.

}  // namespace

void CatchUp::begin(const Places& places, const dvec3& eye) {
  join(places, eye, 0);
  is_fresh_ = true;
}

void CatchUp::join(const Places& places, const dvec3& eye, double frequency) {
  detour_.end();
  detour_.remember(eye, places.pivot);
  last_ = places;
  eye_ = eye;
  steered_velocity_.reset();
  frequency_ = frequency;
  age_ = cut_off_for_ = stuck_for_ = 0;
  is_fresh_ = false;
}

bool CatchUp::has_no_path() const {
  const bool is_slow = detour_.progress() == Journey::State::mapping && !is_blending() && cut_off_for_ > longest_search;
  return is_slow || detour_.progress() == Journey::State::no_path;
}

void CatchUp::find_the_way(const Update& update, const CameraState& state, const Places& places, double gap) {
  const double dt = update.step.real;
  const bool is_far = gap >= least_detour && update.shot.motion.avoid_obstacles;
  if (is_far) {
    detour_.find(update.probe, state, eye_, places.target, is_blending());
  } else {
    detour_.end();
  }
  if (state.joined && state.sighting.unoccluded[0] > well_seen) detour_.remember(eye_, places.pivot);
  const bool is_held = detour_.leg() || (is_far && state.view.guard != Guard::idle);
  cut_off_for_ = is_held ? cut_off_for_ + dt : std::max(cut_off_for_ - dt, 0.0);
  stuck_for_ = cut_off_for_ > 0 && length(state.velocity) < stuck_speed ? stuck_for_ + dt : 0;
}

// A blend closes the way as a critically damped spring does from rest.
dvec3 CatchUp::wanted_velocity(const dvec3& target_velocity, const dvec3& gap, double limit, double dt) const {
  const double rate = is_blending() ? squared(frequency_) * age_ / (1 + frequency_ * age_) : 1 / catching_time;
  const auto stoppable = [&](double way) { return std::sqrt(2 * catching_share * limit * way); };
  const auto closing = [&](double way) { return std::min(way * share_closed(dt, 1 / rate) / dt, stoppable(way)); };
  if (const auto& leg = detour_.leg()) {
    const dvec3 way = leg->waypoint - eye_;
    const double speed = closing(length(way) + leg->beyond) + length(target_velocity);
    return unit_or(way, dvec3(0)) * std::min(speed, stoppable(length(way) + least_detour));
  }
  return target_velocity + (length(gap) < caught_up ? gap / dt : normalize(gap) * closing(length(gap)));
}

dvec3 CatchUp::follow(const Update& update, const CameraState& state, const Places& places, const dvec3& jump) {
  const double dt = update.step.real;
  const Places last = std::exchange(last_, places);
  const dvec3 target_step = places.target - last.target - state.carried - jump;
  eye_ = state.pushed ? state.eye() : eye_ + state.carried;
  detour_.carry(state.carried);
  const dvec3 gap = places.target - target_step - eye_;
  const bool is_there = length(gap) < caught_up;
  if (dt == 0) return eye_ = is_there ? places.target : eye_ + target_step;
  // A still target that is a little too near a wall is not pressed after, or the eye would tremble.
  is_pressed_ = is_pressed_ && length(target_step) < caught_up && state.clearance < least_detour;
  if (is_pressed_ && length(gap) < least_room) return eye_;
  age_ += dt;
  if (length(gap) < 10 * caught_up) frequency_ = 0;
  find_the_way(update, state, places, length(gap));

  const double limit = correcting_acceleration(update.shot.motion);
  const dvec3 steered_velocity = (places.steered - last.steered - state.carried) / dt;
  const dvec3 unhindered = wanted_velocity(target_step / dt, gap, limit, dt);
  dvec3 wanted = unhindered;
  // Some curves end at full speed. The eye brakes before that, so that it does not overshoot.
  if (state.blend.under_way() && state.blend.curve() != BlendCurve::settle) {
    const double way = std::max(distance(eye_, last.steered + state.carried), distance(places.target, places.steered));
    const double fastest = std::sqrt(2 * catching_share * limit * (way + overrun));
    if (distance(wanted, steered_velocity) > fastest)
      wanted = steered_velocity + limit_length(wanted - steered_velocity, fastest);
  }
  dvec3 velocity = wanted;
  // The guard can stop a slow eye within the limit, but cannot get it going again.
  const double gentle_speed = cut_off_for_ > 0 ? stuck_speed : braking_share * limit * tick_interval / 2;
  if (update.shot.motion.avoid_obstacles && length(wanted) > gentle_speed) {
    update.probe.origin = state.eye();
    const vec3 safe = swerve(update.probe, vec3(wanted), unit_or(vec3(places.pivot - state.eye()), up), state.clearance,
                             static_cast<float>(braking_share * limit), static_cast<float>(dt));
    if (safe != vec3(wanted)) velocity = safe;
  }

  // The eye may change its velocity by as much as the steered pose has, and by the limit otherwise.
  const auto before = std::exchange(steered_velocity_, steered_velocity);
  const double allowed =
      std::max(limit * std::min(dt, longest_push), before ? distance(steered_velocity, *before) + 1e-3 : 0);
  const double pivot_speed = distance(places.pivot, last.pivot + state.carried) / dt;
  const dvec3 last_velocity = std::exchange(is_fresh_, false)
                                  ? limit_length(target_step / dt, length(steered_velocity) + pivot_speed)
                                  : dvec3(state.velocity);
  if (dt < longest_frame && distance(velocity, last_velocity) > allowed)
    velocity = last_velocity + limit_length(velocity - last_velocity, allowed);
  return eye_ = is_there && velocity == unhindered ? places.target : eye_ + velocity * dt;
}

}  // namespace auteur
