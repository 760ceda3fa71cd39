#include "camera/navigator.hpp"

namespace auteur {
namespace {

constexpr int most_ticks_scouting = 6;
constexpr int most_ticks = 600;
constexpr float good_view = 0.9F;
// The planner is left to finish a straight move by itself from this far, in body heights.
constexpr float handover = 2.5F;

}  // namespace

void Navigator::set_out(const Random& random, bool blend) {
  if (active_ && !blend) return;
  active_ = true;
  blend_ = blend;
  scouted_ = false;
  ticks_ = 0;
  scout_.restart(random);
  journey_.end();
}

Navigator::Guidance Navigator::guide(Probe& probe, const Objective& objective, const Rig& rig, const Random& random) {
  ++ticks_;
  if (!scouted_) {
    scout_.search(probe, objective, true);
    const bool good = scout_.found() && scout_.verdict().least_seen >= good_view;
    scouted_ = scout_.finished() || (good && !blend_) || ticks_ >= most_ticks_scouting;
    if (scouted_ && !scout_.found()) active_ = false;
    if (!scouted_ || !active_) return {};
  }
  const vec3 destination = rig.pivot[0] + scout_.arm();
  Polyline way;
  const Journey::State state = journey_.advance(probe, rig.eye(), destination, objective.cast().actor(0), random, way);
  if (state == Journey::State::no_path || ticks_ > most_ticks) {
    active_ = false;
    return {.no_path = true};
  }
  if (state == Journey::State::mapping) return {};
  // A straight move that stays on one side of the subject or is short needs no guide, and the planner goes round it.
  const float height = objective.cast().figures[0].full_height;
  const bool passes_subject =
      distance(nearest_on_segment(rig.pivot[0], rig.eye(), destination), rig.pivot[0]) < length(scout_.arm()) / 2;
  if (blend_ && way.size() == 2 &&
      (way.length() < handover * height ||
       (passes_subject && length(rig.eye() - rig.pivot[0]) < 2 * length(scout_.arm())))) {
    active_ = false;
    return {};
  }
  return {course_along(rig, way)};
}

}  // namespace auteur
