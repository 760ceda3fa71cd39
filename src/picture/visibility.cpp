#include "picture/visibility.hpp"

namespace auteur {

bool in_sight(const World& world, const dvec3& eye, const dvec3& point, double radius) {
  const dvec3 back = eye - point;
  return dot(back, back) <= squared(radius) ||
         !world.blocked(to_plain(eye), to_plain(radius > 0 ? point + limit_length(back, radius) : point), blocks_view);
}

float share_unoccluded(Probe& probe, const Cast& cast, int subject, int step, const vec3& eye) {
  const Outline outline(cast.forecasts[subject], step, eye);
  int seen = 0;
  for (int i = 0; i < Outline::points; ++i) seen += in_sight(probe, cast, subject, step, eye, outline.point(i)) ? 1 : 0;
  return static_cast<float>(seen) / Outline::points;
}

void look(Probe& probe, const Cast& cast, const Projection& projection, Sighting& sighting) {
  constexpr int glance_points = 2;
  const int first = sighting.next_point.value_or(0);
  const vec3 eye(projection.eye);
  for (int i = 0; i < cast.count; ++i) {
    const ActorForecast& forecast = cast.forecasts[i];
    const int share = probe.left() / (cast.count - i);
    const int points = forecast.present ? std::min({std::max(share, 1), probe.left(), Outline::points}) : 0;
    if (!forecast.present) sighting.seen[i] = 0;
    if (points == 0) continue;
    const Outline outline(forecast, 0, eye);
    // What was wholly in sight is taken to stay so while a few of its points do, and those take turns.
    bool glances = sighting.next_point && sighting.unoccluded[i] == 1 && points == Outline::points;
    const bool is_framed = i > 0 || cast.frames_lead;
    int clear = 0;
    int shown = 0;
    for (int p = 0; p < points; ++p) {
      const vec3 point = outline.point((first + p) % points);
      const vec3 from = is_framed ? vec3(projection.eye_for(point)) : eye;
      const bool is_clear = glances && p >= glance_points ? !cast.crowd.hides(from, point, 0, i, PassersBy::hide)
                                                          : in_sight(probe, cast, i, 0, from, point);
      glances &= is_clear;
      clear += static_cast<int>(is_clear);
      shown += is_clear && (!is_framed || projection.contains(point)) ? 1 : 0;
    }
    sighting.seen[i] = static_cast<float>(shown) / static_cast<float>(points);
    sighting.unoccluded[i] = static_cast<float>(clear) / static_cast<float>(points);
  }
  sighting.next_point = (first + glance_points) % Outline::points;
}

}  // namespace auteur
