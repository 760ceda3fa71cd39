#include "picture/confines.hpp"

#include <span>

namespace auteur {

void convert(Shot& shot, const Bridge& bridge) {
  if (shot.confines) shot.confines = bridge.inner(*shot.confines);
  if (shot.focus) shot.focus = bridge.inner(*shot.focus);
  if (shot.steer) {
    shot.steer = bridge.inner(*shot.steer);
    shot.steer->position = to_plain(nearest_inside(shot, bridge, to_glm(shot.steer->position)));
  }
  if (std::optional<Mount>& mount = shot.mount) {
    mount->place = bridge.inner(mount->place);
    mount->velocity = to_plain(bridge.inner_velocity(mount->velocity));
    if (mount->rotation) mount->rotation = bridge.inner(*mount->rotation);
  }
  for (Subject& subject : std::span(shot.subjects).first(shot.subject_count)) {
    if (subject.point) subject.point = bridge.inner(*subject.point);
    if (subject.front) subject.front = bridge.inner_direction(*subject.front);
  }
  for (Goal& goal : std::span(shot.goals).first(shot.goal_count)) {
    if (auto* region = std::get_if<Region>(&goal.want)) region->box = bridge.inner(region->box);
  }
}

dvec3 nearest_inside(const std::optional<Box>& box, const Convex& shape, const Bridge& bridge, const dvec3& place) {
  if (box) return glm::clamp(place, to_glm(box->min), to_glm(box->max));
  const Vec3 outer = bridge.host(to_plain(place));
  const Vec3 nearest = shape.nearest(outer);
  return nearest == outer ? place : to_glm(bridge.inner(nearest));
}

}  // namespace auteur
