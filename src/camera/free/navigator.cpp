#include "camera/free/navigator.hpp"

namespace auteur {
namespace {

constexpr int most_ticks_scouting = 6;
constexpr int most_ticks = 600;
constexpr int most_ticks_improving = 150;  // The planner may refuse the way, as when it leads too close past a subject.
constexpr float good_view = 0.9F;

constexpr int navigation_divisor = 3;                                // Of a tick's queries, those kept for planning.
constexpr int ticks_before_search = 2, ticks_between_searches = 30;  // For a way to a subject that is out of sight.
constexpr float too_exposed = 0.45F;                                 // More of a subject than should be seen.
constexpr float pursuit_range = 0.5F;                                // Of the wanted range.

}  // namespace

void Navigator::set_out(const Random& random, Errand errand) {
  if (errand_ != Errand::none && errand != Errand::blend) return;
  errand_ = errand;
  scouted_ = false;
  ticks_ = 0;
  scout_.restart(random, errand == Errand::hide);
  journey_.end();
}

bool Navigator::find_the_way(const Update& update, CameraState& state, Rig& rig, PlanRequest& request) {
  Probe& probe = update.probe;
  const std::uint64_t tick = state.clock.tick;
  const Objective::Sight& sight = state.objective.sights[0];
  const float unoccluded = state.sighting.unoccluded[0];
  const bool blind = unoccluded == 0 && sight.weight > 0 && sight.share > 0;
  const bool exposed = sight.weight > 0 && unoccluded > sight.share + too_exposed;
  ticks_astray_ = blind || exposed ? ticks_astray_ + 1 : 0;
  // A roadmap leads to where a subject was, so a blend glides to one that travels as soon as it is in sight.
  if (errand_ == Errand::blend && state.cast.forecasts[0].travels && !blind) stop();
  if (errand_ == Errand::none || errand_ == Errand::seek) {
    // A trail is where the lead has been in the world, which is of no use inside something that has moved on.
    if (blind && state.carrier_velocity == vec3(0)) {
      const Polyline trail = trail_of(rig, state.cast.actor(0), probe.origin);
      request.guide = course_in_pursuit(probe, rig, trail, pursuit_range * length(request.wanted[0]));
    }
    if (ticks_astray_ == 0 || request.guide) {
      stop();
    } else if (ticks_astray_ % ticks_between_searches == ticks_before_search) {
      set_out(Random(~state.seed, ~tick), blind ? Errand::seek : Errand::hide);
    }
  }
  if (look_out(update, state, rig, request, blind)) return true;
  const Errand errand = errand_;
  if (errand != Errand::none) {
    const Probe::Reserve for_planning(probe, probe.left() / navigation_divisor);
    const Guidance guidance = guide(probe, state.objective, rig, Random(state.seed + 1, tick));
    request.guide = guidance.course;
    request.bound_to_guide = guidance.course.has_value();
    if (guidance.no_path && errand == Errand::blend && update.shot.motion.cut_below > 0) state.owed = Cut::lost;
  }
  if (request.guide) rig.waypoint = rig.pivot.back() + request.guide->back();
  return errand != Errand::none;
}

// Returns whether it has offered the planner a place, which the planner is free to refuse.
bool Navigator::look_out(const Update& update, CameraState& state, const Rig& rig, PlanRequest& request, bool blind) {
  if (errand_ == Errand::improve && !subjects_stand(state.cast)) stop();
  const bool blends = state.blend.under_way() && !state.blend.time_is_up();
  if (errand_ != Errand::none || blind || blends) return false;
  const Probe::Reserve for_planning(update.probe, update.probe.left() / navigation_divisor);
  const Lookout::Advice advice = lookout_.watch(update.probe, state, update.shot.motion, rig.eye - rig.pivot[0]);
  if (advice == Lookout::Advice::cut) state.owed = Cut::lost;
  if (advice == Lookout::Advice::travel) {
    set_out(Random(), Errand::improve);
    scout_ = lookout_.scout();
    scouted_ = true;
  }
  if (advice != Lookout::Advice::consider) return false;
  request.guide.emplace().fill(lookout_.scout().arm());
  return true;
}

Navigator::Guidance Navigator::guide(Probe& probe, const Objective& objective, const Rig& rig, const Random& random) {
  ++ticks_;
  if (!scouted_) {
    scout_.search(probe, objective, true);
    const bool good = scout_.found() && scout_.verdict().least_seen >= good_view;
    scouted_ = scout_.finished() || (good && errand_ == Errand::seek) || ticks_ >= most_ticks_scouting;
    if (scouted_ && !scout_.found()) stop();
    if (!scouted_ || !scout_.found()) return {};
  }
  const vec3 destination = rig.pivot[0] + scout_.arm();
  Polyline way;
  const Journey::State state = journey_.advance(probe, rig.eye, destination, objective.cast().actor(0), random, way);
  if (state == Journey::State::no_path || ticks_ > (errand_ == Errand::improve ? most_ticks_improving : most_ticks)) {
    stop();
    return {.no_path = true};
  }
  if (state == Journey::State::mapping) return {};
  // A blend glides the rest of a straight way.
  if (way.size() == 2 && (errand_ == Errand::blend || (errand_ != Errand::seek && way.length() < clearance))) {
    stop();
    return {};
  }
  return {course_along(rig, way)};
}

}  // namespace auteur
