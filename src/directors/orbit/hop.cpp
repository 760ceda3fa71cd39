#include "directors/orbit/hop.hpp"

namespace auteur {
namespace {

constexpr double takeoff_speed = 2, level_speed = 0.5;  // m/s, upward.
constexpr double longest_apex = 0.15;                   // s under the level speed. Any longer is a landing.
constexpr double longest_flight = 1.3;                  // s. Any longer is a ladder or a lift.
constexpr double landing_time = 0.4;                    // s to take in a higher ground.

}  // namespace

double Hop::follow(const TrackedActor& subject, double most, double game_dt) {
  const double feet = subject.feet.y;
  const bool rising = subject.velocity.y > takeoff_speed;
  if (rising && !rising_ && !flying_) {
    flying_ = true;
    flown_ = level_for_ = 0;
  }
  rising_ = rising;
  if (flying_) {
    flown_ += game_dt;
    level_for_ = std::abs(subject.velocity.y) < level_speed ? level_for_ + game_dt : 0;
    lift_ = {std::max(std::min(feet - ground_, most), 0.0)};
    flying_ = feet > ground_ && level_for_ < longest_apex && flown_ < longest_flight;
  } else {
    lift_.approach(0, frequency_for(landing_time), game_dt);
    ground_ = feet - lift_.value;
  }
  return lift_.value;
}

}  // namespace auteur
