#include "lab/spring_arm.hpp"

#include "geometry/projection.hpp"
#include "stage/body.hpp"

namespace auteur {
namespace {

constexpr double boom_length = 4, boom_pitch = to_radians(15.0);
constexpr double shoulder_level = 0.8;
constexpr double probe_radius = 0.2, probe_precision = 0.001, probe_slack = 0.02;
// Time constants, in seconds.
constexpr double pivot_lag = 0.06, yaw_lag = 0.25, extension_lag = 0.11;

// The share of the way from `from` to `to` that the probe covers. A stretch is free if the sphere around all of it is.
double free_share(const World& world, const dvec3& from, const dvec3& to, double radius) {
  const dvec3 middle = (from + to) / 2.0;
  const double half = distance(from, middle);
  if (!world.overlaps(to_plain(middle), radius + half, blocks_camera)) return 1;
  if (half < probe_precision) return 0;
  const double first = free_share(world, from, middle, radius);
  return first < 1 ? first / 2 : (1 + free_share(world, middle, to, radius)) / 2;
}

// A probe that starts against a wall is made thinner, so that the boom can still lead away from it.
double radius_that_fits(const World& world, const dvec3& centre) {
  double radius = probe_radius;
  while (radius > 2 * probe_slack && world.overlaps(to_plain(centre), radius + probe_slack, blocks_camera)) {
    radius -= probe_slack;
  }
  return radius;
}

}  // namespace

Frame SpringArm::update(const World& world, const Presence& subject, double time) {
  const bool cut = run_ != subject.run;
  const auto catch_up = [&](double lag) { return cut ? 1 : -std::expm1((time_ - time) / lag); };
  const dvec3 shoulders = point_on(subject.body, shoulder_level);
  pivot_ += (shoulders - pivot_) * catch_up(pivot_lag);
  yaw_ = wrap_angle(yaw_ + wrap_angle(to_radians(subject.body.yaw) - yaw_) * catch_up(yaw_lag));

  const Quat rotation = rotation_at(yaw_, -boom_pitch);
  const dvec3 tip = pivot_ - forward_of(rotation) * boom_length;
  const double room = free_share(world, shoulders, tip, radius_that_fits(world, shoulders));
  extension_ = std::min(room, std::lerp(extension_, room, catch_up(extension_lag)));

  run_ = subject.run;
  time_ = time;
  return {
      .time = time, .pose = {to_plain(shoulders + (tip - shoulders) * extension_), rotation}, .cut = cut && time > 0};
}

Track run_spring_arm(const World& world, const Take& take, std::size_t actor, double fps) {
  SpringArm arm;
  Track track;
  for (int index = 0; index / fps <= take.duration() + Take::time_tolerance; ++index) {
    const double time = index / fps;
    const Frame resting{.time = time, .pose = track.empty() ? Pose{} : track.back().pose};
    const auto subject = take.at(actor, time);
    track.push_back(subject ? arm.update(world, *subject, time) : resting);
  }
  return track;
}

}  // namespace auteur
