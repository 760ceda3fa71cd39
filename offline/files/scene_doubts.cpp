// Signs that a scene is not in metres with Y up.
#include <fmt/format.h>

#include <algorithm>

#include "files/anatomy.hpp"

namespace auteur {
namespace {

constexpr std::size_t most_triangles_tried = 20'000;
// m. A level in metres may be vast, but then most of its triangles are details, each with a short side.
constexpr double vast = 300, coarse = 3;
constexpr std::size_t least_triangles = 10;  // A bare ground plane says nothing about the unit.
// A level lies on its side if it is this tall in metres, and flatter and more faced along Z by this factor.
constexpr double towering = 8, lopsided = 1.5;
constexpr double giant = 10;  // m: too tall for a character.

/// Of the level alone, since a character with its arms out is as flat as a level on its side.
struct Facets {
  std::vector<double> shortest_sides;
  dvec3 facing{0};  ///< The area that faces along each axis.
  gltf::Extent extent;
};

Facets sample_facets(const Scene& scene) {
  const std::size_t step = triangle_count(scene) / most_triangles_tried + 1;
  Facets facets;
  std::size_t next = 0;
  for (std::size_t index = 0; index < scene.parts.size(); ++index) {
    if (!is_still(scene, index)) continue;
    const Part& part = scene.parts[index];
    for (const std::uint32_t vertex : part.indices) facets.extent.add(to_glm(part.vertices[vertex]));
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

void doubt_level(const Scene& scene, std::vector<std::string>& doubts) {
  Facets facets = sample_facets(scene);
  if (facets.shortest_sides.empty()) return;
  const dvec3 size = facets.extent.size();
  const double across = std::max({size.x, size.y, size.z});
  const auto median = facets.shortest_sides.begin() + std::ssize(facets.shortest_sides) / 2;
  std::ranges::nth_element(facets.shortest_sides, median);
  if (scene.options.scale == 1 && across > vast && *median > coarse &&
      facets.shortest_sides.size() >= least_triangles) {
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
}

/// One giant among people is meant. If all are giants, the unit is wrong.
void doubt_characters(const SceneMotion& motion, std::vector<std::string>& doubts) {
  gltf::Posture start(motion.hierarchy, 0);
  std::string doubt;
  for (const SceneActor& actor : motion.actors) {
    const std::optional<Body> body = actor.joints.empty() ? std::nullopt : Anatomy(motion, actor).body_at(start);
    if (!body) continue;
    if (body->height <= giant) return;
    doubt = fmt::format("{} is {:.0f} m tall, so the scene may not be in metres; --scale {:.1g} gives a person's size",
                        actor.name, body->height, Body{}.height / body->height);
  }
  if (!doubt.empty()) doubts.push_back(doubt);
}

}  // namespace

std::vector<std::string> doubts_about(const Scene& scene) {
  std::vector<std::string> doubts;
  doubt_level(scene, doubts);
  if (scene.motion && scene.options.scale == 1) doubt_characters(*scene.motion, doubts);
  return doubts;
}

}  // namespace auteur
