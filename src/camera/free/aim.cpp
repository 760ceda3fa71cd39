#include "camera/free/aim.hpp"

#include "geometry/damping.hpp"

namespace auteur {
namespace {

// The head is this many times as quick as the camera's travel, and quicker still as the error nears the frame's edge.
constexpr float quickness = 2.3F;
constexpr float urgency = 1.5F;
constexpr double slowest = 3, quickest = 30;  // rad/s
// The share of the wanted direction's own turning that is matched at once. All of it would pass on every jitter.
constexpr float anticipation = 0.55F;
constexpr double most_acceleration = to_radians(3600.0);  // A second².
constexpr double longest_substep = 1.0 / 100;             // s
constexpr double steepest = to_radians(89.0);

dvec2 difference(const dvec2& a, const dvec2& b) { return {wrap_angle(a.x - b.x), a.y - b.y}; }

double frequency_of(const Motion& motion) {
  return std::clamp(quickness * frequency_for(motion.settle_time), slowest, quickest);
}

}  // namespace

void Aim::snap(const Bearing& wanted) {
  bearing_ = wanted_ = {wanted.x, std::clamp<double>(wanted.y, -steepest, steepest)};
  rate_ = {};
  has_wanted_ = true;
}

void Aim::follow(const Bearing& wanted, const Motion& motion, const vec2& half, double dt) {
  constexpr double arrived = 2e-6;
  if (dt <= 0) return;
  const dvec2 target(wanted.x, std::clamp<double>(wanted.y, -steepest, steepest));
  const double most_rate = to_radians(motion.max_turn_rate);
  const dvec2 travel = has_wanted_ ? difference(target, wanted_) : dvec2(0);
  wanted_ = target;
  has_wanted_ = true;
  const dvec2 gap = difference(target, bearing_);
  if (dot(gap, gap) + dot(rate_, rate_) < arrived * arrived) {
    rate_ = {};
    return;
  }

  const dvec2 matched = limit_length(travel / dt, most_rate) * double{anticipation};
  const double usual = frequency_of(motion);
  const int substeps = static_cast<int>(std::ceil(dt / longest_substep));
  const double h = dt / substeps;
  for (int left = substeps; left > 0; --left) {
    const dvec2 error = difference(target - travel * (static_cast<double>(left) / substeps), bearing_);
    const dvec2 frequency =
        glm::min(usual * (1.0 + double{urgency} * glm::min(glm::abs(error) / dvec2(half), 1.0)), quickest);
    const dvec2 push = frequency * (frequency * error + 2.0 * (matched - rate_));
    rate_ = limit_length(rate_ + limit_length(push, most_acceleration) * h, most_rate);
    bearing_ += rate_ * h;
  }
  bearing_ = {wrap_angle(bearing_.x), std::clamp(bearing_.y, -steepest, steepest)};
}

void Aim::slew(const Bearing& wanted, const Motion& motion, double dt) {
  snap(bearing_ + limit_length(difference(wanted, bearing_), to_radians(std::min(motion.max_turn_rate, 1e9)) * dt));
  bearing_.x = wrap_angle(bearing_.x);
}

void Aim::rest(const Motion& motion, double dt) {
  const double frequency = frequency_of(motion);
  const double closed = share_closed(dt, 1 / frequency);
  bearing_ += rate_ * (closed / frequency);
  bearing_.y = std::clamp(bearing_.y, -steepest, steepest);
  rate_ = dot(rate_, rate_) < 1e-8 ? dvec2(0) : rate_ * (1 - closed);
  has_wanted_ = false;
}

}  // namespace auteur
