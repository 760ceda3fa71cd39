#include "preview/level_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "files/scene_motion.hpp"
#include "preview/colour.hpp"
#include "preview/drawn_actors.hpp"
#include "preview/text.hpp"

namespace auteur {
namespace {

using glm::dvec2;

constexpr int long_side = 1000, least_side = 360, margin = 40, text_scale = 2, path_width = 3,
              start_width = 11;                       // px.
constexpr double least_extent = 0.01;                 // m.
constexpr double surroundings = 40;                   // m of level that is shown around the paths.
constexpr double wall_slope = 0.25, wall_rise = 0.5;  // A wall's normal has less Y than this, and it is taller in m.
constexpr float lowest_shade = 0.3F, tint = 0.35F;
constexpr Pixel paper{24, 26, 31}, ink{10, 10, 12}, white{255, 255, 255};

struct MapExtent {
  dvec3 low{HUGE_VAL}, high{-HUGE_VAL};

  void add(const dvec3& point) {
    low = min(low, point);
    high = max(high, point);
  }
  [[nodiscard]] bool empty() const { return low.x > high.x; }
};

/// All of the paths, and the level as far as it is near them.
MapExtent shown_extent(const Scene& scene, const Take& take) {
  MapExtent paths;
  for (std::size_t actor = 0; actor < take.actors().size(); ++actor) {
    for (const Take::Key& key : take.keys(actor)) {
      paths.add(to_glm(key.feet));
      paths.add(to_glm(key.feet) + dvec3(0, key.height, 0));
    }
  }
  const std::optional<Box> level = bounds(scene);
  if (paths.empty()) return level ? MapExtent{to_glm(level->min), to_glm(level->max)} : MapExtent{dvec3(-1), dvec3(1)};
  MapExtent shown = paths;
  if (level) {
    for (const Vec3& corner : {level->min, level->max}) {
      shown.add(clamp(to_glm(corner), paths.low - surroundings, paths.high + surroundings));
    }
  }
  shown.high.y = std::min(shown.high.y, paths.high.y);
  return shown;
}

Pixel pixel_of(const vec3& linear) {
  const vec3 level = 255.0F * sqrt(clamp(linear, 0.0F, 1.0F));
  return {static_cast<std::uint8_t>(level.x), static_cast<std::uint8_t>(level.y), static_cast<std::uint8_t>(level.z)};
}

class MapSheet {
 public:
  explicit MapSheet(const MapExtent& extent)
      : extent_(extent),
        span_(max(extent.high - extent.low, least_extent)),
        scale_((long_side - 2 * margin) / std::max(span_.x, span_.z)),
        image_({side(span_.x), side(span_.z)}, paper),
        ranks_(image_.pixels.size(), -HUGE_VAL) {}

  void draw_floors(const Part& part) {
    const vec3 colour = mix(vec3(1), vec3(part.colour[0], part.colour[1], part.colour[2]), tint);
    for_triangles(part, [&](const std::array<dvec3, 3>& corners, const dvec3& normal) {
      if (std::abs(normal.y) >= wall_slope) fill_triangle(corners, normal, colour);
    });
  }

  void draw_walls(const Part& part) {
    for_triangles(part, [&](const std::array<dvec3, 3>& corners, const dvec3& normal) {
      const auto [bottom, top] = std::minmax({corners[0].y, corners[1].y, corners[2].y});
      if (std::abs(normal.y) >= wall_slope || top - bottom < wall_rise || bottom > extent_.high.y) return;
      const double rank = height_share(top + wall_rise / 2);
      for (std::size_t i = 0; i < corners.size(); ++i) {
        trace(corners[i], corners[(i + 1) % corners.size()], [&](int x, int y) {
          if (rank >= rank_at(x, y)) image_.at(x, y) = ink;
        });
      }
    });
  }

  /// A line that breaks at teleports and absences, and a dot where it starts.
  void draw_path(const std::vector<Take::Key>& keys, Pixel colour) {
    dvec2 pen{};
    for (std::size_t i = 0; i < keys.size(); ++i) {
      const dvec2 next = on_sheet(to_glm(keys[i].feet));
      if (i == 0 || keys[i - 1].run != keys[i].run) {
        draw_dot(image_, {next.x, next.y}, i == 0 ? start_width : path_width, colour);
        pen = next;
      } else if (distance(pen, next) >= 1) {
        draw_line(image_, {pen.x, pen.y}, {next.x, next.y}, path_width, colour);
        pen = next;
      }
    }
  }

  void draw_key(const std::vector<std::string>& names, const std::vector<vec3>& colours) {
    int x = margin;
    for (std::size_t actor = 0; actor < names.size() && x < image_.size.width; ++actor) {
      draw_text(image_, names[actor], x, margin / 4, text_scale, pixel_of(colours[actor]));
      x += text_width(names[actor], text_scale) + margin / 2;
    }
    const double metres = std::pow(10, std::floor(std::log10(least_side / 3.0 / scale_)));
    const int length = static_cast<int>(metres * scale_), foot = image_.size.height - margin * 3 / 4;
    fill(image_, {margin, foot + line_height - path_width, length, path_width}, white);
    draw_text(image_, fmt::format("{:g} m   x right, z down", metres), margin + length + margin / 4, foot, text_scale,
              white);
  }

