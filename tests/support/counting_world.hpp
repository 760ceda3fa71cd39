#pragma once
#include "auteur/world.hpp"

namespace auteur {

/// Passes queries on, as a host that keeps its own accounts would.
class CountingWorld final : public World {
 public:
  explicit CountingWorld(const World& inner) : inner_(&inner) {}

  [[nodiscard]] int count() const { return count_; }

  [[nodiscard]] bool blocked(const Vec3& from, const Vec3& to, Mask mask) const override {
    return next().blocked(from, to, mask);
  }
  [[nodiscard]] std::optional<Hit> raycast(const Vec3& from, const Vec3& direction, double length,
                                           Mask mask) const override {
    return next().raycast(from, direction, length, mask);
  }
  [[nodiscard]] bool overlaps(const Vec3& centre, double radius, Mask mask) const override {
    return next().overlaps(centre, radius, mask);
  }

 private:
  const World& next() const {
    ++count_;
    return *inner_;
  }

  const World* inner_;
  mutable int count_ = 0;
};

}  // namespace auteur
