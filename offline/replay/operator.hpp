// Working a stand's head and lens, with the action known in advance.
#pragma once
#include "framing/sizes.hpp"
#include "replay/rush.hpp"
#include "replay/stands.hpp"

namespace auteur {

/// Pans, tilts and zooms as little as will keep the lead at about `size`, or locks off. Those who matter beside the
/// lead are held too, unless it is a `single`.
Rush operate(const Reel& reel, const Assignment& assignment, const Stand& stand, ShotSize size, bool single);

}  // namespace auteur
