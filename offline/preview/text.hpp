// One line of lettering on a picture. The text is UTF-8, in any script for which the system has a font.
#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "preview/image.hpp"

namespace auteur {

/// Pixels from one line to the next at scale 1.
inline constexpr int line_height = 12;

int text_width(std::string_view text, int scale);

/// `text`, cut short with dots if it is wider than `width`.
std::string shortened(std::string_view text, int scale, int width);

/// `text`, broken at its own line ends, and between words wherever it is wider than `width`.
std::vector<std::string> wrapped(std::string_view text, int scale, int width);

/// `x` and `y` are the line's top left corner.
void draw_text(Image& image, std::string_view text, int x, int y, int scale, Pixel colour);

/// White text on a dark plate, legible on any picture.
void draw_label(Image& image, std::string_view text, int x, int y, int scale);

}  // namespace auteur
