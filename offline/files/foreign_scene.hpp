// OBJ, FBX and BVH, which the program `auteur-assimp` turns into glTF. In a process of its own, Assimp costs other
// runs no time to load, and a damaged file that crashes it is one more error message.
#pragma once
#include <filesystem>
#include <string>
#include <vector>

namespace auteur {

/// Goes by the extension.
bool is_foreign_scene(const std::filesystem::path& path);

/// Returns the .glb, and adds to the `files` that the scene refers to and the `notes` for the user. Throws InputError.
/// The program answers with one object in CBOR, which has those two lists, and either "glb" or "error".
std::string convert_to_gltf(const std::filesystem::path& path, bool allow_outside,
                            std::vector<std::filesystem::path>& files, std::vector<std::string>& notes);

}  // namespace auteur
