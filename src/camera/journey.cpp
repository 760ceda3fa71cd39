#include "camera/journey.hpp"

namespace auteur {
namespace {

constexpr int most_ticks_mapping = 30;                     // A path that takes longer to find is too late to be of use.
constexpr int most_ticks_astray = 8;                       // Out of sight of the path, before it is made anew.
constexpr float arrived = 0.4F;                            // m from a place of the path.
constexpr float stride_share = 0.15F;                      // Of the way that is left, in a step.
constexpr float least_stride = 0.15F, most_stride = 0.7F;  // m

}  // namespace

Journey::State Journey::advance(Probe& probe, const vec3& eye, const vec3& destination, const ScaledActor& lead,
                                const Random& random, Polyline& way) {
  if (probe.left() < 3) return State::mapping;
  if (!probe.blocked(eye, destination, blocks_camera)) {
    phase_ = Phase::idle;
    way.add(eye);
    way.add(destination);
    return State::under_way;
  }
  if (phase_ == Phase::following && follow(probe, eye, destination, way)) return State::under_way;
  if (phase_ != Phase::mapping) {
    Few<dvec3, Roadmap::most_places> known;
    for (int age = 0; age < lead.trail_size(); age += 3) known.push(lead.trail(age));
    roadmap_.begin(probe.origin + dvec3(eye), probe.origin + dvec3(destination), {known.begin(), known.end()}, random);
    phase_ = Phase::mapping;
    ticks_mapping_ = 0;
  }
  const Roadmap::Outcome outcome = roadmap_.resume(probe);
  if (outcome == Roadmap::Outcome::found) {
    phase_ = Phase::following;
    next_ = ticks_astray_ = 0;
  } else if (outcome == Roadmap::Outcome::no_path || ++ticks_mapping_ > most_ticks_mapping) {
    phase_ = Phase::idle;
    return State::no_path;
  }
  return State::mapping;
}

// Heads for the furthest place of the path that is in sight. False once the path no longer serves.
bool Journey::follow(Probe& probe, const vec3& eye, const vec3& destination, Polyline& way) {
  const auto& path = roadmap_.path();
  const auto place = [&](int index) { return vec3(path[index] - probe.origin); };
  if (next_ + 1 < path.size() && !probe.blocked(eye, place(next_ + 1), blocks_camera)) {
    ++next_;
    ticks_astray_ = 0;
  } else {
    const bool stuck = distance(eye, place(next_)) < arrived || probe.blocked(eye, place(next_), blocks_camera);
    ticks_astray_ = stuck ? ticks_astray_ + 1 : 0;
  }
  if (ticks_astray_ > most_ticks_astray) return false;
  way.add(eye);
  for (int index = next_; index < path.size(); ++index) way.add(place(index));
  way.add(destination);
  return true;
}

Course course_along(const Rig& rig, const Polyline& way) {
  Ahead<float> distances{};
  for (int step = 1; step <= forecast_steps; ++step) {
    const float gain = std::clamp(stride_share * (way.length() - distances[step - 1]), least_stride, most_stride);
    const float stride = gain + distance(rig.pivot[step], rig.pivot[step - 1]);
    distances[step] = std::min(distances[step - 1] + std::min(stride, rig.max_speed * rig.interval), way.length());
  }
  return way.course(rig, distances);
}

}  // namespace auteur
