#include "camera/carrier.hpp"

#include "camera/guard.hpp"

namespace auteur {
namespace {

constexpr float floor_reach = 3, wall_reach = 20;  // Times the lead's height.
constexpr double look_interval = 0.1;              // s between single feelers, while nothing has been seen to move.
constexpr double alert_time = 0.2;                 // s for which every feeler is laid, once something has.
constexpr float least_travel = 2e-4F;              // m in a step. Less is rounding.
constexpr float same_surface = 0.99F;              // The cosine between two normals.
constexpr float level_ground = 0.7F;               // The least upward part of a floor's normal.
constexpr float least_facing = 0.3F;               // The least cosine between a wall's normal and its feeler.
constexpr float disagreement = 0.2F;               // Between the speeds of facing walls, as a share of them.
constexpr double longest_measure = 0.5;            // s. After longer, a feeler may meet anything.
// The lookout and the guard are paid for first.
constexpr int kept_queries = guard_queries + 2;

// A steered shot that asks nothing of its subject, and is not from the subject's own eyes, stands on the ground.
bool is_mounted(const Shot& shot, const Actor& lead) {
  return shot.steer && shot.goal_count == 0 && lead.present &&
         distance(to_glm(shot.steer->position), point_on(lead.body, chest_level)) > 2 * lead.body.height;
}

}  // namespace

void Carrier::carry(const Frame& frame, CameraState& state) {
  const Actor& lead = *frame.roster.find(frame.shot.subjects[0].actor);
  const double now = frame.roster.time;
  const Probe::Reserve for_safety(frame.probe, std::min(kept_queries, frame.probe.left() - 4));
  if (!frame.shot.motion.avoid_obstacles || !state.rolling || is_mounted(frame.shot, lead)) {
    *this = {};
    state.carrier_velocity = {};
  } else if (now > laid_at_) {
    if (now - laid_at_ > longest_measure) feelers_ = {};
    const auto dt = static_cast<float>(now - laid_at_);
    measure(frame.probe, state, dt);
    const dvec3 riding_place = laid_from_ + dvec3(state.carrier_velocity * dt);
    laid_at_ = now;
    const bool alert = now < alert_until_;
    if (!lead.present) {  // The feelers go on riding from where it was.
      laid_from_ = frame.probe.origin = riding_place;
      for (Feeler& feeler : feelers_) {
        const bool wanted = alert && feeler.contact && frame.probe.left() > 0;
        feeler.contact = wanted ? frame.probe.raycast({}, feeler.direction, feeler.reach, blocks_camera) : std::nullopt;
      }
    } else if (alert || now >= next_look_) {
      lay(frame, lead, alert);
    } else {
      feelers_ = {};
    }
  }
  state.carried = dvec3(state.carrier_velocity) * state.clock.game_step;
  if (state.carried == dvec3(0)) return;
  state.view.pose.position = to_plain(state.eye() + state.carried);
  state.forecast_origin += state.carried;
  state.cast.carry(state.carried);
}

void Carrier::feel_around(const Frame& frame, const CameraState& state) {
  if (!frame.shot.motion.avoid_obstacles || frame.probe.left() < feeler_count) return;
  laid_at_ = frame.roster.time;
  lay(frame, state.cast.actor(0), true);
}

// The first pair lies along the lead's travel, where a vehicle's ends are. A single feeler looks behind, or down.
void Carrier::lay(const Frame& frame, const Actor& lead, bool all) {
  Probe& probe = frame.probe;
  const vec3 travel(lead.recent[0].feet - lead.footing_at(laid_at_ - look_interval, laid_at_).feet);
  const vec3 ahead = unit_or(level_part(travel), direction_at(static_cast<float>(lead.recent[0].yaw)));
  const vec3 side = cross(ahead, up);
  const auto height = static_cast<float>(lead.body.height);
  const float far = wall_reach * height;
  feelers_ = {{{-up, floor_reach * height}, {-ahead, far}, {ahead, far}, {side, far}, {-side, far}}};
  laid_from_ = probe.origin = point_on(lead.body, chest_level);
  next_look_ = laid_at_ + look_interval;
  const auto cast = [&](int index) {
    Feeler& feeler = feelers_[index];
    if (probe.left() > 0) feeler.contact = probe.raycast({}, feeler.direction, feeler.reach, blocks_camera);
  };
  const bool climbs = std::abs(travel.y) > least_travel;
  const bool goes = length(level_part(travel)) > least_travel;
  if (!all) {
    if (climbs || goes) cast(climbs && (!goes || ++looks_ % 2 == 0) ? floor_feeler : 1);
    return;
  }
  // What is laid now is cast again in the next update, so a small budget goes to the way that the lead is moving.
  const int affordable = std::max(probe.left(), 0);
  const bool floor_first = affordable >= 3 || std::abs(travel.y) > length(level_part(travel));
  if (floor_first) cast(floor_feeler);
  for (int pair = 1; pair < feeler_count && probe.left() >= (pair == 1 ? 2 : guard_queries); pair += 2) {
    cast(pair);
    if (feelers_[pair].contact) cast(pair + 1);
  }
}

// The speed of the feeler's surface along its normal. The ray is moved as the carrier was expected to move, so that it
// still starts inside. Returns nothing if it meets another surface.
std::optional<float> Carrier::speed_of(Probe& probe, const Feeler& feeler, const vec3& expected, float dt) const {
  if (!feeler.contact || probe.left() == 0) return std::nullopt;
  probe.origin = laid_from_ + dvec3(expected);
  const auto now = probe.raycast({}, feeler.direction, 2 * feeler.reach, blocks_camera);
  const Contact& before = *feeler.contact;
  if (!now || now->object != before.object || dot(now->normal, before.normal) < same_surface) return std::nullopt;
  if (now->distance > feeler.reach && before.distance < feeler.reach / 2) return std::nullopt;
  const float travel = dot(expected + feeler.direction * (now->distance - before.distance), before.normal);
  return std::abs(travel) < least_travel ? 0 : travel / dt;
}

void Carrier::measure(Probe& probe, CameraState& state, float dt) {
  const vec3 before = state.carrier_velocity;
  std::array<std::optional<float>, feeler_count> speeds;
  for (int i = 0; i < feeler_count; ++i) {
    speeds[i] = speed_of(probe, feelers_[i], before * dt, dt);
    if (speeds[i].value_or(0) != 0) alert_until_ = laid_at_ + dt + alert_time;
  }

  // Each surface that counts gives one part of the velocity. A part that none gives is kept while any still moves,
  // since a feeler may slip off a seat or through a doorway for a moment.
  Few<std::pair<vec3, float>, feeler_count> parts;
  const auto normal_of = [&](int index) { return feelers_[index].contact.value_or(Contact{}).normal; };
  if (speeds[floor_feeler] && normal_of(floor_feeler).y > level_ground)
    parts.push({normal_of(floor_feeler), *speeds[floor_feeler]});
  for (int one = 1; one < feeler_count; one += 2) {
    const auto fits = [&](int index) {
      return speeds[index] && -dot(normal_of(index), feelers_[index].direction) > least_facing;
    };
    const auto keeps_going = [&](int index) {
      const float expected = dot(before, normal_of(index));
      return fits(index) && std::abs(*speeds[index] - expected) < disagreement * std::abs(expected);
    };
    const int other = one + 1;
    const bool face = fits(one) && fits(other) && dot(normal_of(one), normal_of(other)) < -level_ground;
    const bool agree = face && std::abs(*speeds[one] + *speeds[other]) <= disagreement * std::abs(*speeds[one]);
    for (const int index : {one, other}) {
      if (agree || keeps_going(index)) parts.push({normal_of(index), *speeds[index]});
    }
  }
  vec3 velocity = laid_at_ + dt < alert_until_ ? before : vec3(0);
  for (int round = 0; round < 3; ++round) {
    for (const auto& [normal, speed] : parts) velocity += normal * (speed - dot(velocity, normal));
  }
  state.carrier_velocity = length(velocity) * dt < least_travel ? vec3(0) : velocity;
}

}  // namespace auteur
