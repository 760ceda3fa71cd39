#include "files/gltf/keyframes.hpp"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

namespace auteur::gltf {
namespace {

constexpr double float_rounding = 2e-6;

glm::dquat turn_at(const double* key) { return normalize(glm::dquat(key[3], key[0], key[1], key[2])); }

}  // namespace

void Keyframes::sample(double time, std::span<double> value) const {
  const std::size_t width = value.size(), stride = kind == Kind::cubic ? 3 * width : width;
  const auto key = [&](std::size_t index) { return values.data() + index * stride + (stride - width) / 2; };
  // Keys are floats: the step at 0.1 s must not come after the frame at 0.1 s.
  const std::size_t next = std::ranges::upper_bound(times, double{static_cast<float>(time)}) - times.begin();
  if (next == 0 || next == times.size() || kind == Kind::step) {
    std::copy_n(key(std::max<std::size_t>(next, 1) - 1), width, value.begin());
    return;
  }
  const double *from = key(next - 1), *to = key(next);
  const double span = times[next] - times[next - 1], s = std::clamp((time - times[next - 1]) / span, 0.0, 1.0);
  if (kind == Kind::linear && is_rotation) {
    const glm::dquat turn = slerp(turn_at(from), turn_at(to), s);
    std::ranges::copy(std::initializer_list<double>{turn.x, turn.y, turn.z, turn.w}, value.begin());
    return;
  }
  for (std::size_t i = 0; i < width; ++i) {
    value[i] = std::lerp(from[i], to[i], kind == Kind::cubic ? s * s * (3 - 2 * s) : s);
    if (kind == Kind::cubic) value[i] += span * s * (1 - s) * ((1 - s) * from[width + i] - s * (to - width)[i]);
  }
}

bool Keyframes::holds(std::span<const double> value) const {
  const auto holds_with = [&](double sign) {
    for (std::size_t i = 0; i < values.size(); ++i) {
      const bool is_tangent = kind == Kind::cubic && i / value.size() % 3 != 1;
      const double held = is_tangent ? 0 : sign * value[i % value.size()];
      if (std::abs(values[i] - held) > float_rounding * std::max(std::abs(held), 1.0)) return false;
    }
    return true;
  };
  return holds_with(1) || (is_rotation && holds_with(-1));
}

}  // namespace auteur::gltf
