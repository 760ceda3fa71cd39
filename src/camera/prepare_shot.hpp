#pragma once
#include "auteur/camera.hpp"
#include "world/bridge.hpp"

namespace auteur {

/// The first stage: it puts a host's shot into our conventions, and within the player's limits of comfort.
/// Returns whether `shot` needs any change. If so, `changed` is the one to film.
bool prepare_shot(const Shot& shot, const Comfort& comfort, const Bridge& bridge, Shot& changed);

}  // namespace auteur
