#include "camera/control_yaw.hpp"

#include "geometry/projection.hpp"

namespace auteur {

double ControlYaw::follow(const Quat& rotation, const Input& input) {
  const dvec3 forward = forward_of(rotation);
  // Straight up or down, the top of the frame says which way is ahead.
  const dvec3 ahead = std::abs(forward.y) < 0.999 ? forward : to_glm(rotation) * dvec3(0, -forward.y, 0);
  yaw_ = input.moving && was_moving_ ? wrap_angle(yaw_ - to_radians(input.turn)) : yaw_of(vec3(ahead));
  was_moving_ = input.moving;
  return to_degrees(yaw_);
}

}  // namespace auteur
