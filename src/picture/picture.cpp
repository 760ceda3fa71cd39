#include "picture/picture.hpp"

#include "picture/proportions.hpp"
#include "picture/visibility.hpp"

namespace auteur {
namespace {

constexpr double speck = 1.0 / 15;                  // The size under which a viewer cannot tell who someone is.
constexpr double well_in = 0.96, all_but_in = 1.1;  // On screen.
constexpr double own_eyes = 0.35;       // m from a person's head, within which the camera is looking through its eyes.
constexpr double close_fill = 2.0 / 3;  // The share of the frame's height that a close shot fills with its subject.

// Three columns of five places on an Outline, from the shins to the eyes.
constexpr auto fine_places = [] {
  constexpr std::array rows{0.15, 0.35, 0.55, 0.75, eye_level};
  constexpr std::array columns{-0.6F, 0.F, 0.6F};
  std::array<vec2, rows.size() * columns.size()> places{};
  for (std::size_t i = 0; i < places.size(); ++i)
    places[i] = vec2(columns[i % columns.size()], static_cast<float>(rows[i / columns.size()] / eye_level));
  return places;
}();

// The shape of an actor as the camera's planner knows it, with its feet at the origin.
ActorForecast shape_of(const ActorState& state, double bottom = 0) {
  ActorForecast shape;
  shape.take_shape(state.body, state.body.height);
  shape.head = state.head - to_glm(state.body.feet);
  shape.bottom = static_cast<float>(bottom);
  return shape;
}

}  // namespace

ActorState::ActorState(std::size_t index, const Body& placed, double size, const dvec3& speed, int stretch)
    : actor(index),
      run(stretch),
      body(placed),
      head(head_of(placed)),
      facing(direction_at(static_cast<float>(to_radians(placed.head_yaw.value_or(placed.yaw))))),
      velocity(speed),
      scale(size) {}

double size_in(const Projection& picture, const Body& body) {
  double extent = body.height;
  if (is_boxy(body)) {
    const auto span_along = [&](const dvec3& way) { return dot(glm::abs(way * axes_of(body)), size_of(body)); };
    extent = std::max(span_along(picture.top), span_along(picture.right) * picture.half.y / picture.half.x);
  }
  return extent / (2 * picture.half.y * picture.spread_at(std::max(distance(picture.eye, point_on(body, 0.5)), 1e-6)));
}

Picture::Picture(const Projection& view, std::span<const ActorState> on_stage, const World* world)
    : projection(view), actors(on_stage), world_(world) {
  std::array<double, 4> sizes{};
  for (int index = 0; index < std::ssize(actors); ++index) {
    const double size = holds(index) ? size_of(index) : 0;
    if (size <= sizes.back()) continue;
    largest_.push(index);
    int place = largest_.size() - 1;
    for (; place > 0 && sizes[place - 1] < size; --place)
      sizes[place] = sizes[place - 1], largest_[place] = largest_[place - 1];
    sizes[place] = size, largest_[place] = index;
  }
}

ShotSize Picture::shot_size_of(int index) const {
  const double frame = 2 * projection.half.y * projection.spread_at(place_of(index).z);
  return Proportions(shape_of(actors[index]), static_cast<float>(projection.half.x / projection.half.y))
      .size_for(frame);
}

double Picture::face_of(int index) const {
  return dot(dvec3(actors[index].facing), unit_or(projection.eye - actors[index].head, dvec3(0)));
}

bool Picture::holds(int index) const {
  const dvec3 seen = projection.in_view(actors[index].head - projection.eye);
  const dvec2 reach = projection.half * (all_but_in * projection.spread_at(seen.z));
  return seen.z > 0 && std::abs(seen.x) < reach.x && std::abs(seen.y) < reach.y;
}

bool Picture::shows(int index) const {
  for (const auto& [asked, answer] : known_) {
    if (asked == index) return answer;
  }
  const dvec3 at = place_of(index);
  const bool shown = at.z > own_eyes * actors[index].scale && std::max(std::abs(at.x), std::abs(at.y)) < well_in &&
                     (size_of(index) > speck || actors[index].body.kind == BodyKind::ball) &&
                     shows(index, actors[index].head);
  known_.push({index, shown});
  return shown;
}

bool Picture::shows(int index, const dvec3& point) const {
  if (!projection.contains(point)) return false;
  const dvec3 eye = projection.eye_for(point), way = unit_or(point - eye, dvec3(0));
  const double range = distance(eye, point);
  const auto hides = [&](const ActorState& other) {
    // Most actors are nowhere near the line of sight.
    const dvec3 offset = other.head - eye, aside = offset - way * std::clamp(dot(offset, way), 0.0, range);
    const dvec3 box = auteur::size_of(other.body);
    return dot(aside, aside) < dot(box, box) && &other != &actors[index] &&
           distance(eye, other.head) > own_eyes * other.scale &&
           CrowdMember(other.body, eye).hides(vec3(0), vec3(point - eye), 0);
  };
  return std::ranges::none_of(actors, hides) && shows_thing(point, 0);
}

bool Picture::shows_thing(const dvec3& centre, double radius) const {
  return projection.contains(centre) &&
         (world_ == nullptr || in_sight(*world_, projection.eye_for(centre), centre, radius));
}

double Picture::share_at(int index, double bottom, std::span<const vec2> places) const {
  const ActorState& state = actors[index];
  const dvec3 feet = to_glm(state.body.feet);
  const Outline outline(shape_of(state, bottom), 0, vec3(projection.eye_for(feet) - feet));
  const auto is_seen = [&](const vec2& place) { return shows(index, feet + dvec3(outline.at(place.x, place.y))); };
  return static_cast<double>(std::ranges::count_if(places, is_seen)) / static_cast<double>(places.size());
}

double Picture::share_of(int index) const {
  const double bottom = std::clamp(1 - close_fill / std::max(size_of(index), speck), 0.0, chest_level);
  return share_at(index, bottom, Outline::places);
}

double Picture::whole_share_of(int index) const { return share_at(index, 0, fine_places); }

bool Picture::looks_through(int index) const {
  return distance(projection.eye, actors[index].head) < own_eyes * actors[index].scale;
}

int Picture::main_actor() const {
  const int* found = std::ranges::find_if(largest_, [&](int index) { return shows(index); });
  return found == largest_.end() ? -1 : *found;
}

}  // namespace auteur
