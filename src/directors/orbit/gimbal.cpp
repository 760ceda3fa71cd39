#include "directors/orbit/gimbal.hpp"

namespace auteur {

void Gimbal::tilt(double by, const dvec2& limits, bool borrowed) {
  if (by == 0) return;
  const auto tilted = [&](double from) {
    return std::clamp(from + by, std::min(limits.x, from), std::max(limits.y, from));
  };
  elevation_.value = tilted(elevation_.value);
  own_elevation_ = borrowed ? tilted(own_elevation_) : elevation_.value;
}

void Gimbal::hold_to(const dvec2& limits) { own_elevation_ = glm::clamp(own_elevation_, limits.x, limits.y); }

void Gimbal::swing(const dvec2& wanted, double settle_time, double most_rate, double dt) {
  const dvec2 before(yaw_.value, elevation_.value);
  yaw_.approach(yaw_.value + wrap_angle(wanted.x - yaw_.value), frequency_for(settle_time), dt);
  elevation_.approach(wanted.y, frequency_for(settle_time), dt);
  const dvec2 turn = limit_length(dvec2(yaw_.value, elevation_.value) - before, most_rate * dt);
  const dvec2 rate = limit_length(dvec2(yaw_.rate, elevation_.rate), most_rate);
  yaw_ = {wrap_angle(before.x + turn.x), rate.x};
  elevation_ = {before.y + turn.y, rate.y};
}

}  // namespace auteur
