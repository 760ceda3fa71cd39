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

/// A subject as the camera expects it to move, relative to a Probe's origin.
struct ActorForecast {
  [[nodiscard]] vec3 point(int step, float share_of_height) const {
    return feet[step] + up * (height * share_of_height);
  }
  [[nodiscard]] vec3 chest(int step) const { return point(step, chest_level); }
  /// Midway up the part that should be seen.
  [[nodiscard]] vec3 centre(int step) const { return feet[step] + between(up * (height * bottom), top(), 0.5F); }
  [[nodiscard]] vec3 top() const { return head + up * (height * static_cast<float>(1 - eye_level)); }

  bool present = false;
  bool travels = false;  ///< Whether it is forecast to move by more than its own width.
  Ahead<vec3> feet{};
  Ahead<vec3> facing{};  ///< Level unit vectors, which lag the actor's own so that a glance does not swing the camera.
  vec3 head{};           ///< From the feet.
  Few<Swerve, 6> swerves;
  float height = 0, full_height = 0, radius = 0, bottom = 0;
};

}  // namespace auteur
