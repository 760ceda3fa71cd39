#include "preview/image.hpp"

#include <stb_image_write.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace auteur {
namespace {

static_assert(sizeof(Pixel) == 3, "PNG and ffmpeg read the pixels as packed bytes");

template <class Paint>
void for_each_pixel(Image& image, const Area& area, Paint paint) {
  const int right = std::min(area.x + area.width, image.size.width);
  const int bottom = std::min(area.y + area.height, image.size.height);
  for (int y = std::max(area.y, 0); y < bottom; ++y) {
    for (int x = std::max(area.x, 0); x < right; ++x) paint(image.at(x, y), x - area.x, y - area.y);
  }
}

}  // namespace

void fill(Image& image, const Area& area, Pixel colour, float opacity) {
  const auto blend = [opacity](float under, float over) {
    return static_cast<std::uint8_t>(std::lround(std::lerp(under, over, opacity)));
  };
  for_each_pixel(image, area, [&](Pixel& pixel, int, int) {
    pixel = {blend(pixel.r, colour.r), blend(pixel.g, colour.g), blend(pixel.b, colour.b)};
  });
}

void paste(Image& image, const Image& piece, int x, int y) {
  for_each_pixel(image, {x, y, piece.size.width, piece.size.height},
                 [&](Pixel& pixel, int column, int row) { pixel = piece.at(column, row); });
}

std::string encode_png(const Image& image) {
  std::string bytes;
  const auto append = [](void* target, void* data, int size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
  };
  if (stbi_write_png_to_func(append, &bytes, image.size.width, image.size.height, 3, image.pixels.data(), 0) == 0) {
    throw std::runtime_error("not enough memory to encode the picture: choose a smaller --size");
  }
  return bytes;
}

}  // namespace auteur
