#include "camera/survey.hpp"

#include <span>

#include "camera/audition_search.hpp"

namespace auteur {
namespace {

// Each ray goes on from just behind the surface that the last one met.
void list_occluders(Probe& probe, const ActorForecast& lead, const Projection& projection, View& view) {
  constexpr float behind = 0.01F;  // m
  for (int point = 0; point < 2; ++point) {
    const vec3 seen = Outline(lead, 0, vec3(projection.eye)).point(point);
    const vec3 eye(projection.eye_for(seen));
    const vec3 sight = seen - eye;
    const vec3 way = unit_or(sight, up);
    for (float gone = 0;
         gone < length(sight) && probe.left() > 0 && view.occluder_count < std::ssize(view.occluders);) {
      const auto contact = probe.raycast(eye + way * gone, way, length(sight) - gone, blocks_view);
      if (!contact) break;
      gone += contact->distance + behind;
      const auto known = std::span(view.occluders).first(view.occluder_count);
      if (std::ranges::count(known, contact->object) == 0) view.occluders[view.occluder_count++] = contact->object;
    }
  }
}

}  // namespace

void survey_subjects(const Update& update, CameraState& state, float interval, double ago, int queries,
                     const std::optional<dvec3>& eye) {
  Probe& probe = update.probe;
  const Moment moment{state.clock.game.time() - ago * update.step.game, state.clock.pace, interval,
                      state.carrier_velocity};
  state.cast.forecast(probe, moment, queries);
  state.forecast_origin = probe.origin;
  state.objective.set(update.shot, state.cast, probe.origin);
  const auto local_eye = eye ? std::optional(vec3(*eye - probe.origin)) : std::nullopt;
  state.cast.gather_crowd(update.roster, probe.origin, moment, crowd_reach(state.objective, local_eye));
}

void survey_view(const Update& update, CameraState& state, const dvec3& eye) {
  Probe& probe = update.probe;
  View& view = state.view;
  probe.origin = state.forecast_origin;
  const Pose pose{to_plain(eye - probe.origin), view.pose.rotation};
  // A free shot is planned and judged in perspective, whatever its lens.
  const Projection projection = view.lens.orthographic && state.mover == MovedBy::steered
                                    ? Projection(pose, view.lens)
                                    : Projection(to_glm(pose.position), pose.rotation, state.half);
  {
    const Probe::Reserve for_occluder(probe, probe.left() > Outline::points ? 1 : 0);
    look(probe, state.cast, projection, state.sighting);
  }
  state.objective.score(update.shot, pose, state.sighting.seen, view);
  view.visible = state.sighting.seen[0];
  view.occluder_count = 0;
  if (state.sighting.unoccluded[0] < 1) list_occluders(probe, state.cast.forecasts[0], projection, view);
}

void survey_nothing(CameraState& state) {
  state.view.visible = state.view.score = 0;
  state.view.scores.fill(0);
  state.view.occluder_count = 0;
  state.lost_for = 0;
}

}  // namespace auteur
