#include "camera/crew.hpp"
#include "geometry/projection.hpp"

namespace auteur {

void Camera::Crew::sketch(Sketch& sketch) const {
  using Ink = Sketch::Ink;
  constexpr double frame_depth = 0.5;  // m
  if (!rolling_) return;
  const auto line = [&](const dvec3& from, const dvec3& to, Ink ink) {
    sketch.line(bridge.host(to_plain(from)), bridge.host(to_plain(to)), ink);
  };
  const auto path = [&](const auto& place_at, Ink ink) {
    for (int step = 0; step < forecast_steps; ++step)
      line(planned_at_ + dvec3(place_at(step)), planned_at_ + dvec3(place_at(step + 1)), ink);
  };
  const Projection picture(view.pose, view.lens);
  for (int i = 0; i < cast_.count; ++i) {
    const Figure& figure = cast_.figures[i];
    if (!figure.present) continue;
    path([&](int step) { return figure.chest(step); }, Ink::forecast);
    line(picture.eye, cast_.steady_feet(i) + dvec3(figure.head),
         sighting_.unoccluded[i] < 1 ? Ink::blocked_sight : Ink::sight);
  }
  if (cast_.figures[0].present) {
    const auto course = [&](const Course& arms, Ink ink) {
      path([&](int step) { return cast_.figures[0].chest(step) + arms[step]; }, ink);
    };
    for (const Course& rival : planner_.rivals()) course(rival, Ink::candidate);
    course(planner_.course(), Ink::plan);
  }
  if (steered_ && steering_.position() != picture.eye) line(steering_.position(), picture.eye, Ink::correction);
  const std::array<dvec2, 5> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
  for (std::size_t i = 0; i + 1 < corners.size(); ++i) {
    const dvec3 corner = picture.eye + picture.ray(corners[i]) * frame_depth;
    line(picture.eye, corner, Ink::frame);
    line(corner, picture.eye + picture.ray(corners[i + 1]) * frame_depth, Ink::frame);
  }
}

}  // namespace auteur
