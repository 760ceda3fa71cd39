#include "preview/sampler.hpp"

#include <array>
#include <atomic>
#include <bit>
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
  int coarsest, coarsest_intricate, coarsest_minute, finest;
  int guessed;            ///< Up to this size, a point between two that are alike is taken to be like them.
  int borrowed;           ///< Up to this size, a point on an edge may take its light from a corner.
  int close;              ///< Up to this size, a point on an edge may be taken to lie on a corner's triangle.
  float smooth_contrast;  ///< Up to this, glimpses of one face are alike.
  float edge_contrast;    ///< Above this, a pixel is split.
};
constexpr Density video_density{16, 8, 8, 2, 16, 16, 4, 0.06F, 0.18F};
constexpr Density large_video_density{widest_sample_gap * steps_a_pixel, 16, 8, 2, 16, 16, 4, 0.06F, 0.18F};
constexpr int large_video_side = 720;  // Pixels along the shorter side.
constexpr Density still_density{4, 4, 4, 1, 4, 4, 2, 0.03F, 0.03F};

const Density& density_for(ImageSize size, Finish finish) {
  if (finish == Finish::still) return still_density;
  return std::min(size.width, size.height) >= large_video_side ? large_video_density : video_density;
}

Pixel pixel_of(const vec3& scaled) {
  return {static_cast<std::uint8_t>(scaled.r), static_cast<std::uint8_t>(scaled.g),
          static_cast<std::uint8_t>(scaled.b)};
}

/// From 0.5 to 255.5, so that dropping the fraction rounds it.
inline vec3 scaled(const vec3& colour) {
  const auto level = [](float share) { return std::min(std::max(share, 0.0F), 1.0F) * 255 + 0.5F; };
  return {level(colour.r), level(colour.g), level(colour.b)};
}

float widest(const vec3& range) { return std::max({range.r, range.g, range.b}); }
bool same_light(const Glimpse& a, const Glimpse& b) { return a.face == b.face && a.sunlit == b.sunlit; }

/// One thread's workspace.
class TileSampler {
 public:
  TileSampler(const Sight& sight, const Density& density)
      : sight_(&sight),
        density_(density),
        shift_(std::countr_zero(static_cast<unsigned>(density.finest))),
        row_(tile_steps / density.finest + 1),
        glimpses_(squared(row_)) {}

  void draw(Image& image, int left, int top) {
    left_ = left;
    top_ = top;
    seen_.reset();
    trail_ = {};
    const int width = std::min(tile_pixels, image.size.width - left);
    const int height = std::min(tile_pixels, image.size.height - top);
    for (int y = 0; y < height * steps_a_pixel; y += density_.coarsest) {
      for (int x = 0; x < width * steps_a_pixel; x += density_.coarsest) {
        const int far_x = x + density_.coarsest;
        const int far_y = y + density_.coarsest;
        cover({glimpse(x, y), glimpse(far_x, y), glimpse(x, far_y), glimpse(far_x, far_y)}, x, y, density_.coarsest);
      }
    }
    for (int y = 0; y < height; ++y)
      std::copy_n(pixels_.begin() + std::ptrdiff_t{y} * tile_pixels, width, &image.at(left, top + y));
  }

 private:
  using Corners = std::array<Glimpse, 4>;
  /// A square is split for an edge between its corners, or to search it for what they may have missed.
  enum class Split { none, at_edge, to_search };

  const Glimpse& glimpse(int x, int y, const Neighbours& near = {}) {
    const int index = (y >> shift_) * row_ + (x >> shift_);
    if (!seen_[index]) {
      glimpses_[index] = sight_->look(dvec2(left_, top_) + dvec2(x, y) / double{steps_a_pixel}, near, trail_);
      seen_[index] = true;
    }
    return glimpses_[index];
  }

  [[nodiscard]] bool can_guess(const Glimpse& a, const Glimpse& b, int size) const {
    const int widest_guess = a.triangle != nullptr && !a.textured ? density_.guessed : density_.coarsest_intricate;
    return size <= widest_guess && same_light(a, b) &&
           widest(glm::abs(a.colour - b.colour)) <= density_.smooth_contrast;
  }

  /// The point at x, y, half-way between two that are `size` apart.
  Glimpse between(const Glimpse& a, const Glimpse& b, int x, int y, int size, Split split) {
    if (split == Split::to_search) return glimpse(x, y);
    if (can_guess(a, b, size)) return {(a.colour + b.colour) / 2.0F, a.face, a.sunlit, a.textured, a.triangle};
    if (size <= density_.borrowed && a.face != b.face) return glimpse(x, y, {std::array{a, b}, size <= density_.close});
    return glimpse(x, y);
  }

  /// Fills the pixels of a square, and returns its mean colour if it is no larger than one.
  vec3 cover(const Corners& corners, int x, int y, int size) {
    const Split split = split_of(corners, x, y, size);
    if (split == Split::none && size > steps_a_pixel) {
      interpolate(corners, x, y, size);
      return vec3(0);
    }
    const vec3 mean =
        0.25F * (split != Split::none ? cover_quarters(corners, x, y, size, split)
                                      : corners[0].colour + corners[1].colour + corners[2].colour + corners[3].colour);
    if (size == steps_a_pixel) pixels_[y / steps_a_pixel * tile_pixels + x / steps_a_pixel] = pixel_of(scaled(mean));
    return mean;
  }

