#include "files/scene_motion.hpp"

#include <set>

namespace auteur {

double SceneMotion::start() const {
  double first = duration();
  for (const std::size_t index : playback.played) first = std::min(first, playback.animations[index].start);
  return std::max(first, 0.0);
}

double SceneMotion::duration() const {
  double last = 0;
  for (const gltf::Sequence& animation : playback.animations)
    last = std::max(last, animation.plays ? animation.duration : 0);
  return last;
}

const SceneActor* SceneMotion::actor_named(std::string_view name) const {
  const auto found = std::ranges::find(actors, name, &SceneActor::name);
  return found != actors.end() ? &*found : nullptr;
}

void SceneMotion::make_way_for(std::span<const std::string> names) {
  const std::set<std::string> taken(names.begin(), names.end());
  for (const SceneActor& actor : actors) {
    if (actor.presumed && !taken.contains(actor.name))
      obstacles.insert(obstacles.end(), actor.meshes.begin(), actor.meshes.end());
  }
  std::erase_if(actors, [&](const SceneActor& actor) { return actor.presumed || taken.contains(actor.name); });
  std::erase_if(obstacles, [&](std::size_t mesh) {
    int node = meshes[mesh].source.node;
    while (node >= 0 && !taken.contains(hierarchy.nodes[node].name)) node = hierarchy.nodes[node].parent;
    return node >= 0;
  });
}

bool is_still(const Scene& scene, std::size_t part) {
  return !scene.motion || !std::ranges::binary_search(scene.motion->meshes, part, {}, &gltf::MovingMesh::part);
}

}  // namespace auteur
