#include "preview/openness.hpp"

#include <glm/common.hpp>

namespace auteur {
namespace {

constexpr double grain = 0.04;     // m. Nodes lie on multiples of this, and so at most half of it from their surface.
constexpr int grains_a_cell = 8;   // Between nodes along a surface.
constexpr double lift = 0.05;      // m from a node to the start of its rays.
constexpr double reach = 2.5;      // m within which a surface casts shade.
constexpr float facing_steps = 6;  // For each component of a normal, from 0 to 1.

// An entry holds a value in its low byte, and the rest of its key's hash above.
constexpr unsigned memory_bits = 21;
constexpr std::uint64_t value_mask = 0xFF;

/// Offsets keep the nodes, and the rounding between them, off the round numbers where builders put walls.
constexpr double lattice_offset = 0.0137;

std::int64_t floor_of(double value) {
  const auto whole = static_cast<std::int64_t>(value);
  return whole - (value < static_cast<double>(whole) ? 1 : 0);
}

int main_axis(const glm::ivec3& facing) {
  const glm::ivec3 size = glm::abs(facing);
  if (size.y >= size.x && size.y >= size.z) return 1;
  return size.x >= size.z ? 0 : 2;
}

}  // namespace

Openness::Openness(const World& world) : world_(&world), memory_(std::size_t{1} << memory_bits) {
  // A golden-angle spiral on the unit disc, raised to the hemisphere about +Z, weighs directions by their cosine.
  const double golden_angle = pi * (3 - std::sqrt(5.0));
  for (int i = 0; i < ray_count; ++i) {
    const double share = (i + 0.5) / ray_count;
    rays_[i] =
        dvec3(std::sqrt(share) * dvec2(std::cos(i * golden_angle), std::sin(i * golden_angle)), std::sqrt(1 - share));
  }
}

float Openness::at(const dvec3& point, const vec3& normal) const {
  const glm::ivec3 facing = glm::ivec3(normal * facing_steps + (facing_steps + 0.5F)) - static_cast<int>(facing_steps);
  const int w = main_axis(facing);
  const int u = (w + 1) % 3;
  const int v = (w + 2) % 3;
  const dvec3 place = (point - lattice_offset) * (1 / grain);
  const std::int64_t first_u = floor_of(place[u] / grains_a_cell) * grains_a_cell;
  const std::int64_t first_v = floor_of(place[v] / grains_a_cell) * grains_a_cell;
  const dvec2 slope = dvec2(normal[u], normal[v]) / static_cast<double>(normal[w]);

  double sum = 0;
  for (const std::int64_t node_u : {first_u, first_u + grains_a_cell}) {
    for (const std::int64_t node_v : {first_v, first_v + grains_a_cell}) {
      const dvec2 offset(static_cast<double>(node_u) - place[u], static_cast<double>(node_v) - place[v]);
      Node node;
      node[u] = node_u;
      node[v] = node_v;
      node[w] = floor_of(place[w] - dot(offset, slope) + 0.5);
      sum += remembered(node, facing) * (grains_a_cell - std::abs(offset.x)) * (grains_a_cell - std::abs(offset.y));
    }
  }
  return static_cast<float>(sum / squared(grains_a_cell));
}

float Openness::remembered(const Node& node, const glm::ivec3& facing) const {
  std::uint64_t hash = 1;
  for (int axis = 0; axis < 3; ++axis) {
    hash = (hash ^ (hash >> 32U)) + static_cast<std::uint64_t>(node[axis] * 16 + facing[axis]);
    hash *= 0x9E3779B97F4A7C15U;
  }
  std::atomic<std::uint64_t>& slot = memory_[hash >> (64 - memory_bits)];
  std::uint64_t entry = slot.load(std::memory_order_relaxed);
  if ((entry ^ hash) > value_mask || entry == 0) {
    const float value = measure(dvec3(node) * grain + lattice_offset, normalize(vec3(facing)));
    entry = (hash & ~value_mask) | static_cast<std::uint64_t>(std::lround(value * value_mask));
    slot.store(entry, std::memory_order_relaxed);
  }
  return static_cast<float>(entry & value_mask) * (1.0F / value_mask);
}

float Openness::measure(const dvec3& point, const vec3& normal) const {
  const vec3 across = unit_or(cross(normal, up), vec3(1, 0, 0));
  const vec3 along = cross(normal, across);
  const Vec3 from = to_plain(point + dvec3(normal) * lift);
  double open = 0;
  for (const vec3& ray : rays_) {
    const auto hit =
        world_->raycast(from, to_plain(across * ray.x + along * ray.y + normal * ray.z), reach, blocks_view);
    open += hit ? hit->distance / reach : 1;
  }
  return static_cast<float>(std::min(open / ray_count, 1.0));
}

}  // namespace auteur
