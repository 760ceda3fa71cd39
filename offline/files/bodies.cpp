#include "files/bodies.hpp"

#include "geometry/spelling.hpp"

namespace auteur {

std::optional<BodyKind> kind_named(std::string_view word) {
  const auto* found = std::ranges::find(kind_words, lower_case(word));
  return found != kind_words.end() ? std::optional(static_cast<BodyKind>(found - kind_words.begin())) : std::nullopt;
}

std::array<dvec3, 8> box_corners(const Body& body) {
  const glm::dmat3 axes = axes_of(body);
  std::array<dvec3, 8> corners{};
  for (unsigned corner = 0; corner < corners.size(); ++corner) {
    const dvec3 share((corner & 1U) - 0.5, (corner >> 1U) & 1U, (corner >> 2U) - 0.5);
    corners.at(corner) = to_glm(body.feet) + axes * (share * size_of(body));
  }
  return corners;
}

}  // namespace auteur
