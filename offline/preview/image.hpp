// Pictures in memory, and as PNG.
#pragma once
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace auteur {

/// An sRGB colour.
struct Pixel {
  std::uint8_t r = 0, g = 0, b = 0;
  bool operator==(const Pixel&) const = default;
};

/// In pixels.
struct ImageSize {
  int width = 0, height = 0;
  bool operator==(const ImageSize&) const = default;
};

/// In pixels, from the top left corner.
struct Area {
  int x = 0, y = 0, width = 0, height = 0;
};

/// In pixels, from the top left corner.
struct CanvasPoint {
  double x = 0, y = 0;
};

struct Image {
  Image() = default;
  explicit Image(ImageSize image_size, Pixel colour = {})
      : size(image_size), pixels(static_cast<std::size_t>(size.width) * size.height, colour) {}

  Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.width + x]; }
  [[nodiscard]] const Pixel& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * size.width + x]; }
  bool operator==(const Image&) const = default;

  ImageSize size;
  std::vector<Pixel> pixels;  ///< Row by row, from the top.
};

/// What falls outside the image is left out, here and in the three below.
void fill(Image& image, const Area& area, Pixel colour, float opacity = 1);
/// The line has round ends, and `width` is in pixels.
void draw_line(Image& image, CanvasPoint from, CanvasPoint to, double width, Pixel colour, float opacity = 1);
void draw_dot(Image& image, CanvasPoint centre, double width, Pixel colour, float opacity = 1);
void paste(Image& image, const Image& piece, int x, int y);

/// Mixes in the share `opacity` of another image of the same size.
void mix_in(Image& image, const Image& other, double opacity);

/// The bytes of a PNG file.
std::string encode_png(const Image& image);

}  // namespace auteur