  /// Returns the sum of what `cover` does.
  vec3 cover_quarters(const Corners& corners, int x, int y, int size, Split split) {
    const int half = size / 2;
    const auto& [top_left, top_right, bottom_left, bottom_right] = corners;
    const Glimpse top = between(top_left, top_right, x + half, y, size, split);
    const Glimpse bottom = between(bottom_left, bottom_right, x + half, y + size, size, split);
    const Glimpse left = between(top_left, bottom_left, x, y + half, size, split);
    const Glimpse right = between(top_right, bottom_right, x + size, y + half, size, split);
    // Across the square if that is cheaper: a guess is cheapest, and then borrowed light.
    const bool across = can_guess(left, right, size) || (left.face != right.face && !can_guess(top, bottom, size));
    const Glimpse middle = between(across ? left : top, across ? right : bottom, x + half, y + half, size, split);
    vec3 sum = cover({top_left, top, left, middle}, x, y, half);
    sum += cover({top, top_right, middle, right}, x + half, y, half);
    sum += cover({left, middle, bottom_left, bottom}, x, y + half, half);
    return sum + cover({middle, right, bottom, bottom_right}, x + half, y + half, half);
  }

  [[nodiscard]] bool must_search(const Corners& corners, int x, int y, int size) const {
    if (size <= density_.coarsest_minute) return false;
    const int pixels = size / steps_a_pixel;
    const Detail detail = sight_->detail_in({left_ + x / steps_a_pixel, top_ + y / steps_a_pixel, pixels, pixels});
    if (detail != Detail::intricate) return detail == Detail::minute;
    // What lies before the level in a large square is found by its middle instead.
    return size > density_.coarsest_intricate &&
           (size <= density_.guessed || std::ranges::count(corners, nullptr, &Glimpse::triangle) > 0);
  }

  Split split_of(const Corners& corners, int x, int y, int size) {
    if (size <= density_.finest) return Split::none;
    if (must_search(corners, x, y, size)) return Split::to_search;
    vec3 low(1);
    vec3 high(0);
    bool one_face = true, textured = false;
    for (const Glimpse& corner : corners) {
      low = glm::min(low, corner.colour);
      high = glm::max(high, corner.colour);
      one_face = one_face && same_light(corner, corners[0]);
      textured = textured || corner.textured;
    }
    const float contrast = widest(high - low);
    if (size <= steps_a_pixel) return contrast > density_.edge_contrast ? Split::at_edge : Split::none;
    if (contrast > (one_face ? density_.smooth_contrast : faintest_edge) ||
        (textured && size > density_.coarsest_intricate))
      return Split::at_edge;
    if (size <= density_.guessed) return Split::none;
    // A pole or a wire could pass between the corners of so large a square. Its middle needs no light of its own.
    const Glimpse& middle = glimpse(x + size / 2, y + size / 2, {corners});
    return widest(glm::max(middle.colour - high, low - middle.colour)) > faintest_edge ? Split::at_edge : Split::none;
  }

  void interpolate(const Corners& corners, int x, int y, int size) {
    const int pixels = size / steps_a_pixel;
    const float share = 1 / static_cast<float>(pixels);
    const vec3 top_left = scaled(corners[0].colour), top_right = scaled(corners[1].colour);
    const vec3 left_step = (scaled(corners[2].colour) - top_left) * share,
               right_step = (scaled(corners[3].colour) - top_right) * share;
    vec3 left = top_left + left_step / 2.0F, right = top_right + right_step / 2.0F;
    for (int row = 0; row < pixels; ++row, left += left_step, right += right_step) {
      const vec3 step = (right - left) * share;
      vec3 colour = left + step / 2.0F;
      const int first = (y / steps_a_pixel + row) * tile_pixels + x / steps_a_pixel;
      for (int column = 0; column < pixels; ++column, colour += step) pixels_[first + column] = pixel_of(colour);
    }
  }

  const Sight* sight_;
  Density density_;
  int shift_;  ///< From lattice steps to glimpses.
  int row_;    ///< Glimpses across a tile.
  int left_ = 0, top_ = 0;
  Trail trail_;
  std::vector<Glimpse> glimpses_;
  std::bitset<squared(tile_steps + 1)> seen_;
  std::array<Pixel, squared(tile_pixels)> pixels_{};
};

}  // namespace

Image sample_picture(const Sight& sight, ImageSize size, Finish finish, unsigned threads) {
  Image image(size);
  const int columns = (size.width + tile_pixels - 1) / tile_pixels;
  const int tiles = columns * ((size.height + tile_pixels - 1) / tile_pixels);
  std::atomic<int> next = 0;
  const auto work = [&] {
    TileSampler sampler(sight, density_for(size, finish));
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
