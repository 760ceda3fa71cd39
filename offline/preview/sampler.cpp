#include "preview/sampler.hpp"

#include <array>
#include <atomic>
#include <bitset>
#include <future>
#include <glm/common.hpp>
#include <thread>

namespace auteur {
namespace {

constexpr int tile_pixels = 48;
constexpr int steps_a_pixel = 4;  // Samples lie on a lattice this much finer than the pixels.
constexpr int tile_steps = tile_pixels * steps_a_pixel;
constexpr float faintest_edge = 0.02F;  // Below this contrast, nobody would see that an edge is blurred.

/// Contrasts are the widest range of a colour channel. Sizes are those of squares, in lattice steps.
struct Density {
  int coarsest, coarsest_intricate, finest;
  int guessed;            ///< Up to this size, a point between two that are alike is taken to be like them.
  int borrowed;           ///< Up to this size, a point on an edge may take its light from a corner.
  int close;              ///< Up to this size, a point on an edge may be taken to lie on a corner's triangle.
  float smooth_contrast;  ///< Up to this, glimpses of one face are alike.
  float edge_contrast;    ///< Above this, a pixel is split.
};
constexpr Density video_density{16, 8, 2, 16, 16, 4, 0.06F, 0.18F};
constexpr Density still_density{4, 4, 1, 4, 4, 2, 0.03F, 0.03F};

float widest(const vec3& range) { return std::max({range.r, range.g, range.b}); }
bool same_light(const Glimpse& a, const Glimpse& b) { return a.face == b.face && a.sunlit == b.sunlit; }

/// One thread's workspace.
class TileSampler {
 public:
  TileSampler(const Sight& sight, const Density& density)
      : sight_(&sight), density_(density), row_(tile_steps / density.finest + 1), glimpses_(squared(row_)) {}

  void draw(Image& image, int left, int top) {
    left_ = left;
    top_ = top;
    seen_.reset();
    colours_.fill(vec3(0));
    const int width = std::min(tile_pixels, image.size.width - left);
    const int height = std::min(tile_pixels, image.size.height - top);
    for (int y = 0; y < height * steps_a_pixel; y += density_.coarsest) {
      for (int x = 0; x < width * steps_a_pixel; x += density_.coarsest) {
        const int far_x = x + density_.coarsest;
        const int far_y = y + density_.coarsest;
        cover({glimpse(x, y), glimpse(far_x, y), glimpse(x, far_y), glimpse(far_x, far_y)}, x, y, density_.coarsest);
      }
    }
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) {
        const glm::vec<3, std::uint8_t> bytes(glm::clamp(colours_[y * tile_pixels + x], 0.0F, 1.0F) * 255.0F + 0.5F);
        image.at(left + x, top + y) = {bytes.r, bytes.g, bytes.b};
      }
    }
  }

 private:
  using Corners = std::array<Glimpse, 4>;

  const Glimpse& glimpse(int x, int y, const Neighbours& near = {}) {
    const int index = (y * row_ + x) / density_.finest;
    if (!seen_[index]) {
      glimpses_[index] = sight_->look(dvec2(left_, top_) + dvec2(x, y) / double{steps_a_pixel}, near);
      seen_[index] = true;
    }
    return glimpses_[index];
  }

  [[nodiscard]] bool can_guess(const Glimpse& a, const Glimpse& b, int size) const {
    const int widest_guess = a.triangle != nullptr ? density_.guessed : density_.coarsest_intricate;
    return size <= widest_guess && same_light(a, b) &&
           widest(glm::abs(a.colour - b.colour)) <= density_.smooth_contrast;
  }

  /// The point at x, y, half-way between two that are `size` apart.
  Glimpse between(const Glimpse& a, const Glimpse& b, int x, int y, int size) {
    if (can_guess(a, b, size)) return {(a.colour + b.colour) / 2.0F, a.face, a.sunlit, a.triangle};
    if (size <= density_.borrowed && a.face != b.face) return glimpse(x, y, {std::array{a, b}, size <= density_.close});
    return glimpse(x, y);
  }

