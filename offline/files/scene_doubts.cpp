#include "files/scene_doubts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "geometry/vector.hpp"

namespace auteur {
namespace {

constexpr std::size_t most_samples = 20'000;  // Triangles.
// m. A level in metres may be vast, but then most of its triangles are details, each with a short side.
constexpr double vast = 300, coarse = 3;
constexpr std::size_t least_triangles = 10;  // A bare ground plane says nothing about the unit.
// A level lies on its side if it is this tall in metres, and flatter and more faced along Z by this factor.
constexpr double towering = 8, lopsided = 1.5;

struct Facets {
  std::vector<double> shortest_sides;
  dvec3 facing{0};  ///< The area that faces along each axis.
};

Facets sample_facets(const Scene& scene) {
  const std::size_t step = triangle_count(scene) / most_samples + 1;
  Facets facets;
  std::size_t next = 0;
  for (const Part& part : scene.parts) {
    for (; next < part.indices.size(); next += 3 * step) {
      const auto corner = [&](std::size_t i) { return to_glm(part.vertices[part.indices[next + i]]); };
      const dvec3 a = corner(0), b = corner(1), c = corner(2);
      facets.shortest_sides.push_back(std::min({distance(a, b), distance(b, c), distance(c, a)}));
      facets.facing += abs(cross(b - a, c - a));
    }
    next -= part.indices.size();
  }
  return facets;
}

}  // namespace

std::vector<std::string> doubts_about(const Scene& scene) {
  const std::optional<Box> box = bounds(scene);
  if (!box) return {};
  const dvec3 size = to_glm(box->max) - to_glm(box->min);
  const double across = std::max({size.x, size.y, size.z});
  Facets facets = sample_facets(scene);
  const auto median = facets.shortest_sides.begin() + std::ssize(facets.shortest_sides) / 2;
  std::ranges::nth_element(facets.shortest_sides, median);

  std::vector<std::string> doubts;
  if (scene.options.scale == 1 && across > vast && *median > coarse && triangle_count(scene) >= least_triangles) {
    doubts.push_back(
        fmt::format("the scene is {:.0f} m across and has little detail, so it may not be in metres; --scale 0.01 "
                    "reads centimetres",
                    across));
  }
  if (size.y > towering && lopsided * size.z < std::min(size.x, size.y) &&
      facets.facing.z > lopsided * facets.facing.y) {
    doubts.push_back(fmt::format("the scene is {:.0f} m tall and {:.0f} m deep, so it may lie on its side; try --up {}",
                                 size.y, size.z, scene.options.z_up ? 'y' : 'z'));
  }
  return doubts;
}

}  // namespace auteur
