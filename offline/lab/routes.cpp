#include "lab/routes.hpp"

#include <stdexcept>

#include "geometry/vector.hpp"

namespace auteur {
namespace {

// The moments that are averaged to round a corner.
constexpr int rounding_samples = 64;

struct Stride {
  dvec3 feet{}, facing{0, 0, 1};
};

Stride stride_after(const std::vector<Vec3>& waypoints, double metres) {
  Stride stride{to_glm(waypoints.front())};
  for (const Vec3& waypoint : waypoints) {
    const dvec3 leg = to_glm(waypoint) - stride.feet;
    stride.facing = unit_or(level_part(leg), stride.facing);
    stride.feet += limit_length(leg, std::max(metres, 0.0));
    metres -= length(leg);
    if (metres <= 0 && length(leg) > 0) break;
  }
  return stride;
}

}  // namespace

Route standing(const Body& body) {
  return [body](double) { return body; };
}

Route straight(const Body& start, const Vec3& velocity) {
  return [start, velocity](double time) {
    Body body = start;
    body.feet = to_plain(to_glm(start.feet) + to_glm(velocity) * time);
    return body;
  };
}

Route through(std::vector<Vec3> waypoints, double speed, double rounding) {
  if (waypoints.empty()) throw std::invalid_argument("a route needs a waypoint");
  return [waypoints = std::move(waypoints), speed, rounding](double time) {
    const int count = rounding > 0 ? rounding_samples : 1;
    dvec3 feet(0);
    dvec3 facing(0);
    for (int sample = 0; sample < count; ++sample) {
      const Stride stride = stride_after(waypoints, speed * (time + rounding * ((sample + 0.5) / count - 0.5)));
      feet += stride.feet;
      facing += stride.facing;
    }
    return Body{.feet = to_plain(feet / static_cast<double>(count)), .yaw = to_degrees(yaw_of(facing))};
  };
}

double path_length(const std::vector<Vec3>& waypoints) {
  double metres = 0;
  for (std::size_t leg = 1; leg < waypoints.size(); ++leg) {
    metres += distance(to_glm(waypoints[leg - 1]), to_glm(waypoints[leg]));
  }
  return metres;
}

std::vector<Sample> sampled(const Route& route, double seconds, double rate) {
  std::vector<Sample> samples;
  for (int index = 0; index / rate <= seconds + Take::time_tolerance; ++index) {
    if (const auto body = route(index / rate)) samples.push_back({.time = index / rate, .body = *body});
  }
  return samples;
}

Take take_of(const Route& route, double seconds, double rate) {
  Take take;
  take.add("hero", sampled(route, seconds, rate));
  return take;
}

}  // namespace auteur
