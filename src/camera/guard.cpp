#include "camera/guard.hpp"

#include "picture/confines.hpp"
#include "search/appraisal.hpp"

namespace auteur {
namespace {

constexpr float standoff = 0.2F;                       // m from a surface, where the guard chooses the place.
constexpr float grazing = 0.08F, most_exposed = 0.6F;  // m
constexpr double long_frame = 0.045, hitch = 0.11;     // s
constexpr double fastest_eye = 1e6;                    // m/s. A jump in a very short step is no motion to carry on.
constexpr float tight_room = 0.25F;                    // m
constexpr float held_speed = 3;                        // m/s
constexpr int step_queries = 3, stay_queries = 1, retreat_queries = 3;
// The guard also finds how much more room there is, up to this many metres, so that the SurfaceWatch has warning of
// what moves into it. It tries twice as much as last time on some ticks, and half as much when that is not there.
constexpr float widest_watch = 1.1F;
constexpr int ticks_between_widenings = 2;

// The radius around the eye that holds a near plane at one metre. `half` is half the frame at that distance.
double near_plane_reach(const dvec2& half) { return std::sqrt(1 + dot(half, half)); }

// Finds safe places near a wanted one, on which it centres the probe so that the place comes back to the last bit.
class SafePlaceFinder {
 public:
  SafePlaceFinder(const Update& update, const CameraState& state, const dvec3& from, const dvec3& wanted,
                  const dvec2& half)
      : probe_(update.probe),
        last_(from),
        from_(from - wanted),
        pivot_(state.haven - wanted),
        lens_room_(std::max(static_cast<float>(update.shot.lens.near_plane * near_plane_reach(half)), least_room)) {
    probe_.origin = wanted;
  }

  // Tells the finder of a radius round the last place that was found clear in this update.
  void trust(float clearance) { trusted_ = clearance; }

  // The wanted place, with the most room that it has of `watch`, half of that, the whole near plane, or the least.
  std::optional<GuardResult> as_wanted(float watch) {
    const vec3 to(0);
    if (from_ == to && trusted_ >= std::max(watch, lens_room_)) return rule(to, trusted_, Guard::idle);
    float tried = no_bound;
    for (const float room : {std::max(watch, lens_room_), std::max(watch / 2, lens_room_), lens_room_, least_room}) {
      const bool is_luxury = room > lens_room_;
      if (room >= tried) continue;
      if (is_luxury && probe_.left() <= step_queries + stay_queries + 1) continue;
      tried = room;
      if (!(is_luxury ? probe_.overlaps(to, room) : probe_.touches(to, room)))
        return crosses(to, room) || grazes(to, room) ? std::nullopt : std::optional(rule(to, room, Guard::idle));
    }
    return std::nullopt;
  }

  // The nearest place to the wanted one that a step can reach: along the surface in the way, or to one side of it.
  std::optional<GuardResult> deflected() {
    const Probe::Reserve last_resorts(probe_, stay_queries + (trusted_ > 0 ? 0 : retreat_queries));
    const float reach = length(from_);
    if (reach < 1e-5F || probe_.left() < 1 + step_queries) return std::nullopt;
    const vec3 ahead = -from_ / reach;
    if (const auto contact = probe_.raycast(from_, ahead, reach + 8 * least_room, blocks_camera)) {
      const float height = (reach - contact->distance) * dot(ahead, contact->normal);
      const vec3 along = contact->normal * (1.05F * least_room - height);
      const bool is_near = distance(along, from_) < reach + least_room;
      if (height < least_room && is_near && reachable(along)) return rule(along, least_room, Guard::deflected);
    }
    const vec3 side = unit_or(cross(ahead, up), vec3(1, 0, 0));
    const vec3 over = cross(side, ahead);
    for (const float share : {0.15F, 0.45F}) {
      for (const vec3& way : {side, -side, over, -over, -ahead}) {
        const vec3 beside = way * (share * std::min(reach, 1.F));
        if (reachable(beside)) return rule(beside, least_room, Guard::deflected);
      }
    }
    return std::nullopt;
  }

  std::optional<GuardResult> staying() {
    if (trusted_ < least_room && probe_.overlaps(from_, least_room)) return std::nullopt;
    return rule(from_, least_room, Guard::deflected);
  }

  // A short step away from an obstacle that has struck the camera.
  std::optional<GuardResult> nudged() {
    const Probe::Reserve last_resort(probe_, retreat_queries);
    const vec3 inward = unit_or(pivot_ - from_, vec3(0, 0, 1));
    const vec3 side = unit_or(cross(inward, up), vec3(1, 0, 0));
    for (const float reach : {0.04F, 0.12F, 0.3F}) {
      for (const vec3& way : {inward, side, -side, up, -up, -inward}) {
        const vec3 beside = from_ + way * reach;
        if (reachable(beside)) return rule(beside, least_room, Guard::retreated);
      }
    }
    return std::nullopt;
  }

