#include "stage/cast.hpp"

#include <utility>

#include "geometry/damping.hpp"

namespace auteur {
namespace {

constexpr double velocity_window = 1.0 / 30;  // s. Fixed, so that the estimate does not depend on the frame rate.
constexpr double turn_window = 0.1;           // s
constexpr float fastest_turn = 6;             // rad/s. Faster than this is a reversal, not a curve.
constexpr float curve_trust = 0.7F;
constexpr float gravity_lag = 0.4F;  // s
constexpr float most_gravity = 50;   // m/s²

constexpr double least_spin = to_radians(150.0);  // A second.
constexpr double least_flight = 2;                // Body heights a second.
constexpr float straight = 0.1F;                  // rad/s by which a course may bend and still count as straight.
constexpr double nose_first = to_radians(20.0);   // Between the facing and the course.
constexpr float longest_pass = 0.7F;              // s for which a passer-by may hide a subject, and not be dodged.

constexpr float yaw_slack = to_radians(0.5F);
// The heading follows the actor's yaw, in units of a forecast step, so that a slower camera also swings more slowly.
constexpr float heading_lag = 1.2F;
constexpr float heading_step = 0.45F;  // Radians.

vec3 velocity_until(const ScaledActor& actor, const Footing& end, double stage_time, const Moment& moment) {
  const Footing start = actor.footing_at(end.time - velocity_window, stage_time);
  if (end.time <= start.time) return vec3(0);
  return vec3((end.feet - start.feet) / std::max(end.time - start.time, 1e-3)) - moment.carrier_velocity;
}

}  // namespace

void Cast::observe(const Roster& roster, const Shot& shot, double time, double slack, double scale) {
  scale_ = scale;
  roster_ = &roster;
  stage_time_ = roster.time;
  observed_at_ = time;
  count = shot.subject_count;
  frames_lead = shot.look_at == 0;
  new_lead_ = watches_[0].id != shot.subjects[0].actor;
  for (int i = 0; i < count; ++i) {
    Watch& watch = watches_[i];
    ActorForecast& forecast = forecasts[i];
    const Subject& subject = shot.subjects[i];
    const bool same = watch.id == subject.actor;
    if (!same) watch = {.id = subject.actor, .time = time};
    const ScaledActor& actor = watch.actor = {*roster.find(subject.actor), scale};
    watch.front = subject.front ? std::optional(yaw_of(vec3(to_glm(*subject.front)))) : std::nullopt;
    watch.moved |= forecast.present != actor.present;
    forecast.present = actor.present;
    if (!actor.present) continue;
    watch.feet = actor.footing_at(time, stage_time_).feet;
    if (!same || watch.entrances != actor.entrances || watch.teleports != actor.teleports) catch_up(watch);

    const Body& body = actor.body;
    const double room = slack * body.height;
    if (const dvec3 lag = watch.held - watch.feet; dot(lag, lag) > squared(room * 1.001)) {
      watch.held = watch.feet + limit_length(lag, room);
      watch.moved = true;
    }
    const vec3 head((subject.point ? to_glm(*subject.point) : head_of(body)) - to_glm(body.feet));
    if (const vec3 lag = forecast.head - head; watch.moved || dot(lag, lag) > squared(room)) {
      watch.moved = true;
      forecast.head = head;
    }
    forecast.take_shape(body, actor.full_height);
    forecast.bottom = static_cast<float>(subject.bottom);
    forecast.shows_a_point = subject.point.has_value();
  }
}

void Cast::carry(const dvec3& by) {
  for (Watch& watch : watches_) {
    watch.feet += by;
    watch.held += by;
  }
}

void Cast::catch_up() {
  for (int i = 0; i < count; ++i) {
    if (forecasts[i].present) catch_up(watches_[i]);
  }
}

void Cast::catch_up(Watch& watch) {
  watch.entrances = watch.actor.entrances;
  watch.teleports = watch.actor.teleports;
  watch.held = watch.feet;
  watch.yaw = watch.heading = watch.front.value_or(static_cast<float>(watch.actor.latest().yaw));
  watch.spun_from.reset();
  watch.momentum = {.grounded = true};
  watch.moved = true;
}

// An actor who is thrown forward into the air and spins there, while its course stays as it was, is not choosing a new
// way to go. So that spin is not followed.
float Cast::yaw_to_follow(Watch& watch, const Footing& now) const {
  if (watch.front) return *watch.front;
  const Momentum& momentum = watch.momentum;
  const bool flies_straight = (watch.spun_from || !momentum.grounded) && std::abs(momentum.turn_rate) < straight &&
                              length(level_part(momentum.velocity)) > least_flight * watch.actor.body.height;
  const auto yaw_before = [&](double seconds) { return watch.actor.footing_at(now.time - seconds, stage_time_).yaw; };
  if (!flies_straight || std::abs(wrap_angle(now.yaw - yaw_before(velocity_window))) < least_spin * velocity_window) {
    watch.spun_from.reset();
  } else if (!watch.spun_from &&
             std::abs(wrap_angle(yaw_before(turn_window) - yaw_of(momentum.velocity))) < nose_first) {
    watch.spun_from = static_cast<float>(yaw_before(turn_window));
  }
  return watch.spun_from.value_or(static_cast<float>(now.yaw));
}

// Returns whether the heading is still turning.
bool Cast::forecast_facing(Watch& watch, ActorForecast& forecast, float yaw, float elapsed, float interval) {
  watch.yaw = wrap_angle(yaw + std::clamp(wrap_angle(watch.yaw - yaw), -yaw_slack, yaw_slack));
  float gap = wrap_angle(watch.yaw - watch.heading);
  if (std::abs(gap) < yaw_slack / 4) {
    forecast.facing.fill(direction_at(watch.heading));
    return false;
  }
  const float steps = elapsed / interval;
  const float turn = std::clamp(gap * share_closed(steps, heading_lag), -heading_step * steps, heading_step * steps);
  watch.heading = wrap_angle(watch.heading + turn);
  gap -= turn;
  forecast.facing[0] = direction_at(watch.heading);
  const float closed = share_closed(1.F, heading_lag);
  for (int step = 1; step <= forecast_steps; ++step) {
    const float further = std::clamp(gap * closed, -heading_step, heading_step);
    gap -= further;
    forecast.facing[step] = turned(forecast.facing[step - 1], normalize(vec3(further, 0, 1 - further * further / 3)));
  }
  return true;
}

void Cast::measure_momentum(Watch& watch, const Footing& now, const Moment& moment, float elapsed,
                            bool grounded) const {
  const ScaledActor& actor = watch.actor;
  const vec3 velocity = velocity_until(actor, now, stage_time_, moment);
  const vec3 earlier =
      velocity_until(actor, actor.footing_at(now.time - turn_window, stage_time_), stage_time_, moment);
  // Games choose their own gravity, and fliers have none, so it is learned from the time spent in the air.
  if (!grounded && !watch.momentum.grounded && elapsed > 0) {
    const float pull = (watch.momentum.velocity.y - velocity.y) / elapsed;
    if (std::abs(pull) < 2 * most_gravity)
      watch.gravity = between(watch.gravity, pull, share_closed(elapsed, gravity_lag));
  }
  const bool gliding = !grounded && std::abs(velocity.y - earlier.y) < 0.01F;

  const float speeds = length(level_part(velocity)) * length(level_part(earlier));
  const float turn_rate = speeds > 0.25F ? wrap_angle(yaw_of(velocity) - yaw_of(earlier)) / float{turn_window} : 0;
  watch.momentum = {.velocity = velocity,
                    .turn_rate = std::abs(turn_rate) < fastest_turn ? curve_trust * turn_rate : 0,
                    .gravity = gliding ? 0 : std::clamp(watch.gravity, 0.F, most_gravity),
                    .grounded = grounded};
}

void Cast::read_script(const Watch& watch, ActorForecast& forecast, const Moment& moment, const dvec3& feet) const {
  const std::optional<Presence> now = roster_->script(watch.id.index, roster_->time);
  for (int step = 1; step <= forecast_steps; ++step) {
    const float ahead = static_cast<float>(step) * moment.interval * moment.pace;
    const auto then = roster_->script(watch.id.index, moment.time + ahead);
    const bool continues = now && then && then->run == now->run;
    forecast.feet[step] =
        continues ? forecast.feet[0] + vec3(to_glm(then->body.feet) / scale_ - feet) - moment.carrier_velocity * ahead
                  : forecast.feet[step - 1];
  }
  forecast.travels = distance(forecast.feet[0], forecast.feet.back()) > 2 * forecast.radius;
}

void Cast::forecast(Probe& probe, const Moment& moment, int queries) {
  still = true;
  // The leading subject has half of the queries to itself, and shares the rest.
  const int companion_share = queries / (2 * count);
  for (int i = 0; i < count; ++i) {
    Watch& watch = watches_[i];
    ActorForecast& forecast = forecasts[i];
    const bool moved = std::exchange(watch.moved, false);
    still &= !moved;
    forecast.swerves.clear();
    forecast.travels = false;
    if (!forecast.present) continue;

    const Footing now = watch.actor.footing_at(moment.time, stage_time_);
    const dvec3 feet = moved ? now.feet + (watch.held - watch.feet) + carried_since(moment) : watch.held;
    if (i == 0) probe.origin = feet;
    forecast.feet.fill(vec3(feet - probe.origin));
    const auto elapsed = static_cast<float>(std::max(moment.time - std::exchange(watch.time, moment.time), 0.0));
    const float real_elapsed = moment.pace > 0 ? elapsed / moment.pace : moment.interval / 3;
    still &= !forecast_facing(watch, forecast, yaw_to_follow(watch, now), real_elapsed, moment.interval);

    if (roster_->script) {
      read_script(watch, forecast, moment, now.feet);
      still &= !forecast.travels;
      continue;
    }
    if (!moved || moment.pace == 0) {
      watch.momentum = {.grounded = true};
      continue;
    }
    const int share = std::min(i == 0 ? queries - companion_share * (count - 1) : companion_share, probe.left());
    const int spent_before = probe.spent();
    measure_momentum(watch, now, moment, elapsed, share < 3 || stands_on_ground(probe, forecast));
    if (watch.momentum.velocity != vec3(0)) {
      forecast_path(probe, forecast, watch.momentum, moment.interval * moment.pace, share < 3 ? share : share - 1);
      forecast.travels = distance(forecast.feet[0], forecast.feet.back()) > 2 * forecast.radius;
      if (i == 0) forecast_swerves(probe, forecast, share - (probe.spent() - spent_before));
    }
  }
}

void Cast::gather_crowd(const Roster& roster, const dvec3& origin, const Moment& moment, float reach) {
  Crowd nearest;
  const vec3 middle = forecasts[0].feet[forecast_steps / 2];
  reach += length(middle);
  const double per_metre = 1 / scale_;
  const dvec3 centre = (origin + dvec3(middle)) * scale_;
  const auto is_subject = [&](std::uint32_t index) {
    return std::any_of(watches_.begin(), watches_.begin() + count,
                       [&](const Watch& watch) { return watch.id.index == index; });
  };
  for (std::uint32_t index = 0; index < roster.spots.size(); ++index) {
    const dvec3 way = roster.spots[index].feet - centre;
    if (dot(way, way) > squared(reach * scale_ + roster.spots[index].bulk) && !is_subject(index)) continue;
    const Actor& actor = roster.actors[index];
    if (!actor.present || (count == 1 && watches_[0].actor.is(actor))) continue;
    const auto subject = std::find_if(watches_.begin(), watches_.begin() + count,
                                      [&](const Watch& watch) { return watch.actor.is(actor); }) -
                         watches_.begin();
    const vec3 offset = vec3(to_glm(actor.body.feet) * per_metre - origin) - middle;
    const double bulk = is_boxy(actor.body) ? length(size_of(actor.body))
                                            : std::max(actor.body.radius, actor.body.height - Body{}.height * scale_);
    if (subject == count && dot(offset, offset) > squared(reach + bulk * per_metre)) continue;

    const ScaledActor scaled(actor, scale_);
    CrowdMember member(scaled.body, origin);
    member.actor = {index, actor.generation};
    const Footing then = scaled.footing_at(moment.time, stage_time_);
    const vec3 feet = subject < count ? forecasts[subject].feet[0] : vec3(then.feet + carried_since(moment) - origin);
    member.head += feet - member.feet;
    member.feet = feet;
    if (subject < count) member.subject = static_cast<int>(subject);
    nearest.admit(member);
  }
  // A velocity is costly to measure, so it waits until the nearest are known.
  crowd.clear();
  for (CrowdMember member : nearest.members()) {
    if (member.subject >= 0) {
      member.stride = (forecasts[member.subject].feet.back() - member.feet) / float{forecast_steps};
    } else {
      const ScaledActor scaled(roster.actors[member.actor.index], scale_);
      const Footing then = scaled.footing_at(moment.time, stage_time_);
      member.stride = level_part(velocity_until(scaled, then, stage_time_, moment)) * (moment.interval * moment.pace);
      member.passing = member.stride * (longest_pass / moment.interval);
    }
    crowd.admit(member);
  }
  crowd.close(forecast_steps);
}

}  // namespace auteur
