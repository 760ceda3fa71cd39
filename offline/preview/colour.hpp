// Colours in linear light, and their way to the screen.
#pragma once
#include <cstdint>
#include <glm/common.hpp>
#include <glm/exponential.hpp>

#include "geometry/vector.hpp"

namespace auteur {

/// The linear colour of 0xRRGGBB. The preview takes a screen's gamma as 2, which costs only a square root.
constexpr vec3 hex_colour(std::uint32_t rgb) {
  const auto channel = [rgb](unsigned shift) { return squared(static_cast<float>((rgb >> shift) & 0xFFU) / 255); };
  return {channel(16), channel(8), channel(0)};
}

/// From 0 to 1. Highlights roll off instead of clipping.
inline vec3 to_screen(const vec3& light) { return glm::sqrt(light * glm::inversesqrt(1.0F + light * light)); }

/// Rec. 709.
inline float luminance(const vec3& colour) { return dot(colour, vec3(0.2126F, 0.7152F, 0.0722F)); }

}  // namespace auteur
