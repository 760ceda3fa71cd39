#include "camera/surface_watch.hpp"

#include <utility>

namespace auteur {
namespace {

constexpr float fastest_push = 5;      // m/s. A surface that closes faster would carry the camera off.
constexpr float fastest_surface = 40;  // m/s. Nothing is expected to have come further than this allows.
constexpr float caution = 1.5F;        // The next update may be this many times as long as the last.
constexpr float pushed_room = 0.2F;    // m that a push keeps from the surface.
constexpr float rounding = 0.002F;     // m
constexpr float widest_vehicle = 3;    // m
constexpr float tether_share = 0.9F;   // Of the way to a surface.
constexpr double wary_time = 1;        // s
constexpr int halvings = 5;

// The room round the probe's origin lies between these.
struct Room {
  float least = 0, most = 0;
};

Room measure_room(Probe& probe, float most) {
  Room room{0, most};
  const auto narrow = [&](float radius) { (probe.overlaps({}, radius) ? room.most : room.least) = radius; };
  if (probe.left() > 0 && most > least_room) narrow(least_room);
  for (int i = 0; i < halvings && probe.left() > 0; ++i) narrow((room.least + room.most) / 2);
  return room;
}

// Moves the eye straight away from the nearest surface, until it is `wanted` metres off.
bool push_away(Probe& probe, CameraState& state, float wanted) {
  constexpr std::array<vec3, 6> ways{{{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}, {0, 1, 0}, {0, -1, 0}}};
  if (probe.left() < std::ssize(ways) + 2) return false;
  vec3 push(0);
  for (const vec3& way : ways) {
    const auto contact = probe.raycast({}, way, 2 * wanted, blocks_camera);
    if (!contact) continue;
    const float height = dot(push - way * contact->distance, contact->normal);
    push += contact->normal * std::max(wanted - height, 0.F);
  }
  if (push == vec3(0) || probe.blocked({}, push, blocks_camera) || probe.overlaps(push, least_room)) return false;
  state.view.pose.position = to_plain(probe.origin + dvec3(push));
  state.clearance = least_room;
  state.pushed = true;
  return true;
}

// Whether the surface that has come between the eye and a place that it was joined to has passed over the eye: it is
// close, or the eye is inside it.
bool has_passed(Probe& probe, const vec3& far_end, float dt) {
  if (probe.left() < 2) return true;
  const float span = length(far_end);
  const vec3 way = unit_or(far_end, up);
  const auto outward = probe.raycast({}, way, span, blocks_camera);
  const auto inward = probe.raycast(far_end, -way, span, blocks_camera);
  if (!inward || !outward) return inward || outward;
  return outward->distance < fastest_surface * dt || outward->distance + inward->distance > span - rounding;
}

}  // namespace

void SurfaceWatch::watch(const Update& update, CameraState& state) {
  state.pushed = false;
  if (!state.rolling || !state.guarded || !update.shot.motion.avoid_obstacles) {
    state.clearance = 0;
    return tether_.reset();
  }
  const Probe::Reserve for_landing(update.probe, landing_queries);
  const auto dt = static_cast<float>(std::max({update.step.game, update.roster.last_step, update.step.real}));
  Link link = Link::joined;
  {
    const Probe::Reserve for_room(update.probe, 1);
    link = check_tether(update, state, dt);
  }
  state.joined = link == Link::joined;
  if (link != Link::cut_off && !is_overrun(update.probe, state, link, dt)) return;
  state.clearance = 0;
  state.fleeing = true;
  if (state.owed == Cut::none || state.owed == Cut::lost) state.owed = Cut::safety;
}

// An eye that a clear line joins to the lead is not inside anything.
SurfaceWatch::Link SurfaceWatch::check_tether(const Update& update, const CameraState& state, float dt) {
  Probe& probe = update.probe;
  const dvec3 eye = probe.origin = state.eye();
  const std::optional<Tether> last = tether_;
  const dvec3 lead = state.haven;
  const vec3 sight(lead - eye);
  tether_ = {lead, eye, true};
  if (!probe.blocked(sight, {}, blocks_camera)) {
    constexpr int ticks_between_checks = 8;  // For a surface that stops rays from the eye's side only.
    if (state.clock.due() % ticks_between_checks == 0 && probe.left() > guard_queries)
      probe.blocked_backward(sight, {});
    return Link::joined;
  }
  if (last && probe.left() >= 2) {
    const vec3 far_end(last->far_end + state.carried - eye);
    const vec3 earlier(last->earlier_eye + state.carried - eye);
    if (earlier != vec3(0) && probe.blocked(earlier, {}, blocks_camera)) return Link::cut_off;
    if (probe.blocked(far_end, earlier, blocks_camera)) {
      if (has_passed(probe, far_end, dt)) return Link::cut_off;
    } else if (last->reaches_lead && !state.cast.has_new_lead() && probe.left() > 0 &&
               probe.blocked(far_end, sight, blocks_camera)) {
      return Link::cut_off;  // A wall has passed over the whole tether, and is following the lead.
    }
  }
  // The next tether goes toward the lead as far as it can, or up if a vehicle could swallow the whole of that.
  const auto clear_part = [&](const vec3& line) {
    const auto contact = probe.raycast({}, unit_or(line, up), length(line), blocks_camera);
    return contact ? unit_or(line, up) * (tether_share * contact->distance) : line;
  };
  vec3 far_end = clear_part(sight);
  if (length(far_end) < widest_vehicle && probe.left() > landing_queries) {
    if (const vec3 above = clear_part(up * widest_vehicle); length(above) > length(far_end)) far_end = above;
  }
  tether_ = {eye + dvec3(far_end), eye};
  return Link::hidden;
}

// Whether a surface that has moved into the room round the eye cannot be kept off.
bool SurfaceWatch::is_overrun(Probe& probe, CameraState& state, Link link, float dt) {
  probe.origin = state.eye();
  const float before = std::max(state.clearance, rounding);  // It can be less just after a change of scale.
  const bool was_tracked = std::exchange(tracks_slow_surface_, false);
  if (!probe.overlaps({}, before - rounding)) return false;
  state.wary_until = state.clock.real + wary_time;
  const Room room = measure_room(probe, before - rounding);
  state.clearance = room.least;
  const bool may_be_inside = link == Link::hidden && !was_tracked && before + room.least < fastest_surface * dt;
  if (may_be_inside) return true;

  const float step = before - room.most;
  const float next_room = room.least - caution * step;
  if (step > fastest_push * dt) return next_room < least_room;
  tracks_slow_surface_ = true;
  if (next_room > pushed_room || push_away(probe, state, pushed_room + step)) return false;
  return room.least < least_room && next_room < 0;
}

dvec3 refuge(Probe& probe, const dvec3& pivot, const dvec3& eye) {
  constexpr float ample = 1, nearest = 0.3F;  // m, and a share of the way out.
  probe.origin = pivot;
  const vec3 arm = probe.left() > 0 ? probe.boom({}, vec3(eye - pivot), pushed_room) : vec3(eye - pivot);
  for (const float share : {0.7F, 0.55F, 0.4F}) {
    if (probe.left() > 0 && !probe.overlaps(arm * share, ample)) return pivot + dvec3(arm * share);
  }
  return pivot + dvec3(arm * nearest);
}

}  // namespace auteur
