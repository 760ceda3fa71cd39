#include "files/foreign_scene.hpp"

#include <fstream>
#include <system_error>

#include "files/error.hpp"
#include "files/input.hpp"
#include "system/operating_system.hpp"
#include "system/piped_program.hpp"

namespace auteur {

namespace fs = std::filesystem;

bool is_foreign_scene(const fs::path& path) {
  const std::string extension = extension_of(path);
  return extension == ".obj" || extension == ".fbx" || extension == ".bvh";
}

ConvertedScene convert_to_gltf(const fs::path& path, bool allow_outside) {
  std::error_code error;
  if (!is_regular_file(path, error) || !std::ifstream(path)) throw InputError(path, "cannot be read; check the path");
  if (std::string line; std::getline(std::ifstream(path), line, ':') && line == "version https") {
    throw InputError(path, "this is a Git LFS pointer; run `git lfs pull`");
  }
  const fs::path converter = beside_program("auteur-assimp");
  if (!exists(converter, error)) {
    throw InputError(path,
                     "auteur-assimp, which reads OBJ, FBX and BVH, is not beside this program; "
                     "build it with `./run build`, or export the scene as glTF 2.0");
  }
  ConvertedScene scene{.glb = output_of(converter, {absolute(path), allow_outside ? "anywhere" : "inside"})};
  for (std::size_t at = 0, end = 0; (end = scene.glb.find('\0', at)) != std::string::npos && end > at; at = end + 1) {
    const std::string text = scene.glb.substr(at + 1, end - at - 1);
    switch (static_cast<ConverterSays>(scene.glb[at])) {
      case ConverterSays::file:
        scene.files.emplace_back(text);
        break;
      case ConverterSays::note:
        scene.notes.push_back(text);
        break;
      case ConverterSays::error:
        throw InputError(path, text + "; export it again, as glTF 2.0 if you can");
      case ConverterSays::scene:
        scene.glb.erase(0, end + 1);
        return scene;
    }
  }
  throw InputError(path, "Assimp failed on it, so it is damaged or too large; export it again, as glTF 2.0 if you can");
}

}  // namespace auteur
