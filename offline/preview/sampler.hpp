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
  bool textured = false;           ///< Whether its colour may change at any point of the face.
  const vec3* triangle = nullptr;  ///< The corners of the level's triangle that it met, if any.
};

/// Glimpses on either side of a point, which may save work there.
struct Neighbours {
  std::span<const Glimpse> glimpses;  ///< One of the same face may stand for the point, light and all.
  bool close = false;                 ///< So close that their triangles may stand for the whole level.
};

enum class Finish {
  video,  ///< Quick. A detail under 4 pixels across may be missed, or a slanting one under 6 from 720 lines up.
  still,  ///< Every pixel is sampled, and edges up to 16 times.
};

/// Pixels between samples where a picture is plainest. The last may lie that far beyond its edge.
inline constexpr int widest_sample_gap = 8;

/// How small the things in an area may be. Each step is sampled more densely.
enum class Detail { plain, intricate, minute };

/// What one ray leaves for the next in the same tile of the picture.
struct Trail {
  const vec3* sun_blocker = nullptr;  ///< The corners of the level's triangle that last kept all the sun from a point.
};

struct Sight {
  /// Takes a position in pixels from the top left corner. Called from several threads at once.
  std::function<Glimpse(const dvec2&, const Neighbours&, Trail&)> look;
  std::function<Detail(const Area&)> detail_in;
};

/// Uses `threads` threads, or all cores if 0. The picture is the same with any number.
Image sample_picture(const Sight& sight, ImageSize size, Finish finish, unsigned threads = 0);

}  // namespace auteur
