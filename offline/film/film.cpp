#include "film/film.hpp"

#include <fmt/format.h>

#include "files/error.hpp"
#include "files/output.hpp"
#include "film/directors.hpp"
#include "film/formats.hpp"
#include "film/report.hpp"
#include "geometry/refusal.hpp"

namespace auteur {
namespace {

constexpr double least_fps = 1, greatest_fps = 1000;

void check_settings(const RunSettings& settings) {
  if (!within(settings.fps, least_fps, greatest_fps)) {
    throw InputError(fmt::format("--fps is {}; give from {} to {}", settings.fps, least_fps, greatest_fps));
  }
  if (const Status status = Camera().set_budget(settings.budget); !status) {
    throw InputError(fmt::format("--budget is {}; {}", settings.budget, status.reason));
  }
}

}  // namespace

std::string film(const FilmOptions& options) {
  check_settings(options.settings);
  Style style = load_style(options.style);
  const ImageSize size = settle_shape(options.size, style.lens);
  Outputs outputs({options.scene, options.take, options.style});
  const std::vector<Delivery> deliveries = prepare(options.outputs, outputs);
  const std::filesystem::path report = options.report.empty() ? options.report : outputs.add(options.report);

  const Take take = load_take(options.take);
  TakePlayer player(take);
  const std::unique_ptr<Director> director = hire_director(options, player, style);
  const Scene scene = read_scene(options.scene);

  const Run run = run_director(make_world(scene), player, *director, options.settings);

  Footage footage{scene, take, run.track, options.settings.fps, size};
  for (const Delivery& delivery : deliveries) delivery.format->write(footage, delivery.draft);
  const Report figures = report_on(run, options.settings);
  if (!report.empty()) write_file(report, [&](std::ostream& out) { out << to_json(figures); });
  outputs.commit();

  return summary(figures, options.shot.empty() ? options.subject : '"' + options.shot + '"') + note_lines(scene.notes) +
         note_lines(notes_on(take));
}

}  // namespace auteur
