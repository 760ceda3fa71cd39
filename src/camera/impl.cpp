#include "camera/impl.hpp"

#include <utility>

#include "camera/guard.hpp"
#include "camera/prepare_shot.hpp"
#include "camera/sketch.hpp"

namespace auteur {
namespace {

// The share of the budget that is kept from the mover while a shot is being auditioned.
constexpr int audition_divisor = 4;

// A camera's own work gains little from more queries than these, so it spreads over more updates instead. What is left
// of a large budget is for directors and auditions.
int own_share(int budget) {
  constexpr int enough = 128;
  return std::max(budget / 2, std::min(budget, enough));
}

// Returns the metres a game second of the actor's last step.
double speed_of(const Actor& actor) {
  if (!actor.present || actor.recent.size() < 2) return 0;
  const double elapsed = actor.recent[0].time - actor.recent[1].time;
  return elapsed > 0 ? distance(actor.recent[0].feet, actor.recent[1].feet) / elapsed : 0;
}

}  // namespace

void Camera::Impl::update(const World& world, const Roster& roster, const Shot& asked, Step step) {
  View& view = state.view;
  if (!bridge.is_plain() || !roster.bridge.is_plain()) {
    view.pose.position = roster.bridge.scaled(state.scale).carried_over(bridge.scaled(state.scale), view.pose.position);
    bridge = roster.bridge;
  }
  const Actor& actor = *roster.find(asked.subjects[0].actor);
  const bool afresh = !state.rolling || asked.id != view.shot;
  rescale(scale_for(&actor, state.scale, afresh));
  const Bridge own_bridge = bridge.scaled(state.scale);
  const BridgedWorld bridged(world, own_bridge);
  Probe probe(
      own_bridge.is_plain() ? world : bridged,
      std::max(std::min(budget - director_queries, own_share(budget) + queries_for_audition()), min_budget * 2 / 3));
  if (view.one_sided) probe.cast_both_ways();
  const ScaledActor lead(actor, state.scale);
  const bool changed = prepare_shot(asked, comfort, own_bridge, state.scale, speed_of(actor) / state.scale, prepared_);
  const Shot& shot = changed ? prepared_ : asked;
  const Update update{probe, roster, own_bridge, lead, shot, input, step};
  view.cut = Cut::none;

  state.clock.advance(roster, step, state.rolling);
  state.tremor = shake.advance(shot.motion.handheld, comfort.max_shake, state.eye() * state.scale, bridge, step.real);
  if (!shot.mount) {
    carrier_.carry(update, state);
  } else {  // A mount rides in nothing, and stays where it is when its lead jumps.
    if (state.mover != MovedBy::mounted) carrier_ = {};
    state.carried = state.carrier_velocity = {};
    if (cue_.lead_has_jumped(update)) surface_watch_ = {};
  }
  cue_.call_cut(update, state);
  state.cast.observe(roster, shot, state.clock.game.time(), tremor_slack(shot), state.scale);
  if (state.has_lead()) state.haven = state.lead_chest();
  surface_watch_.watch(update, state);
  foliage_watch_.watch(update, state, mover_for(*this, state.mover).is_hindered());
  if (!(state.has_lead() || shot.mount) || state.owed == Cut::none || !cut(update)) carry_on(update);
  cue_.remember(update, state);

  if (audition_search.result() && audition_search.result()->shot == shot.id && view.cut != Cut::none)
    audition_search.end();
  if (audition_search.running()) audition(world, update);
  if (probe.one_sided()) view.one_sided = probe.one_sided();
  view.queries = probe.spent() + std::exchange(director_queries, 0);
  const CameraMover& mover = mover_for(*this, state.mover);
  Presenter::focus(shot, state, mover.looked_at(state));
  zoom_.size_to_focus(state);
  notifier_.notify(update, state, mover);
  shown = presenter_.present(update, state, asked);
  input.turn = input.tilt = input.zoom = 0;
}

// The eye keeps its place and its motion. What the stages remember is in the old unit, so they start again.
void Camera::Impl::rescale(double scale) {
  state.rescaled = scale != state.scale;
  if (!state.rescaled) return;
  const double factor = std::exchange(state.scale, scale) / scale;
  state.view.pose.position = to_plain(state.eye() * factor);
  state.view.focus_distance *= factor;
  state.haven *= factor;
  state.forecast_origin *= factor;
  state.velocity *= factor;
  state.carrier_velocity *= factor;
  state.clearance = static_cast<float>(state.clearance * factor);
  state.cast = {};
  carrier_ = {};
  surface_watch_ = {};
  foliage_watch_ = {};
  zoom_.rescale(factor);
}

// A shot of an actor of another size is tried in its own unit.
void Camera::Impl::audition(const World& world, const Update& update) {
  const double scale = audition_search.choose_scale(update.roster);
  if (scale == state.scale)
    return audition_search.resume(update.probe, update.roster, state.clock.pace, state.carrier_velocity);
  const Bridge own_bridge = bridge.scaled(scale);
  const BridgedWorld bridged(world, own_bridge);
  Probe probe(bridged, update.probe.left());
  if (state.view.one_sided) probe.cast_both_ways();
  audition_search.resume(probe, update.roster, state.clock.pace,
                         state.carrier_velocity * static_cast<float>(state.scale / scale));
  update.probe.charge(probe.spent());
}

int Camera::Impl::queries_for_audition() const {
  const int share = budget / audition_divisor;
  return audition_search.running() && share >= AuditionSearch::least_queries ? share : 0;
}

// Returns whether the cut was made.
bool Camera::Impl::cut(const Update& update) {
  Probe& probe = update.probe;
  CameraMover& mover = mover_for(*this, moved_by(update.shot));
  const Cut why = state.owed;
  const bool auditioned =
      why == Cut::new_shot && audition_search.result() && audition_search.result()->shot == update.shot.id;
  free_mover_.offer(auditioned ? &audition_search.scout() : nullptr);
  state.cast.catch_up();
  if (!update.shot.mount && (!state.rolling || why == Cut::teleport || state.fleeing || cue_.has_new_lead(update)))
    carrier_.feel_around(update, state);
  std::optional<dvec3> place;
  {
    // With nothing to fall back on, the search may take all but what the landing needs.
    const bool ample = state.rolling && probe.left() > 4 * guard_queries;
    const Probe::Reserve for_guard(probe, ample ? 2 * guard_queries : landing_queries);
    place = mover.place_for_cut(update, state, why);
  }
  if (!place) {
    state.owed = Cut::none;
    state.lost_for = 0;
    return false;
  }
  const std::optional<GuardResult> landing = guard_landing(update, state, *place);
  if (!landing) return false;

  state.mover = moved_by(update.shot);
  state.view.cut = why;
  state.tremor.shift = {};
  set_lens(update, true);
  settle(update, state, *landing);
  state.rolling = landing->action != Guard::unsafe;
  state.owed = Cut::none;
  state.lost_for = 0;
  state.clock.tick = state.clock.due();
  mover.land(update, state);
  state.fleeing = false;
  surface_watch_.begin(*landing);
  return true;
}

void Camera::Impl::carry_on(const Update& update) {
  const Shot& shot = update.shot;
  if (!state.rolling) {  // Nobody has appeared yet, so nothing tells the inside of the level from the outside.
    state.view.lens = shot.lens;
    state.view.guard = Guard::unsafe;
    return;
  }
  CameraMover& mover = mover_for(*this, moved_by(shot));
  const bool blends =
      state.mover != moved_by(shot) || (shot.id != state.view.shot && shot.opening != Opening::continuation);
  blends ? state.blend.begin(shot) : state.blend.advance(update.step.real);
  if (blends || state.rescaled || cue_.has_new_lead(update)) {
    mover.take_over(update, state, blends || state.rescaled);
    state.lost_for = 0;
  }
  state.mover = moved_by(shot);
  state.leaps = false;
  dvec3 wanted;
  {
    const Probe::Reserve set_aside(update.probe, guard_queries + queries_for_audition());
    wanted = mover.move(update, state) + state.tremor.shift;
  }
  set_lens(update, false);
  const GuardResult result = guard_step(update, state, wanted);
  settle(update, state, result);
  if (state.eye() != wanted) mover.give_way(state.eye() - wanted);
  if (result.cut) surface_watch_.begin(result);
  mover.aim(update, state);
}

void Camera::Impl::set_lens(const Update& update, bool snaps) {
  if (update.shot.mount) return zoom_.snap(update.shot, mounted_mover_.fov_y(), state);
  snaps ? zoom_.snap(update.shot, update.shot.lens.fov_y, state) : zoom_.follow(update.shot, state, update.step.real);
}

void Camera::Impl::sketch(Sketch& sketch) const {
  draw(state, mover_for(*this, state.mover), bridge.scaled(state.scale), sketch);
}

}  // namespace auteur
