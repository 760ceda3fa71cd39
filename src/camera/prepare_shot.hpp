#pragma once
#include "auteur/camera.hpp"
#include "stage/scaled_actor.hpp"

namespace auteur {

/// The first stage: it puts a host's shot into our conventions, and within the player's limits of comfort.
/// `bridge` leads to units of `scale` metres, and `lead_speed` is in those.
/// Returns whether `shot` needs any change. If so, `changed` is the one to film.
bool prepare_shot(const Shot& shot, const Comfort& comfort, const Bridge& bridge, double scale, double lead_speed,
                  Shot& changed);

}  // namespace auteur
