#include "directors/tracking/actor_group.hpp"

#include <utility>

#include "geometry/refusal.hpp"

namespace auteur {
namespace {

constexpr double sudden_change = 5;  // Of the velocity, in body heights a second.

}  // namespace

void TrackedActor::observe(const Roster& roster, double time, double game_dt, double scale) {
  const Actor* found = roster.find(actor);
  if (found == nullptr || !found->present) {
    move = Move::absent;
    velocity = {};
    return;
  }
  const ScaledActor scaled(*found, scale);
  if (!present() || scaled.entrances != entrances) {
    move = Move::entered;
  } else {
    move = scaled.teleports == teleports ? Move::travelled : Move::jumped;
  }
  entrances = scaled.entrances;
  teleports = scaled.teleports;
  const Footing footing = scaled.footing_at(time, roster.time);
  if (const double window = std::max(game_dt, roster.last_step); window > 0) {
    const dvec3 before = scaled.footing_at(time - window, roster.time).feet;
    const dvec3 last = std::exchange(velocity, (footing.feet - before) / window);
    lasting = 1;
    if (distance(velocity, last) > sudden_change * scaled.body.height) {
      const double earlier = distance(before, scaled.footing_at(time - 2 * window, roster.time).feet) / window;
      if (length(velocity) > earlier) lasting = earlier / length(velocity);
    }
  }
  const Body& body = scaled.body;
  feet = footing.feet;
  yaw = footing.yaw;
  height = body.height;
  head = feet + (head_of(body) - to_glm(body.feet));
  upward = is_upright(body) ? dvec3(up) : axes_of(body)[1];
  span = is_boxy(body) ? length(size_of(body)) : height;
  overhang = std::max(size_of(body).z / 2 - body.radius, 0.0);
}

void TrackedActor::ride(const dvec3& carrier_velocity, double game_dt) {
  if (move == Move::travelled) velocity -= carrier_velocity;
  if (present()) return;
  feet += carrier_velocity * game_dt;
  head += carrier_velocity * game_dt;
}

Status ActorGroup::set(ActorId actor, double weight) {
  if (!within(weight, 1e-3, 1e3)) return bad_value("a member's weight must be from 0.001 to 1,000");
  const auto is_other = [&](const Member& member) { return !member.leaving && member.tracked.actor != actor; };
  if (std::ranges::count_if(held(), is_other) >= capacity) return bad_value("a group holds at most 16 members");
  auto member = std::ranges::find(held(), actor, [](const Member& known) { return known.tracked.actor; });
  if (member == held().end()) {
    if (count_ < members_.size()) {
      ++count_;
      member = held().end() - 1;
    } else {
      member = std::ranges::min_element(held(), {}, [](const Member& m) { return m.leaving ? m.presence.value : 2; });
    }
    *member = {.tracked = {.actor = actor}};
  }
  member->wanted_weight = weight;
  member->leaving = false;
  return {};
}

Status ActorGroup::remove(ActorId actor) {
  const auto member =
      std::ranges::find_if(held(), [&](const Member& known) { return !known.leaving && known.tracked.actor == actor; });
  if (member == held().end()) return bad_value("the actor is not a member");
  if (std::ranges::count(held(), false, &Member::leaving) == 1) return bad_value("the last member cannot be removed");
  member->leaving = true;
  return {};
}

void ActorGroup::dismiss() {
  for (Member& member : held()) member.leaving = true;
}

void ActorGroup::observe(const Roster& roster, double time, double settle_time, Step step, double scale) {
  for (Member& member : held()) {
    const dvec3 before = member.tracked.at(0.5);
    member.tracked.observe(roster, time, step.game, scale);
    if (roster.find(member.tracked.actor) == nullptr) member.leaving = true;
    if (member.tracked.move != TrackedActor::Move::travelled && member.presence.value > 0)
      member.slip.value += before - member.tracked.at(0.5);
    member.slip.approach({}, settle_time, step.real);
    member.presence.approach(member.plays() ? 1 : 0, frequency_for(settle_time), step.real);
  }
  // With nobody left the weights stay as they are, and so does the centre.
  if (std::ranges::any_of(held(), &Member::plays)) {
    for (Member& member : held())
      member.weight.approach(member.plays() ? member.wanted_weight : 0, frequency_for(settle_time), step.real);
  }
  const auto has_gone = [](const Member& m) { return m.leaving && m.presence.value == 0; };
  count_ -= std::ranges::remove_if(held(), has_gone).size();
}

void ActorGroup::ride(const dvec3& carrier_velocity, double game_dt) {
  for (Member& member : held()) member.tracked.ride(carrier_velocity, game_dt);
}

void ActorGroup::snap() {
  for (Member& member : held()) {
    member.presence = {member.plays() ? 1.0 : 0.0};
    member.weight = {member.presence.value * member.wanted_weight};
    member.slip = {};
  }
}

Shot bare_shot(ActorId subject, const Style& style) {
  Shot shot{.lens = style.lens, .motion = style.motion};
  shot.add(Subject{subject});
  return shot;
}

void reopen(Shot& shot, const Camera& camera, Opening opening) {
  shot.id = camera.view().shot + 1;
  shot.opening = opening;
}

double most_acceleration(const Shot& shot, const Camera& camera, double speed) {
  return std::min(shot.motion.max_acceleration * pace_factor(speed), camera.comfort().max_acceleration);
}

double most_turn(const Shot& shot, const Camera& camera, double dt) {
  return to_radians(std::min({shot.motion.max_turn_rate, camera.comfort().max_turn_rate, 1e6})) * dt;
}

}  // namespace auteur
