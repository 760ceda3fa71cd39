#include "preview/exposure.hpp"

#include "preview/colour.hpp"

namespace auteur {
namespace {

constexpr float wanted_luminance = 0.24F;
constexpr float blackest = 0.004F;  // Added to every colour, so that black surfaces show their shape too.

vec3 colour_of(const Scene& scene, std::size_t part, std::span<const vec3> tints) {
  const auto [red, green, blue] = scene.parts[part].colour;
  return glm::clamp(vec3(red, green, blue) * (tints.empty() ? vec3(1) : tints[part]), 0.0F, 1.0F) + blackest;
}

/// Sums the triangles' widths. By area, a few huge ones (a sky box, a ground plane) would outvote the level.
double prominence(const Part& part) {
  double sum = 0;
  for (std::size_t i = 0; i + 2 < part.indices.size(); i += 3) {
    const auto corner = [&](std::size_t which) { return to_glm(part.vertices[part.indices[i + which]]); };
    sum += std::sqrt(length(cross(corner(1) - corner(0), corner(2) - corner(0))));
  }
  return sum;
}

/// The power that takes the scene's geometric mean luminance to the wanted one.
float brightening_power(const Scene& scene, std::span<const vec3> tints) {
  double log_sum = 0;
  double weight_sum = 0;
  for (std::size_t index = 0; index < scene.parts.size(); ++index) {
    const Part& part = scene.parts[index];
    if ((part.mask & blocks_view) == 0) continue;
    const double weight = prominence(part);
    log_sum += weight * std::log(luminance(colour_of(scene, index, tints)));
    weight_sum += weight;
  }
  const double wanted_sum = weight_sum * std::log(wanted_luminance);
  return log_sum < wanted_sum ? static_cast<float>(wanted_sum / log_sum) : 1;
}

}  // namespace

std::vector<vec3> exposed_colours(const Scene& scene, std::span<const vec3> tints) {
  const float power = brightening_power(scene, tints);
  // Hues keep more of their strength than the power alone would leave them.
  const float saturation = (2 + power) / 3;
  std::vector<vec3> colours;
  for (std::size_t part = 0; part < scene.parts.size(); ++part) {
    const vec3 colour = colour_of(scene, part, tints);
    const float brightness = luminance(colour);
    colours.push_back(glm::pow(colour / brightness, vec3(saturation)) * std::pow(brightness, power));
  }
  return colours;
}

}  // namespace auteur
