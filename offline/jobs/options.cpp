#include "jobs/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "files/error.hpp"
#include "files/input.hpp"
#include "style/replay_style.hpp"

namespace auteur {
namespace {

// Pixels.
constexpr int least_side = 16, greatest_side = 8192, default_height = 360;
// Width over height, or height over width.
constexpr int greatest_aspect = 10;

ImageSize parse_size(std::string_view text) {
  const auto side = [](std::string_view digits) {
    int value = 0;
    const char* const stop = std::from_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    return stop == digits.data() + digits.size() ? value : 0;
  };
  const std::size_t cross = text.find_first_of("xX");
  const ImageSize size{side(text.substr(0, cross)), cross == std::string_view::npos ? 0 : side(text.substr(cross + 1))};
  const auto [shorter, longer] = std::minmax(size.width, size.height);
  if (shorter < least_side || longer > greatest_side || longer > greatest_aspect * shorter) {
    throw InputError(
        fmt::format("--size is {}; write it as 1280x720, with sides from {} to {} and no thinner than {}:1", text,
                    least_side, greatest_side, greatest_aspect));
  }
  return size;
}

constexpr std::string_view vehicle_text =
#include "vehicle.toml.inc"
    ;
constexpr std::string_view flight_text =
#include "flight.toml.inc"
    ;

std::optional<std::string_view> named_style(std::string_view name) {
  if (name == "vehicle") return vehicle_text;
  return name == "flight" ? flight_text : built_in_style(name);
}

std::string style_text(const std::filesystem::path& path) {
  std::error_code error;
  if (const auto text = named_style(path.string()); text && !is_regular_file(path, error)) return std::string(*text);
  return read_file(path);
}

}  // namespace

Style read_style_file(const std::filesystem::path& path) {
  Style style;
  std::string error;
  if (!path.empty() && !read_style(style_text(path), path.string(), style, error)) throw InputError(error);
  return style;
}

Style load_style(const std::filesystem::path& path) {
  Style style = read_style_file(path);
  if (!style.lens.orthographic) return style;
  throw InputError(path.string() +
                   ": lens.orthographic is for games, since tracks, exports and previews have only a "
                   "perspective lens; remove that key to film with this style");
}

ImageSize settle_shape(std::string_view size_text, Lens& lens) {
  if (size_text.empty()) return {static_cast<int>(std::lround(default_height * lens.aspect)), default_height};
  const ImageSize size = parse_size(size_text);
  lens.aspect = static_cast<double>(size.width) / size.height;
  return size;
}

std::vector<Delivery> prepare(const std::vector<std::filesystem::path>& targets, Outputs& outputs) {
  if (targets.empty()) throw InputError("there is nothing to write; name an output, as in -o camera.csv");
  std::vector<Delivery> deliveries;
  for (const std::filesystem::path& target : targets) {
    const Format& format = format_of(target);
    if (format.require_tools != nullptr) format.require_tools();
    deliveries.push_back({&format, target, outputs.add(target)});
  }
  return deliveries;
}

void deliver(Footage& footage, std::vector<Delivery> deliveries) {
  // A format may yet refuse the film, which should not come after minutes of drawing.
  const auto videos = std::ranges::stable_partition(
      deliveries, [](const Delivery& delivery) { return delivery.format->extension != ".mp4"; });
  if (!videos.empty()) footage.video = absolute(videos.front().target).lexically_normal();
  for (const Delivery& delivery : deliveries) {
    footage.title = delivery.target.stem().string();
    footage.folder = absolute(delivery.target).parent_path();
    delivery.format->write(footage, delivery.draft);
  }
}

}  // namespace auteur
