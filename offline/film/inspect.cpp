#include "film/inspect.hpp"

#include <fmt/format.h>

#include <glm/common.hpp>
#include <nlohmann/json.hpp>

#include "files/error.hpp"
#include "files/input.hpp"
#include "files/scene.hpp"
#include "files/take.hpp"
#include "film/report.hpp"
#include "geometry/vector.hpp"

namespace auteur {
namespace {

using Json = nlohmann::ordered_json;

Json to_json(const std::optional<Box>& box) {
  if (!box) return nullptr;
  const auto& [low, high] = *box;
  return {{"min", {low.x, low.y, low.z}}, {"max", {high.x, high.y, high.z}}};
}

std::string bounds_line(const std::optional<Box>& box) {
  if (!box) return {};
  const auto& [low, high] = *box;
  return fmt::format("  bounds     x {:.2f} to {:.2f}, y {:.2f} to {:.2f}, z {:.2f} to {:.2f} m\n", low.x, high.x,
                     low.y, high.y, low.z, high.z);
}

std::string printed(const Json& json) { return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n'; }

std::string describe(const Scene& scene, Notation notation) {
  std::size_t see_through = 0;
  for (const Part& part : scene.parts) {
    if ((part.mask & blocks_view) == 0) see_through += part.indices.size() / 3;
  }
  if (notation == Notation::json) {
    return printed({{"kind", "scene"},
                    {"triangles", triangle_count(scene)},
                    {"see_through_triangles", see_through},
                    {"parts", scene.parts.size()},
                    {"bounds", to_json(bounds(scene))},
                    {"duration", scene.duration},
                    {"actors", Json::array()},
                    {"notes", scene.notes}});
  }
  std::string text = fmt::format("A scene.\n  triangles  {}, of which {} see-through\n  parts      {}\n{}",
                                 triangle_count(scene), see_through, scene.parts.size(), bounds_line(bounds(scene)));
  if (scene.duration > 0) text += fmt::format("  duration   {:.2f} s\n", scene.duration);
  return text + note_lines(scene.notes);
}

/// The box around every actor's feet.
Box bounds(const Take& take) {
  dvec3 low(HUGE_VAL), high(-HUGE_VAL);
  for (std::size_t actor = 0; actor < take.actors().size(); ++actor) {
    for (const Take::Key& key : take.keys(actor)) {
      low = min(low, to_glm(key.presence.body.feet));
      high = max(high, to_glm(key.presence.body.feet));
    }
  }
  return {to_plain(low), to_plain(high)};
}

std::string describe(const Take& take, Notation notation) {
  Json paths = Json::array();
  std::string text = fmt::format("A take.\n  duration   {:.2f} s\n{}", take.duration(), bounds_line(bounds(take)));
  for (std::size_t actor = 0; actor < take.actors().size(); ++actor) {
    const std::vector<Take::Key>& keys = take.keys(actor);
    const std::string& name = take.actors()[actor];
    const auto gaps = std::ranges::count(keys, true, &Take::Key::after_gap);
    const auto teleports = keys.back().presence.run - gaps;
    const double start = keys.front().time, end = keys.back().time;
    const char* const facing = std::ranges::all_of(keys, &Take::Key::faces_travel) ? "travel" : "yaw";
    paths.push_back({{"actor", name},
                     {"rows", keys.size()},
                     {"start", start},
                     {"end", end},
                     {"gaps", gaps},
                     {"teleports", teleports},
                     {"facing", facing}});
    text += fmt::format("  actor      {}: {:.2f} to {:.2f} s, rows {}, gaps {}, teleports {}, facing from {}\n", name,
                        start, end, keys.size(), gaps, teleports, facing);
  }
  if (notation == Notation::text) return text + note_lines(notes_on(take));
  return printed({{"kind", "take"},
                  {"bounds", to_json(bounds(take))},
                  {"duration", take.duration()},
                  {"actors", take.actors()},
                  {"paths", paths},
                  {"notes", notes_on(take)}});
}

}  // namespace

std::string inspect(const std::filesystem::path& path, Notation notation) {
  if (is_scene_file(path)) return describe(read_scene(path), notation);
  if (const std::string extension = extension_of(path); extension == ".csv" || extension == ".txt") {
    return describe(read_take(path), notation);
  }
  throw InputError(path, "unknown kind of file; give a scene as .glb or .gltf, or a take as .csv");
}

}  // namespace auteur
