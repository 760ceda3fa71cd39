// Where to put a tripod, a glide or a track for the library's shots, with the action known in advance.
#pragma once
#include "edit/assignments.hpp"
#include "edit/viewing.hpp"

namespace auteur {

/// Films an assignment from the best few mounts, each on a different side. They keep clear of the level. There are none
/// if there is no room anywhere.
std::vector<Rush> film_from_mounts(const Reel& reel, const Level& level, const Assignment& assignment);

}  // namespace auteur
