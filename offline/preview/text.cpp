#include "preview/text.hpp"

#include <stb_easy_font.h>

#include <array>
#include <span>

namespace auteur {
namespace {

/// What stb_easy_font writes: the corners of a stroke, clockwise from its top left.
struct Corner {
  float x, y, z;
  std::uint32_t colour;
};
using Stroke = std::array<Corner, 4>;
constexpr int most_strokes = 32;  // In one letter.
constexpr int top_bearing = 2;    // Centres the capitals in the line.

std::string printable(std::string_view text) {
  std::string letters;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool continues_character = (byte & 0xC0U) == 0x80U;
    if (continues_character) continue;
    letters += byte > '~' ? '?' : std::max(letter, ' ');
  }
  return letters;
}

}  // namespace

int text_width(std::string_view text, int scale) { return stb_easy_font_width(printable(text).data()) * scale; }

std::string shortened(std::string_view text, int scale, int width) {
  std::string whole = printable(text);
  if (text_width(whole, scale) <= width) return whole;
  std::size_t kept = 0;
  while (text_width(whole.substr(0, kept + 1) + "...", scale) <= width) ++kept;
  return whole.substr(0, kept) + "...";
}

void draw_text(Image& image, std::string_view text, int x, int y, int scale, Pixel colour) {
  const auto pixels = [scale](float units) { return static_cast<int>(units) * scale; };
  for (const char letter : printable(text)) {
    if (x >= image.size.width) return;
    std::array<char, 2> alone{letter, '\0'};
    std::array<Stroke, most_strokes> strokes{};
    const int count = stb_easy_font_print(0, top_bearing, alone.data(), nullptr, strokes.data(), sizeof strokes);
    for (const Stroke& stroke : std::span(strokes).first(count)) {
      const Corner& low = stroke[0];
      const Corner& high = stroke[2];
      fill(image, {x + pixels(low.x), y + pixels(low.y), pixels(high.x - low.x), pixels(high.y - low.y)}, colour);
    }
    x += stb_easy_font_width(alone.data()) * scale;
  }
}

void draw_label(Image& image, std::string_view text, int x, int y, int scale) {
  constexpr Pixel plate{20, 22, 28};
  constexpr float plate_opacity = 0.75F;
  const int margin = 4 * scale;
  fill(image, {x, y, text_width(text, scale) + 2 * margin - scale, (line_height + 2) * scale}, plate, plate_opacity);
  draw_text(image, text, x + margin, y + scale, scale, {255, 255, 255});
}

}  // namespace auteur
