#include "jobs/film/carried_files.hpp"

#include <nlohmann/json.hpp>
#include <sstream>

#include "files/performance.hpp"
#include "jobs/film/directors.hpp"

namespace auteur {
namespace {

// A longer take would add over 25 MB to the file, and keep a viewer waiting.
constexpr std::size_t most_rows = 500'000;

// The timings differ from run to run, and the same input must give the same bytes.
std::string without_timings(const std::string& report) {
  auto json = nlohmann::ordered_json::parse(report);
  json.erase("update_us");
  return json.dump();
}

std::size_t rows_in(const Take& take) {
  std::size_t rows = 0;
  for (std::size_t actor = 0; actor < take.actors().size(); ++actor) rows += take.keys(actor).size();
  return rows;
}

/// Most cameras stand still, so a frame is left out if those on both sides of it have its pose and lens.
std::string text_of(const Track& track) {
  const auto are_alike = [](const Frame& a, const Frame& b) { return a.pose == b.pose && a.fov_y == b.fov_y; };
  Track kept;
  for (std::size_t i = 0; i < track.size(); ++i) {
    if (i == 0 || i + 1 == track.size() || !are_alike(track[i - 1], track[i]) || !are_alike(track[i], track[i + 1]))
      kept.push_back(track[i]);
  }
  std::ostringstream text;
  write_track_csv(kept, text);
  return text.str();
}

gltf::EditorInputs editor_inputs(const Footage& footage, const Edit& edit, const Style& style,
                                 const FilmOptions& options) {
  const Take& take = footage.take;
  gltf::EditorInputs inputs{take.to_csv(), take.events_to_csv(), write_style(style), edit.aspect, edit.seed};
  inputs.pace = options.pace;
  if (!options.subject.empty())
    inputs.subject = take.actors()[actor_named(options.subject, options, TakePlayer(take)).index];
  if (!footage.scene.motion) return inputs;
  const SceneMotion& motion = *footage.scene.motion;
  const FrameSpan frames = frames_between(take.start(), take.duration(), footage.fps);
  for (const SceneCamera& camera : motion.cameras)
    inputs.cameras.push_back({camera.name, text_of(track_of(motion, camera, footage.fps, frames))});
  return inputs;
}

}  // namespace

gltf::CarriedFiles carried_files(const Footage& footage, const std::string& report, const Edit& edit,
                                 const Style& style, const FilmOptions& options) {
  gltf::CarriedFiles files{without_timings(report), footage.edit};
  if (!footage.edit.empty() && rows_in(footage.take) <= most_rows)
    files.inputs = editor_inputs(footage, edit, style, options);
  std::ranges::copy_if(footage.lines, std::back_inserter(files.lines), [&](const SpokenLine& line) {
    return std::ranges::any_of(footage.track, [&](const Frame& frame) { return line.is_heard_at(frame.time); });
  });
  return files;
}

}  // namespace auteur
