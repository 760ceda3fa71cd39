#include "preview/screen_triangles.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <numeric>

namespace auteur {
namespace {

constexpr int finest_shift = 2, shift_a_grid = 3;  // Cells are 4 pixels wide, then 32, and so on.
constexpr int most_cells = 144;                    // For one triangle.
constexpr std::size_t crowded_cell = 48;           // Triangles in one of the finest cells.
constexpr float least_depth = 1e-5F;               // m.

/// Has a bit for each side of the view that a corner is beyond (Cohen and Sutherland).
unsigned sides_beyond(const vec3& corner, const glm::vec2& limit) {
  return (corner.x < 0 ? 1U : 0U) | (corner.x > limit.x * corner.z ? 2U : 0U) | (corner.y < 0 ? 4U : 0U) |
         (corner.y > limit.y * corner.z ? 8U : 0U) | (corner.z < least_depth ? 16U : 0U);
}

/// The box of pixels round the part of a triangle that is in front of the eye.
std::pair<glm::vec2, glm::vec2> box_of(const std::array<vec3, 3>& corners) {
  glm::vec2 low(HUGE_VALF), high(-HUGE_VALF);
  const auto add = [&](const glm::vec2& pixel) { low = glm::min(low, pixel), high = glm::max(high, pixel); };
  const vec3* last = &corners.back();
  for (const vec3& corner : corners) {
    if (corner.z >= least_depth) add(glm::vec2(corner) / corner.z);
    if ((corner.z >= least_depth) != (last->z >= least_depth))
      add(glm::vec2(glm::mix(*last, corner, (least_depth - last->z) / (corner.z - last->z))) / least_depth);
    last = &corner;
  }
  return {low, high};
}

}  // namespace

ScreenTriangles::ScreenTriangles(std::span<const Mesh> meshes, const Projection& view, ImageSize size) {
  std::size_t count = 0;
  for (const Mesh& mesh : meshes) count += mesh.indices.size() / 3;
  triangles_.reserve(count);
  std::vector<Bounds> bounds;
  bounds.reserve(count);
  for (std::uint32_t id = 0; id < meshes.size(); ++id) add(meshes[id], id, view, size, bounds);
  if (triangles_.empty()) return;
  std::size_t cells = 0;
  for (int shift = finest_shift;; shift += shift_a_grid) {
    const auto cells_along = [&](int pixels) {
      return static_cast<std::size_t>((pixels + widest_sample_gap) >> shift) + 1;
    };
    grids_.push_back({shift, cells_along(size.width), cells});
    const std::size_t added = cells_along(size.width) * cells_along(size.height);
    cells += added;
    if (added <= most_cells) break;
  }
  fill_cells(bounds, cells);
}

void ScreenTriangles::add(const Mesh& mesh, std::uint32_t id, const Projection& view, ImageSize size,
                          std::vector<Bounds>& bounds) {
  const glm::vec2 limit(size.width + widest_sample_gap, size.height + widest_sample_gap);
  const vec3 across = (view.forward + view.right / view.half.x) * (size.width / 2.0),
             down = (view.forward - view.top / view.half.y) * (size.height / 2.0), ahead = view.forward;
  std::vector<std::pair<vec3, unsigned>> placed;
  placed.reserve(mesh.vertices.size());
  for (const vec3& vertex : mesh.vertices) {
    const vec3 corner(dot(vertex, across), dot(vertex, down), dot(vertex, ahead));
    placed.emplace_back(corner, sides_beyond(corner, limit));
  }
  for (std::uint32_t number = 0; number < mesh.indices.size() / 3; ++number) {
    const auto corners = mesh.indices.subspan(3 * std::size_t{number}, 3);
    const auto &a = placed[corners[0]], &b = placed[corners[1]], &c = placed[corners[2]];
    if ((a.second & b.second & c.second) != 0) continue;
    triangles_.push_back({{a.first, b.first, c.first}, id, number});
    constexpr float rounding = 0.01F;  // Pixels.
    const auto [low, high] = box_of(triangles_.back().corners);
    bounds.push_back(
        {glm::clamp(low - rounding, glm::vec2(0), limit), glm::clamp(high + rounding, glm::vec2(0), limit)});
  }
}

// It is a counting sort. Filling each list from its end leaves `starts_` at its start.
void ScreenTriangles::fill_cells(std::span<const Bounds> bounds, std::size_t cells) {
  const auto for_each_cell = [&](const Bounds& box, const auto& visit) {
    for (const Grid& grid : grids_) {
      const glm::ivec2 low = box.low >> grid.shift, high = box.high >> grid.shift;
      if ((high.x - low.x + 1) * (high.y - low.y + 1) > most_cells) continue;
      for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) visit(starts_[grid.first_cell + y * grid.columns + x]);
      }
      return;
    }
  };
  starts_.resize(cells + 1);
  for (const Bounds& box : bounds) for_each_cell(box, [](std::size_t& count) { ++count; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  listed_.resize(starts_.back());
  for (auto index = static_cast<std::uint32_t>(bounds.size()); index-- > 0;)
    for_each_cell(bounds[index], [&](std::size_t& end) { listed_[--end] = index; });
}

inline std::span<const std::uint32_t> ScreenTriangles::listed_at(const Grid& grid, int x, int y) const {
  const std::size_t cell = grid.first_cell + (y >> grid.shift) * grid.columns + (x >> grid.shift);
  return std::span(listed_).subspan(starts_[cell], starts_[cell + 1] - starts_[cell]);
}

bool ScreenTriangles::shows(std::size_t mesh) const {
  return std::ranges::binary_search(triangles_, static_cast<std::uint32_t>(mesh), {}, &Triangle::mesh);
}

// Two triangles work out the edge between them alike, so no ray slips through it (Woop, Benthin and Wald 2013).
std::optional<ScreenTriangles::Met> ScreenTriangles::nearest_at(const glm::vec2& pixel) const {
  std::optional<Met> met;
  const auto from_ray = [&](const vec3& corner) { return glm::vec2(corner) - pixel * corner.z; };
  const auto area = [](const glm::vec2& a, const glm::vec2& b) { return a.x * b.y - a.y * b.x; };
  for (const Grid& grid : grids_) {
    for (const std::uint32_t index : listed_at(grid, static_cast<int>(pixel.x), static_cast<int>(pixel.y))) {
      const auto& [corners, mesh, number] = triangles_[index];
      const glm::vec2 a = from_ray(corners[0]), b = from_ray(corners[1]), c = from_ray(corners[2]);
      const vec3 areas(area(b, c), area(c, a), area(a, b));
      if (std::min(std::min(areas.x, areas.y), areas.z) * std::max(std::max(areas.x, areas.y), areas.z) < 0) continue;
      const float whole = areas.x + areas.y + areas.z;
      if (whole == 0) continue;
      const vec3 weights = areas * (1 / whole);
      const float depth = dot(weights, vec3(corners[0].z, corners[1].z, corners[2].z));
      if (depth > 0 && (!met || depth < met->depth)) met = Met{mesh, number, {weights.y, weights.z}, depth};
    }
  }
  return met;
}

Detail ScreenTriangles::detail_in(const Area& area) const {
  if (grids_.empty()) return Detail::plain;
  bool is_covered = std::any_of(grids_.begin() + 1, grids_.end(),
                                [&](const Grid& grid) { return !listed_at(grid, area.x, area.y).empty(); });
  for (int y = area.y; y < area.y + area.height; y += 1 << finest_shift) {
    for (int x = area.x; x < area.x + area.width; x += 1 << finest_shift) {
      const auto listed = listed_at(grids_[0], x, y);
      if (listed.empty()) continue;
      if (listed.size() >= crowded_cell || triangles_[listed.front()].mesh != triangles_[listed.back()].mesh)
        return Detail::minute;
      is_covered = true;
    }
  }
  return is_covered ? Detail::intricate : Detail::plain;
}

}  // namespace auteur
