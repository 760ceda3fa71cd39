#include "preview/texture.hpp"

#include <stb_image.h>

#include <cstring>

#include "preview/colour.hpp"

namespace auteur {
namespace {

// Texels along a side. A larger image is refused, or else halved, to bound the memory that a scene takes.
constexpr int longest_read = 16384, longest_kept = 2048;

vec3 light_of(Pixel pixel) {
  const vec3 level = vec3(pixel.r, pixel.g, pixel.b) * (1.0F / 255);
  return level * level;
}

Image halved(const Image& image) {
  const auto [width, height] = image.size;
  Image half({(width + 1) / 2, (height + 1) / 2});
  for (int y = 0; y < height; y += 2) {
    for (int x = 0; x < width; x += 2) {
      const int right = std::min(x + 1, width - 1), below = std::min(y + 1, height - 1);
      const vec3 sum = light_of(image.at(x, y)) + light_of(image.at(right, y)) + light_of(image.at(x, below)) +
                       light_of(image.at(right, below));
      const glm::vec<3, std::uint8_t> bytes(glm::sqrt(sum / 4.0F) * 255.0F + 0.5F);
      half.at(x / 2, y / 2) = {bytes.r, bytes.g, bytes.b};
    }
  }
  return half;
}

/// Brings a coordinate to between 0 and 1.
float folded(float place, gltf::Wrap wrap) {
  if (!std::isfinite(place)) return 0;
  if (wrap == gltf::Wrap::clamp) return std::clamp(place, 0.0F, 1.0F);
  return wrap == gltf::Wrap::repeat ? glm::fract(place) : 1 - std::abs(2 * glm::fract(place / 2) - 1);
}

vec3 between_texels(const Image& image, glm::vec2 place, std::array<gltf::Wrap, 2> wrap) {
  const glm::ivec2 size(image.size.width, image.size.height);
  const glm::vec2 shifted = place * glm::vec2(size) + 0.5F;
  glm::ivec2 high(shifted), low = high - 1;
  const glm::vec2 share = shifted - glm::vec2(high);
  for (int axis = 0; axis < 2; ++axis) {
    const bool repeats = wrap[axis] == gltf::Wrap::repeat;
    if (low[axis] < 0) low[axis] = repeats ? size[axis] - 1 : 0;
    if (high[axis] == size[axis]) high[axis] = repeats ? 0 : size[axis] - 1;
  }
  const auto row = [&](int y) {
    return glm::mix(light_of(image.at(low.x, y)), light_of(image.at(high.x, y)), share.x);
  };
  return glm::mix(row(low.y), row(high.y), share.y);
}

}  // namespace

std::optional<Texture> Texture::decode(std::string_view bytes) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto length = static_cast<int>(std::min<std::size_t>(bytes.size(), std::numeric_limits<int>::max()));
  ImageSize size;
  int channels = 0;
  if (stbi_info_from_memory(data, length, &size.width, &size.height, &channels) == 0 ||
      std::max(size.width, size.height) > longest_read || std::min(size.width, size.height) < 1)
    return std::nullopt;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> texels(
      stbi_load_from_memory(data, length, &size.width, &size.height, &channels, 3), stbi_image_free);
  if (!texels) return std::nullopt;
  Image image(size);
  std::memcpy(static_cast<void*>(image.pixels.data()), texels.get(), image.pixels.size() * sizeof(Pixel));
  while (std::max(image.size.width, image.size.height) > longest_kept) image = halved(image);
  Texture texture;
  texture.sizes_.push_back(std::move(image));
  while (texture.sizes_.back().pixels.size() > 1) texture.sizes_.push_back(halved(texture.sizes_.back()));
  return texture;
}

vec3 Texture::mean() const { return light_of(sizes_.back().pixels[0]); }

vec3 Texture::at(glm::vec2 place, float area, std::array<gltf::Wrap, 2> wrap) const {
  place = {folded(place.x, wrap[0]), folded(place.y, wrap[1])};
  const float texels = area * static_cast<float>(sizes_[0].pixels.size());
  if (!(texels > 1)) return between_texels(sizes_[0], place, wrap);
  const float halvings = std::log2(texels) / 2;
  if (halvings >= static_cast<float>(sizes_.size() - 1)) return mean();
  const auto finer = static_cast<std::size_t>(halvings);
  return glm::mix(between_texels(sizes_[finer], place, wrap), between_texels(sizes_[finer + 1], place, wrap),
                  glm::fract(halvings));
}

}  // namespace auteur
