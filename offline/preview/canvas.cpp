#include "preview/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

namespace auteur {

void paint_on(Image& image, const Area& area, Pixel colour, float opacity, const std::function<void(cairo_t*)>& draw) {
  constexpr int longest_side = 32767;  // Pixels in one of Cairo's surfaces.
  const int right = std::min(area.x + area.width, image.size.width);
  const int bottom = std::min(area.y + area.height, image.size.height);
  for (int top = std::max(area.y, 0); top < bottom; top += longest_side) {
    for (int left = std::max(area.x, 0); left < right; left += longest_side) {
      const int width = std::min(right - left, longest_side), height = std::min(bottom - top, longest_side);
      std::vector<std::uint32_t> words(static_cast<std::size_t>(width) * height);
      const auto for_each_word = [&](auto visit) {
        auto word = words.begin();
        for (int y = 0; y < height; ++y) {
          for (int x = 0; x < width; ++x) visit(*word++, image.at(left + x, top + y));
        }
      };
      for_each_word([](std::uint32_t& word, const Pixel& pixel) { word = pixel.r << 16U | pixel.g << 8U | pixel.b; });
      const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface(
          cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(words.data()), CAIRO_FORMAT_RGB24, width,
                                              height, 4 * width),
          cairo_surface_destroy);
      const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo(cairo_create(surface.get()), cairo_destroy);
      cairo_translate(cairo.get(), -left, -top);
      cairo_set_source_rgba(cairo.get(), colour.r / 255.0, colour.g / 255.0, colour.b / 255.0, opacity);
      draw(cairo.get());
      cairo_surface_flush(surface.get());
      for_each_word([](std::uint32_t word, Pixel& pixel) {
        pixel = {static_cast<std::uint8_t>(word >> 16U), static_cast<std::uint8_t>(word >> 8U),
                 static_cast<std::uint8_t>(word)};
      });
    }
  }
}

void fill(Image& image, const Area& area, Pixel colour, float opacity) {
  paint_on(image, area, colour, opacity, cairo_paint);
}

void draw_line(Image& image, CanvasPoint from, CanvasPoint to, double width, Pixel colour, float opacity) {
  const auto whole = [](double pixels) { return static_cast<int>(std::floor(pixels)); };
  const Area area{whole(std::min(from.x, to.x) - width / 2), whole(std::min(from.y, to.y) - width / 2),
                  whole(std::abs(to.x - from.x) + width) + 2, whole(std::abs(to.y - from.y) + width) + 2};
  paint_on(image, area, colour, opacity, [&](cairo_t* cairo) {
    cairo_set_line_width(cairo, width);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_move_to(cairo, from.x, from.y);
    cairo_line_to(cairo, to.x, to.y);
    cairo_stroke(cairo);
  });
}

void draw_dot(Image& image, CanvasPoint centre, double width, Pixel colour, float opacity) {
  draw_line(image, centre, centre, width, colour, opacity);
}

}  // namespace auteur
