#include "camera/free/brake.hpp"

#include "camera/free/rig.hpp"

namespace auteur {
namespace {

constexpr auto tick = static_cast<float>(tick_interval);
constexpr int ticks_ahead = 3;
constexpr float first_room = 0.18F, more_room = 0.035F;  // m around the camera at the next tick, and at each after.
constexpr float stopping_share = 0.4F;                   // Of the hardest braking: what is counted on, far from a wall.
constexpr float likely_room = 2;       // Times the room that is known, since the guard finds that by doubling.
constexpr float farthest_look = 1e6F;  // m, however long it would take to stop.

constexpr float room_after(int ticks) { return first_room + more_room * static_cast<float>(ticks - 1); }

class PathCheck {
 public:
  PathCheck(Probe& probe, const vec3& eye, const vec3& velocity) : probe_(probe), eye_(eye), velocity_(velocity) {}

  // Whether pushing so for two ticks, and coasting for one, stays clear. The test that failed last is made first.
  bool is_clear(const vec3& push) {
    for (int i = 0; i <= ticks_ahead; ++i) {
      const int test = (suspect_ + i) % (ticks_ahead + 1);
      const bool fails = test == 0 ? probe_.blocked(eye_, after(ticks_ahead, push), blocks_camera)
                                   : probe_.overlaps(after(test, push), room_after(test));
      if (fails) {
        suspect_ = test;
        return false;
      }
    }
    return true;
  }

  // Whether one sphere holds all that `is_clear` would test. The room that is known round the eye may be that sphere,
  // and otherwise says whether one is worth trying.
  bool is_in_the_open(const vec3& push, float known_room) {
    const auto radius_from = [&](const vec3& centre) {
      float radius = distance(centre, eye_);
      for (int ticks = 1; ticks <= ticks_ahead; ++ticks)
        radius = std::max(radius, distance(centre, after(ticks, push)) + room_after(ticks));
      return radius;
    };
    if (probe_.casts_both_ways()) return false;
    if (radius_from(eye_) <= known_room) return true;
    const vec3 end = after(ticks_ahead, push);
    const vec3 centre = (eye_ + end + limit_length(end - eye_, room_after(ticks_ahead))) / 2.F;
    return radius_from(centre) <= likely_room * known_room && !probe_.overlaps(centre, radius_from(centre));
  }

  [[nodiscard]] vec3 after(int ticks, const vec3& push) const {
    constexpr std::array<float, ticks_ahead + 1> gained{0, 0.5F, 2, 4};
    return eye_ + velocity_ * (static_cast<float>(ticks) * tick) + push * (gained[ticks] * tick * tick);
  }

 private:
  Probe& probe_;
  vec3 eye_, velocity_;
  int suspect_ = 0;
};

// Adds what it takes to be able to stop before the surface that the camera is heading for.
vec3 slow_for_wall(Probe& probe, const vec3& eye, const vec3& velocity, const vec3& push, float most) {
  constexpr float room = first_room + ticks_ahead * more_room;
  const vec3 next = velocity + push * tick;
  const float speed = length(next);
  if (speed < 1e-3F) return push;
  const float braking = stopping_share * most;
  const float reach = std::min(speed * (speed / (2 * braking) + 3 * tick) + 2 * room, farthest_look);
  const auto contact = probe.raycast(eye, next / speed, reach, blocks_camera);
  if (!contact) return push;
  const float closing = -dot(next, contact->normal);
  const float gap =
      std::max(contact->distance * closing / speed - room - std::max(-dot(velocity, contact->normal), 0.F) * tick, 0.F);
  const float allowed = std::min(std::sqrt(2 * braking * gap), gap / (2 * tick));
  return closing <= allowed ? push : push + contact->normal * ((closing - allowed) / tick);
}

}  // namespace

vec3 brake(Probe& probe, const vec3& eye, const vec3& velocity, const vec3& planned, float most, float known_room) {
  if (probe.left() == 0 || dot(velocity, velocity) + dot(planned, planned) < 1e-6F) return planned;
  const vec3 push = limit_length(slow_for_wall(probe, eye, velocity, planned, most), most);
  PathCheck path(probe, eye, velocity);
  if (probe.left() < 2 * ticks_ahead || path.is_in_the_open(push, known_room) || path.is_clear(push)) return push;

  const vec3 ahead = unit_or(path.after(ticks_ahead, push) - eye, vec3(0, 0, 1));
  const vec3 side = unit_or(cross(ahead, up), vec3(1, 0, 0));
  const vec3 over = cross(side, ahead);
  const vec3 stop = limit_length(-velocity / (2 * tick), most);
  for (const float share : {0.1F, 0.3F, 0.6F, 1.F}) {
    for (const vec3& way : {side, -side, over, -over}) {
      const vec3 swerve = limit_length(push + way * (share * most), most);
      if (path.is_clear(swerve)) return swerve;
    }
    if (const vec3 slower = between(push, stop, share); path.is_clear(slower)) return slower;
  }
  // Nothing is clear. If that is because the camera is already beside a surface, the plan knows best.
  return dot(velocity, velocity) < 1 ? push : stop;
}

}  // namespace auteur
