// The camera's travel. Plans are made on a fixed tick, for the tick's own moment, and between ticks the acceleration
// is constant and integrated exactly. That is what gives the same path at any frame rate.
#include <span>

#include "camera/brake.hpp"
#include "camera/crew.hpp"
#include "framing/placement.hpp"
#include "framing/visibility.hpp"

namespace auteur {
namespace {

using Errand = Navigator::Errand;

// Shares of the queries that a tick has.
constexpr int forecast_divisor = 6, stock_divisor = 10, brake_divisor = 8, navigation_divisor = 3;
constexpr int most_forecast_queries = 24;  // For each subject.

constexpr int ticks_before_search = 2, ticks_between_searches = 30;  // For a way to a subject that is out of sight.
constexpr float too_exposed = 0.45F;                                 // More of a subject than should be seen.
constexpr float pursuit_range = 0.5F;                                // Of the wanted range.
constexpr float outrun = 3;                                          // Times the wanted range.
constexpr int ticks_to_relax = 30, ticks_between_plans = 8;
constexpr float cushion_onset = 0.5F, cushion_release = 0.35F;  // A tick.
constexpr float least_correction = 0.001F;                      // m
constexpr float open_room = 1;                                  // m
constexpr float still_speed = 2e-4F, still_acceleration = 2e-3F;

float hardest_braking(const Motion& motion) { return braking_factor * workable(motion.max_acceleration); }

}  // namespace

void Camera::Crew::travel(const Frame& frame) {
  const auto due = static_cast<std::uint64_t>(clock_ / tick_interval + tick_tolerance);
  if (due == tick_) {
    dolly_.advance(frame.step.real);
    return;
  }
  const double after = std::clamp(clock_ - static_cast<double>(due) * tick_interval, 0.0, frame.step.real);
  const double before = frame.step.real - after;
  dolly_.advance(std::min(before, tick_interval));
  if (before > tick_interval * (1 + tick_tolerance)) coast(frame, before - tick_interval);
  const double elapsed = static_cast<double>(due - tick_) * tick_interval;
  tick_ = due;
  if (!cast_.figures[0].present) {
    come_to_rest(frame);
  } else if (!can_skip_plan(frame)) {
    plan(frame, frame.step.real > 0 ? after / frame.step.real : 0);
    lost_for_ = has_lost(frame.shot.motion) ? lost_for_ + elapsed : 0;
  }
  dolly_.advance(after);
}

// A steered camera that has long needed no correction looks ahead less often, while there is room all round it.
bool Camera::Crew::can_skip_plan(const Frame& frame) {
  if (ticks_in_the_open_ < ticks_to_relax || tick_ % ticks_between_plans == 0) return false;
  frame.probe.origin = wanted_eye();
  if (frame.probe.overlaps(vec3(0), open_room)) ticks_in_the_open_ = 0;
  return ticks_in_the_open_ > 0;
}

// Whether too little is visible of the first subject that should be, or the camera has been outrun.
bool Camera::Crew::has_lost(const Motion& motion) const {
  if (motion.cut_below == 0 || navigator_.errand() == Errand::blend) return false;
  const bool flat_out = !steered_ && length(dolly_.velocity) > 0.9 * motion.max_speed;
  if (flat_out && distance(dolly_.place, lead_chest()) > outrun * wanted_range_) return true;
  for (int i = 0; i < cast_.count; ++i) {
    const Objective::Sight& sight = objective_.sights[i];
    if (sight.weight > 0 && sight.share > 0) return sighting_.seen[i] < motion.cut_below * sight.share;
  }
  return false;
}

// Ticks that a long frame missed are dropped. Over their time the camera keeps pace with its subject and closes on
// its course as its spring would, so that it neither falls behind nor overshoots.
void Camera::Crew::coast(const Frame& frame, double dt) {
  const Motion& motion = frame.shot.motion;
  const bool follows = cast_.figures[0].present && !steered_;
  const dvec3 moving = follows ? (lead_chest() - last_chest_) / frame.step.real : dvec3(0);
  const dvec3 start =
      follows
          ? lead_chest() - moving * (dt + clock_ - std::floor(clock_ / tick_interval + tick_tolerance) * tick_interval)
          : dvec3(0);
  const dvec3 target = follows ? start + dvec3(planner_.arm()) : dolly_.place;
  dvec3 place;
  for (int axis = 0; axis < 3; ++axis) {
    Spring spring{dolly_.place[axis] - target[axis], dolly_.velocity[axis] - moving[axis]};
    spring.approach(0, frequency_for(motion.settle_time), dt);
    place[axis] = target[axis] + moving[axis] * dt + spring.value;
    dolly_.velocity[axis] = static_cast<float>(moving[axis] + spring.rate);
  }
  dolly_.place += limit_length(place - dolly_.place, workable(motion.max_speed) * dt);
  dolly_.velocity = limit_length(dolly_.velocity, workable(motion.max_speed));
}

// `ago` is the share of this update's step that comes after the moment planned for.
void Camera::Crew::forecast(const Frame& frame, double ago) {
  const Moment moment{game_time_ - ago * frame.step.game, pace_, step_interval(frame.shot.motion)};
  cast_.forecast(frame.probe, moment,
                 std::min(frame.probe.left() / forecast_divisor, most_forecast_queries * cast_.count));
  objective_.set(frame.shot, cast_, frame.probe.origin);
  const auto eye = owed_ == Cut::none ? std::optional(vec3(wanted_eye() - frame.probe.origin)) : std::nullopt;
  cast_.gather_crowd(frame.roster, frame.probe.origin, moment, crowd_reach(objective_, eye));
}

void Camera::Crew::plan(const Frame& frame, double ago) {
  const auto& [probe, roster, shot, step] = frame;
  const int queries = probe.left();
  forecast(frame, ago);
  const Figure& lead = cast_.figures[0];
  const float interval = step_interval(shot.motion);
  Rig rig(shot.motion, lead,
          steered_ ? std::optional(steering_.forecast(lead, probe.origin, interval, ago)) : std::nullopt);
  rig.offset = vec3(steered_ ? dolly_.place : dolly_.place - probe.origin);
  rig.velocity = dolly_.velocity;
  if (const auto own = steered_ ? steering_.velocity() : std::nullopt)
    rig.velocity += (*own - rig.carrier_velocity()) * cushion_;
  rig.acceleration = dolly_.acceleration;
  {
    const Probe::Reserve for_planning(probe, probe.left() - std::max(queries / stock_divisor, 1));
    take_stock(frame, probe.origin + dvec3(rig.eye()));
  }

  // In first person there is nothing to go round: the subject's own body keeps the camera clear.
  const bool inside =
      steered_ && length(level_part(rig.carrier[0] - rig.pivot[0])) < lead.radius && dolly_.place == dvec3(0);
  const bool avoids = shot.motion.avoid_obstacles && !inside;
  Brief brief{.wanted = steered_ ? rig.carrier : place(objective_, rig.eye()), .avoid_obstacles = avoids};
  for (int i = 0; i <= forecast_steps; ++i) brief.wanted[i] -= rig.pivot[i];
  wanted_range_ = length(brief.wanted[0]);
  Random random(seed_, tick_);
  if (chases(shot)) {
    const std::optional<vec3> velocity = chase_.pursue(probe, shot, cast_, rig.eye(), wanted_range_, random);
    dolly_ = {dolly_.place, velocity.value_or(vec3(0))};
    if (!velocity && shot.motion.cut_below > 0) owed_ = Cut::lost;
    return;
  }
  if (avoids) find_the_way(frame, rig, brief);
  {
    const Probe::Reserve for_brake(probe, avoids ? std::min(std::max(queries / brake_divisor, 1), probe.left()) : 0);
    dolly_.acceleration = planner_.plan(probe, objective_, rig, brief, random);
  }
  planned_at_ = probe.origin;
  const bool still = length(dolly_.velocity) < still_speed && length(dolly_.acceleration) < still_acceleration;
  if (still) dolly_ = {.place = dolly_.place};
  if (steered_ && settle_correction()) return;
  if (avoids) {
    const vec3 velocity =
        dolly_.velocity + (steered_ ? steering_.velocity().value_or(rig.carrier_velocity()) : vec3(0));
    dolly_.acceleration = brake(probe, rig.eye(), velocity, dolly_.acceleration, hardest_braking(shot.motion));
  }
}

// After a plan. Returns whether there is no correction at all.
bool Camera::Crew::settle_correction() {
  const bool free = planner_.unhindered() && planner_.is_free();
  const bool spent = length(dolly_.place) < least_correction && length(dolly_.velocity) < 10 * least_correction;
  if (free && spent && cushion_ == 0) dolly_ = {};
  cushion_ =
      planner_.unhindered() ? std::max(cushion_ - cushion_release, 0.F) : std::min(cushion_ + cushion_onset, 1.F);
  const bool untouched = planner_.unhindered() && dolly_.place == dvec3(0) && cushion_ == 0;
  ticks_in_the_open_ = untouched && free && sighting_.unoccluded[0] == 1 ? ticks_in_the_open_ + 1 : 0;
  return untouched;
}

// Gives the planner a guide, if the level is between the camera and where it should be.
void Camera::Crew::find_the_way(const Frame& frame, Rig& rig, Brief& brief) {
  Probe& probe = frame.probe;
  const Objective::Sight& sight = objective_.sights[0];
  const bool blind = sighting_.unoccluded[0] == 0 && sight.weight > 0 && sight.share > 0;
  const bool exposed = sight.weight > 0 && sighting_.unoccluded[0] > sight.share + too_exposed;
  ticks_astray_ = blind || exposed ? ticks_astray_ + 1 : 0;
  if (navigator_.errand() == Errand::none || navigator_.errand() == Errand::seek) {
    if (blind) {
      brief.guide =
          course_in_pursuit(probe, rig, trail_of(rig, cast_.actor(0), probe.origin), pursuit_range * wanted_range_);
    }
    if (ticks_astray_ == 0 || brief.guide || steered_) {
      navigator_.stop();
    } else if (ticks_astray_ % ticks_between_searches == ticks_before_search) {
      navigator_.set_out(Random(~seed_, ~tick_), blind ? Errand::seek : Errand::hide);
    }
  }
  if (const Errand errand = navigator_.errand(); errand != Errand::none) {
    const Probe::Reserve for_planning(probe, probe.left() / navigation_divisor);
    const Navigator::Guidance guidance = navigator_.guide(probe, objective_, rig, Random(seed_ + 1, tick_));
    brief.guide = guidance.course;
    brief.bound_to_guide = guidance.course.has_value();
    if (guidance.no_path && errand == Errand::blend && frame.shot.motion.cut_below > 0) owed_ = Cut::lost;
    planner_.wake();
  }
  if (brief.guide) rig.waypoint = rig.pivot.back() + brief.guide->back();
}

void Camera::Crew::come_to_rest(const Frame& frame) {
  const Motion& motion = frame.shot.motion;
  const auto damping = static_cast<float>(std::min(2 * frequency_for(motion.settle_time), 0.5 / tick_interval));
  if (length(dolly_.velocity) < 10 * still_speed) dolly_.velocity = {};
  dolly_.acceleration = limit_length(-dolly_.velocity * damping, hardest_braking(motion) / braking_factor);
  if (motion.avoid_obstacles && !steered_) {
    frame.probe.origin = dolly_.place;
    dolly_.acceleration = brake(frame.probe, vec3(0), dolly_.velocity, dolly_.acceleration, hardest_braking(motion));
  }
  view.visible = view.score = 0;
  view.scores.fill(0);
  view.occluder_count = 0;
  lost_for_ = 0;
}

// Measures what the camera sees, for the View and for the decision to cut.
void Camera::Crew::take_stock(const Frame& frame, const dvec3& eye) {
  Probe& probe = frame.probe;
  const Pose pose{to_plain(eye - probe.origin), view.pose.rotation};
  const PerSubject<float> before = sighting_.unoccluded;
  {
    const Probe::Reserve for_occluder(probe, probe.left() > Outline::points ? 1 : 0);
    look(probe, cast_, Projection(to_glm(pose.position), pose.rotation, half_), sighting_);
  }
  if (sighting_.unoccluded != before) planner_.wake();
  objective_.score(frame.shot, pose, sighting_.seen, view);
  view.visible = sighting_.seen[0];

  view.occluder_count = 0;
  if (sighting_.unoccluded[0] < 1) list_occluders(probe, vec3(to_glm(pose.position)));
}

// Each ray goes on from just behind the surface that the last one met.
void Camera::Crew::list_occluders(Probe& probe, const vec3& eye) {
  constexpr float behind = 0.01F;  // m
  for (int point = 0; point < 2; ++point) {
    const vec3 sight = Outline(cast_.figures[0], 0, eye).point(point) - eye;
    const vec3 way = unit_or(sight, up);
    for (float gone = 0;
         gone < length(sight) && probe.left() > 0 && view.occluder_count < std::ssize(view.occluders);) {
      const auto contact = probe.raycast(eye + way * gone, way, length(sight) - gone, blocks_view);
      if (!contact) break;
      gone += contact->distance + behind;
      const auto known = std::span(view.occluders).first(view.occluder_count);
      if (std::ranges::count(known, contact->object) == 0) view.occluders[view.occluder_count++] = contact->object;
    }
  }
}

}  // namespace auteur
