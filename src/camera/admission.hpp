#pragma once
#include "auteur/camera.hpp"
#include "world/bridge.hpp"

namespace auteur {

/// The first stage: it puts a host's shot into our conventions, and within the player's limits of comfort.
/// Returns `shot` itself if that will do, and otherwise `copy`, which it fills.
const Shot& admit(const Shot& shot, const Comfort& comfort, const Bridge& bridge, Shot& copy);

}  // namespace auteur
