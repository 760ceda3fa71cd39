// A level from above, with its actors' paths.
#pragma once
#include "files/scene.hpp"
#include "files/take.hpp"
#include "preview/image.hpp"

namespace auteur {

/// X runs to the right and Z down. Ceilings are left out, as is all that is above every actor's head.
Image draw_map(const Scene& scene, const Take& take);

}  // namespace auteur
