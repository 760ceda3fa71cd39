#include "files/moving_set.hpp"

#include <fmt/format.h>

#include <utility>

#include "files/error.hpp"
#include "files/scene_motion.hpp"
#include "geometry/projection.hpp"

namespace auteur {
namespace {

constexpr std::size_t most_obstacles = 20'000;  // Each query looks at the bounds of each.
constexpr double same_stretch = 1e-6;           // A share of it.

void require(const Status& status, const Part& part) {
  if (!status) throw InputError(fmt::format("the moving \"{}\" cannot be used: {}", part.name, status.message));
}

}  // namespace

MovingSet::MovingSet(const Scene& scene) : scene_(&scene), world_(make_world(scene)) {
  if (!scene.motion) return;
  if (scene.motion->obstacles.size() > most_obstacles) {
    throw InputError(fmt::format("the scene has over {} moving obstacles; join them, or leave some out with --ignore",
                                 most_obstacles));
  }
  for (const std::size_t mesh : scene.motion->obstacles) obstacles_.push_back({mesh});
  move_to(0);
}

void MovingSet::move_to(double time, bool exact) {
  if (!moves()) return;
  const SceneMotion& motion = *scene_->motion;
  gltf::Posture posture(motion.hierarchy, time);
  for (Obstacle& obstacle : obstacles_) {
    const gltf::MovingMesh& mesh = motion.meshes[obstacle.mesh];
    const gltf::dmat4 transform = posture[mesh.source.node] * mesh.source.instance;
    const glm::dmat3 turn = gltf::turn_of(transform), stretch = transpose(turn) * glm::dmat3(transform);
    obstacle.former = std::exchange(obstacle.pose, {to_plain(dvec3(transform[3])), to_plain(glm::quat_cast(turn))});
    if (!obstacle.instance) obstacle.former = obstacle.pose;

    std::vector<double> weights = motion.hierarchy.nodes[mesh.source.node].weights.at(time);
    bool changed = weights != obstacle.weights;
    for (int axis = 0; axis < 3; ++axis)
      changed = changed || !(distance(stretch[axis], obstacle.stretch[axis]) <= same_stretch * length(stretch[axis]));
    if (changed && exact) {
      obstacle.stretch = stretch;
      obstacle.weights = std::move(weights);
      build(obstacle, mesh.shape_at(posture));
    }
    if (obstacle.instance) require(world_.move_instance(*obstacle.instance, obstacle.pose), scene_->parts[mesh.part]);
  }
}

void MovingSet::build(Obstacle& obstacle, std::vector<Vec3> vertices) {
  const std::size_t index = scene_->motion->meshes[obstacle.mesh].part;
  const Part& part = scene_->parts[index];
  if (const auto old = std::exchange(obstacle.instance, std::nullopt)) require(world_.remove_instance(*old), part);
  obstacle.reach = 0;
  for (Vec3& vertex : vertices) {
    vertex = to_plain(obstacle.stretch * to_glm(vertex));
    obstacle.reach = std::max(obstacle.reach, length(to_glm(vertex)));
  }
  if (obstacle.reach == 0) return;
  require(world_.add_instance({vertices, part.indices, part.mask, index}, obstacle.pose, &obstacle.instance.emplace()),
          part);
  built_ += part.indices.size() / 3;
}

bool MovingSet::strikes(const Vec3& from, const Vec3& to) const {
  if (from != to && world_.blocked(from, to, blocks_camera)) return true;
  // As an obstacle sees it, the way began where that obstacle has since carried `from`.
  return std::ranges::any_of(obstacles_, [&](const Obstacle& obstacle) {
    if (!obstacle.instance || obstacle.former == obstacle.pose) return false;
    const dvec3 origin = to_glm(obstacle.pose.position);
    const glm::dquat turn = to_glm(obstacle.pose.rotation) * conjugate(to_glm(obstacle.former.rotation));
    const dvec3 start = origin + turn * (to_glm(from) - to_glm(obstacle.former.position));
    return distance(origin, nearest_on_segment(origin, start, to_glm(to))) <= obstacle.reach &&
           world_.blocked(to_plain(start), to, blocks_camera);
  });
}

}  // namespace auteur
