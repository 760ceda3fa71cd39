#include "camera/steered/detour.hpp"

#include "camera/guard.hpp"

namespace auteur {
namespace {

constexpr float wedged_speed = 1.5F;  // m/s
constexpr float stride = 0.3F;        // m

// Whether the eye would touch something within a stride of `from`, on its way to `to`.
bool is_tight(Probe& probe, const vec3& from, const vec3& to) {
  const vec3 step = limit_length(to - from, stride);
  return probe.overlaps(from + step / 3.F, least_room) || probe.overlaps(from + step, least_room);
}

// A short step out of a nook, to where the way to the goal or to the subject is open.
std::optional<Detour::Leg> step_aside(Probe& probe, const vec3& goal, const vec3& pivot) {
  constexpr int queries_a_try = 5;
  const vec3 ahead = unit_or(pivot, up);
  const vec3 side = unit_or(cross(ahead, up), vec3(1, 0, 0));
  const vec3 over = cross(side, ahead);
  for (const vec3& way : {side, -side, -over, over, side - over, -side - over, side + over, over - side}) {
    const vec3 place = way * stride;
    if (probe.left() < queries_a_try) break;
    if (!is_tight(probe, {}, place) && !is_tight(probe, place, pivot) && !probe.blocked(place, pivot, blocks_camera))
      return Detour::Leg{probe.origin + dvec3(place), distance(place, goal)};
  }
  return std::nullopt;
}

}  // namespace

void Detour::carry(const dvec3& by) {
  last_eye_ += by;
  last_pivot_ += by;
  journey_.carry(by);
  if (leg_) leg_->waypoint += by;
}

void Detour::end() {
  journey_.end();
  progress_ = Journey::State::under_way;
  leg_.reset();
  backing_out_ = false;
}

void Detour::find(Probe& probe, const CameraState& state, const dvec3& eye, const dvec3& target, bool blends) {
  constexpr int least_queries = 3;
  if (probe.left() < least_queries) return;
  probe.origin = eye;
  const vec3 goal(target - eye);
  backing_out_ = backing_out_ && leg_ && distance(leg_->waypoint, eye) > stride / 3 && state.view.guard == Guard::idle;
  if (backing_out_) return;
  // An eye that the guard is holding up needs more than a thin ray's word that a way is clear.
  const bool is_wedged =
      state.view.guard != Guard::idle && length(state.velocity) < wedged_speed && probe.left() > 2 * least_queries;
  if (!(is_wedged && is_tight(probe, {}, goal)) && !probe.blocked({}, goal, blocks_camera)) return end();
  progress_ = Journey::State::under_way;
  if (is_wedged) leg_ = step_aside(probe, goal, vec3(last_pivot_ - eye));
  if (is_wedged && leg_) {
    backing_out_ = true;
    return;
  }
  leg_ = blends ? std::nullopt : retrace(probe, state.cast.actor(0), goal);
  if (leg_) return;
  Polyline way;
  progress_ = journey_.advance(probe, {}, goal, state.cast.actor(0), Random(state.seed, state.clock.tick), way);
  const bool found = progress_ == Journey::State::under_way;
  leg_ = found ? Leg{eye + dvec3(way.point(1)), way.length() - way.distance_to(1)} : Leg{eye};
}

// Looks for one corner that joins the eye to its goal, along the last line of sight and then on the lead's trail.
std::optional<Detour::Leg> Detour::retrace(Probe& probe, const ScaledActor& lead, const vec3& goal) const {
  constexpr float corner_room = 0.25F;  // m
  constexpr int trail_age = 2;
  const vec3 outer(last_eye_ - probe.origin);
  const vec3 inner(last_pivot_ - probe.origin);
  const vec3 aside = unit_or(nearest_on_segment(vec3(0), outer, inner), vec3(0)) * corner_room;
  const vec3 abreast = nearest_on_segment(goal, outer, inner);
  const vec3 trail = lead.trail_size() > trail_age ? vec3(lead.trail(trail_age) - probe.origin) : inner;
  for (const vec3& corner :
       {between(outer, abreast, 0.5F) + aside, abreast + aside, abreast, between(abreast, inner, 0.5F), inner, trail}) {
    if (probe.left() < 2) break;
    if (!probe.blocked(corner, goal, blocks_camera) && !probe.blocked({}, corner, blocks_camera))
      return Leg{probe.origin + dvec3(corner), distance(corner, goal)};
  }
  return std::nullopt;
}

}  // namespace auteur
