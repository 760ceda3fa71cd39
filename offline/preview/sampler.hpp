// Makes an anti-aliased picture from few rays, by sampling densely only where it changes (after Whitted 1980).
#pragma once
#include <cstdint>
#include <functional>
#include <span>

#include "geometry/vector.hpp"
#include "preview/image.hpp"

namespace auteur {

/// What one ray sees.
struct Glimpse {
  vec3 colour{0};          ///< On the screen, from 0 to 1.
  std::uint32_t face = 0;  ///< Names the smooth surface that the ray met.
  bool sunlit = false;
};

enum class Finish {
  video,  ///< Quick. A detail under 4 pixels across may be missed.
  still,  ///< Every pixel is sampled, and edges up to 16 times.
};

struct Sight {
  /// Takes a position in pixels from the top left corner, and glimpses close to it. It may answer with one of those
  /// that is of the same face, and save working out the light. Called from several threads at once.
  std::function<Glimpse(const dvec2&, std::span<const Glimpse>)> look;
  /// Whether an area may hold fine detail that must not be missed.
  std::function<bool(const Area&)> is_intricate;
};

/// Uses `threads` threads, or all cores if 0. The picture is the same with any number.
Image sample_picture(const Sight& sight, ImageSize size, Finish finish, unsigned threads = 0);

}  // namespace auteur
