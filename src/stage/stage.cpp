#include "auteur/stage.hpp"

#include "geometry/refusal.hpp"
#include "stage/roster.hpp"
#include "stage/steps.hpp"

namespace auteur {
namespace {

// Placements closer in time than this share a slot, so that the recent past spans a quarter second at any rate.
constexpr double least_interval = 1.0 / 250;
// An actor left unplaced for longer than this, in seconds, is taken to have stood still meanwhile.
constexpr double longest_interval = 0.25;
// The share of its full height that a crouching actor forgets each second.
constexpr double height_decay = 0.02;

void forget_path(Actor& actor) {
  actor.recent.clear();
  actor.trail.clear();
  actor.snaps = {};
}

// A ball has no front, so it faces the way that it last went.
double facing_of(const Actor& actor, const Body& body, double elapsed) {
  constexpr double least_speed = 0.5;  // Diameters a second.
  if (body.kind != BodyKind::ball || actor.recent.empty()) return wrap_angle(to_radians(body.yaw));
  const dvec3 travel = level_part(to_glm(body.feet) - to_glm(actor.body.feet));
  return length(travel) > least_speed * body.height * elapsed ? yaw_of(travel) : actor.recent[0].yaw;
}

void record(Actor& actor, const Body& body, double now, double last_step) {
  const double elapsed = actor.recent.empty() ? 0 : now - actor.recent[0].time;
  const Footing footing{now, actor.snaps.smooth(to_glm(body.feet), body.height, elapsed),
                        facing_of(actor, body, elapsed)};
  if (elapsed > std::max(longest_interval, 2 * last_step)) {
    Footing stood = actor.recent[0];
    stood.time = now - last_step;
    actor.recent.push(stood);
  }
  const bool crowded = actor.recent.size() > 1 && actor.recent[0].time - actor.recent[1].time < least_interval;
  if (!actor.recent.empty() && (crowded || elapsed <= 0)) {
    actor.recent[0] = footing;
  } else {
    actor.recent.push(footing);
  }

  const dvec3 chest = point_on(body, chest_level);
  if (actor.trail.empty() || distance(chest, actor.trail[0]) >= Actor::trail_spacing * body.height) {
    actor.trail.push(chest);
  }
  actor.full_height = std::max(body.height, actor.full_height * (1 - height_decay * elapsed));
  actor.scale = scale_of(body, actor.full_height);
  actor.body = body;
  actor.present = true;
}

// A crowd's paths do not fit in the processor's cache, and games tend to place their actors in order. So this asks for
// the memory that `record` will need a few actors from now. Unless it is inlined, GCC drops it as having no effect.
[[gnu::always_inline]] inline void look_ahead([[maybe_unused]] const std::vector<Actor>& actors,
                                              [[maybe_unused]] std::size_t index) {
#ifdef __GNUC__
  constexpr std::size_t lead = 4;
  if (index + lead >= actors.size()) return;
  const Actor& coming = actors[index + lead];
  __builtin_prefetch(&coming.recent[1].time);
  __builtin_prefetch(&coming.recent[-1].yaw);  // The place that is written next.
  __builtin_prefetch(&coming.trail[0].x);
  __builtin_prefetch(&coming.trail[0].z);
#endif
}

}  // namespace

std::optional<dvec3> Actor::anchor(std::string_view anchor_name) const {
  const auto found = std::ranges::find(anchors, anchor_name, &Anchor::name);
  if (!present || found == anchors.end()) return std::nullopt;
  return to_glm(body.feet) + axes_of(body) * found->offset;
}

void Roster::note_spot(std::size_t index) {
  if (index >= spots.size()) spots.resize(index + 1);
  const Actor& actor = actors[index];
  const dvec3 size = size_of(actor.body);
  spots[index] = actor.present ? Spot{to_glm(actor.body.feet), size.x + size.y + size.z} : Spot{};
}

Stage::Stage() : roster_(std::make_unique<Roster>()) {}
Stage::Stage(Stage&&) noexcept = default;
Stage& Stage::operator=(Stage&&) noexcept = default;
Stage::~Stage() = default;

ActorId Stage::add(std::string_view name) {
  auto& actors = roster_->actors;
  const std::uint32_t index = roster_->vacancies.take(actors);
  const std::uint32_t generation = actors[index].generation + 1;
  actors[index] = {};
  actors[index].name = name;
  actors[index].generation = generation;
  roster_->note_spot(index);
  return {index, generation};
}

Status Stage::set_axes(const Axes& axes, const Vec3& pivot) {
  const Status status = roster_->bridge.set_axes(axes, pivot);
  if (status) roster_->axes = axes;
  return status;
}

Status Stage::shift_origin(const Vec3& offset) { return roster_->bridge.shift(offset); }

Status Stage::advance(double dt) {
  if (!within(dt, 0, longest_step)) return bad_value("a time step must be finite, and 0 or more");
  roster_->last_step = measurable_step(dt);
  roster_->time += roster_->last_step;
  roster_->story.forget_before(roster_->time);
  return {};
}

Status Stage::place(ActorId actor, const Body& body) {
  if (roster_->find(actor) == nullptr) return stale_id(no_such_actor);
  const Body inner = roster_->bridge.inner(body);
  if (const Status status = check(inner); !status) return status;
  look_ahead(roster_->actors, actor.index);
  Actor& placed = roster_->actors[actor.index];
  if (!placed.present) {
    forget_path(placed);
    ++placed.entrances;
  }
  record(placed, inner, roster_->time, roster_->last_step);
  roster_->note_spot(actor.index);
  return {};
}

Status Stage::teleport(ActorId actor, const Body& body) {
  if (const Status status = place(actor, body); !status) return status;
  Actor& moved = roster_->actors[actor.index];
  forget_path(moved);
  record(moved, roster_->bridge.inner(body), roster_->time, roster_->last_step);
  ++moved.teleports;
  return {};
}

Status Stage::withdraw(ActorId actor) {
  if (roster_->find(actor) == nullptr) return stale_id(no_such_actor);
  roster_->actors[actor.index].present = false;
  roster_->note_spot(actor.index);
  return {};
}

Status Stage::set_anchor(ActorId actor, std::string_view name, const Vec3& place) {
  if (!contains(actor)) return stale_id(no_such_actor);
  Actor& owner = roster_->actors[actor.index];
  if (!owner.present) return {Status::Code::failed, "place an actor before setting its anchors"};
  const dvec3 offset = to_glm(roster_->bridge.inner(place)) - to_glm(owner.body.feet);
  if (name.empty() || !within(length(offset), 0, farthest_from_feet))
    return bad_value("an anchor needs a name, and a finite place near its body");
  auto anchor = std::ranges::find(owner.anchors, name, &Anchor::name);
  if (anchor == owner.anchors.end()) anchor = owner.anchors.insert(anchor, {std::string(name)});
  anchor->offset = offset * axes_of(owner.body);
  return {};
}

std::optional<Vec3> Stage::anchor(ActorId actor, std::string_view name) const {
  const Actor* found = roster_->find(actor);
  const std::optional<dvec3> place = found != nullptr ? found->anchor(name) : std::nullopt;
  return place ? std::optional(roster_->bridge.host(to_plain(*place))) : std::nullopt;
}

double Stage::time() const { return roster_->time; }

double Stage::last_step() const { return roster_->last_step; }

const Axes& Stage::axes() const { return roster_->axes; }

Vec3 Stage::origin_shift() const { return roster_->bridge.shifted(); }

bool Stage::contains(ActorId actor) const { return roster_->find(actor) != nullptr; }

std::optional<ActorId> Stage::next_actor(std::optional<ActorId> after) const {
  for (std::size_t index = after ? std::size_t{after->index} + 1 : 0; index < roster_->actors.size(); ++index) {
    const ActorId actor{static_cast<std::uint32_t>(index), roster_->actors[index].generation};
    if (contains(actor)) return actor;
  }
  return std::nullopt;
}

std::optional<Body> Stage::body_at(ActorId actor, double time) const {
  const Actor* found = roster_->find(actor);
  if (found == nullptr || !found->present) return std::nullopt;
  const double latest = roster_->time + roster_->last_step;
  const Footing footing = found->footing_at(time < latest ? time : latest, roster_->time);
  Body body = found->body;
  if (body.head) body.head = to_plain(to_glm(*body.head) + (footing.feet - to_glm(body.feet)));
  body.feet = to_plain(footing.feet);
  const double turn = to_degrees(wrap_angle(footing.yaw - found->recent[0].yaw));
  body.yaw += turn;
  if (body.head_yaw) *body.head_yaw += turn;
  return roster_->bridge.host(body);
}

std::optional<ActorHistory> Stage::history(ActorId actor) const {
  const Actor* found = roster_->find(actor);
  if (found == nullptr || !found->present) return std::nullopt;
  const double now = roster_->time;
  const double span = roster_->last_step;
  const dvec3 travel = found->footing_at(now, now).feet - found->footing_at(now - span, now).feet;
  return ActorHistory{roster_->bridge.host_velocity(span > 0 ? travel / span : dvec3(0)),
                      found->full_height * roster_->bridge.units_per_metre(), found->entrances, found->teleports,
                      found->scale};
}

std::optional<Body> Stage::body(ActorId actor) const {
  const Actor* found = roster_->find(actor);
  return found != nullptr && found->present ? std::optional(roster_->bridge.host(found->body)) : std::nullopt;
}

std::optional<ActorId> Stage::find(std::string_view name) const {
  std::optional<ActorId> actor = next_actor();
  while (actor && roster_->actors[actor->index].name != name) actor = next_actor(actor);
  return actor;
}

std::string_view Stage::name(ActorId actor) const {
  const Actor* found = roster_->find(actor);
  return found != nullptr ? std::string_view(found->name) : std::string_view();
}

}  // namespace auteur
