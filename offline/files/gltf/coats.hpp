// What only the preview reads of a glTF file: which edges are smooth, and the textures of the base colours.
#pragma once
#include <glm/vec2.hpp>
#include <map>

#include "files/scene.hpp"

namespace auteur::gltf {

enum class Wrap { repeat, clamp, mirror };

/// How one primitive is shaded. Its instances share it.
struct Coat {
  std::vector<std::uint32_t> indices;  ///< As the part's.
  /// For each vertex, the first that has the same place and normal, and so joins it smoothly. Empty if all is flat.
  std::vector<std::uint32_t> twins{};
  std::vector<glm::vec2> texture_places{};  ///< One for each vertex, or none if there is no texture.
  std::size_t image = 0;
  std::array<Wrap, 2> wrap{};
};

enum class ImageFault { missing, outside, unreadable };

/// A texture's file.
struct ImageFile {
  std::string name;                           ///< For the user to know it by.
  std::string bytes{};                        ///< Empty if the file is missing, or may not be read.
  ImageFault fault = ImageFault::unreadable;  ///< What is wrong, if the bytes turn out to be no image.
};

struct Coats {
  std::vector<std::shared_ptr<const Coat>> of_parts;  ///< In the order of the scene's parts. A plain one has null.
  std::map<std::size_t, ImageFile> images;
};

/// Reads again the file that a scene came from. A coat that is damaged is left out, with a note.
Coats read_coats(const std::filesystem::path& path, const SceneOptions& options, std::vector<std::string>& notes);

}  // namespace auteur::gltf
