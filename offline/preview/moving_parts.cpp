#include "preview/moving_parts.hpp"

#include "embree/triangle_scene.hpp"
#include "files/error.hpp"
#include "files/scene_motion.hpp"
#include "preview/drawn_actors.hpp"

namespace auteur {

namespace {

constexpr float largest_ordinary_actor = 3;  // m: the radius of a sphere round it.

}  // namespace

MovingParts::MovingParts(const Scene& scene, const std::vector<vec3>& colours, const MeshWorld& level, double time,
                         const dvec3& eye)
    : colours_(&colours), eye_(eye), world_(level) {
  if (!scene.motion) return;
  const SceneMotion& motion = *scene.motion;
  std::vector<std::size_t> drawn = motion.obstacles;
  for (const SceneActor& actor : motion.actors) drawn.insert(drawn.end(), actor.meshes.begin(), actor.meshes.end());
  if (drawn.empty()) return;
  gltf::Posture posture(motion.hierarchy, time);
  std::vector<std::vector<Vec3>> placed;
  placed.reserve(drawn.size());
  std::vector<Mesh> meshes;
  for (const std::size_t index : drawn) {
    const gltf::MovingMesh& mesh = motion.meshes[index];
    const Part& part = scene.parts[mesh.part];
    // Exporters mark a character's whole material as see-through for the sake of its hair.
    meshes.push_back(
        {placed.emplace_back(mesh.vertices_at(posture)), part.indices, mesh.skeleton ? solid : part.mask, mesh.part});
    dvec3 low(HUGE_VAL), high(-HUGE_VAL);
    for (const Vec3& vertex : placed.back()) low = min(low, to_glm(vertex)), high = max(high, to_glm(vertex));
    spheres_.emplace_back((low + high) / 2.0 - eye, distance(low, high) / 2);
    if (spheres_.size() > motion.obstacles.size())
      scale_ = std::max(scale_, spheres_.back().second / largest_ordinary_actor);
  }
  if (const Status status = world_.set_level(meshes); !status)
    throw InputError(std::string("the scene's animation cannot be drawn: ") + status.message);
  triangles_ = TriangleScene::level_of(world_);
}

std::optional<StandIn::Touch> MovingParts::raycast(const vec3& from, const vec3& direction, float length) const {
  RTCRayHit found;
  if (triangles_ == nullptr ||
      !triangles_->raycast(triangles_->local(eye_ + dvec3(from)), direction, length, blocks_view, found))
    return std::nullopt;
  const Hit hit = triangles_->describe(found);
  const vec3 normal = to_glm(hit.normal);
  return StandIn::Touch{found.ray.tfar, dot(normal, direction) > 0 ? -normal : normal, (*colours_)[hit.object]};
}

bool MovingParts::is_near(const vec3& direction, float spread) const {
  return std::ranges::any_of(spheres_, [&](const auto& sphere) {
    const float along = std::max(dot(sphere.first, direction), 0.0F);
    return distance(sphere.first, direction * along) < sphere.second + spread * along;
  });
}

Scene moving_parts_of(const Scene& scene) {
  Scene moving;
  moving.motion = scene.motion;
  if (!scene.motion) return moving;
  moving.parts.resize(scene.parts.size());
  for (const gltf::MovingMesh& mesh : scene.motion->meshes) {
    moving.parts[mesh.part].indices = scene.parts[mesh.part].indices;
    moving.parts[mesh.part].mask = scene.parts[mesh.part].mask;
  }
  return moving;
}

void dress_actors(const Scene& scene, std::vector<vec3>& colours) {
  if (!scene.motion) return;
  std::vector<std::string> names;
  for (const SceneActor& actor : scene.motion->actors) names.push_back(actor.name);
  const std::vector<vec3> costumes = actor_colours(names);
  for (std::size_t actor = 0; actor < names.size(); ++actor) {
    for (const std::size_t mesh : scene.motion->actors[actor].meshes) {
      const std::size_t part = scene.motion->meshes[mesh].part;
      if (std::ranges::min(scene.parts[part].colour) == 1) colours[part] = costumes[actor];
    }
  }
}

}  // namespace auteur
