// Cairo's view of a picture, for the files that draw text and shapes.
#pragma once
#include <cairo.h>

#include <functional>

#include "preview/image.hpp"

namespace auteur {

/// Lets `draw` paint in `colour` on the part of the image within `area`, in the image's own coordinates.
void paint_on(Image& image, const Area& area, Pixel colour, float opacity, const std::function<void(cairo_t*)>& draw);

}  // namespace auteur
