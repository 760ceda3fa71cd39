// An exact World of hollow boxes. It shares nothing with MeshWorld, so each can check the other.
#pragma once
#include <glm/common.hpp>
#include <limits>
#include <vector>

#include "auteur/world.hpp"
#include "geometry/vector.hpp"

namespace auteur {

/// From a point to the nearest face, negative inside the box.
inline double signed_distance(const Box& box, const dvec3& point) {
  const dvec3 beyond = glm::max(to_glm(box.min) - point, point - to_glm(box.max));
  return length(glm::max(beyond, 0.0)) + std::min(std::max({beyond.x, beyond.y, beyond.z}), 0.0);
}

class BoxWorld final : public World {
 public:
  explicit BoxWorld(const std::vector<Box>& boxes = {}) {
    for (const Box& box : boxes) add(box);
  }

  ObjectId add(const Box& box, Mask mask = solid) {
    blocks_.push_back({box, mask});
    return blocks_.size() - 1;
  }
  void move(ObjectId object, const Box& box) { blocks_.at(object).box = box; }

  [[nodiscard]] bool blocked(const Vec3& from, const Vec3& to, Mask mask) const override {
    const dvec3 step = to_glm(to) - to_glm(from);
    return from != to && raycast(from, to_plain(step / length(step)), length(step), mask).has_value();
  }

  [[nodiscard]] std::optional<Hit> raycast(const Vec3& from, const Vec3& direction, double length,
                                           Mask mask) const override {
    Hit first{.distance = never};
    for (ObjectId object = 0; object < blocks_.size(); ++object) {
      if ((blocks_[object].mask & mask) == 0) continue;
      const Hit hit = first_face(blocks_[object].box, from, direction);
      if (hit.distance < first.distance) first = {hit.distance, hit.normal, object};
    }
    return first.distance <= length ? std::optional(first) : std::nullopt;
  }

  [[nodiscard]] bool overlaps(const Vec3& centre, double radius, Mask mask) const override {
    return std::ranges::any_of(blocks_, [&](const Block& block) {
      return (block.mask & mask) != 0 && std::abs(signed_distance(block.box, to_glm(centre))) <= radius;
    });
  }

 private:
  static constexpr double never = std::numeric_limits<double>::infinity();

  struct Block {
    Box box;
    Mask mask = solid;
  };

  static Hit first_face(const Box& box, const Vec3& from, const Vec3& direction) {
    Hit entry{.distance = -never};
    Hit exit{.distance = never};
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
      const double low = (box.min.*axis - from.*axis) / direction.*axis;
      const double high = (box.max.*axis - from.*axis) / direction.*axis;
      Vec3 normal;
      normal.*axis = 1;
      if (std::min(low, high) > entry.distance) entry = {std::min(low, high), normal};
      if (std::max(low, high) < exit.distance) exit = {std::max(low, high), normal};
      if (entry.distance > exit.distance || exit.distance < 0) return {.distance = never};
    }
    return entry.distance >= 0 ? entry : exit;
  }

  std::vector<Block> blocks_;
};

}  // namespace auteur
