// A replay at a glance, after figure 12 of Galvane et al. 2014.
#pragma once
#include "preview/image.hpp"
#include "replay/replay.hpp"

namespace auteur {

/// Against the take's time: the importance of the main actors, each camera's rushes with the parts used, and the cuts.
Image draw_timeline(const Production& production, const EditedFilm& film);

}  // namespace auteur
