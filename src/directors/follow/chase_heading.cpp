#include "directors/follow/chase_heading.hpp"

namespace auteur {
namespace {

// Between these speeds, in sizes of the subject a second, its travel takes over from its nose.
constexpr double crawling = 0.3, travelling = 1.5;
// Travel that is steeper than this is a jump or a fall, unless the nose points that way too.
constexpr double steepest_slope = to_radians(25.0);

double steepness(double elevation, double from_degrees, double to_degrees) {
  return glm::smoothstep(to_radians(from_degrees), to_radians(to_degrees), std::abs(elevation));
}

dvec3 level_right_of(const dvec3& forward) { return unit_or(cross(forward, dvec3(up)), dvec3(1, 0, 0)); }

// Returns the turn from one direction to another, as an axis times an angle. A level camera goes round, with its
// horizon steady. Near the vertical there is no yaw to speak of, so there it takes the shortest way.
dvec3 turn_between(const dvec3& from, const dvec3& to) {
  const dvec3 right = level_right_of(from);
  const dvec3 round =
      dvec3(up) * wrap_angle(yaw_of(to) - yaw_of(from)) + right * (elevation_of(to) - elevation_of(from));
  const dvec3 shortest = unit_or(cross(from, to), right) * std::atan2(length(cross(from, to)), dot(from, to));
  return between(round, shortest, std::max(steepness(elevation_of(from), 45, 70), steepness(elevation_of(to), 45, 70)));
}

}  // namespace

void ChaseHeading::snap(const Course& course, const ChaseStyle& style) {
  *this = {};
  forward_ = course.nose;
  forward_ = wanted_forward(course, style);
  roll_ = {steepness(elevation_of(forward_), 50, 75) > 0 ? roll_of(course.top) : wanted_roll(course, style)};
}

void ChaseHeading::follow(const Course& course, const ChaseStyle& style, double most_rate, Step step) {
  const bool comes_back =
      dot(course.velocity, forward_) < -crawling || (backward_for_ > 0 && dot(course.velocity, forward_) < 0);
  backward_for_ = comes_back ? backward_for_ + step.game : 0;

  const dvec3 gap = turn_between(forward_, wanted_forward(course, style));
  Spring3 swing{{}, spin_};
  swing.approach(gap, style.turn_time, step.real);
  spin_ = limit_length(swing.rate, most_rate);
  const dvec3 turn = limit_length(swing.value, most_rate * step.real);
  const glm::dquat rotation = glm::angleAxis(length(turn), length(turn) > 0 ? normalize(turn) : forward_);
  const dvec3 top = rotation * axes().top;
  forward_ = normalize(rotation * forward_);

  // A level horizon spins as the view passes the vertical, so there the camera keeps its own top, and comes out of the
  // first half of a loop upside down.
  const double steep = steepness(elevation_of(forward_), 50, 75);
  const double before = roll_.value + steep * wrap_angle(roll_of(top) - roll_.value);
  roll_.value = before;
  roll_.approach(before + (1 - steep) * wrap_angle(wanted_roll(course, style) - before), frequency_for(style.turn_time),
                 step.real);
  const double most = most_rate * step.real;
  roll_.value = wrap_angle(before + std::clamp(roll_.value - before, -most, most));
}

ViewAxes<dvec3> ChaseHeading::axes() const {
  const dvec3 right = glm::angleAxis(roll_.value, forward_) * level_right_of(forward_);
  return {right, cross(right, forward_), forward_};
}

dvec3 ChaseHeading::wanted_forward(const Course& course, const ChaseStyle& style) const {
  const dvec3& velocity = course.velocity;
  const double under_way = glm::smoothstep(
      crawling, travelling, std::max(length(level_part(velocity)), std::abs(dot(velocity, course.nose))));
  const bool reverses = dot(velocity, forward_) < 0 && dot(velocity, course.nose) < 0;
  const bool stays_behind = reverses && !(style.look_back && backward_for_ >= style.look_back_after);
  const dvec3 travel = unit_or(stays_behind ? -velocity : velocity, course.nose);
  const dvec3 way = unit_or(between(course.nose, travel, under_way), forward_);

  const double steepest = std::max(steepest_slope, under_way * std::abs(elevation_of(course.nose)));
  const double slope = std::clamp(elevation_of(way), -steepest, steepest);
  const double pitch = slope * between(style.pitch, 1.0, steepness(slope, 30, 60));
  const dvec3 level = unit_or(level_part(way), cross(dvec3(up), level_right_of(forward_)));
  return level * std::cos(pitch) + dvec3(up) * std::sin(pitch);
}

// A camera that has followed its subject over the top of a loop stays upside down for as long as the subject does.
double ChaseHeading::wanted_roll(const Course& course, const ChaseStyle& style) const {
  const double roll = roll_of(course.top);
  const double level = std::abs(roll_.value) > pi / 2 && std::abs(roll) > pi / 2 ? pi : 0;
  return level + std::atan2(style.bank * std::sin(roll - level), 1 - style.bank + style.bank * std::cos(roll - level));
}

double ChaseHeading::roll_of(const dvec3& top) const {
  const dvec3 right = level_right_of(forward_);
  return std::atan2(dot(top, right), dot(top, cross(right, forward_)));
}

}  // namespace auteur