  Image release() { return std::move(image_); }

 private:
  [[nodiscard]] int side(double metres) const {
    return std::max(least_side, static_cast<int>(std::lround(metres * scale_)) + 2 * margin);
  }
  [[nodiscard]] dvec2 size() const { return {image_.size.width, image_.size.height}; }
  [[nodiscard]] dvec2 on_sheet(const dvec3& point) const {
    const dvec3 offset = point - (extent_.low + extent_.high) / 2.0;
    return dvec2(offset.x, offset.z) * scale_ + size() / 2.0;
  }
  [[nodiscard]] double height_share(double y) const { return std::max((y - extent_.low.y) / span_.y, 0.0); }
  double& rank_at(int x, int y) { return ranks_[static_cast<std::size_t>(y) * image_.size.width + x]; }

  template <class Visit>
  static void for_triangles(const Part& part, const Visit& visit) {
    for (std::size_t i = 0; i < part.indices.size(); i += 3) {
      const auto corner = [&](std::size_t n) { return to_glm(part.vertices[part.indices[i + n]]); };
      const std::array corners{corner(0), corner(1), corner(2)};
      const dvec3 normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
      if (length(normal) > 0) visit(corners, normalize(normal));
    }
  }

  /// Visits the pixels of a line that are on the sheet.
  template <class Visit>
  void trace(const dvec3& from, const dvec3& to, const Visit& visit) const {
    const dvec2 start = on_sheet(from), step = on_sheet(to) - start;
    double first = 0, last = 1;
    for (int axis = 0; axis < 2; ++axis) {
      if (step[axis] == 0) continue;
      const double near = -start[axis] / step[axis], far = (size()[axis] - start[axis]) / step[axis];
      first = std::max(first, std::min(near, far));
      last = std::min(last, std::max(near, far));
    }
    if (first > last) return;
    const int steps = static_cast<int>((last - first) * length(step)) + 1;
    for (int i = 0; i <= steps; ++i) {
      const dvec2 point = start + step * std::lerp(first, last, static_cast<double>(i) / steps);
      if (point.x < 0 || point.y < 0 || point.x >= size().x || point.y >= size().y) continue;
      visit(static_cast<int>(point.x), static_cast<int>(point.y));
    }
  }

  /// The highest surface that faces up is shown. Where there is none, the lowest that faces down may be a floor that
  /// is wound the other way.
  void fill_triangle(const std::array<dvec3, 3>& corners, const dvec3& normal, const vec3& colour) {
    const dvec2 a = on_sheet(corners[0]), b = on_sheet(corners[1]), c = on_sheet(corners[2]);
    const auto area = [](const dvec2& p, const dvec2& q, const dvec2& r) {
      return (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
    };
    const glm::ivec2 low(clamp(min(a, min(b, c)), dvec2(0), size())),
        high(clamp(ceil(max(a, max(b, c))), dvec2(0), size()));
    for (int y = low.y; y < high.y; ++y) {
      for (int x = low.x; x < high.x; ++x) {
        const dvec2 point(x + 0.5, y + 0.5);
        const dvec3 weights = dvec3(area(point, b, c), area(a, point, c), area(a, b, point)) / area(a, b, c);
        if (!(weights.x >= 0 && weights.y >= 0 && weights.z >= 0)) continue;
        const double height = dot(weights, dvec3(corners[0].y, corners[1].y, corners[2].y));
        const double share = height_share(height), rank = normal.y > 0 ? share : -1 - share;
        if (height > extent_.high.y + least_extent || rank <= rank_at(x, y)) continue;
        rank_at(x, y) = rank;
        const float shade = std::lerp(lowest_shade, 1.0F, static_cast<float>(std::min(share, 1.0)));
        image_.at(x, y) = pixel_of(colour * squared(shade) * static_cast<float>(std::abs(normal.y)));
      }
    }
  }

  MapExtent extent_;
  dvec3 span_;
  double scale_;  ///< Pixels in a metre.
  Image image_;
  std::vector<double> ranks_;  ///< For each pixel: the surface with the greatest is shown.
};

}  // namespace

Image draw_map(const Scene& scene, const Take& take) {
  MapSheet sheet(shown_extent(scene, take));
  for (const auto draw : {&MapSheet::draw_floors, &MapSheet::draw_walls}) {
    for (std::size_t part = 0; part < scene.parts.size(); ++part) {
      if (is_still(scene, part)) (sheet.*draw)(scene.parts[part]);
    }
  }
  const std::vector<vec3> colours = actor_colours(take);
  for (std::size_t actor = 0; actor < colours.size(); ++actor)
    sheet.draw_path(take.keys(actor), pixel_of(colours[actor]));
  sheet.draw_key(take.actors(), colours);
  return sheet.release();
}

}  // namespace auteur
