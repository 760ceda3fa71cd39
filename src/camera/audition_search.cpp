#include "camera/audition_search.hpp"

#include <utility>

#include "camera/free/rig.hpp"
#include "geometry/projection.hpp"
#include "picture/check.hpp"
#include "picture/confines.hpp"
#include "picture/visibility.hpp"

namespace auteur {

double tremor_slack(const Shot& shot) {
  constexpr double share_of_frame = 0.004, most = 0.01;
  double slack = most;
  for (int g = 0; g < shot.goal_count; ++g) {
    if (const auto* size = std::get_if<Size>(&shot.goals[g].want))
      slack = std::min(slack, share_of_frame / size->share);
  }
  return slack;
}

float crowd_reach(const Objective& objective, const std::optional<vec3>& eye) {
  constexpr float spare = 1;  // m
  float reach = eye ? length(*eye) : objective.targets[0].extent / objective.half.y;
  for (const Objective::SizeTerm& term : objective.sizes) {
    reach = std::max(reach, term.distance + length(level_part(objective.targets[term.target].centre[0])));
  }
  for (int i = 1; i < objective.cast().count; ++i) {
    if (objective.cast().forecasts[i].present) reach = std::max(reach, length(objective.cast().forecasts[i].feet[0]));
  }
  return reach + spare;
}

void AuditionSearch::start(const Shot& shot, const Random& random) {
  shot_ = shot;
  shot_.steer.reset();
  converted_ = false;
  scout_.restart(random);
  result_ = Audition{.shot = shot.id};
}

double AuditionSearch::choose_scale(const Roster& roster) {
  if (!converted_) scale_ = scale_for(roster.find(shot_.subjects[0].actor), 1, true);
  return scale_;
}

void AuditionSearch::resume(Probe& probe, const Roster& roster, float pace, const vec3& carrier_velocity) {
  if (probe.left() < least_queries) return;
  if (!check_subjects(shot_, roster) || !roster.find(shot_.subjects[0].actor)->present) {
    result_ = Audition{.shot = shot_.id, .finished = true};
    return;
  }
  if (!std::exchange(converted_, true)) convert(shot_, roster.bridge.scaled(scale_));
  cast_.observe(roster, shot_, roster.time, 0, scale_);
  cast_.catch_up();
  const Moment moment{roster.time, pace, step_interval(shot_.motion), carrier_velocity};
  cast_.forecast(probe, moment, probe.left() / 12);
  objective_.set(shot_, cast_, probe.origin);
  cast_.gather_crowd(roster, probe.origin, moment, crowd_reach(objective_, std::nullopt));
  {
    const Probe::Reserve for_report(probe, std::min(probe.left() / 8, Outline::points * cast_.count));
    scout_.search(probe, objective_, shot_.motion.avoid_obstacles);
  }
  report(probe);
  result_->pose.position = to_plain(to_glm(result_->pose.position) * scale_);
}

void AuditionSearch::report(Probe& probe) {
  *result_ = {.shot = shot_.id, .finished = scout_.finished(), .found = scout_.found()};
  if (!scout_.found()) return;
  const vec3 eye = cast_.forecasts[0].chest(0) + scout_.arm();
  const Bearing aim = objective_.aim(eye);
  Pose pose{to_plain(dvec3(eye)), rotation_at(aim.x, aim.y)};
  Sighting sighting;
  sighting.seen.fill(scout_.verdict().least_seen);
  View view;
  look(probe, cast_, Projection(pose, in_perspective(shot_.lens)), sighting);
  objective_.score(shot_, pose, sighting.seen, view);
  pose.position = to_plain(probe.origin + dvec3(eye));
  result_->pose = pose;
  result_->score = view.score;
  result_->visible = scout_.verdict().least_seen;
  result_->lead_visible = scout_.verdict().lead_seen;
}

}  // namespace auteur
