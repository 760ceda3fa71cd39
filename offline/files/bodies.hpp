// What takes and scenes both need in order to fill in a Body.
#pragma once
#include <array>
#include <string_view>

#include "stage/sampled_body.hpp"

namespace auteur {

inline constexpr std::string_view kind_advice = "write person, animal, vehicle, ball or prop";

/// The word's case does not matter.
std::optional<BodyKind> kind_named(std::string_view word);

}  // namespace auteur
