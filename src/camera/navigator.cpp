#include "camera/navigator.hpp"

namespace auteur {
namespace {

constexpr int most_ticks_scouting = 6;
constexpr int most_ticks = 600;
constexpr float good_view = 0.9F;
// The planner is left to finish a straight move by itself from this far, in body heights.
constexpr float handover = 2.5F;

}  // namespace

void Navigator::set_out(const Random& random, Errand errand) {
  if (errand_ != Errand::none && errand != Errand::blend) return;
  errand_ = errand;
  scouted_ = false;
  ticks_ = 0;
  scout_.restart(random, errand == Errand::hide);
  journey_.end();
}

Navigator::Guidance Navigator::guide(Probe& probe, const Objective& objective, const Rig& rig, const Random& random) {
  ++ticks_;
  if (!scouted_ && !rig.steered) {
    scout_.search(probe, objective, true);
    const bool good = scout_.found() && scout_.verdict().least_seen >= good_view;
    scouted_ = scout_.finished() || (good && errand_ == Errand::seek) || ticks_ >= most_ticks_scouting;
    if (scouted_ && !scout_.found()) stop();
    if (!scouted_ || !scout_.found()) return {};
  }
  const vec3 destination =
      rig.steered ? probe.boom(rig.pivot[0], rig.carrier[0] - rig.pivot[0], clearance) : rig.pivot[0] + scout_.arm();
  Polyline way;
  const Journey::State state = journey_.advance(probe, rig.eye(), destination, objective.cast().actor(0), random, way);
  if (state == Journey::State::no_path || ticks_ > most_ticks) {
    stop();
    return {.no_path = true};
  }
  if (state == Journey::State::mapping) return {};
  if (way.size() == 2 && errand_ != Errand::seek && planner_can_finish(objective, rig, destination)) {
    stop();
    return {};
  }
  return {course_along(rig, way)};
}

bool Navigator::planner_can_finish(const Objective& objective, const Rig& rig, const vec3& destination) const {
  const float left = distance(rig.eye(), destination);
  if (errand_ == Errand::hide) return left < clearance;
  if (rig.steered) return true;  // Its correction dies away in the time that the blend was given.
  // It goes round a subject better than a straight line does.
  const float range = distance(destination, rig.pivot[0]);
  const bool circles = distance(nearest_on_segment(rig.pivot[0], rig.eye(), destination), rig.pivot[0]) < range / 2 &&
                       distance(rig.eye(), rig.pivot[0]) < 2 * range;
  return circles || left < handover * objective.cast().figures[0].full_height;
}

}  // namespace auteur
