#include "preview/image.hpp"

#include <stb_image_write.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace auteur {
namespace {

static_assert(sizeof(Pixel) == 3, "PNG and ffmpeg read the pixels as packed bytes");

}  // namespace

void mix_in(Image& image, const Image& other, double opacity) {
  const auto mixed = [&](std::uint8_t own, std::uint8_t added) {
    return static_cast<std::uint8_t>(std::lround(own + (added - own) * opacity));
  };
  std::ranges::transform(image.pixels, other.pixels, image.pixels.begin(), [&](Pixel own, Pixel added) {
    return Pixel{mixed(own.r, added.r), mixed(own.g, added.g), mixed(own.b, added.b)};
  });
}

void paste(Image& image, const Image& piece, int x, int y) {
  const int right = std::min(x + piece.size.width, image.size.width);
  const int bottom = std::min(y + piece.size.height, image.size.height);
  for (int row = std::max(y, 0); row < bottom; ++row) {
    for (int column = std::max(x, 0); column < right; ++column) image.at(column, row) = piece.at(column - x, row - y);
  }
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