  // A cut to a place on the arm from the pivot to the wanted place, or to the last one, as far out as is clear.
  std::optional<GuardResult> shortened(bool to_wanted) {
    if (probe_.left() < 2) return std::nullopt;
    vec3 longest = probe_.boom(pivot_, (to_wanted ? vec3(0) : from_) - pivot_, standoff) - pivot_;
    if (probe_.one_sided() && probe_.left() > 1) longest = short_of_a_back(longest);
    for (const float share : {1.F, 0.8F, 0.6F, 0.4F, 0.2F, 0.F}) {
      // The last query is kept for the place that is likeliest to be clear.
      const vec3 eye = pivot_ + longest * (probe_.left() > 1 ? share : std::min(share, 0.2F));
      if (!probe_.overlaps(eye, least_room))
        return GuardResult{probe_.origin + dvec3(eye),    least_room, Guard::retreated, true,
                           probe_.origin + dvec3(pivot_), true};
    }
    return std::nullopt;
  }

 private:
  // An arm from the pivot, shortened to stop before a surface that only a ray from its far end meets.
  vec3 short_of_a_back(const vec3& arm) {
    const float span = length(arm);
    const auto contact = probe_.raycast(pivot_ + arm, -unit_or(arm, up), span, blocks_camera);
    return contact ? unit_or(arm, up) * std::max(span - contact->distance - standoff, 0.F) : arm;
  }

  [[nodiscard]] GuardResult rule(const vec3& place, float room, Guard action) const {
    const bool stays = place == from_ && place != vec3(0);
    return {stays ? last_ : probe_.origin + dvec3(place), room, action, false, last_, pivot_ == from_};
  }

  // The place must have this much room. A ray back from the far side of that meets a surface that only stops rays from
  // that side.
  bool crosses(const vec3& to, float room = least_room) {
    if (to == from_) return false;
    if (distance(from_, to) >= trusted_ && probe_.blocked(from_, to, blocks_camera)) return true;
    const vec3 onward = unit_or(to - from_, vec3(0)) * 0.95F;
    if (!probe_.blocked_backward(from_, to + onward * room)) return false;
    return room == least_room || probe_.blocked_backward(from_, to + onward * least_room);
  }

  // Whether the part of a step that lies outside the room at both its ends passes close to an edge, which may be
  // moving.
  bool grazes(const vec3& to, float room) {
    const float span = distance(from_, to);
    const float exposed = span - trusted_ - room;
    if (trusted_ == 0 || exposed < -grazing || exposed > most_exposed) return false;
    const int looks = std::min(static_cast<int>(std::max(exposed, 0.F) / grazing) + 1, probe_.left());
    for (int look = 0; look < looks; ++look) {
      const float along = trusted_ + exposed * (static_cast<float>(look) + 0.5F) / static_cast<float>(looks);
      if (probe_.overlaps(between(from_, to, along / span), grazing)) return true;
    }
    return false;
  }
  bool reachable(const vec3& to) {
    return !probe_.touches(to, least_room) && !crosses(to) && !grazes(to, least_room) && probe_.left() > 0;
  }

