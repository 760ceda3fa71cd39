#include "film/film.hpp"

#include <fmt/format.h>

#include <charconv>

#include "files/error.hpp"
#include "files/input.hpp"
#include "files/output.hpp"
#include "film/directors.hpp"
#include "film/formats.hpp"
#include "film/report.hpp"
#include "geometry/refusal.hpp"

namespace auteur {
namespace {

constexpr double least_fps = 1, greatest_fps = 1000;
// Pixels.
constexpr int least_side = 16, greatest_side = 8192, default_height = 360;
// Width over height, or height over width.
constexpr int greatest_aspect = 10;

void check_settings(const RunSettings& settings) {
  if (!within(settings.fps, least_fps, greatest_fps)) {
    throw InputError(fmt::format("--fps is {}; give from {} to {}", settings.fps, least_fps, greatest_fps));
  }
  if (const Status status = Camera().set_budget(settings.budget); !status) {
    throw InputError(fmt::format("--budget is {}; {}", settings.budget, status.reason));
  }
}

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

Style load_style(const std::filesystem::path& path) {
  Style style;
  std::string error;
  if (!path.empty() && !read_style(read_file(path), path.string(), style, error)) throw InputError(error);
  return style;
}

/// Makes the lens and the pictures agree in shape. A size that is given wins over the style.
ImageSize settle_shape(std::string_view size_text, Lens& lens) {
  if (size_text.empty()) return {static_cast<int>(std::lround(default_height * lens.aspect)), default_height};
  const ImageSize size = parse_size(size_text);
  lens.aspect = static_cast<double>(size.width) / size.height;
  return size;
}

/// An output that is ready to be written.
struct Delivery {
  const Format* format = nullptr;
  std::filesystem::path draft;
};

std::vector<Delivery> prepare(const std::vector<std::filesystem::path>& targets, Outputs& outputs) {
  if (targets.empty()) throw InputError("there is nothing to write; name an output, as in -o camera.csv");
  std::vector<Delivery> deliveries;
  for (const std::filesystem::path& target : targets) {
    const Format& format = format_of(target);
    if (format.require_tools != nullptr) format.require_tools();
    deliveries.push_back({&format, outputs.add(target)});
  }
  return deliveries;
}

}  // namespace

std::string film(const FilmOptions& options) {
  check_settings(options.settings);
  Style style = load_style(options.style);
  const ImageSize size = settle_shape(options.size, style.lens);
  Outputs outputs({options.scene, options.take, options.style});
  const std::vector<Delivery> deliveries = prepare(options.outputs, outputs);
  const std::filesystem::path report = options.report.empty() ? options.report : outputs.add(options.report);

  if (options.take.empty()) throw InputError("there is nobody to film; give a take, as in --take take.csv");
  const Take take = read_take(options.take);
  TakePlayer player(take);
  const std::unique_ptr<Director> director = hire_director(options, player, style);
  const Scene scene = read_scene(options.scene);

  const Run run = run_director(make_world(scene), player, *director, options.settings);

  Footage footage{scene, take, run.track, options.settings.fps, size};
  for (const Delivery& delivery : deliveries) delivery.format->write(footage, delivery.draft);
  const Report figures = report_on(run, options.settings);
  if (!report.empty()) write_file(report, [&](std::ostream& out) { out << to_json(figures); });
  outputs.commit();

  return summary(figures, options.subject) + note_lines(scene.notes) + note_lines(notes_on(take));
}

}  // namespace auteur
