#pragma once
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "auteur/world.hpp"
#include "level/geometry.hpp"

namespace soak {

/// The mover of whatever does not move.
inline constexpr int ground = 0;

/// Something rigid that carries blocks.
struct Mover {
  const char* name;
  Placement now{}, before{};  ///< Where it is in this frame, and where it was in the last.
};

/// A hollow box.
struct Block {
  const char* name;
  Vec3 half;
  Placement local;  ///< Its centre and turn on its mover.
  int mover = ground;
  Placement placed{};  ///< Its centre and turn in the world now.
  Vec3 reach{};        ///< Half the size of the box along the world's axes that holds it.
};

/// All the blocks of a level. A block's index is its ObjectId.
class Scenery final : public auteur::World {
 public:
  int add_mover(const char* name, const Placement& placement);
  void add(const char* name, const Vec3& centre, const Vec3& half, double yaw = 0, int mover = ground);
  void move(int mover, const Placement& placement);
  /// Moves it without passing through the places between.
  void jump(int mover, const Placement& placement);
  /// Makes the movers' present places those of the last frame.
  void begin_frame();

  [[nodiscard]] const std::vector<Block>& blocks() const { return blocks_; }
  [[nodiscard]] const std::vector<Mover>& movers() const { return movers_; }
  [[nodiscard]] const std::vector<int>& moving_blocks() const { return moving_; }

  /// Calls `test` with the index of each block whose bounds are within `margin` of the segment's, until it returns
  /// true.
  template <class Test>
  bool any_near(const Vec3& from, const Vec3& to, double margin, const Test& test) const {
    const Vec3 middle = (from + to) * 0.5;
    const Vec3 reach{std::abs(to.x - middle.x) + margin, std::abs(to.y - middle.y) + margin,
                     std::abs(to.z - middle.z) + margin};
    const Strip &west = strips_[strip(middle.x - reach.x)], &east = strips_[strip(middle.x + reach.x)];
    const Strip &south = strips_[strip(middle.z - reach.z)], &north = strips_[strip(middle.z + reach.z)];
    for (std::size_t word = 0; word * 64 < blocks_.size(); ++word) {
      std::uint64_t bits = west.ends_x[word] & east.starts_x[word] & south.ends_z[word] & north.starts_z[word];
      for (; bits != 0; bits &= bits - 1) {
        const int index = static_cast<int>(word * 64) + std::countr_zero(bits);
        const Block& block = blocks_[index];
        const Vec3 gap = block.placed.origin - middle, both = block.reach + reach;
        if (std::abs(gap.y) <= both.y && std::abs(gap.x) <= both.x && std::abs(gap.z) <= both.z && test(index))
          return true;
      }
    }
    return false;
  }

  /// Whether the point is outside every block, by more than `margin`.
  [[nodiscard]] bool has_room(const Vec3& point, double margin) const;
  /// Whether no surface lies between the points. Unlike the World's calls, it is not counted.
  [[nodiscard]] bool clear_line(const Vec3& from, const Vec3& to) const;

  [[nodiscard]] bool blocked(const Vec3& from, const Vec3& to, auteur::Mask mask) const override;
  [[nodiscard]] std::optional<auteur::Hit> raycast(const Vec3& from, const Vec3& direction, double length,
                                                   auteur::Mask mask) const override;
  [[nodiscard]] bool overlaps(const Vec3& centre, double radius, auteur::Mask mask) const override;
  /// The World's calls since the frame began.
  [[nodiscard]] int queries() const { return queries_; }

 private:
  static constexpr int max_blocks = 512, strip_count = 128;
  using Bits = std::array<std::uint64_t, max_blocks / 64>;
  /// For a strip a metre wide along each axis: the blocks that start in or before it, and that end in or after it.
  struct Strip {
    Bits starts_x{}, ends_x{}, starts_z{}, ends_z{};
  };
  static int strip(double coordinate) {
    const double place = coordinate + strip_count * 0.5;
    return place > 0 ? static_cast<int>(std::min(place, strip_count - 1.0)) : 0;
  }

  std::vector<Block> blocks_;
  std::vector<Mover> movers_{{"ground"}};
  std::vector<int> moving_;
  std::vector<Strip> strips_ = std::vector<Strip>(strip_count);
  mutable int queries_ = 0;
};

}  // namespace soak
