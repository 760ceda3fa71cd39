#pragma once
#include <array>

#include "geometry/few.hpp"
#include "stage/body.hpp"

namespace auteur {

/// A forecast looks this many equal steps ahead.
inline constexpr int forecast_steps = 6;

/// A value now, and after each step.
template <class T>
using Ahead = std::array<T, forecast_steps + 1>;

/// Where a chest may be at some step if the forecast is wrong.
struct Swerve {
  int step = 0;
  vec3 chest{};
};

/// A subject as the camera expects it to move, relative to a Probe's origin. Its shape stays as it is now.
struct ActorForecast {
  /// Takes all of the body's shape but the place of its head.
  void take_shape(const Body& body, double standing_height);

  [[nodiscard]] vec3 point(int step, float share_of_height) const {
    return feet[step] + upward * (height * share_of_height);
  }
  [[nodiscard]] vec3 chest(int step) const { return point(step, chest_level); }
  /// Midway up the part that should be seen.
  [[nodiscard]] vec3 centre(int step) const { return feet[step] + between(foot(), top(), 0.5F); }
  /// The bottom of the part that should be seen, from the feet.
  [[nodiscard]] vec3 foot() const { return shows_a_point ? head - up * (head_size / 2) : upward * (height * bottom); }
  /// The top of that part, from the feet.
  [[nodiscard]] vec3 top() const {
    return boxy && !shows_a_point ? upward * height : head + up * (head_size * static_cast<float>(above_the_eyes));
  }

  /// The line to a place, given from the feet, from the nearest point of the body's spine. The spine runs up the middle
  /// of the body, and along it to within `radius` of each end.
  [[nodiscard]] vec3 from_spine(const vec3& place) const {
    const vec3 beside = place - upward * std::clamp(dot(place, upward), 0.F, height);
    return overhang > 0 ? beside - forward * std::clamp(dot(place, forward), -overhang, overhang) : beside;
  }
  /// How far the box reaches from its upright axis along a unit vector.
  [[nodiscard]] float reach_along(const vec3& direction) const {
    return radius * std::abs(dot(direction, cross(upward, forward))) + half_length * std::abs(dot(direction, forward));
  }
  /// The radius of a circle that holds the body, head included, as it is seen from above.
  [[nodiscard]] float girth() const { return boxy ? std::hypot(radius, half_length) : std::max(radius, head_size / 2); }

  bool present = false;
  bool travels = false;        ///< Whether it is forecast to move by more than its own width.
  bool boxy = false;           ///< As `is_boxy`.
  bool has_face = true;        ///< Whether it is a person or an animal, and so is framed by its eyes.
  bool shows_a_point = false;  ///< Whether `head` is a point that the shot asks for, in place of the body.
  Ahead<vec3> feet{};
  Ahead<vec3> facing{};  ///< Level unit vectors, which lag the actor's own so that a glance does not swing the camera.
  vec3 head{};           ///< The place of the eyes, from the feet.
  vec3 upward = up, forward{0, 0, 1};  ///< The body's own axes. `forward` is kept up only if the body is boxy.
  Few<Swerve, 6> swerves;
  float height = 0, full_height = 0, radius = 0, bottom = 0;
  float head_size = 0, half_length = 0;
  float overhang = 0;  ///< How much longer than wide the body is, at each end.
};

inline void ActorForecast::take_shape(const Body& body, double standing_height) {
  height = static_cast<float>(body.height);
  full_height = static_cast<float>(standing_height);
  radius = static_cast<float>(body.radius);
  head_size = static_cast<float>(head_size_of(body));
  half_length = static_cast<float>(size_of(body).z / 2);
  overhang = std::max(half_length - radius, 0.F);
  has_face = auteur::has_face(body);
  boxy = is_boxy(body);
  upward = up;
  if (!boxy) return;
  const glm::dmat3 axes = axes_of(body);
  upward = axes[1];
  forward = axes[2];
}

}  // namespace auteur
