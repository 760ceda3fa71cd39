// One update of a camera: whether to cut, and then lens, aim and guard. Its travel between them is in travel.cpp.
#include "camera/crew.hpp"

#include <utility>

#include "framing/placement.hpp"
#include "geometry/projection.hpp"

namespace auteur {
namespace {

constexpr double fastest_pace = 50;
constexpr double longest_turn = 4;      // s. The aim has settled long before.
constexpr float attention_lag = 0.35F;  // s for the aim to take in a companion who comes into sight, or let one go.
// A subject that comes back within this many times the camera's range of where it left is picked up without a cut.
constexpr double resume_range = 0.75;
constexpr float skin = 0.03F;  // m around an actor.
// The share of the budget that is kept from the planner while a shot is on trial.
constexpr int trial_divisor = 4;

}  // namespace

void Camera::Crew::film(const World& world, const Roster& roster, const Shot& shot, Step step) {
  Probe probe(world, std::max(budget - charged, min_budget * 2 / 3));
  const Frame frame{probe, roster, shot, step};
  if (step.real > 0) pace_ = static_cast<float>(std::min(step.game / step.real, fastest_pace));
  clock_ += step.real;
  game_time_ = std::clamp(game_time_ + step.game, roster.time, roster.time + roster.last_step);
  if (!rolling_ || game_time_ < roster.time + tick_tolerance * step.game) game_time_ = roster.time;
  view.cut = Cut::none;

  const Actor& lead = *roster.find(shot.subjects[0].actor);
  if (const Cut due = cut_due(shot); due != Cut::none) owed_ = due;
  if (lead.present && lead_ == shot.subjects[0].actor && rolling_ && owed_ == Cut::none) {
    const bool returned = lead.entrances != entrances_;
    if (lead.teleports != teleports_ || (returned && !can_resume(lead.body))) owed_ = Cut::teleport;
  }
  cast_.observe(roster, shot, game_time_, tremor_slack(shot));
  if (!lead.present || owed_ == Cut::none || !cut(frame, owed_)) carry_on(frame);

  if (view.shot != shot.id || view.cut == Cut::new_shot) view.why = shot.why;
  view.shot = shot.id;
  view.time_scale = shot.time_scale;
  if (lead.present) {
    lead_ = shot.subjects[0].actor;
    last_chest_ = lead_chest();
    entrances_ = lead.entrances;
    teleports_ = lead.teleports;
  }
  if (trial.result() && trial.result()->shot == shot.id && view.cut != Cut::none) trial.end();
  if (trial.running()) trial.resume(probe, roster, pace_);
  view.queries = probe.spent() + std::exchange(charged, 0);
}

Cut Camera::Crew::cut_due(const Shot& shot) const {
  if (!rolling_ || (shot.id != view.shot && shot.opening == Opening::cut)) return Cut::new_shot;
  if (owed_ != Cut::none) return owed_;
  // A camera that has been passing through walls may be anywhere, even outside the level.
  if (shot.motion.avoid_obstacles && !guarded_) return Cut::safety;
  return lost_for_ > 0 && lost_for_ >= shot.motion.cut_after ? Cut::lost : Cut::none;
}

bool Camera::Crew::can_resume(const Body& body) const {
  const dvec3 left_at = cast_.steady_feet(0);
  const Projection projection(view.pose, view.lens);
  return distance(left_at, to_glm(body.feet)) < resume_range * distance(left_at, projection.eye) &&
         projection.contains(point_on(body, 0.15)) && projection.contains(head_of(body));
}

// Nothing if the view was lost, and nowhere is better.
std::optional<dvec3> Camera::Crew::place_for_cut(const Frame& frame, Cut why) {
  const auto& [probe, roster, shot, step] = frame;
  // With nothing to fall back on, the search may take all but what the landing needs.
  const Probe::Reserve for_guard(probe,
                                 rolling_ && probe.left() > 4 * guard_queries ? 2 * guard_queries : guard_queries / 2);
  forecast(frame, 0);
  if (shot.steer) return to_glm(shot.steer->position);
  if (const auto chased = chases(shot) && why == Cut::lost ? chase_.best() : std::nullopt)
    return probe.origin + dvec3(chased->eye);
  const bool auditioned = why == Cut::new_shot && trial.result() && trial.result()->shot == shot.id;
  scout_.restart(Random(seed_, ~tick_));
  if (auditioned) scout_ = trial.scout();
  const Probe::Reserve for_stock(probe, probe.left() / 16);
  scout_.search(probe, objective_, shot.motion.avoid_obstacles, auditioned);
  if (why == Cut::lost && !(scout_.found() && scout_.verdict().least_seen > shot.motion.cut_below)) return std::nullopt;
  return probe.origin +
         dvec3(scout_.found() ? cast_.figures[0].chest(0) + scout_.arm() : place(objective_, std::nullopt)[0]);
}

bool Camera::Crew::cut(const Frame& frame, Cut why) {
  const auto& [probe, roster, shot, step] = frame;
  cast_.catch_up();
  const std::optional<dvec3> found = place_for_cut(frame, why);
  if (!found) {
    owed_ = Cut::none;
    lost_for_ = 0;
    return false;
  }
  const dvec3 origin = probe.origin;
  const dvec3 wanted = shot.confines ? nearest_in(*shot.confines, *found) : *found;
  tremor_.shift = {};
  ticks_in_the_open_ = 0;
  const Passage passage = passage_to(frame, wanted);
  Ruling ruling{passage.to, passage.room};
  if (shot.motion.avoid_obstacles) {
    const Probe::Reserve to_carry_on(probe, rolling_ ? 1 : 0);
    ruling = guard_landing(probe, passage, rolling_ && guarded_);
  }
  if (ruling.action == Guard::unsafe && rolling_) return false;

  steered_ = shot.steer.has_value();
  if (steered_) steering_.begin(*shot.steer, lead_chest());
  dolly_ = {.place = steered_ ? dvec3(0) : wanted};
  zoom_ = {std::log(half_frame(shot.lens).y)};
  asked_lens_.fov_y = 0;
  zoom(shot, 0);
  obey(frame, ruling);
  const dvec3 eye = to_glm(view.pose.position);
  const Figure& lead = cast_.figures[0];
  const float interval = step_interval(shot.motion);
  dolly_.velocity =
      steered_ ? vec3(0)
               : limit_length(level_part(lead.feet[1] - lead.feet[0]) / interval, workable(shot.motion.max_speed));
  last_velocity_ = dolly_.velocity;
  planner_.begin(vec3(eye - origin) - lead.chest(0));
  navigator_.stop();

  attention_.fill(1);
  sighting_.unoccluded.fill(1);
  sighting_.seen.fill(steered_ || !scout_.found() ? 1 : scout_.verdict().least_seen);
  aim_.snap(steered_ ? Bearing(0) : wanted_bearing(shot, eye));
  if (steered_) {
    cushion_ = 0;
    updates_joining_ = 0;
    turn_steered(frame, eye, true);
  } else {
    view.pose.rotation = rotation_at(aim_.bearing().x, aim_.bearing().y);
  }
  probe.origin = planned_at_ = origin;
  lost_for_ = 0;
  take_stock(frame, eye);
  attention_ = sighting_.unoccluded;

  tick_ = static_cast<std::uint64_t>(clock_ / tick_interval + tick_tolerance);
  view.cut = why;
  rolling_ = ruling.action != Guard::unsafe;
  owed_ = Cut::none;
  return true;
}

void Camera::Crew::carry_on(const Frame& frame) {
  const auto& [probe, roster, shot, step] = frame;
  if (!rolling_) {  // Nobody has appeared yet, so there is no way to tell the inside of the level from the outside.
    view.lens = shot.lens;
    view.guard = Guard::unsafe;
    return;
  }
  change_hands(shot);
  if (steered_) take_steering(frame);
  {
    const Probe::Reserve set_aside(
        probe, guard_queries + (input.aiming ? 1 : 0) + (trial.running() ? budget / trial_divisor : 0));
    travel(frame);
  }
  zoom(shot, step.real);
  if (!steered_ && shot.motion.avoid_obstacles) dolly_.place = clear_of_actors(roster, dolly_.place);
  const Passage passage = passage_to(frame, shaken_eye(shot));
  {
    const Probe::Reserve for_crosshair(probe, input.aiming ? 1 : 0);
    obey(frame, shot.motion.avoid_obstacles ? guard(probe, passage) : Ruling{passage.to, passage.room});
  }
  turn(frame);
}

// Keeps the pose as it is when a blend begins, the lead changes, or the steering is taken up or let go.
void Camera::Crew::change_hands(const Shot& shot) {
  const bool present = cast_.figures[0].present;
  const bool new_subject = present && (lead_ != shot.subjects[0].actor || cast_.actor(0).entrances != entrances_);
  if (shot.id == view.shot && !new_subject && steered_ == shot.steer.has_value()) return;
  const dvec3 eye = to_glm(view.pose.position);
  const dvec3 forward = forward_of(view.pose.rotation);
  const Bearing bearing(yaw_of(forward), elevation_of(forward));
  const bool new_rig = shot.steer && (!steered_ || shot.id != view.shot);
  if (new_rig) {
    steering_.begin(*shot.steer, present ? lead_chest() : to_glm(shot.steer->position));
    const dvec3 steered = forward_of(steering_.rotation({}));
    aim_.snap({wrap_angle(bearing.x - yaw_of(steered)), bearing.y - elevation_of(steered)});
    dolly_ = {eye - steering_.position(), last_velocity_};
    updates_joining_ = 2;
  } else if (steered_ && !shot.steer) {
    aim_.snap(bearing);
    dolly_ = {eye, last_velocity_};
  }
  steered_ = shot.steer.has_value();
  aim_.retarget();
  if (present) planner_.begin(vec3(eye - lead_chest()));
  navigator_.stop();
  ticks_in_the_open_ = 0;
  if (shot.id != view.shot && !chases(shot) && shot.motion.avoid_obstacles)
    navigator_.set_out(Random(~seed_, ~tick_), Navigator::Errand::blend);
  lost_for_ = 0;
}

void Camera::Crew::zoom(const Shot& shot, double dt) {
  const bool same = shot.lens.fov_y == asked_lens_.fov_y && shot.lens.aspect == asked_lens_.aspect;
  if (same && view.lens.fov_y == shot.lens.fov_y) return;
  asked_lens_ = shot.lens;
  const double wanted = std::log(half_frame(shot.lens).y);
  zoom_.approach(wanted, frequency_for(shot.motion.settle_time), dt);
  view.lens = shot.lens;
  if (zoom_.value != wanted) view.lens.fov_y = to_degrees(2 * std::atan(std::exp(zoom_.value)));
  half_ = half_frame(view.lens);
}

// Where the camera would go if nothing were in the way of this step.
dvec3 Camera::Crew::shaken_eye(const Shot& shot) {
  const dvec3 eye = tremor_.shift == dvec3(0) ? wanted_eye() : wanted_eye() + tremor_.shift;
  if (!shot.confines) return eye;
  // One that begins outside is only kept from going further out, so that it does not jump.
  const dvec3 last = to_glm(view.pose.position);
  const Box allowed{to_plain(glm::min(to_glm(shot.confines->min), last)),
                    to_plain(glm::max(to_glm(shot.confines->max), last))};
  const dvec3 excess = wanted_eye() - nearest_in(allowed, wanted_eye());
  dolly_.place -= excess;
  for (int axis = 0; axis < 3; ++axis) {
    if (excess[axis] * dolly_.velocity[axis] > 0) dolly_.velocity[axis] = 0;
  }
  return nearest_in(allowed, eye);
}

// The planner keeps well away from actors. This is for one who runs into the camera faster than it can dodge.
dvec3 Camera::Crew::clear_of_actors(const Roster& roster, dvec3 eye) const {
  const auto step_out_of = [&](const Actor* actor) {
    if (actor == nullptr || !actor->present) return;
    const dvec3 offset = eye - to_glm(actor->body.feet);
    if (squared(offset.x) + squared(offset.z) > squared(actor->body.radius + skin)) return;
    eye += dvec3(Bulk(actor->body, eye).way_out(vec3(0), 0, skin));
  };
  step_out_of(&cast_.actor(0));
  for (const Bulk& bulk : cast_.crowd.bulks()) step_out_of(roster.find(bulk.actor));
  return eye;
}

Passage Camera::Crew::passage_to(const Frame& frame, const dvec3& wanted) {
  // Centred on the wanted place, so that one which the guard passes comes back to the last bit.
  frame.probe.origin = wanted;
  const dvec2 half = rolling_ && owed_ == Cut::none ? half_ : half_frame(frame.shot.lens);
  Passage passage{.from = vec3(to_glm(view.pose.position) - wanted),
                  .to = vec3(0),
                  .room = static_cast<float>(frame.shot.lens.near_plane * near_plane_reach(half)),
                  .steered = frame.shot.steer.has_value()};
  if (cast_.figures[0].present) passage.pivot = vec3(lead_chest() - wanted);
  return passage;
}

void Camera::Crew::obey(const Frame& frame, const Ruling& ruling) {
  const dvec3 last = to_glm(view.pose.position);
  const bool stays = ruling.eye != vec3(0) && ruling.eye == vec3(last - frame.probe.origin);
  const dvec3 eye = stays ? last : frame.probe.origin + dvec3(ruling.eye);
  if (frame.step.real > 0) last_velocity_ = vec3((eye - last) / frame.step.real);
  if (ruling.eye != vec3(0)) {
    const vec3 away = ruling.eye / std::max(length(ruling.eye), 1e-18F);  // Its square may underflow.
    dolly_.place += eye - frame.probe.origin;
    dolly_.velocity -= away * std::min(dot(dolly_.velocity, away), 0.F);
    dolly_.acceleration -= away * std::min(dot(dolly_.acceleration, away), 0.F);
    planner_.wake();
    ticks_in_the_open_ = 0;
  }
  view.pose.position = to_plain(eye);
  view.guard = ruling.action;
  const double wanted_near = frame.shot.lens.near_plane;
  const double fitting_near = ruling.room / near_plane_reach(half_);
  view.lens.near_plane = fitting_near < wanted_near * (1 - 1e-6) ? fitting_near : wanted_near;
  guarded_ = frame.shot.motion.avoid_obstacles && ruling.action != Guard::unsafe;
  if (ruling.cut) {
    view.cut = Cut::safety;
    last_velocity_ = {};
  }
}

Bearing Camera::Crew::wanted_bearing(const Shot& shot, const dvec3& eye) {
  composition_.set(shot, cast_, half_, 1);
  PerSubject<vec3> feet;
  for (int i = 0; i < cast_.count; ++i) feet[i] = vec3(cast_.steady_feet(i) - eye);
  return composition_.aim(cast_, feet, vec3(0), attention_);
}

void Camera::Crew::turn(const Frame& frame) {
  const Shot& shot = frame.shot;
  const double dt = std::min(frame.step.real, longest_turn);
  const dvec3 eye = to_glm(view.pose.position);
  if (steered_) {
    turn_steered(frame, eye, view.cut != Cut::none);
    return;
  }
  if (!cast_.figures[0].present) {
    aim_.rest(shot.motion, dt);
  } else if (const auto chased = chases(shot) ? chase_.best() : std::nullopt) {
    aim_.slew(chased->aim, shot.motion, dt);
  } else {
    if (cast_.count > 1) {
      const float closed = share_closed(static_cast<float>(dt), attention_lag);
      for (int i = 1; i < cast_.count; ++i)
        attention_[i] = between(attention_[i], sighting_.unoccluded[i] > 0 ? 1.F : 0.F, closed);
    }
    if (view.cut == Cut::none) {
      aim_.follow(wanted_bearing(shot, eye), shot.motion, half_, dt);
    } else {
      aim_.snap(wanted_bearing(shot, eye));
    }
  }
  view.pose.rotation = rotation_at(aim_.bearing().x, aim_.bearing().y);
}

}  // namespace auteur
