#include "picture/clutter.hpp"

namespace auteur {
namespace {

constexpr double head_radius = 0.13;  // m, for a person.
constexpr double sliver = 0.88;       // On screen: a head beyond this is cut by the edge.
constexpr double headless = 0.6, looming = 0.7, mere_presence = 0.08;

}  // namespace

double crowding_of(const Picture& picture, int index, int shoulder) {
  const Projection& view = picture.projection;
  const dvec3 own = picture.place_of(index);
  const auto on_screen = [&](double metres, double depth) {
    return dvec2(metres) / (view.half * view.spread_at(depth));
  };
  double crowding = 0;
  for (int other = 0; other < std::ssize(picture.actors); ++other) {
    const ActorState& state = picture.actors[other];
    const dvec3 at = picture.place_of(other);
    if (other == index || at.z <= 0 || at.z > 12 * own.z) continue;
    const double across = std::abs(at.x) - on_screen(state.body.radius, at.z).x;
    const dvec2 head = on_screen(head_radius * state.scale, at.z),
                apart = glm::abs(dvec2(at - own)) - head - on_screen(head_radius * state.scale, own.z);
    if (across > 1 || at.y + head.y < -1 || view.project(to_glm(state.body.feet)).y > 1 || picture.looks_through(other))
      continue;
    if (apart.x < 0 && (apart.y < 0 || at.y > own.y)) {
      crowding += 1;
    } else if (std::abs(at.x) > sliver || at.y < -sliver) {
      crowding += std::min((1 - across) / (1 - sliver), 1.0);
    } else if (other != shoulder) {
      crowding += at.y > 1 ? headless : at.z < own.z * 0.7 ? looming : mere_presence;
    }
  }
  return crowding;
}

double clutter_before(const Picture& picture, int index) {
  // In metres for a person: to the right of the eyes, and below them.
  constexpr std::array<dvec2, bust_points> places{{{0, 0.08},
                                                   {0, 0.25},
                                                   {-0.12, 0.3},
                                                   {0.12, 0.3},
                                                   {-0.05, 0.37},
                                                   {0.05, 0.37},
                                                   {-0.17, 0.45},
                                                   {-0.09, 0.45},
                                                   {0, 0.45},
                                                   {0.09, 0.45},
                                                   {0.17, 0.45}}};
  const ActorState& state = picture.actors[index];
  const auto is_hidden = [&](const dvec2& place) {
    const dvec3 point = state.head + (picture.projection.right * place.x - dvec3(up) * place.y) * state.scale;
    return picture.projection.contains(point) && !picture.shows(index, point);
  };
  return static_cast<double>(std::ranges::count_if(places, is_hidden)) / bust_points;
}

double look_room_fault(const Picture& picture, int index) {
  const double looks = dot(dvec3(picture.actors[index].facing), picture.projection.right);
  return std::clamp(looks * picture.place_of(index).x * 20, 0.0, 1.0);
}

}  // namespace auteur
