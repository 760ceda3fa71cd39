#include "lab/landscape_map.hpp"

#include <fmt/core.h>

#include <array>

#include "preview/text.hpp"

namespace auteur {
namespace {

constexpr int panel_side = 400, lone_panel_side = 720, margin = 20, most_columns = 4;  // Pixels, but for the last.
constexpr int lettering = 2, text_height = line_height * lettering, title_height = text_height + 6;
constexpr int scale_height = 18, legend_height = 3 * title_height + scale_height;
constexpr Pixel paper{250, 250, 248}, ink{20, 22, 28}, white{255, 255, 255}, subject_colour{230, 40, 40};

/// A dot with a nose, outlined so that it shows on any colour.
void draw_subject(Image& image, const dvec2& at, double yaw) {
  constexpr int radius = 5, nose = 14;
  const vec3 facing = direction_at(static_cast<float>(to_radians(yaw)));
  for (const auto& [outline, colour] : {std::pair{2, white}, std::pair{0, subject_colour}}) {
    draw_dot(image, {at.x, at.y}, 2 * (radius + outline) + 1, colour);
    draw_line(image, {at.x, at.y}, {at.x + facing.x * nose, at.y + facing.z * nose}, 3 + 2 * outline, colour);
  }
}

void draw_ruler(Image& image, double pixels_per_metre) {
  constexpr int metres = 5, inset = 8, thickness = 4;
  const int y = image.size.height - inset - thickness, length = static_cast<int>(metres * pixels_per_metre);
  fill(image, {inset - 1, y - 1, length + 2, thickness + 2}, ink);
  fill(image, {inset, y, length, thickness}, white);
  draw_label(image, fmt::format("{} m", metres), inset - 1, y - title_height - 1, lettering);
}

Image draw_panel(const HeatMap& map, int side) {
  const dvec2 corner(map.box.min.x, map.box.min.z), extent = dvec2(map.box.max.x, map.box.max.z) - corner;
  const double pixels_per_metre = side / std::max(extent.x, extent.y);
  const glm::ivec2 size(glm::round(extent * pixels_per_metre));
  const int rows = static_cast<int>(map.best.size()) / map.columns;
  Image panel({size.x, size.y});
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const std::optional<float>& best = map.best[y * rows / size.y * map.columns + x * map.columns / size.x];
      panel.at(x, y) = best ? heat_colour(*best) : white;
    }
  }
  draw_ruler(panel, pixels_per_metre);
  for (const Body& body : map.subjects) {
    draw_subject(panel, (dvec2(body.feet.x, body.feet.z) - corner) * pixels_per_metre, body.yaw);
  }
  return panel;
}

void draw_legend(Image& image, int top) {
  constexpr int width = lone_panel_side, ticks = 4, tick_length = 4;
  draw_text(image, "Best score over all heights and rotations", margin, top, lettering, ink);
  const int bar = top + title_height, under = bar + scale_height;
  for (int x = 0; x < width; ++x) {
    fill(image, {margin + x, bar, 1, scale_height}, heat_colour(static_cast<float>(x) / (width - 1)));
  }
  for (int tick = 0; tick <= ticks; ++tick) {
    const std::string label = fmt::format("{}", static_cast<double>(tick) / ticks);
    const int x = margin + tick * (width - lettering) / ticks;
    fill(image, {x, under, lettering, tick_length}, ink);
    draw_text(image, label, x - text_width(label, lettering) / 2 + lettering, under + tick_length, lettering, ink);
  }
  const int key = under + title_height + tick_length;
  draw_subject(image, {margin + tick_length, key + text_height / 2}, 90);
  draw_text(image, "A subject. White outlines obstacles. +X is right, +Z down.", 3 * margin, key, lettering, ink);
}

}  // namespace

std::vector<std::optional<float>> best_from_above(const Lattice& lattice, std::span<const float> values) {
  const std::size_t column = lattice.rotations() * lattice.counts.y;
  std::vector<std::optional<float>> best(values.size() / column);
  for (std::size_t i = 0; i < best.size(); ++i) best[i] = std::ranges::max(values.subspan(i * column, column));
  return best;
}

Pixel heat_colour(float value) {
  constexpr std::array<vec3, 5> stops{{{24, 12, 64}, {52, 76, 146}, {30, 144, 142}, {104, 202, 92}, {255, 240, 70}}};
  const float along = std::clamp(value, 0.F, 1.F) * (stops.size() - 1);
  const std::size_t below = std::min(static_cast<std::size_t>(along), stops.size() - 2);
  const glm::vec<3, std::uint8_t> rgb(glm::round(between(stops[below], stops[below + 1], along - below)));
  return {rgb.x, rgb.y, rgb.z};
}

Image draw_heat_maps(std::span<const HeatMap> maps) {
  const int count = static_cast<int>(maps.size()), side = count == 1 ? lone_panel_side : panel_side;
  const int columns = std::min(count, most_columns), rows = (count + columns - 1) / columns;
  const int across = side + margin, down = title_height + side + margin;
  Image image({margin + columns * across, 2 * margin + rows * down + legend_height}, paper);
  for (int i = 0; i < count; ++i) {
    const int x = margin + i % columns * across, y = margin + i / columns * down;
    draw_text(image, shortened(maps[i].title, lettering, side), x, y, lettering, ink);
    paste(image, draw_panel(maps[i], side), x, y + title_height);
  }
  draw_legend(image, margin + rows * down);
  return image;
}

}  // namespace auteur
