#pragma once
#include <cstddef>

namespace auteur {

/// Frames `first` up to, and without, `end`. Frame i is at i / fps.
struct FrameSpan {
  std::ptrdiff_t first = 0, end = 0;
  bool operator==(const FrameSpan&) const = default;
};

}  // namespace auteur