  void cover(const Corners& corners, int x, int y, int size) {
    if (!needs_split(corners, x, y, size)) {
      interpolate(corners, x, y, size);
      return;
    }
    const int half = size / 2;
    const auto& [top_left, top_right, bottom_left, bottom_right] = corners;
    const Glimpse top = between(top_left, top_right, x + half, y, size);
    const Glimpse bottom = between(bottom_left, bottom_right, x + half, y + size, size);
    const Glimpse left = between(top_left, bottom_left, x, y + half, size);
    const Glimpse right = between(top_right, bottom_right, x + size, y + half, size);
    // Across the square if that is cheaper: a guess is cheapest, and then borrowed light.
    const bool across = can_guess(left, right, size) || (left.face != right.face && !can_guess(top, bottom, size));
    const Glimpse middle = between(across ? left : top, across ? right : bottom, x + half, y + half, size);
    cover({top_left, top, left, middle}, x, y, half);
    cover({top, top_right, middle, right}, x + half, y, half);
    cover({left, middle, bottom_left, bottom}, x, y + half, half);
    cover({middle, right, bottom, bottom_right}, x + half, y + half, half);
  }

  [[nodiscard]] bool needs_split(const Corners& corners, int x, int y, int size) const {
    if (size <= density_.finest) return false;
    vec3 low(1);
    vec3 high(0);
    bool one_face = true;
    for (const Glimpse& corner : corners) {
      low = glm::min(low, corner.colour);
      high = glm::max(high, corner.colour);
      one_face = one_face && same_light(corner, corners[0]);
    }
    const float contrast = widest(high - low);
    if (size <= steps_a_pixel) return contrast > density_.edge_contrast;
    if (contrast > (one_face ? density_.smooth_contrast : faintest_edge)) return true;
    const int pixels = size / steps_a_pixel;
    return size > density_.coarsest_intricate &&
           sight_->is_intricate({left_ + x / steps_a_pixel, top_ + y / steps_a_pixel, pixels, pixels});
  }

  void interpolate(const Corners& corners, int x, int y, int size) {
    const int pixels = std::max(size / steps_a_pixel, 1);
    const float coverage = squared(std::min(static_cast<float>(size) / steps_a_pixel, 1.0F));
    const auto middle_of = [pixels](int pixel) { return (static_cast<float>(pixel) + 0.5F) / pixels; };
    for (int row = 0; row < pixels; ++row) {
      const vec3 left = glm::mix(corners[0].colour, corners[2].colour, middle_of(row));
      const vec3 right = glm::mix(corners[1].colour, corners[3].colour, middle_of(row));
      const int first = (y / steps_a_pixel + row) * tile_pixels + x / steps_a_pixel;
      for (int column = 0; column < pixels; ++column) {
        colours_[first + column] += glm::mix(left, right, middle_of(column)) * coverage;
      }
    }
  }

  const Sight* sight_;
  Density density_;
  int row_;  ///< Glimpses across a tile.
  int left_ = 0, top_ = 0;
  std::vector<Glimpse> glimpses_;
  std::bitset<squared(tile_steps + 1)> seen_;
  std::array<vec3, squared(tile_pixels)> colours_{};
};

}  // namespace

Image sample_picture(const Sight& sight, ImageSize size, Finish finish, unsigned threads) {
  Image image(size);
  const int columns = (size.width + tile_pixels - 1) / tile_pixels;
  const int tiles = columns * ((size.height + tile_pixels - 1) / tile_pixels);
  std::atomic<int> next = 0;
  const auto work = [&] {
    TileSampler sampler(sight, finish == Finish::video ? video_density : still_density);
    for (int tile = next++; tile < tiles; tile = next++) {
      sampler.draw(image, tile % columns * tile_pixels, tile / columns * tile_pixels);
    }
  };

  if (threads == 0) threads = std::thread::hardware_concurrency();
  std::vector<std::future<void>> others;
  for (int i = 1; i < std::min(static_cast<int>(threads), tiles); ++i) {
    others.push_back(std::async(std::launch::async, work));
  }
  work();
  for (std::future<void>& other : others) other.get();
  return image;
}

}  // namespace auteur
