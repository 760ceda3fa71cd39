// A level at rest, as triangles in world space.
#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "auteur/mesh_world.hpp"

namespace auteur {

/// Triangles of one colour.
struct Part {
  std::string name;
  std::vector<Vec3> vertices;
  std::vector<std::uint32_t> indices;             ///< Three for each triangle.
  std::array<float, 3> colour{0.8F, 0.8F, 0.8F};  ///< Linear red, green and blue, from 0 to 1.
  Mask mask = solid;
};

/// As the command line gives them.
struct SceneOptions {
  std::vector<std::string> ignore{};  ///< Patterns of the names of nodes to leave out.
  double scale = 1;                   ///< Metres in a unit of the file.
  bool z_up = false;
  bool allow_outside = false;                       ///< Whether it may refer to files outside its own folder.
  std::vector<std::string> actors{}, animations{};  ///< Names of nodes to film, and of animations to play.
};

/// What moves in a scene: its actors, obstacles and cameras.
class SceneMotion;

struct Scene {
  std::vector<Part> parts;
  std::shared_ptr<const SceneMotion> motion{};  ///< Null if there is none.
  double duration = 0;                          ///< s: the last key of any animation in the file.
  std::vector<std::string> notes;               ///< What the file holds that was left out, for the user to read.
  SceneOptions options{};                       ///< Those that it was read with.
  std::vector<std::filesystem::path> files{};   ///< Those that it refers to: buffers, materials and textures.
};

std::size_t triangle_count(const Scene& scene);
/// The box around the triangles. Nothing if there are none.
std::optional<Box> bounds(const Scene& scene);

/// Whether its extension is one that `read_scene` knows.
bool is_scene_file(const std::filesystem::path& path);
/// Reads the default scene of a glTF, OBJ, FBX or BVH file. Throws InputError.
Scene read_scene(const std::filesystem::path& path, const SceneOptions& options = {});
/// Signs that it is not in metres with Y up, which `read_scene` adds to its notes. A --scale is not doubted.
std::vector<std::string> doubts_about(const Scene& scene);

/// Each part's object id is its index in `scene.parts`.
MeshWorld make_world(const Scene& scene);

}  // namespace auteur
