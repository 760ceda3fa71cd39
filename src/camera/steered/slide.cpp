#include "camera/steered/slide.hpp"

#include "geometry/damping.hpp"

namespace auteur {

void Slide::approach(const vec2& wanted, float length, float dt) {
  constexpr float frequency = 22;                               // rad/s
  constexpr float acceleration = 150;                           // m/s²
  constexpr float longest_substep = 0.025F, longest_slide = 2;  // s
  constexpr float arrived = 1e-4F;
  const float most = acceleration / std::max(length, 1.F);
  const float span = std::min(dt, longest_slide);
  const int substeps = static_cast<int>(std::ceil(span / longest_substep));
  for (int i = 0; i < substeps; ++i) {
    const vec2 gap = wanted - value;
    if (dot(gap, gap) + dot(rate, rate) < squared(arrived)) {
      *this = {wanted};
      return;
    }
    const float step = span / static_cast<float>(substeps);
    const vec2 closing = limit_length(gap * (frequency / 2), std::sqrt(most * glm::length(gap)));
    const vec2 change = limit_length((closing - rate) * share_closed(step, 1 / (2 * frequency)), most * step);
    value += (rate + change / 2.F) * step;
    rate += change;
  }
}

}  // namespace auteur
