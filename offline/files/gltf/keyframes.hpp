// An animation sampler (glTF 2.0, appendix C).
#pragma once
#include <span>
#include <vector>

namespace auteur::gltf {

struct Keyframes {
  enum class Kind { step, linear, cubic };

  /// Fills `value`, which is as wide as a key. The first key holds before it, and the last after. There must be a key.
  void sample(double time, std::span<double> value) const;
  /// Whether it never leaves `value`.
  [[nodiscard]] bool holds(std::span<const double> value) const;
  [[nodiscard]] bool empty() const { return times.empty(); }

  Kind kind = Kind::linear;
  bool is_rotation = false;
  std::vector<double> times;
  std::vector<double> values;  ///< A cubic key is its tangent in, its value and its tangent out.
};

}  // namespace auteur::gltf
