#include "files/foreign_scene.hpp"

#include <fstream>
#include <nlohmann/json.hpp>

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

std::string convert_to_gltf(const fs::path& path, bool allow_outside, std::vector<fs::path>& files,
                            std::vector<std::string>& notes) {
  std::error_code error;
  if (!is_regular_file(path, error) || !std::ifstream(path)) throw InputError(path, "cannot be read; check the path");
  const fs::path converter = beside_program("auteur-assimp");
  if (!exists(converter, error)) {
    throw InputError(path,
                     "auteur-assimp, which reads OBJ, FBX and BVH, is not beside this program; "
                     "build it with `./run build`, or export the scene as glTF 2.0");
  }
  auto answer = nlohmann::json::from_cbor(output_of(converter, {absolute(path), allow_outside ? "anywhere" : "inside"}),
                                          true, false);
  if (!answer.is_object()) answer = {{"error", "Assimp failed on it, so it is damaged or too large"}};
  if (answer.contains("error"))
    throw InputError(path, answer["error"].get<std::string>() + "; export it again, as glTF 2.0 if you can");
  for (const std::string file : answer["files"]) files.emplace_back(file);
  notes = answer["notes"];
  return std::move(answer["glb"].get_ref<std::string&>());
}

}  // namespace auteur
