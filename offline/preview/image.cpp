#include "preview/image.hpp"

#include <stb_image_write.h>

#include <algorithm>
#include <stdexcept>

namespace auteur {
namespace {

static_assert(sizeof(Pixel) == 3, "PNG and ffmpeg read the pixels as packed bytes");

}  // namespace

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
