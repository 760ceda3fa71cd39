// The level as the editor asks about it: at any moment of the take, and within a budget.
#pragma once
#include <vector>

#include "auteur/world.hpp"
#include "geometry/vector.hpp"

namespace auteur {

class Level {
 public:
  virtual ~Level() = default;

  [[nodiscard]] virtual const World& at(double time) const = 0;
  /// Whether it differs from one moment to another.
  [[nodiscard]] virtual bool moves() const { return false; }
  /// Whether a query has gone unanswered, so that the piece of work that asked it must be done again.
  [[nodiscard]] virtual bool ran_out() const { return false; }
  /// Whether so many more queries will all be answered. Work that cannot be done again asks this first.
  [[nodiscard]] virtual bool affords(int /*queries*/) const { return true; }
};

/// A game's World, under a hard budget. It remembers the answers that the present piece of work has had, so a piece
/// that runs out is simply done again, and gets further each time at no more cost.
class MeteredLevel final : public Level, private World {
 public:
  /// Lends the world for so many queries.
  void open(const World& world, std::int64_t budget) { world_ = &world, left_ = budget, asked_ = 0, ran_out_ = false; }
  /// Forgets the answers, once their piece of work is done or dropped.
  void next_piece() { answers_.clear(), asked_ = 0; }
  [[nodiscard]] std::int64_t spent() const { return spent_; }

  [[nodiscard]] const World& at(double /*time*/) const override { return *this; }
  [[nodiscard]] bool ran_out() const override { return ran_out_; }
  [[nodiscard]] bool affords(int queries) const override { return !(ran_out_ = left_ < queries); }

 private:
  template <class Ask>
  std::optional<Hit> answer(const Ask& ask) const {
    if (asked_ == answers_.size()) {
      if (!affords(1)) return Hit{};
      --left_, ++spent_;
      answers_.push_back(ask());
    }
    return answers_[asked_++];
  }
  static std::optional<Hit> hit_if(bool touches) { return touches ? std::optional(Hit{}) : std::nullopt; }

  [[nodiscard]] bool blocked(const Vec3& from, const Vec3& to, Mask mask) const override {
    return answer([&] { return hit_if(world_->blocked(from, to, mask)); }).has_value();
  }
  [[nodiscard]] std::optional<Hit> raycast(const Vec3& from, const Vec3& direction, double length,
                                           Mask mask) const override {
    return answer([&] {
      // A host's physics may answer with NaN for a degenerate triangle, or for a ray that starts inside a shape.
      std::optional<Hit> hit = world_->raycast(from, direction, length, mask);
      if (hit) hit->distance = hit->distance > 0 ? std::min(hit->distance, length) : 0;
      if (hit && !is_place(hit->normal)) hit->normal = to_plain(-to_glm(direction));
      if (hit) hit->normal = to_plain(unit_or(to_glm(hit->normal), -to_glm(direction)));
      return hit;
    });
  }
  [[nodiscard]] bool overlaps(const Vec3& centre, double radius, Mask mask) const override {
    return answer([&] { return hit_if(world_->overlaps(centre, radius, mask)); }).has_value();
  }

  const World* world_ = nullptr;
  mutable std::vector<std::optional<Hit>> answers_;
  mutable std::size_t asked_ = 0;
  mutable std::int64_t left_ = 0, spent_ = 0;
  mutable bool ran_out_ = false;
};

}  // namespace auteur
