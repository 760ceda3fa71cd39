#include "files/bodies.hpp"

#include "geometry/projection.hpp"
#include "geometry/spelling.hpp"

namespace auteur {

std::optional<BodyKind> kind_named(std::string_view word) {
  const auto* found = std::ranges::find(kind_words, lower_case(word));
  return found != kind_words.end() ? std::optional(static_cast<BodyKind>(found - kind_words.begin())) : std::nullopt;
}

void orient(Body& body, const glm::dquat& rotation) {
  constexpr double unseen_tilt = 0.01;  // Degrees. Rounding leaves this much in a body that stands upright.
  const dvec3 before(body.yaw, body.pitch, body.roll);
  body.set_rotation(to_plain(normalize(rotation)));
  const auto change_to = [&](const dvec3& angles) {
    const dvec3 change = angles - before;
    return dvec3(std::remainder(change.x, 360), std::remainder(change.y, 360), std::remainder(change.z, 360));
  };
  const dvec3 plain(body.yaw, body.pitch, body.roll), over_the_top(body.yaw + 180, 180 - body.pitch, body.roll + 180);
  const auto tilt = [](double degrees) { return std::abs(degrees) < unseen_tilt ? 0 : degrees; };
  // A body that is the right way up keeps the plain set, however sharply it has turned.
  const bool is_inverted = std::abs(body.roll) > 90;
  if (is_inverted && length(change_to(over_the_top)) < length(change_to(plain))) {
    body.yaw = std::remainder(over_the_top.x, 360);
    body.pitch = std::remainder(over_the_top.y, 360);
    body.roll = std::remainder(over_the_top.z, 360);
  }
  body.pitch = tilt(body.pitch);
  body.roll = tilt(body.roll);
}

std::array<dvec3, 8> box_corners(const Body& body) {
  const glm::dmat3 axes = axes_of(body);
  std::array<dvec3, 8> corners{};
  for (unsigned corner = 0; corner < corners.size(); ++corner) {
    const dvec3 share((corner & 1U) - 0.5, (corner >> 1U) & 1U, (corner >> 2U) - 0.5);
    corners.at(corner) = to_glm(body.feet) + axes * (share * size_of(body));
  }
  return corners;
}

}  // namespace auteur
