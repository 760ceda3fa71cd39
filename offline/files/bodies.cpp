#include "files/bodies.hpp"

#include "geometry/spelling.hpp"

namespace auteur {

std::optional<BodyKind> kind_named(std::string_view word) {
  const auto* found = std::ranges::find(kind_words, lower_case(word));
  return found != kind_words.end() ? std::optional(static_cast<BodyKind>(found - kind_words.begin())) : std::nullopt;
}

}  // namespace auteur
