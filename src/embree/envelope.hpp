#pragma once
#include <algorithm>
#include <glm/common.hpp>

#include "geometry/vector.hpp"

namespace auteur {

/// A box along the world's axes.
struct Envelope {
  [[nodiscard]] bool meets(const Envelope& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.z <= other.high.z && other.low.z <= high.z &&
           low.y <= other.high.y && other.low.y <= high.y;
  }
  [[nodiscard]] bool holds(const Envelope& other) const {
    return low.x <= other.low.x && other.high.x <= high.x && low.z <= other.low.z && other.high.z <= high.z &&
           low.y <= other.low.y && other.high.y <= high.y;
  }
  [[nodiscard]] Envelope with(const Envelope& other) const {
    return {glm::min(low, other.low), glm::max(high, other.high)};
  }
  [[nodiscard]] Envelope grown(double margin) const { return {low - margin, high + margin}; }
  [[nodiscard]] dvec3 middle() const { return (low + high) / 2.0; }
  /// The sum of its three sides.
  [[nodiscard]] double girth() const { return (high.x - low.x) + (high.y - low.y) + (high.z - low.z); }
  bool operator==(const Envelope&) const = default;

  dvec3 low{}, high{};
};

/// A ray, in the form that is quickest to test against many envelopes.
class Beam {
 public:
  Beam(const dvec3& from, const dvec3& direction) : from_(from) {
    constexpr double least = 1e-100;  // A zero would make a NaN of a ray that starts in the plane of a side.
    for (int axis = 0; axis < 3; ++axis)
      pace_[axis] = 1 / (std::abs(direction[axis]) < least ? least : direction[axis]);
  }

  /// Whether it meets an envelope within `length` times its direction.
  [[nodiscard]] bool meets(const Envelope& envelope, double length) const {
    const dvec3 at_low = (envelope.low - from_) * pace_, at_high = (envelope.high - from_) * pace_;
    const dvec3 enters = glm::min(at_low, at_high), leaves = glm::max(at_low, at_high);
    return std::max(std::max(enters.x, enters.y), std::max(enters.z, 0.0)) <=
           std::min(std::min(leaves.x, leaves.y), std::min(leaves.z, length));
  }

 private:
  dvec3 from_, pace_{};
};

}  // namespace auteur
