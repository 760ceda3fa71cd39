#include "stage/snap_filter.hpp"

#include <utility>

namespace auteur {
namespace {

// These are changes of velocity in body heights a second. A dash starts with less than the second.
constexpr double least_burst = 1, surest_burst = 5.5;
constexpr double longest_burst = 0.07;  // s. A burst that lasts longer is real motion.
constexpr double longest_pause = 0.7;   // s between the snaps of one series.
constexpr double greatest_slip = 0.45;  // Body heights.
constexpr double slip_lag = 0.3;        // s, as the time constant with which the feet are caught up with.
constexpr double caught_up = 1e-5;      // Body heights.

}  // namespace

dvec3 SnapFilter::smooth(const dvec3& feet, double height, double dt) {
  const dvec3 step = feet - std::exchange(feet_, feet);
  if (places_ > 0 && dt <= 0) return feet - slip_;
  if (places_ == 2) watch(step / dt, height, dt);
  if (places_ == 1) velocity_ = step / dt;
  places_ = std::min(places_ + 1, 2);
  if (slip_ == dvec3(0)) return feet;
  slip_ = length(slip_) < caught_up * height ? dvec3(0) : slip_ * std::exp(-dt / slip_lag);
  return feet - slip_;
}

// Only the end of a burst shows whether it was a snap, and by then the camera would have reacted. So a burst is held
// back in advance: all of it if there has just been a snap, and otherwise its first step if that is violent and
// level. A violent rise may be a launch, which the camera must follow at once.
void SnapFilter::watch(const dvec3& velocity, double height, double dt) {
  const dvec3 excess = velocity - velocity_;
  const bool is_burst =
      dot(excess, excess) > squared(least_burst * height) && dot(velocity, velocity) > dot(velocity_, velocity_);
  expected_for_ -= dt;
  if (is_burst && burst_for_ + dt <= longest_burst) {
    const bool holds_back =
        expected_for_ > 0 || (burst_for_ == 0 && length(level_part(excess)) > surest_burst * height);
    if (holds_back && length(slip_ + excess * dt) <= greatest_slip * height) slip_ += excess * dt;
    burst_for_ += dt;
    return;
  }
  if (burst_for_ > 0) expected_for_ = length(excess) <= least_burst * height ? longest_pause : 0;
  burst_for_ = 0;
  velocity_ = velocity;
}

}  // namespace auteur
