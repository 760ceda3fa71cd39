// OBJ, FBX and BVH, which the program `auteur-assimp` turns into glTF. In a process of its own, Assimp costs other
// runs no time to load, and a damaged file that crashes it is one more error message.
#pragma once
#include <filesystem>
#include <string>
#include <vector>

namespace auteur {

/// That program writes lines that each begin with one of these and end with a zero byte. The .glb follows `scene`.
enum class ConverterSays : char { file = 'f', note = 'n', error = 'e', scene = 's' };

struct ConvertedScene {
  std::string glb;
  std::vector<std::filesystem::path> files;  ///< Those that it refers to.
  std::vector<std::string> notes;
};

/// Goes by the extension.
bool is_foreign_scene(const std::filesystem::path& path);

/// Throws InputError.
ConvertedScene convert_to_gltf(const std::filesystem::path& path, bool allow_outside);

}  // namespace auteur
