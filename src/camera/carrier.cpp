#include "camera/carrier.hpp"

#include "camera/guard.hpp"

namespace auteur {
namespace {

constexpr float floor_reach = 3, wall_reach = 20;  // Times the lead's height.
constexpr double look_interval = 0.1;              // s between single feelers, while nothing has been seen to move.
constexpr double alert_time = 0.25;                // s for which every feeler is used, once something has.
constexpr double feeler_life = 0.3;                // s before a feeler is laid again, since the lead walks about.
constexpr double longest_measure = 0.5;            // s. After a longer one, a feeler may meet anything.
constexpr float least_travel = 2e-4F;              // m in a step. Less is rounding.
constexpr float same_surface = 0.98F;              // The least cosine between two of its normals.
constexpr float squarely = 0.7F;      // The least cosine between a floor and the level, or between facing walls.
constexpr float disagreement = 0.2F;  // Between two measures of one speed, as a share of it.
constexpr float swerve = 0.1F;        // The most by which a carrier turns between two measures, in radians.
constexpr int least_queries = 3;      // These are paid for before anything else, and more only after the guard.

// A steered shot that asks nothing of its subject, and is not from the subject's own eyes, stands on the ground.
bool is_mounted(const Shot& shot, const ScaledActor& lead) {
  return shot.steer && shot.goal_count == 0 && lead.present &&
         distance(to_glm(shot.steer->position), point_on(lead.body, chest_level)) > 2 * lead.body.height;
}

vec3 recent_travel(const ScaledActor& lead, double now) {
  return vec3(lead.latest().feet - lead.footing_at(now - look_interval, now).feet);
}

bool mostly_climbs(const vec3& travel) { return std::abs(travel.y) > length(level_part(travel)); }

}  // namespace

void Carrier::carry(const Update& update, CameraState& state) {
  const ScaledActor& lead = update.lead;
  const double now = update.roster.time;
  if (!update.shot.motion.avoid_obstacles || !state.rolling || is_mounted(update.shot, lead)) {
    feelers_ = {};
    state.carrier_velocity = {};
  } else if (now > time_) {
    if (now - time_ > longest_measure) feelers_ = {};
    // A feeler also keeps up with the lead along its own line, so that a wall which is following does not pass its
    // start.
    const vec3 carried = state.carrier_velocity * static_cast<float>(now - time_);
    const vec3 walked = lead.present ? vec3(lead.latest().feet - lead.footing_at(time_, now).feet) - carried : vec3(0);
    for (Feeler& feeler : feelers_) feeler.moved += carried + feeler.direction * dot(walked, feeler.direction);
    readings_ = {};
    const int spare = std::max(update.probe.left() - 2 * guard_queries, least_queries);
    const Probe::Reserve for_the_rest(update.probe, update.probe.left() - spare);
    feel(update, lead);
    const vec3 velocity = solve(now < alert_until_ ? state.carrier_velocity : vec3(0));
    state.carrier_velocity = length(velocity) * (now - time_) < least_travel ? vec3(0) : velocity;
  }
  time_ = now;
  state.carried = dvec3(state.carrier_velocity) * state.clock.game.step();
  if (state.carried == dvec3(0)) return;
  state.view.pose.position = to_plain(state.eye() + state.carried);
  state.haven += state.carried;
  state.forecast_origin += state.carried;
  state.cast.carry(state.carried);
}

void Carrier::feel_around(const Update& update, const CameraState& state) {
  const ScaledActor& lead = state.cast.actor(0);
  if (!update.shot.motion.avoid_obstacles || is_mounted(update.shot, lead)) return;
  const int spare = update.probe.left() >= 4 * guard_queries ? int{places}
                    : update.probe.left() > guard_queries    ? 2
                                                             : 0;
  const Probe::Reserve for_the_rest(update.probe, update.probe.left() - spare);
  if (mostly_climbs(recent_travel(lead, update.roster.time))) lay(update, lead, below);
  for (const int place : {behind, ahead, below, left, right}) lay(update, lead, place);
}

// One pair lies along the lead's travel, where a vehicle's ends are. The other lies along the wall that those meet.
void Carrier::lay(const Update& update, const ScaledActor& lead, int place) {
  if (!lead.present || update.probe.left() == 0) return;
  const double now = update.roster.time;
  const vec3 facing = direction_at(static_cast<float>(lead.latest().yaw));
  const vec3 onward = unit_or(level_part(recent_travel(lead, now)), facing);
  const std::optional<Contact>& wall = feelers_[behind].contact;
  const vec3 across = cross(up, wall ? unit_or(level_part(wall->normal), onward) : onward);
  const std::array<vec3, places> directions{-up, -onward, onward, across, -across};
  Feeler& feeler = feelers_[place];
  feeler = {.from = point_on(lead.body, chest_level),
            .direction = directions[place],
            .reach = static_cast<float>(lead.body.height) * (place == below ? floor_reach : wall_reach),
            .laid_at = now,
            .cast_at = now};
  update.probe.origin = feeler.from;
  feeler.contact = update.probe.raycast({}, feeler.direction, feeler.reach, blocks_camera);
}

void Carrier::cast_again(Probe& probe, int place, double now) {
  Feeler& feeler = feelers_[place];
  if (!feeler.contact || probe.left() == 0 || now <= feeler.cast_at) return;
  const Contact before = *feeler.contact;
  probe.origin = feeler.from += dvec3(feeler.moved);
  feeler.contact = probe.raycast({}, feeler.direction, 2 * feeler.reach, blocks_camera);
  const auto& met = feeler.contact;
  if (met && met->object == before.object && dot(met->normal, before.normal) > same_surface) {
    const float travel = dot(feeler.moved + feeler.direction * (met->distance - before.distance), before.normal);
    const bool moves = std::abs(travel) >= least_travel;
    readings_[place] = {met->normal, moves ? travel / static_cast<float>(now - feeler.cast_at) : 0};
    if (moves) alert_until_ = now + alert_time;
  }
  feeler.moved = {};
  feeler.cast_at = now;
}

// While all is still, one feeler at a time looks behind the moving lead, or down.
void Carrier::feel(const Update& update, const ScaledActor& lead) {
  const double now = update.roster.time;
  const vec3 travel = lead.present ? recent_travel(lead, now) : vec3(0);
  ++turn_;
  std::array<int, places> order{behind, ahead, left, right, below};
  std::rotate(order.begin() + 2, order.begin() + 2 + turn_ % 3, order.end());
  if (mostly_climbs(travel)) std::ranges::rotate(order, std::ranges::find(order, int{below}));

  // A feeler is laid again before the others are cast, in its turn, or a small budget would never renew any.
  const int renewed = turn_ % (2 * places);
  const auto is_due = [&](int place) {
    return now - feelers_[place].laid_at > (feelers_[place].contact ? feeler_life : look_interval);
  };
  const bool renews = now < alert_until_ && renewed < places && is_due(renewed);
  {
    const Probe::Reserve to_renew(update.probe, renews ? 1 : 0);
    for (const int place : order) cast_again(update.probe, place, now);
  }
  if (now < alert_until_) {
    for (const int place : order) {
      if (!feelers_[place].contact && is_due(place)) lay(update, lead, place);
    }
    if (renews && is_due(renewed)) lay(update, lead, renewed);
    return;
  }
  feelers_ = {};
  if (now < next_look_ || length(travel) < least_travel) return;
  next_look_ = now + look_interval;
  lay(update, lead, std::abs(travel.y) > least_travel && (mostly_climbs(travel) || turn_ % 2 == 0) ? below : behind);
}

// Each surface that counts gives one part of the velocity. A part that none gives stays as it was, since a feeler may
// slip off a seat or through a doorway for a moment.
vec3 Carrier::solve(const vec3& before) const {
  const auto counts = [&](int place) {
    const std::optional<Reading>& own = readings_[place];
    if (!own) return false;
    if (place == below) return own->normal.y > squarely;
    const bool goes_on = std::abs(own->speed - dot(before, own->normal)) < swerve * length(level_part(before));
    return goes_on || std::any_of(readings_.begin() + behind, readings_.end(), [&](const auto& other) {
             return other && dot(own->normal, other->normal) < -squarely &&
                    std::abs(own->speed + other->speed) <= disagreement * std::abs(own->speed);
           });
  };
  constexpr int rounds = 4;
  vec3 velocity = before;
  for (int i = 0; i < rounds * places; ++i) {
    const std::optional<Reading>& reading = readings_[i % places];
    if (reading && counts(i % places)) velocity += reading->normal * (reading->speed - dot(velocity, reading->normal));
  }
  return velocity;
}

}  // namespace auteur
