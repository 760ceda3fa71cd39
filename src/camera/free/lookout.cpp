#include "camera/free/lookout.hpp"

namespace auteur {
namespace {

constexpr float poor_view = 0.7F;  // Of a subject that should be in full view.
// The planner gets out of most poor views by itself, and those of subjects who travel mostly pass.
constexpr int ticks_before_search = 2, ticks_before_search_on_the_move = 15;
constexpr int ticks_before_travel = 30, ticks_between_searches = 30, ticks_between_moves = 450;
constexpr int least_queries = 8, most_queries = 80;  // In one tick.
constexpr float clear_gain = 0.04F, notable_gain = 0.005F;
constexpr float shortest_cut = 1;  // m. A shorter one would look like a fault in the picture.

// The least that is unoccluded of any subject that should be in full view.
float least_unoccluded(const CameraState& state) {
  float least = 1;
  for (int i = 0; i < state.cast.count; ++i) {
    const Objective::Sight& sight = state.objective.sights[i];
    if (sight.weight > 0 && sight.share >= 1) least = std::min(least, state.sighting.unoccluded[i]);
  }
  return least;
}

}  // namespace

Lookout::Advice Lookout::watch(Probe& probe, const CameraState& state, const Motion& motion, const vec3& arm) {
  const float least = least_unoccluded(state);
  const bool stand = subjects_stand(state.cast);
  outdated_ |= unoccluded_ != state.sighting.unoccluded || !state.cast.still;
  unoccluded_ = state.sighting.unoccluded;
  ticks_poor_ = least < poor_view ? ticks_poor_ + 1 : 0;
  ticks_hidden_ = least < motion.cut_below && stand ? ticks_hidden_ + 1 : 0;
  if (ticks_poor_ == 0 && !stand) searching_ = false;
  if (ticks_poor_ < (stand ? ticks_before_search : ticks_before_search_on_the_move) || probe.left() < least_queries)
    return Advice::stay;

  const Advice allowed = stand ? most_allowed(motion, arm) : Advice::stay;
  const bool is_news = allowed > weighed_for_ || scout_.verdict().cost < weighed_cost_ - notable_gain;
  if (allowed != Advice::stay && scout_.found() && is_news) {
    weighed_for_ = allowed;
    weighed_cost_ = scout_.verdict().cost;
    if (scout_.gain_over(probe, state.objective, true, arm) < clear_gain) return Advice::stay;
    cuts_ = allowed == Advice::cut;
    searching_ = false;
    next_search_ = state.clock.tick + ticks_between_moves;
    return allowed;
  }
  return search(probe, state) && scout_.found() ? Advice::consider : Advice::stay;
}

// Returns whether it searched. A search that has ended is repeated only after a rest, and if anything has changed.
bool Lookout::search(Probe& probe, const CameraState& state) {
  if (!searching_) {
    if (!outdated_ || state.clock.tick < next_search_) return false;
    scout_.restart(Random(state.seed + 2, state.clock.tick));
    outdated_ = false;
    weighed_cost_ = no_bound;
  }
  const Probe::Reserve unspent(probe, probe.left() - most_queries);
  scout_.search(probe, state.objective, true);
  searching_ = !scout_.finished();
  next_search_ = state.clock.tick + ticks_between_searches;
  return true;
}

Lookout::Advice Lookout::most_allowed(const Motion& motion, const vec3& arm) const {
  const bool is_overdue = ticks_hidden_ > 0 && ticks_hidden_ * tick_interval >= motion.cut_after;
  if (is_overdue && distance(arm, scout_.arm()) >= shortest_cut) return Advice::cut;
  return is_overdue || ticks_poor_ >= ticks_before_travel ? Advice::travel : Advice::stay;
}

}  // namespace auteur
