#include "film/inspect.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "files/scene.hpp"
#include "film/report.hpp"

namespace auteur {
namespace {

using Json = nlohmann::ordered_json;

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

}  // namespace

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

std::string inspect(const InspectOptions& options) {
  if (is_scene_file(options.file)) return describe(read_scene(options.file, options.scene_options), options.notation);
  return describe_table(options);
}

}  // namespace auteur
