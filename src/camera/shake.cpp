#include "camera/shake.hpp"

#include "geometry/random.hpp"

namespace auteur {
namespace {

constexpr double sway_frequency = 0.23, sway_onset = 6;  // Hz, and rad/s.
constexpr double metres_a_degree = 0.025;
constexpr dvec3 turn_shares{1, 0.8, 0.4};  // Tilt, pan and roll.
constexpr double attack = 0.25;            // Cycles in which a blow comes on.

// From -1 to 1 on each axis: three waves that never fall into step.
dvec3 waves(double cycles, Random random) {
  dvec3 sum(0);
  for (const auto& [rate, share] : {std::pair(1.0, 0.58), std::pair(1.93, 0.28), std::pair(3.71, 0.14)}) {
    for (int axis = 0; axis < 3; ++axis) {
      const double own_rate = rate * random.between(0.8F, 1.2F);
      sum[axis] += share * std::sin(2 * pi * (cycles * own_rate + random.uniform()));
    }
  }
  return sum;
}

}  // namespace

void Shake::add(const Impulse& impulse) {
  const Blow blow{impulse, 0, ++blows_struck_};
  if (!blows_.full()) return blows_.push(blow);
  *std::ranges::min_element(blows_, {}, [](const Blow& each) { return each.impulse.seconds - each.age; }) = blow;
}

Tremor Shake::advance(double handheld, double most, const dvec3& eye, const Bridge& bridge, double dt) {
  clock_ += dt;
  if (handheld == 0 && sway_.value == 0 && blows_.empty()) return {};
  sway_.approach(handheld, sway_onset, dt);
  Tremor tremor;
  double degrees = 0;
  const auto add = [&](double turn, double shift, double cycles, std::uint64_t stream) {
    tremor.turn += waves(cycles, Random(seed_, 2 * stream)) * turn_shares * to_radians(turn);
    tremor.shift += waves(cycles, Random(seed_, 2 * stream + 1)) * shift;
    degrees += std::max(turn, shift / metres_a_degree);
  };
  add(sway_.value, sway_.value * metres_a_degree, clock_ * sway_frequency, 0);

  Few<Blow, 8> lasting;
  for (Blow blow : blows_) {
    Impulse& impulse = blow.impulse;
    if (impulse.source) {
      const double share =
          squared(std::max(1 - distance(eye, to_glm(bridge.inner(*impulse.source))) / impulse.range, 0.0));
      impulse = {impulse.degrees * share, impulse.metres * share, impulse.seconds, impulse.frequency};
    }
    blow.age += dt;
    if (blow.age >= impulse.seconds) continue;
    const double cycles = blow.age * impulse.frequency;
    const double strength = glm::smoothstep(0.0, attack, cycles) * squared(1 - blow.age / impulse.seconds);
    add(impulse.degrees * strength, impulse.metres * strength, cycles, blow.number);
    lasting.push(blow);
  }
  blows_ = lasting;
  const double allowed = std::min(most / (degrees * length(turn_shares) + 1e-12), 1.0);
  return {tremor.shift * allowed, tremor.turn * allowed};
}

}  // namespace auteur
