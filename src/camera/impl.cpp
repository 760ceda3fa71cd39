#include "camera/impl.hpp"

#include <utility>

#include "camera/guard.hpp"
#include "camera/prepare_shot.hpp"
#include "camera/sketch.hpp"

namespace auteur {
namespace {

// The share of the budget that is kept from the mover while a shot is being auditioned.
constexpr int audition_divisor = 4;

}  // namespace

void Camera::Impl::update(const World& world, const Roster& roster, const Shot& asked, Step step) {
  View& view = state.view;
  if (!bridge.is_plain() || !roster.bridge.is_plain()) {
    view.pose.position = roster.bridge.carried_over(bridge, view.pose.position);
    bridge = roster.bridge;
  }
  const BridgedWorld bridged(world, bridge);
  Probe probe(bridge.is_plain() ? world : bridged, std::max(budget - director_queries, min_budget * 2 / 3));
  if (view.one_sided) probe.cast_both_ways();
  const Shot& shot = prepare_shot(asked, comfort, bridge, prepared_) ? prepared_ : asked;
  const Update update{probe, roster, shot, input, step};
  view.cut = Cut::none;

  state.clock.advance(roster, step, state.rolling);
  state.tremor = shake.advance(shot.motion.handheld, comfort.max_shake, state.eye(), bridge, step.real);
  carrier_.carry(update, state);
  cue_.call_cut(update, state);
  state.cast.observe(roster, shot, state.clock.game.time(), tremor_slack(shot));
  if (state.has_lead()) state.haven = state.lead_chest();
  surface_watch_.watch(update, state);
  if (!state.has_lead() || state.owed == Cut::none || !cut(update)) carry_on(update);
  cue_.remember(update, state);

  if (audition_search.result() && audition_search.result()->shot == shot.id && view.cut != Cut::none)
    audition_search.end();
  if (audition_search.running()) audition_search.resume(probe, roster, state.clock.pace, state.carrier_velocity);
  if (probe.one_sided()) view.one_sided = probe.one_sided();
  view.queries = probe.spent() + std::exchange(director_queries, 0);
  const CameraMover& mover = mover_for(state.steered);
  Presenter::focus(state, mover.looked_at(state));
  zoom_.size_to_focus(state);
  notifier_.notify(update, state, mover);
  shown = presenter_.present(update, state, asked);
  input.turn = input.tilt = input.zoom = 0;
}

// Returns whether the cut was made.
bool Camera::Impl::cut(const Update& update) {
  Probe& probe = update.probe;
  CameraMover& mover = mover_for(update.shot.steer.has_value());
  const Cut why = state.owed;
  const bool auditioned =
      why == Cut::new_shot && audition_search.result() && audition_search.result()->shot == update.shot.id;
  free_mover_.offer(auditioned ? &audition_search.scout() : nullptr);
  state.cast.catch_up();
  if (!state.rolling || why == Cut::teleport || state.fleeing || cue_.has_new_lead(update))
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

  state.steered = update.shot.steer.has_value();
  state.view.cut = why;
  state.tremor.shift = {};
  zoom_.snap(update.shot, state);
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
  CameraMover& mover = mover_for(shot.steer.has_value());
  const bool blends =
      state.steered != shot.steer.has_value() || (shot.id != state.view.shot && shot.opening != Opening::continuation);
  blends ? state.blend.begin(shot) : state.blend.advance(update.step.real);
  if (blends || cue_.has_new_lead(update)) {
    mover.take_over(update, state, blends);
    state.lost_for = 0;
  }
  state.steered = shot.steer.has_value();
  state.leaps = false;
  const int for_audition = audition_search.running() && budget / audition_divisor >= AuditionSearch::least_queries
                               ? budget / audition_divisor
                               : 0;
  dvec3 wanted;
  {
    const Probe::Reserve set_aside(update.probe, guard_queries + for_audition);
    wanted = mover.move(update, state) + state.tremor.shift;
  }
  zoom_.follow(shot, state, update.step.real);
  const GuardResult result = guard_step(update, state, wanted);
  settle(update, state, result);
  if (state.eye() != wanted) mover.give_way(state.eye() - wanted);
  if (result.cut) surface_watch_.begin(result);
  mover.aim(update, state);
}

void Camera::Impl::sketch(Sketch& sketch) const {
  draw(state, state.steered ? static_cast<const CameraMover&>(steered_mover_) : free_mover_, bridge, sketch);
}

}  // namespace auteur
