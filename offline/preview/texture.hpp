// An image to colour a surface with, at every size from its own down to one texel (Williams 1983).
#pragma once
#include <glm/vec2.hpp>
#include <optional>
#include <string_view>

#include "files/gltf/coats.hpp"
#include "geometry/vector.hpp"
#include "preview/image.hpp"

namespace auteur {

/// Its colours are in linear light.
class Texture {
 public:
  /// Returns nothing unless the bytes are an image that stb_image reads, such as a PNG or a JPEG.
  static std::optional<Texture> decode(std::string_view bytes);

  [[nodiscard]] vec3 mean() const;
  /// The mean colour of a patch round `place`, which covers the share `area` of the image.
  [[nodiscard]] vec3 at(glm::vec2 place, float area, std::array<gltf::Wrap, 2> wrap) const;

 private:
  std::vector<Image> sizes_;  ///< Each is half as wide as the one before.
};

}  // namespace auteur
