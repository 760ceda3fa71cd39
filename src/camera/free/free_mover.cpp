#include "camera/free/free_mover.hpp"

#include <utility>

#include "camera/free/brake.hpp"
#include "camera/sketch.hpp"
#include "camera/surface_watch.hpp"
#include "camera/survey.hpp"
#include "grammar/placement.hpp"

namespace auteur {
namespace {

// Shares of the queries that a tick has.
constexpr int forecast_divisor = 6, view_divisor = 10, brake_divisor = 8;
constexpr int most_forecast_queries = 12;  // For each subject.

constexpr float outrun = 3;  // Times the wanted range.
constexpr float still_speed = 2e-4F, still_acceleration = 2e-3F;
constexpr float skin = 0.03F;  // m around an actor.

bool chases(const Shot& shot) { return shot.motion.controller == Controller::burelli; }

void forecast(const Update& update, CameraState& state, const Motion& motion, double ago,
              const std::optional<dvec3>& eye) {
  const int queries = std::min(update.probe.left() / forecast_divisor, most_forecast_queries * state.cast.count);
  survey_subjects(update, state, step_interval(motion), ago, queries, eye);
}

// Returns the radius round a place that the guard has already found clear.
float room_at(const CameraState& state, const dvec3& place) {
  return state.clearance - static_cast<float>(distance(state.eye(), place));
}

Course course_through(const Rig& rig, Ahead<vec3> places) {
  for (int step = 0; step <= forecast_steps; ++step) places[step] -= rig.pivot[step];
  return places;
}

// The planner keeps well away from actors. This is for one who runs into the camera faster than it can dodge.
dvec3 clear_of_actors(const Update& update, const CameraState& state, dvec3 eye) {
  const auto step_out_of = [&](ActorId id) {
    const Actor* actor = update.roster.find(id);
    if (actor == nullptr || !actor->present) return;
    const dvec3 offset = level_part(eye * state.scale - to_glm(actor->body.feet));
    const double reach = is_boxy(actor->body) ? length(size_of(actor->body)) : actor->body.radius;
    if (dot(offset, offset) > squared(reach + skin * state.scale)) return;
    eye += dvec3(CrowdMember(ScaledActor(*actor, state.scale).body, eye).way_out(vec3(0), 0, skin));
  };
  step_out_of(update.shot.subjects[0].actor);
  for (const CrowdMember& member : state.cast.crowd.members()) step_out_of(member.actor);
  return eye;
}

}  // namespace

// The glide gives a blend its pace. The rig only has to keep up meanwhile, which a slow one would not.
Motion FreeMover::motion_for(const Shot& shot) const {
  Motion motion = shot.motion;
  if (glide_.under_way()) motion.settle_time = std::min(motion.settle_time, Motion{}.settle_time);
  return motion;
}

std::optional<dvec3> FreeMover::place_for_cut(const Update& update, CameraState& state, Cut why) {
  Probe& probe = update.probe;
  const Shot& shot = update.shot;
  forecast(update, state, motion_for(shot), 0, std::nullopt);
  scout_.restart(Random(state.seed, ~state.clock.tick));
  if (state.fleeing && why == Cut::safety) return refuge(probe, state.lead_chest(), state.eye());
  if (const auto chased = chases(shot) && why == Cut::lost ? chase_.best() : std::nullopt)
    return probe.origin + dvec3(chased->eye);
  if (why == Cut::lost) {
    if (const auto arm = navigator_.take_cut()) return probe.origin + dvec3(state.cast.forecasts[0].chest(0) + *arm);
    const std::optional<vec3> eye = rescue_.search(
        probe, state.objective, shot.motion, vec3(state.eye() - probe.origin), Random(state.seed, ~state.clock.tick));
    return eye ? std::optional(probe.origin + dvec3(*eye)) : std::nullopt;
  }
  if (auditioned_ != nullptr) scout_ = *auditioned_;
  const Probe::Reserve for_view(probe, probe.left() / 16);
  scout_.search(probe, state.objective, shot.motion.avoid_obstacles, auditioned_ != nullptr);
  const vec3 chest = state.cast.forecasts[0].chest(0);
  return probe.origin + dvec3(scout_.found() ? chest + scout_.arm() : place(state.objective, std::nullopt)[0]);
}

void FreeMover::land(const Update& update, CameraState& state) {
  const Motion& motion = update.shot.motion;
  const ActorForecast& lead = state.cast.forecasts[0];
  const vec3 pace = level_part(lead.feet[1] - lead.feet[0]) / step_interval(motion_for(update.shot));
  dolly_ = {state.eye(), limit_length(pace, workable(motion.max_speed))};
  state.velocity = dolly_.velocity;
  carrier_velocity_ = state.carrier_velocity;
  last_chest_ = state.lead_chest();
  planner_.begin(vec3(state.eye() - state.forecast_origin) - lead.chest(0));
  navigator_.reset();
  if (state.view.cut == Cut::new_shot) glide_.end();
  glide_.skip();
  rescue_ = {};

  state.sighting = {};
  state.sighting.unoccluded.fill(1);
  state.sighting.seen.fill(scout_.found() ? scout_.verdict().least_seen : 1);
  head_.snap(update.shot, state);
  survey_view(update, state, state.eye());
  head_.attend(state.sighting.unoccluded);
}

void FreeMover::take_over(const Update& update, CameraState& state, bool blends) {
  if (state.mover != MovedBy::free || state.rescaled) {
    dolly_ = {state.eye() - state.carried, state.velocity};
    head_.begin(state.view.pose.rotation);
    carrier_velocity_ = state.carrier_velocity;
    rescue_.resume(state.unseen_for);
  }
  head_.retarget();
  if (state.has_lead()) {
    planner_.begin(vec3(state.eye() - state.lead_chest()));
    // Where the last lead was says nothing of this one's pace, so the camera's own stands in for it.
    last_chest_ = state.lead_chest() - state.carried - dvec3(dolly_.velocity) * update.step.real;
  }
  navigator_.reset();
  const Body& lead = state.cast.actor(0).body;
  const bool elsewhere = !state.has_lead() || distance(to_glm(lead.feet), state.forecast_origin) > lead.height;
  if (elsewhere) rescue_ = {};
  if (!blends || chases(update.shot)) return glide_.end();
  glide_.begin(update.shot.curve);
  if (!elsewhere) return;
  rescue_.allow(update.shot.motion.settle_time);
  if (update.shot.motion.avoid_obstacles)
    navigator_.set_out(Random(~state.seed, ~state.clock.tick), Navigator::Errand::blend);
}

dvec3 FreeMover::move(const Update& update, CameraState& state) {
  dolly_.place += state.carried;
  last_chest_ += state.carried;
  planner_.carry(state.carried);
  navigator_.carry(state.carried);
  change_carriers(update, state);
  if (state.pushed) give_way(state.eye() - dolly_.place);
  advance(update, state);
  if (state.has_lead()) last_chest_ = state.lead_chest();
  if (update.shot.motion.avoid_obstacles) dolly_.place = clear_of_actors(update, state, dolly_.place);
  return dolly_.place;
}

// The dolly's velocity is relative to the carrier. One that is found or lost at speed has not changed its own, and then
// neither may the camera. The lead tells that from a true change, which it would have shared.
void FreeMover::change_carriers(const Update& update, const CameraState& state) {
  const vec3 change =
      (state.carrier_velocity - std::exchange(carrier_velocity_, state.carrier_velocity)) * state.clock.pace;
  if (dot(change, change) < squared(still_speed) || !state.has_lead()) return;
  const ScaledActor& lead = update.lead;
  const double now = update.roster.time;
  const vec3 over_ground((lead.latest().feet - lead.footing_at(now - tick_interval, now).feet) / tick_interval);
  const vec3 gaining = dolly_.velocity - (over_ground - state.carrier_velocity) * state.clock.pace;
  dolly_.velocity -= change * std::clamp(dot(gaining, change) / dot(change, change), 0.F, 1.F);
}

void FreeMover::give_way(const dvec3& by) {
  const vec3 away(by / std::max(length(by), 1e-18));
  dolly_.place += by;
  dolly_.velocity -= away * std::min(dot(dolly_.velocity, away), 0.F);
  dolly_.acceleration -= away * std::min(dot(dolly_.acceleration, away), 0.F);
  planner_.wake();
}

void FreeMover::aim(const Update& update, CameraState& state) {
  const auto chased = chases(update.shot) ? chase_.best() : std::nullopt;
  head_.turn(update, state, chased ? std::optional(chased->aim) : std::nullopt);
  // A tick that had no query to spare must not take the subject for seen, so it looks with what the guard has left.
  if (const auto eye = std::exchange(unsurveyed_, std::nullopt)) survey_view(update, state, *eye);
}

void FreeMover::advance(const Update& update, CameraState& state) {
  Clock& clock = state.clock;
  const std::uint64_t due = clock.due();
  if (due == clock.tick) {
    dolly_.advance(update.step.real);
    return;
  }
  const double after = std::clamp(clock.real - static_cast<double>(due) * tick_interval, 0.0, update.step.real);
  const double before = update.step.real - after;
  dolly_.advance(std::min(before, tick_interval));
  if (before > tick_interval * (1 + tick_tolerance)) coast(update, state, before - tick_interval);
  const double elapsed = static_cast<double>(due - clock.tick) * tick_interval;
  clock.tick = due;
  if (state.has_lead()) {
    plan(update, state, update.step.real > 0 ? after / update.step.real : 0, elapsed);
    const bool detours = navigator_.errand() == Navigator::Errand::blend;
    state.lost_for = rescue_.count(has_lost(update.shot.motion, state), detours, elapsed);
  } else {
    come_to_rest(update);
    survey_nothing(state);
    rescue_ = {};
  }
  dolly_.advance(after);
}

// Whether too little is visible of the first subject that should be, or the camera has been outrun.
bool FreeMover::has_lost(const Motion& motion, const CameraState& state) const {
  if (motion.cut_below == 0) return false;
  const bool flat_out = length(dolly_.velocity) > 0.9 * motion.max_speed;
  if (flat_out && distance(dolly_.place, state.lead_chest()) > outrun * wanted_range_) return true;
  const std::optional<int> shown = state.objective.first_shown();
  return shown && state.sighting.seen[*shown] < motion.cut_below * state.objective.sights[*shown].share;
}

// Ticks that a long frame missed are dropped. Over their time the camera keeps pace with its subject and closes on
// its course as its spring would, so that it neither falls behind nor overshoots.
void FreeMover::coast(const Update& update, const CameraState& state, double dt) {
  const Motion motion = motion_for(update.shot);
  const bool follows = state.has_lead();
  const dvec3 moving = follows ? (state.lead_chest() - last_chest_) / update.step.real : dvec3(0);
  const double since_tick = state.clock.real - static_cast<double>(state.clock.due()) * tick_interval;
  const dvec3 target = follows ? state.lead_chest() - moving * (dt + since_tick) + dvec3(planner_.arm()) : dolly_.place;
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
void FreeMover::plan(const Update& update, CameraState& state, double ago, double elapsed) {
  Probe& probe = update.probe;
  const Shot& shot = update.shot;
  const int queries = probe.left();
  const Motion motion = motion_for(shot);
  forecast(update, state, motion, ago, state.owed == Cut::none ? std::optional(dolly_.place) : std::nullopt);
  Rig rig(motion, state.cast.forecasts[0]);
  rig.eye = vec3(dolly_.place - probe.origin);
  rig.velocity = dolly_.velocity;
  rig.acceleration = dolly_.acceleration;
  {
    const Probe::Reserve for_planning(probe, probe.left() - std::max(queries / view_divisor, 1));
    if (probe.left() == 0) unsurveyed_ = dolly_.place;
    const PerSubject<float> before = state.sighting.unoccluded;
    survey_view(update, state, probe.origin + dvec3(rig.eye));
    if (state.sighting.unoccluded != before) planner_.wake();
  }

  const bool avoids = shot.motion.avoid_obstacles;
  const Ahead<vec3> wanted = place(state.objective, rig.eye);
  PlanRequest request{.wanted = course_through(rig, wanted), .avoid_obstacles = avoids};
  wanted_range_ = length(request.wanted[0]);
  Random random(state.seed, state.clock.tick);
  if (chases(shot)) {
    const std::optional<vec3> velocity = chase_.pursue(probe, shot, state.cast, rig.eye, wanted_range_, random);
    dolly_ = {dolly_.place, velocity.value_or(vec3(0))};
    if (!velocity && shot.motion.cut_below > 0) state.owed = Cut::lost;
    return;
  }
  if (avoids && navigator_.find_the_way(update, state, rig, request)) planner_.wake();
  if (glide_.under_way() && request.bound_to_guide) {
    glide_.begin(state.blend.curve());
  } else if (const auto places = glide_.advance(state.objective, wanted, shot.motion.settle_time, elapsed, rig)) {
    state.objective.go_by(*places);
    request.wanted = course_through(rig, *places);
    planner_.wake();
  }
  {
    const Probe::Reserve for_brake(probe, avoids ? std::min(std::max(queries / brake_divisor, 1), probe.left()) : 0);
    dolly_.acceleration = planner_.plan(probe, state.objective, rig, request, random);
  }
  const bool still = length(dolly_.velocity) < still_speed && length(dolly_.acceleration) < still_acceleration;
  if (still) dolly_ = {.place = dolly_.place};
  if (avoids)
    dolly_.acceleration = brake(probe, rig.eye, dolly_.velocity, dolly_.acceleration, hardest_braking(shot.motion),
                                room_at(state, dolly_.place));
}

void FreeMover::come_to_rest(const Update& update) {
  const Motion motion = motion_for(update.shot);
  const auto damping = static_cast<float>(std::min(2 * frequency_for(motion.settle_time), 0.5 / tick_interval));
  if (length(dolly_.velocity) < 10 * still_speed) dolly_.velocity = {};
  dolly_.acceleration = limit_length(-dolly_.velocity * damping, hardest_braking(motion) / braking_factor);
  if (!motion.avoid_obstacles) return;
  update.probe.origin = dolly_.place;
  dolly_.acceleration = brake(update.probe, vec3(0), dolly_.velocity, dolly_.acceleration, hardest_braking(motion), 0);
}

void FreeMover::sketch(const CameraState& state, Sketch& sketch) const {
  if (!state.has_lead()) return;
  const auto draw_course = [&](Course course, Sketch::Ink ink) {
    for (int step = 0; step <= forecast_steps; ++step) course[step] += state.cast.forecasts[0].chest(step);
    draw_path(course, state.forecast_origin, ink, sketch);
  };
  for (const Course& rival : planner_.rivals()) draw_course(rival, Sketch::Ink::candidate);
  draw_course(planner_.course(), Sketch::Ink::plan);
}

}  // namespace auteur
