#include "files/scene_motion.hpp"

namespace auteur {

double SceneMotion::start() const {
  double first = duration();
  for (const std::size_t index : playback.played) first = std::min(first, playback.animations[index].start);
  return first;
}

double SceneMotion::duration() const {
  double last = 0;
  for (const std::size_t index : playback.played) last = std::max(last, playback.animations[index].duration);
  return last;
}

const SceneActor* SceneMotion::actor_named(std::string_view name) const {
  const auto found = std::ranges::find(actors, name, &SceneActor::name);
  return found != actors.end() ? &*found : nullptr;
}

bool is_still(const Scene& scene, std::size_t part) {
  return !scene.motion || !std::ranges::binary_search(scene.motion->meshes, part, {}, &gltf::MovingMesh::part);
}

}  // namespace auteur
