#include "lab/lab_camera.hpp"

#include <stdexcept>

#include "geometry/projection.hpp"

namespace auteur {
namespace {

// The lab makes its own problems, so a refusal is a fault in the lab.
void require(const Status& status) {
  if (!status) throw std::logic_error(status.message);
}

}  // namespace

LabCamera::LabCamera(const Shot& shot, const Bounds& bounds, std::uint64_t seed) : camera_(seed), shot_(shot) {
  shot_.confines = Box{to_plain(dvec3(bounds.min)), to_plain(dvec3(bounds.max))};
  for (int i = 0; i < shot_.subject_count; ++i) shot_.subjects[i].actor = stage_.add();
}

Viewpoint LabCamera::film(const World& world, std::span<const Body> subjects, double dt) {
  require(stage_.advance(dt));
  for (int i = 0; i < shot_.subject_count; ++i) require(stage_.place(shot_.subjects[i].actor, subjects[i]));
  require(camera_.update(world, stage_, shot_, dt));
  const View& view = camera_.view();
  queries_ += view.queries;
  const vec3 forward(forward_of(view.pose.rotation));
  return {vec3(to_glm(view.pose.position)), {yaw_of(forward), elevation_of(forward)}};
}

}  // namespace auteur
