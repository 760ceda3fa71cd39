// The pace of a blend. The place, the aim, the lens and the roll all keep to it.
#pragma once
#include "auteur/shot.hpp"
#include "geometry/damping.hpp"

namespace auteur {

/// How many times its stated time a blend lasts.
inline double length_of(BlendCurve curve) { return curve == BlendCurve::settle ? 2 : 1; }

/// The share of the way that a blend has gone, after `times` its stated time.
template <class T>
T share_done(BlendCurve curve, T times) {
  const T phase = times * static_cast<T>(frequency_for(1));
  const T share = std::min(times, T(1));
  switch (curve) {
    case BlendCurve::settle:
      return 1 - (1 + phase) * std::exp(-phase);
    case BlendCurve::linear:
      return share;
    case BlendCurve::ease_in:
      return share * share;
    case BlendCurve::ease_out:
      return share * (2 - share);
    case BlendCurve::ease_in_out:
      break;
  }
  return share * share * (3 - 2 * share);
}

/// Times one camera's blend.
class BlendTimer {
 public:
  void begin(const Shot& shot) {
    *this = {};
    curve_ = shot.curve;
    seconds_ = shot.motion.settle_time;
    under_way_ = true;
  }
  /// Slows a blend that has just begun, so that it keeps to the limits on motion.
  void take_at_least(double seconds) { seconds_ = std::max(seconds_, seconds); }
  void advance(double dt) {
    if (!under_way_) return;
    const double left = 1 - done();
    times_ += dt / seconds_;
    kept_ = left > 0 ? (1 - done()) / left : 0;
    past_its_end_ = left <= 0;
  }
  void end() { under_way_ = false; }

  [[nodiscard]] bool under_way() const { return under_way_; }
  [[nodiscard]] bool time_is_up() const { return times_ >= length_of(curve_) - rounding; }
  [[nodiscard]] double done() const { return time_is_up() ? 1 : share_done(curve_, times_); }
  [[nodiscard]] BlendCurve curve() const { return curve_; }

  /// Moves a value toward its target for this update: along the curve if that ends on time, and otherwise as a spring
  /// of this frequency. On a curve, any speed that the value had dies away.
  void ease(Spring& spring, double target, double frequency, double dt) const {
    if (!under_way_ || curve_ == BlendCurve::settle || past_its_end_) return spring.approach(target, frequency, dt);
    spring.value = target + (spring.value + spring.rate * dt - target) * kept_;
    spring.rate *= kept_ * std::exp(-frequency * dt);
  }

 private:
  static constexpr double rounding = 1e-9;

  BlendCurve curve_ = BlendCurve::settle;
  double seconds_ = 1;
  double times_ = 0;  // The time so far, over `seconds_`.
  double kept_ = 1;   // The share of each gap that this update leaves.
  bool under_way_ = false, past_its_end_ = false;
};

}  // namespace auteur
