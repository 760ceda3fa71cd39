// What moves in a scene: its actors, its obstacles and its cameras.
#pragma once
#include "auteur/body.hpp"
#include "files/gltf/moving_mesh.hpp"
#include "files/gltf/playback.hpp"

namespace auteur {

struct SceneActor {
  std::string name;
  int node = 0;                       ///< The topmost of its own.
  std::vector<int> joints{};          ///< Parents first. None if it is rigid.
  std::vector<std::size_t> meshes{};  ///< Indices into SceneMotion::meshes. With none, it is drawn as a stand-in.
  bool presumed = false;              ///< Whether it is an actor only because there is nobody else to film.
  std::optional<BodyKind> kind{};     ///< It is given only if the user or the file states it.
};

struct SceneCamera {
  std::string name;
  int node = 0;
  gltf::Property fov_y;  ///< Radians.
};

class SceneMotion {
 public:
  /// s: the first key of the animations that play.
  [[nodiscard]] double start() const;
  /// s: the last key of the animations that play.
  [[nodiscard]] double duration() const;
  [[nodiscard]] const SceneActor* actor_named(std::string_view name) const;

  gltf::Hierarchy hierarchy;
  gltf::Playback playback;
  std::vector<gltf::MovingMesh> meshes;  ///< In order of part. None of them is in the level.
  std::vector<SceneActor> actors;
  std::vector<std::size_t> obstacles;  ///< Indices into `meshes`.
  std::vector<SceneCamera> cameras;
};

/// Whether a part is in the level: it never moves, and is no actor's.
bool is_still(const Scene& scene, std::size_t part);

}  // namespace auteur
