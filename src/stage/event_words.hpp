// The words by which tables and styles give an event's manner.
#pragma once
#include <array>
#include <string_view>

namespace auteur {

/// The word for each Scenery, in order.
inline constexpr std::array<std::string_view, 3> scenery_words{"dialogue", "action", "both"};
/// The word for each ActionKind, in order.
inline constexpr std::array<std::string_view, 3> action_kind_words{"physical", "mental", "predicate"};

}  // namespace auteur
