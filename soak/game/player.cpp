#include "game/player.hpp"

#include <cmath>

namespace soak {

auteur::Input Stick::read(double dt) {
  constexpr double thumb_time = 0.12;  // The stick covers 63% of a move in so many seconds.
  hold_ -= dt;
  if (hold_ < 0) {
    const bool rests = dice_.chance(0.3);
    hold_ = rests ? dice_.between(1, 7) : dice_.between(0.2, 1.5);
    wanted_ = {};
    if (!rests) wanted_ = {dice_.within(200), dice_.within(50), dice_.chance(0.2) ? dice_.within(1.2) : 0};
  }
  const auto ease = [share = 1 - std::exp(-dt / thumb_time)](double& rate, double wanted, double dead_zone) {
    rate += (wanted - rate) * share;
    if (wanted == 0 && std::abs(rate) < dead_zone) rate = 0;
    return rate;
  };
  return {ease(rate_.turn, wanted_.turn, 1) * dt, ease(rate_.tilt, wanted_.tilt, 1) * dt,
          ease(rate_.zoom, wanted_.zoom, 0.01) * dt};
}

auteur::Step FrameClock::tick() {
  if (dice_.chance(period_ / 60)) return 0;
  if (dice_.chance(period_ / 90)) paused_ = dice_.between(0.2, 1.5);
  const double dt = dice_.chance(period_ / 15) ? dice_.between(0.05, 0.2) : period_ * dice_.between(0.8, 1.2);
  paused_ -= dt;
  return {paused_ > 0 ? 0 : dt, dt};
}

}  // namespace soak
