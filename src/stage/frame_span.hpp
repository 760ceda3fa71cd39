#pragma once
#include <cmath>
#include <cstddef>
#include <optional>

#include "auteur/take.hpp"
#include "geometry/refusal.hpp"

namespace auteur {

/// Frames `first` up to, and without, `end`. Frame i is at i / fps.
struct FrameSpan {
  std::ptrdiff_t first = 0, end = 0;
  bool operator==(const FrameSpan&) const = default;
};

/// The most frames in a film: about a day at 60 a second.
inline constexpr double most_frames = 5'000'000;

/// The frames from `start` to `end`, in seconds from 0. If none lies between them, it is the one frame before. Returns
/// nothing if they are too many.
inline std::optional<FrameSpan> frames_within(double start, double end, double fps) {
  const double last = std::floor((end + Take::time_tolerance) * fps);
  const double first = std::min(std::ceil((start - Take::time_tolerance) * fps), last);
  if (!(fps > 0 && start >= -longest_step && last - first < most_frames && end <= longest_step)) return std::nullopt;
  return FrameSpan{static_cast<std::ptrdiff_t>(first), static_cast<std::ptrdiff_t>(last) + 1};
}

}  // namespace auteur
