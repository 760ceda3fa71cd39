#include "camera/notifier.hpp"

#include <utility>

namespace auteur {
namespace {

constexpr double lost_after = 0.25;  // s. A pole or a passer-by hides a subject for less.

}  // namespace

void Notifier::notify(const Update& update, CameraState& state, const CameraMover& mover) {
  View& view = state.view;
  view.notices = {.cut = view.cut != Cut::none};
  if (update.shot.id != view.shot && update.shot.opening != Opening::continuation) owes_on_air_ = true;
  if (!state.rolling) return;

  BlendTimer& blend = state.blend;
  const bool has_arrived = blend.time_is_up() && (!state.has_lead() || !mover.is_on_its_way(state));
  if (blend.under_way() && (view.notices.cut || has_arrived)) {
    blend.end();
    view.notices.blend_finished = view.cut != Cut::new_shot;
  }
  const bool waits = state.owed == Cut::new_shot || (blend.under_way() && !state.has_lead());
  if (!waits) view.notices.on_air = std::exchange(owes_on_air_, false);
  view.blend = blend.under_way() ? blend.done() : 1;
  watch_subject(update, state, mover.looked_at(state));
}

// A blend need not show its subject on the way, and a camera in first person does not see its own.
void Notifier::watch_subject(const Update& update, CameraState& state, int looked_at) {
  const bool is_present = looked_at < state.cast.count && state.cast.forecasts[looked_at].present;
  const bool is_seen = is_present && (state.sighting.seen[looked_at] > 0 || (looked_at == 0 && state.view.fade >= 1));
  const bool is_excused = is_seen || (is_present && state.blend.under_way());
  unseen_for_ = is_excused ? 0 : unseen_for_ + update.step.real;
  if (is_seen) state.view.notices.subject_found = std::exchange(is_lost_, false);
  if (unseen_for_ >= lost_after) state.view.notices.subject_lost = !std::exchange(is_lost_, true);
}

}  // namespace auteur
