#include "camera/foliage_watch.hpp"

#include "camera/guard.hpp"

namespace auteur {
namespace {

constexpr double touch_interval = 0.25;  // s
constexpr float touch = 0.4F;            // Body heights from the chest, within which the lead brushes against foliage.
constexpr double clear_after = 3;        // Body heights from the last touch.
constexpr int step_ahead = forecast_steps / 2;

}  // namespace

// The camera reacts to the lead's forecast, so it is the forecast that has to be checked.
void FoliageWatch::watch(const Update& update, const CameraState& state, bool is_hindering) {
  if (!state.has_lead()) return;
  Probe& probe = update.probe;
  const ActorForecast& lead = state.cast.forecasts[0];
  const dvec3 chest = state.lead_chest();
  if (touched_at_ && distance(*touched_at_, chest) > clear_after * lead.height) touched_at_.reset();
  const bool is_due =
      state.clock.real >= next_look_ && state.clock.due() != state.clock.tick && (is_hindering || touched_at_);
  if ((is_due || state.owed != Cut::none) && probe.left() > 4 * guard_queries) {
    next_look_ = state.clock.real + touch_interval - tick_interval / 2;
    probe.origin = chest;
    const vec3 ahead = state.owed == Cut::none ? lead.feet[step_ahead] - lead.feet[0] : vec3(0);
    const float radius = touch * lead.height;
    if (probe.overlaps(ahead, radius, blocks_view) && !probe.overlaps(ahead, radius)) touched_at_ = chest;
  }
  if (touched_at_) probe.look_through_foliage();
}

}  // namespace auteur
