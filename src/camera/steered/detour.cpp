#include "camera/steered/detour.hpp"

namespace auteur {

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
}

void Detour::find(Probe& probe, const CameraState& state, const dvec3& eye, const dvec3& target, bool blends) {
  constexpr int least_queries = 3;
  if (probe.left() < least_queries) return;
  probe.origin = eye;
  const vec3 goal(target - eye);
  if (!probe.blocked({}, goal, blocks_camera)) return end();
  progress_ = Journey::State::under_way;
  leg_ = blends ? std::nullopt : retrace(probe, state.cast.actor(0), goal);
  if (leg_) return;
  Polyline way;
  progress_ = journey_.advance(probe, {}, goal, state.cast.actor(0), Random(state.seed, state.clock.tick), way);
  const bool found = progress_ == Journey::State::under_way;
  leg_ = found ? Leg{eye + dvec3(way.point(1)), way.length() - way.distance_to(1)} : Leg{eye};
}

// Looks for one corner that joins the eye to its goal, along the last line of sight and then on the lead's trail.
std::optional<Detour::Leg> Detour::retrace(Probe& probe, const Actor& lead, const vec3& goal) const {
  constexpr float corner_room = 0.25F;  // m
  constexpr int trail_age = 2;
  const vec3 outer(last_eye_ - probe.origin);
  const vec3 inner(last_pivot_ - probe.origin);
  const vec3 aside = unit_or(nearest_on_segment(vec3(0), outer, inner), vec3(0)) * corner_room;
  const vec3 abreast = nearest_on_segment(goal, outer, inner);
  const vec3 trail = lead.trail.size() > trail_age ? vec3(lead.trail[trail_age] - probe.origin) : inner;
  for (const vec3& corner :
       {between(outer, abreast, 0.5F) + aside, abreast + aside, abreast, between(abreast, inner, 0.5F), inner, trail}) {
    if (probe.left() < 2) break;
    if (!probe.blocked(corner, goal, blocks_camera) && !probe.blocked({}, corner, blocks_camera))
      return Leg{probe.origin + dvec3(corner), distance(corner, goal)};
  }
  return std::nullopt;
}

}  // namespace auteur
