#include "edit/set_ups.hpp"

#include "geometry/projection.hpp"

namespace auteur {

Casting casting_of(const SetUp& set_up, const Take& take) {
  Casting casting;
  for (const std::string& name : set_up.subjects)
    casting.push({casting.size(), {static_cast<std::uint32_t>(take.find(name).value()), 1}});
  return casting;
}

Operator operator_for(const SetUp& set_up, const Take& take, const Style& style) {
  const Casting casting = casting_of(set_up, take);
  return {{set_up.mount.value(), casting.size(), set_up.size, style.lens.aspect,
           set_up.fov_y.value_or(style.lens.fov_y), style.motion.max_turn_rate, set_up.screen_x, set_up.screen_y},
          [&](int subject, double time) { return take.at(casting[subject].actor.index, time); }};
}

CameraKey key_of(const Operator& camera, double time) {
  const HeadMoves<double> head = camera.head(time);
  return {time, {to_plain(camera.eye(time)), rotation_at(head.pan, head.tilt)}, fov_of(head.lens)};
}

// It is a Catmull-Rom spline, written about one key so that a camera at rest gives the very same numbers.
CameraKey key_at(const std::vector<CameraKey>& keys, double time) {
  const auto next = std::ranges::upper_bound(keys, time, {}, &CameraKey::time);
  if (next == keys.begin() || next == keys.end()) {
    const CameraKey& held = next == keys.begin() ? keys.front() : keys.back();
    return {time, held.pose, held.fov_y};
  }
  const CameraKey &from = next[-1], &to = *next;
  const CameraKey &before = next - 1 == keys.begin() ? from : next[-2], &after = next + 1 == keys.end() ? to : next[1];
  const double span = to.time - from.time, t = (time - from.time) / span;
  const auto eased = [&](const auto& value_of) {
    const auto leaving = (value_of(to) - value_of(before)) * (span / (to.time - before.time));
    const auto arriving = (value_of(after) - value_of(from)) * (span / (after.time - from.time));
    return value_of(from) + (value_of(to) - value_of(from)) * (t * t * (3 - 2 * t)) +
           (leaving * (1 - t) - arriving * t) * (t * (1 - t));
  };
  const glm::dquat rotation = eased([&](const CameraKey& key) {
    const glm::dquat own = to_glm(key.pose.rotation);
    return dot(own, to_glm(from.pose.rotation)) < 0 ? -own : own;
  });
  return {
      time,
      {to_plain(eased([](const CameraKey& key) { return to_glm(key.pose.position); })), to_plain(normalize(rotation))},
      std::clamp(eased([](const CameraKey& key) { return key.fov_y; }), std::min(from.fov_y, to.fov_y),
                 std::max(from.fov_y, to.fov_y))};
}

std::vector<CameraKey> keys_between(const std::vector<CameraKey>& keys, double from, double to) {
  const auto index_of = [&](double time) {
    return std::ranges::lower_bound(keys, time, {}, &CameraKey::time) - keys.begin();
  };
  return {keys.begin() + std::max<std::ptrdiff_t>(index_of(from) - 2, 0),
          keys.begin() + std::min(index_of(to) + 2, std::ssize(keys))};
}

bool is_way_clear(const World& world, const dvec3& from, const dvec3& to, double radius) {
  if (from != to && world.blocked(to_plain(from), to_plain(to), blocks_camera)) return false;
  // Spheres this close together leave no gap that a wall could pass through.
  const int spheres = static_cast<int>(std::min(distance(from, to) / radius, 1e3)) + 1;
  for (int i = from == to ? 1 : 0; i <= spheres; ++i) {
    if (world.overlaps(to_plain(between(from, to, static_cast<double>(i) / spheres)), radius, blocks_camera))
      return false;
  }
  return true;
}

}  // namespace auteur
