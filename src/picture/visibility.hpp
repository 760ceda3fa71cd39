// The one measure of how much of a subject can be seen. After Burelli 2012, section 3.1.3.
#pragma once
#include "geometry/projection.hpp"
#include "stage/cast.hpp"

namespace auteur {

/// The points of an actor that rays are sent to, as it appears from one eye.
class Outline {
 public:
  /// The first few alone are a fair sample: chest, then head, then the lower body and the two sides.
  static constexpr int points = 5;
  static constexpr std::array<vec2, points> places{{{0, 0.7F}, {0, 1}, {0, 0.2F}, {-0.7F, 0.5F}, {0.7F, 0.5F}}};

  Outline(const ActorForecast& forecast, int step, const vec3& eye)
      : low_(forecast.feet[step] + forecast.foot()),
        rise_((forecast.has_face || forecast.shows_a_point ? forecast.head : forecast.top() * float{eye_level}) -
              forecast.foot()) {
    const vec3 sight = low_ - eye;
    across_ = unit_or(vec3(-sight.z, 0, sight.x), vec3(1, 0, 0));
    const float half_width = forecast.boxy ? forecast.reach_along(across_) : forecast.radius;
    across_ *= forecast.shows_a_point ? forecast.head_size / 2 : half_width * (1 - forecast.bottom * forecast.bottom);
  }

  /// `across` is in half widths to the right, and `height` runs from the bottom of what should be seen to the eyes.
  [[nodiscard]] vec3 at(float across, float height) const { return low_ + across_ * across + rise_ * height; }

  [[nodiscard]] vec3 point(int index) const { return at(places[index].x, places[index].y); }

 private:
  vec3 low_, rise_, across_{};
};

/// Whether the level leaves a point in sight, or the near side of a sphere round it. The line stops at the sphere,
/// since the thing that is looked at may be a part of the level. It costs a query, unless the eye is inside the sphere.
bool in_sight(const World& world, const dvec3& eye, const dvec3& point, double radius = 0);

/// Whether the level leaves a point in sight, for a query of a probe's budget.
inline bool in_sight(Probe& probe, const vec3& eye, const vec3& point) {
  return !probe.blocked(eye, point, blocks_view);
}

/// Whether neither the level nor another actor hides a point of a subject. It costs a query unless an actor does.
inline bool in_sight(Probe& probe, const Cast& cast, int subject, int step, const vec3& eye, const vec3& point,
                     PassersBy passers = PassersBy::hide) {
  return !cast.crowd.hides(eye, point, step, subject, passers) && in_sight(probe, eye, point);
}

/// The share of a subject's outline that nothing hides from `eye`.
float share_unoccluded(Probe& probe, const Cast& cast, int subject, int step, const vec3& eye);

/// How much of each subject a camera sees, and how much it would if it turned that way.
struct Sighting {
  PerSubject<float> seen{}, unoccluded{};
  /// The point of an outline that the next look begins with. It is none until the rest has been measured from here.
  std::optional<int> next_point{};
};

/// Measures that now, for a camera placed relative to the probe's origin. A subject that the probe cannot pay for
/// keeps its values.
void look(Probe& probe, const Cast& cast, const Projection& projection, Sighting& sighting);

}  // namespace auteur
