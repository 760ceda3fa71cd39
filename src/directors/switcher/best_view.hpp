// How a switcher judges the views of its directors.
#pragma once
#include <optional>

#include "auteur/director.hpp"

namespace auteur {

/// How well a director's shot shows its subject.
struct ViewRating {
  bool sees = false;   ///< Whether enough of the subject is in view.
  double picture = 0;  ///< From 0 to 1, by how much is in view and how near it is to the best size.
};

/// Rates a shot as its director gave it. Returns nothing if the directors have too few queries left.
std::optional<ViewRating> rate_view(const Shot& shot, const Stage& stage, Camera& camera, const SwitcherStyle& style);

}  // namespace auteur