  Probe& probe_;
  dvec3 last_;
  vec3 from_, pivot_;
  float lens_room_, trusted_ = 0;
};

// A camera that begins outside its confines is only kept from going further out, so that it does not jump.
dvec3 within_confines(const Update& update, const dvec3& last, const dvec3& wanted) {
  const dvec3 inside = nearest_inside(update.shot, update.bridge, wanted);
  if (inside == wanted) return wanted;
  return inside + limit_length(wanted - inside, distance(last, nearest_inside(update.shot, update.bridge, last)));
}

// The wanted place if it is safe, and otherwise the least that must be done about it.
std::optional<GuardResult> nearest_step(SafePlaceFinder& finder, const Probe& probe, const CameraState& state) {
  const bool widens = state.clock.due() % ticks_between_widenings == 0;
  const float watch = std::min(state.clearance * (widens ? 2.F : 1.F), widest_watch);
  std::optional<GuardResult> result;
  if (probe.left() > step_queries) result = finder.as_wanted(watch);
  if (!result && state.leaps) result = finder.shortened(true);
  if (!result) result = finder.deflected();
  if (!result) result = finder.staying();
  return result ? result : finder.nudged();
}

// A surface close by may be a vehicle's side or a door, whose end passes during the frame. A step into where it was
// would be clear by the time that it is tested. So the eye turns from its last course by no more than the room it had.
dvec3 without_sudden_swerve(const Update& update, const CameraState& state, const dvec3& wanted) {
  if (state.leaps || state.clearance == 0 || state.clearance >= tight_room) return wanted;
  const dvec3 coasted = state.eye() + dvec3(state.velocity) * update.step.real;
  const dvec3 on_course = nearest_on_segment(wanted, state.eye(), coasted);
  return distance(wanted, on_course) <= state.clearance
             ? wanted
             : on_course + limit_length(wanted - on_course, double{state.clearance});
}

// In a long frame, a door or a vehicle can come and go across a step that is clear by the end of it.
bool is_in_doubt(const Update& update, const CameraState& state, const dvec3& eye) {
  if (update.step.game < long_frame) return false;
  const bool is_hitch_in_a_tight_place = update.step.game > hitch && state.clearance < widest_watch;
  const bool leaves_its_room = distance(eye, state.eye()) > state.clearance;
  return state.pushed || (leaves_its_room && (is_hitch_in_a_tight_place || state.clock.real < state.wary_until));
}

}  // namespace

GuardResult guard_step(const Update& update, const CameraState& state, const dvec3& wanted) {
  dvec3 allowed = within_confines(update, state.eye(), wanted);
  // What has held the eye up may be a vehicle, whose tail is only just leaving.
  if (state.view.guard == Guard::deflected && length(state.velocity) < held_speed && !state.leaps &&
      state.clearance > 0)
    allowed = state.eye() + limit_length(allowed - state.eye(), double{least_room});
  if (!update.shot.motion.avoid_obstacles) return {allowed, no_bound};
  SafePlaceFinder finder(update, state, state.eye(), without_sudden_swerve(update, state, allowed), state.half);
  finder.trust(state.clearance);
  std::optional<GuardResult> result = state.fleeing ? std::nullopt : nearest_step(finder, update.probe, state);
  if (!result) result = finder.shortened(false);
  if (!result) return {state.fleeing ? state.haven : state.eye(), least_room, Guard::unsafe, state.fleeing};
  if (state.pushed) result->action = Guard::retreated;
  if (result->cut || !is_in_doubt(update, state, result->eye)) return *result;
  result->cut = true;
  return state.joined ? *result : finder.shortened(true).value_or(*result);
}

std::optional<GuardResult> guard_landing(const Update& update, const CameraState& state, const dvec3& wanted) {
  const Shot& shot = update.shot;
  const dvec3 allowed = nearest_inside(shot, update.bridge, wanted);
  if (!shot.motion.avoid_obstacles) return GuardResult{allowed, no_bound};
  const dvec2 half = half_frame(shot.lens);
  const Probe::Reserve to_carry_on(update.probe,
                                   state.rolling && !state.fleeing && state.clearance < least_room ? 1 : 0);
  SafePlaceFinder finder(update, state, shot.mount ? state.haven : state.lead_chest(), allowed, half);
  std::optional<GuardResult> result;
  if (!state.fleeing || update.probe.left() > guard_queries) {
    const Probe::Reserve to_retreat(update.probe, update.probe.left() >= step_queries + 2 ? 2 : 0);
    result = finder.as_wanted(widest_watch);
    if (!result && shot.steer && state.rolling && state.guarded && !state.fleeing)
      result = SafePlaceFinder(update, state, state.eye(), allowed, half).as_wanted(0);
  }
  if (!result) result = finder.shortened(true);
  if (!result) return state.rolling ? std::nullopt : std::optional(GuardResult{allowed, least_room, Guard::unsafe});
  result->cut = false;
  if (shot.mount) result->joined_to_lead = false;
  return result;
}

void settle(const Update& update, CameraState& state, const GuardResult& result) {
  View& view = state.view;
  if (update.step.real > 0)
    state.velocity = vec3(limit_length((result.eye - state.eye()) / update.step.real, fastest_eye));
  view.pose.position = to_plain(result.eye);
  view.guard = result.action;
  const double wanted_near = update.shot.lens.near_plane;
  const double fitting_near = result.room / near_plane_reach(state.half);
  view.lens.near_plane = fitting_near < wanted_near * (1 - 1e-6) ? fitting_near : wanted_near;
  state.guarded = update.shot.motion.avoid_obstacles && result.action != Guard::unsafe;
  state.clearance = state.guarded ? result.room : 0;
  if (!result.cut) return;
  view.cut = Cut::safety;
  if (result.action == Guard::retreated || result.action == Guard::unsafe) state.velocity = {};
  state.fleeing = false;
}

}  // namespace auteur
