#include "stage/packed_body.hpp"

#include <glm/packing.hpp>
#include <glm/vec2.hpp>

#include "stage/body.hpp"

namespace auteur {
namespace {

static_assert(sizeof(PackedBody) <= 56, "A minute of 16 actors must stay under 2 MB.");

// A quarter turn is a whole number of steps, and half a turn still fits in 16 bits.
constexpr double steps_per_degree = 180;
// In metres. Rounding must not take a size or a head out of the range that a stage accepts.
constexpr double least_size = 1e-4, farthest_half = 50'000;

std::int16_t packed_angle(double degrees) {
  return static_cast<std::int16_t>(std::lround(std::remainder(degrees, 360) * steps_per_degree));
}

std::uint16_t to_half(double value) {
  return static_cast<std::uint16_t>(glm::packHalf2x16({std::clamp(value, -farthest_half, farthest_half), 0}));
}

double from_half(std::uint16_t half) { return glm::unpackHalf2x16(half).x; }

std::optional<double> size_from_half(std::uint16_t half) {
  return half != 0 ? std::optional(std::max(from_half(half), least_size)) : std::nullopt;
}

}  // namespace

PackedBody::PackedBody(const Body& body, int run)
    : feet_(body.feet),
      height_(static_cast<float>(body.height)),
      radius_(static_cast<float>(body.radius)),
      run_(run),
      yaw_(packed_angle(body.yaw)),
      pitch_(packed_angle(body.pitch)),
      roll_(packed_angle(body.roll)),
      head_yaw_(packed_angle(body.head_yaw.value_or(0))),
      length_(to_half(body.length.value_or(0))),
      head_size_(to_half(body.head_size.value_or(0))),
      kind_(static_cast<std::uint8_t>(body.kind)),
      present_(true),
      has_head_(body.head.has_value()),
      has_head_yaw_(body.head_yaw.has_value()) {
  const dvec3 offset = to_glm(body.head.value_or(body.feet)) - to_glm(body.feet);
  head_ = {to_half(offset.x), to_half(offset.y), to_half(offset.z)};
}

Body PackedBody::body() const {
  Body body{.feet = feet_,
            .yaw = yaw_ / steps_per_degree,
            .height = height_,
            .radius = std::max<double>(radius_, least_size),
            .kind = static_cast<BodyKind>(kind_),
            .pitch = pitch_ / steps_per_degree,
            .roll = roll_ / steps_per_degree,
            .length = size_from_half(length_),
            .head_size = size_from_half(head_size_)};
  if (has_head_)
    body.head = to_plain(to_glm(feet_) + dvec3(from_half(head_[0]), from_half(head_[1]), from_half(head_[2])));
  if (has_head_yaw_) body.head_yaw = head_yaw_ / steps_per_degree;
  return body;
}

}  // namespace auteur
