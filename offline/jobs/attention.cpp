#include "jobs/attention.hpp"

#include <fmt/format.h>

#include <sstream>

#include "files/error.hpp"
#include "files/input.hpp"
#include "files/output.hpp"
#include "files/text.hpp"
#include "geometry/refusal.hpp"
#include "geometry/spelling.hpp"
#include "learning/attention.hpp"

namespace auteur {
namespace {

constexpr double widest_view = 170;      // Degrees.
constexpr double shortest_record = 0.1;  // s.
constexpr double most_records = 1e6;

dvec2 screen_of(const std::string& text) {
  std::istringstream words(lower_case(text));
  std::string across;
  dvec2 size(0);
  std::getline(words, across, 'x');
  std::istringstream first(across);
  if (!(first >> size.x && first.eof() && words >> size.y && words.eof()) || !within(size.x, 1, widest_view) ||
      !within(size.y, 1, widest_view)) {
    throw InputError("--screen is " + quotation(text) +
                     "; give the picture's width and height in degrees at the eye, not in pixels, as in 44x26");
  }
  return size;
}

void check_flags(const AttentionOptions& options) {
  if (extension_of(options.output) != ".csv")
    throw InputError(options.output, "the records are a table; end its name with .csv");
  if (options.areas.empty() && !options.every)
    throw InputError("nothing says where a record ends; give --areas FILE, or --every SECONDS");
  if (options.every && !(is_coordinate(*options.every) && *options.every >= shortest_record))
    throw InputError(fmt::format("--every is {}; give {} seconds or more", *options.every, shortest_record));
  if (!options.gaze.empty() && options.screen.empty())
    throw InputError("gaze needs the size of the screen; give it in degrees, as in --screen 44x26");
  if (!within(options.fov_y, 1, widest_view))
    throw InputError(fmt::format("--fov-y is {}; give from 1 to {} degrees", options.fov_y, widest_view));
}

std::size_t avatar_of(const Take& take, const AttentionOptions& options) {
  if (const auto index = take.find(options.subject)) return *index;
  const auto meant = nearest_word(options.subject, take.actors());
  throw InputError(options.take, fmt::format("there is no actor {}; {}", quotation(options.subject),
                                             meant ? "did you mean " + std::string(*meant) + "?"
                                                   : "give --subject a name that `auteur inspect` lists"));
}

AreaLog areas_of(const Take& take, const AttentionOptions& options) {
  AreaLog areas{{}, {{std::min(take.start(), 0.0), take.duration(), "all"}}};
  if (!options.areas.empty()) {
    Table table(options.areas, conventions_of(take));
    areas = read_areas(table);
  }
  if (!options.every) return areas;
  if ((areas.stays.back().end - areas.stays.front().start) / *options.every > most_records)
    throw InputError("that would be over a million records; give a longer --every, or check the unit of the times");
  return cut_by_time(areas, *options.every);
}

PlaySession read_session(const AttentionOptions& options) {
  PlaySession session;
  if (!options.screen.empty()) session.screen = screen_of(options.screen);
  session.take = read_take(options.take, options.conventions);
  session.player = options.player;
  if (session.player.empty()) session.player = absolute(options.take).lexically_normal().parent_path().filename();
  if (session.player.empty()) throw InputError(options.take, "its folder has no name; give --player NAME");
  session.avatar = avatar_of(session.take, options);
  const dvec2 half{std::tan(to_radians(session.screen.x / 2)), std::tan(to_radians(session.screen.y / 2))};
  const Lens lens = options.screen.empty() ? Lens{options.fov_y} : Lens{options.fov_y, half.x / half.y};
  session.camera = read_track(options.camera, lens, conventions_of(session.take));
  session.areas = areas_of(session.take, options);
  if (!options.gaze.empty()) {
    Table table(options.gaze, conventions_of(session.take));
    session.gaze = read_gaze(table);
  }
  return session;
}

std::string summary_of(const AttentionLog& log, const PlaySession& session) {
  std::string summary = fmt::format("{} record{} of {}, from {}. Mean shares of the time:\n", log.records.size(),
                                    log.records.size() == 1 ? "" : "s", session.player,
                                    session.gaze.empty() ? "the centre of the frame" : "gaze");
  for (std::size_t look = 0; look < log.looks.size(); ++look) {
    double sum = 0;
    for (const AttentionRecord& record : log.records) sum += record.looks[look];
    summary += fmt::format("  {:<20}{:5.1f}%\n", log.looks[look], 100 * sum / static_cast<double>(log.records.size()));
  }
  if (const std::size_t lost = session.areas.stays.size() - log.records.size(); lost > 0)
    summary +=
        fmt::format("Left out {}, with the avatar, the camera or the eye logged under half of the time.\n", lost);
  return summary;
}

}  // namespace

std::string measure_attention_files(const AttentionOptions& options) {
  check_flags(options);
  Outputs outputs({options.scene, options.take, options.camera, options.areas, options.kinds, options.gaze});
  const std::filesystem::path draft = outputs.add(options.output);
  const PlaySession session = read_session(options);
  Table table(options.kinds, conventions_of(session.take));
  const ObjectKinds kinds = read_kinds(table);
  if (std::ranges::none_of(session.take.actors(), [&](const std::string& actor) { return kinds.contains(actor); }))
    throw InputError(options.kinds, "none of these actors is in the take; use the names that `auteur inspect` lists");
  const Scene scene = read_scene(options.scene, options.scene_options);
  outputs.protect(scene.files);

  const AttentionLog log = measure_attention(make_world(scene), kinds, session);
  if (log.records.empty()) {
    throw InputError(
        "no record has the avatar, the camera and any gaze for half of its time; check that the files share one clock");
  }
  write_file(draft, [&](std::ostream& out) { write_attention_csv(log, out); });
  outputs.commit();
  return summary_of(log, session);
}

}  // namespace auteur
