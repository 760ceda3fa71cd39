#include "jobs/inspect/inspect.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "files/error.hpp"
#include "files/input.hpp"
#include "files/output.hpp"
#include "files/performance.hpp"
#include "geometry/vector.hpp"
#include "jobs/inspect/motion.hpp"
#include "jobs/report.hpp"
#include "preview/contact_sheet.hpp"
#include "preview/level_map.hpp"

namespace auteur {
namespace {

using Json = nlohmann::ordered_json;

constexpr double stray_distance = 5;  // m beyond the scene's box.

/// A note for each actor that is never near the scene, as happens when the two differ in unit or axes.
std::vector<std::string> strays(const Scene& scene, const Take& take) {
  const std::optional<Box> box = bounds(scene);
  std::vector<std::string> notes;
  for (std::size_t actor = 0; box && actor < take.actors().size(); ++actor) {
    if (std::ranges::all_of(take.keys(actor), [&](const Take::Key& key) {
          const dvec3 feet = to_glm(key.feet);
          return distance(feet, clamp(feet, to_glm(box->min), to_glm(box->max))) > stray_distance;
        })) {
      notes.push_back(take.actors()[actor] + " is never inside the scene; check --scale, --up and --axes");
    }
  }
  return notes;
}

std::string describe(const Scene& scene, const Take& take, Notation notation) {
  std::size_t see_through = 0;
  for (const Part& part : scene.parts) {
    if ((part.mask & blocks_view) == 0) see_through += part.indices.size() / 3;
  }
  const std::vector<std::string> files(scene.files.begin(), scene.files.end());
  if (notation == Notation::json) {
    return printed(with_motion({{"kind", "scene"},
                                {"triangles", triangle_count(scene)},
                                {"see_through_triangles", see_through},
                                {"parts", scene.parts.size()},
                                {"bounds", to_json(bounds(scene))},
                                {"start", scene.motion ? scene.motion->start() : 0.0},
                                {"duration", scene.duration},
                                {"actors", take.actors()},
                                {"files", files},
                                {"notes", scene.notes}},
                               scene));
  }
  std::string text = fmt::format("A scene.\n  triangles  {}, of which {} see-through\n  parts      {}\n{}",
                                 triangle_count(scene), see_through, scene.parts.size(), bounds_line(bounds(scene)));
  if (scene.duration > 0) text += duration_line(scene.motion->start(), scene.duration);
  if (!take.actors().empty()) text += fmt::format("  actors     {}\n", fmt::join(take.actors(), ", "));
  if (!files.empty()) text += fmt::format("  files      {} more that it refers to\n", files.size());
  return text + motion_lines(scene) + note_lines(scene.notes);
}

std::string inspect_scene(const InspectOptions& options) {
  if (!options.output.empty() && extension_of(options.output) != ".png") {
    throw InputError(options.output, "a map is a picture; end its name with .png");
  }
  Outputs outputs({options.file, options.take});
  const std::filesystem::path map = options.output.empty() ? options.output : outputs.add(options.output);
  Scene scene = read_scene(options.file, options.scene_options);
  outputs.protect(scene.files);
  const Take take = options.take.empty() ? Take() : read_take(options.take, options.conventions);
  if (!options.take.empty()) std::ranges::move(strays(scene, take), std::back_inserter(scene.notes));
  if (!options.take.empty()) make_way_for(take, scene);
  if (!map.empty()) {
    Take paths = take;
    if (scene.motion) add_performances(scene.motion, paths);
    write_png(map, draw_map(scene, paths));
  }
  outputs.commit();
  return describe(scene, take, options.notation);
}

}  // namespace

Json to_json(const std::optional<Box>& box) {
  if (!box) return nullptr;
  const auto& [low, high] = *box;
  return {{"min", {low.x, low.y, low.z}}, {"max", {high.x, high.y, high.z}}};
}

std::string duration_line(double start, double end) {
  return fmt::format("  duration   {:.2f} s{}\n", end - start,
                     start > 0 ? fmt::format(", from {:.2f} to {:.2f} s", start, end) : "");
}

std::string bounds_line(const std::optional<Box>& box) {
  if (!box) return {};
  const auto& [low, high] = *box;
  return fmt::format("  bounds     x {:.2f} to {:.2f}, y {:.2f} to {:.2f}, z {:.2f} to {:.2f} m\n", low.x, high.x,
                     low.y, high.y, low.z, high.z);
}

std::string printed(const Json& json) { return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n'; }

std::string inspect(const InspectOptions& options) {
  if (is_recording_file(options.file)) return describe_recording(options);
  return is_scene_file(options.file) ? inspect_scene(options) : describe_table(options);
}

}  // namespace auteur
