#include "files/gltf/film_extension.hpp"

#include <set>

#include "files/gltf/package.hpp"
#include "files/gltf/scene_walk.hpp"
#include "files/scene_motion.hpp"

namespace auteur::gltf {
namespace {

using nlohmann::json;

// Raised when a key is removed or changes its meaning.
constexpr int extension_version = 1;

/// Returns where each of the scene's parts is in the package. A floor that was laid under a file's actors has no place.
std::vector<PartSource> sources_in_package(const Scene& scene, const std::filesystem::path& scene_file) {
  if (!scene_file.empty()) return sources_of_parts(Document(scene_file, scene.options.allow_outside), scene.options);
  std::vector<PartSource> sources;
  sources.reserve(scene.parts.size());
  int placed = 0;
  for (const Part& part : scene.parts) sources.push_back({part.indices.empty() ? placed : placed++});
  return sources;
}

/// Lists the primitives that the cameras met. A reader could not tell them from actors, or from what was ignored.
json level_of(const Scene& scene, std::span<const PartSource> sources) {
  std::set<std::size_t> moving;
  if (scene.motion) {
    for (const std::size_t mesh : scene.motion->obstacles) moving.insert(scene.motion->meshes[mesh].part);
  }
  json level = json::array();
  for (std::size_t index = 0; index < sources.size(); ++index) {
    const Part& part = scene.parts.at(index);
    if (part.indices.empty() || !(is_still(scene, index) || moving.contains(index))) continue;
    json entry{{"node", sources[index].node}, {"primitive", sources[index].primitive}, {"mask", part.mask}};
    if (moving.contains(index)) entry["moves"] = true;
    // Each instance of a primitive is a part of its own.
    if (level.empty() || level.back() != entry) level.push_back(std::move(entry));
  }
  return level;
}

json add_inputs(Package& package, const EditorInputs& inputs, const Scene& scene,
                const std::filesystem::path& scene_file) {
  const std::vector<PartSource> sources = sources_in_package(scene, scene_file);
  json added{{"aspect", inputs.aspect}, {"level", level_of(scene, sources)}, {"cameras", json::array()}};
  added["seed"] = std::to_string(inputs.seed);  // A JSON number may lose some of its 64 bits.
  added["take"] = package.add_text(inputs.take);
  added["events"] = package.add_text(inputs.events);
  added["style"] = package.add_text(inputs.style);
  if (sources.size() < scene.parts.size())
    added["floor"] = package.add_mesh("floor", std::span(scene.parts).subspan(sources.size()));
  if (!inputs.subject.empty()) added["subject"] = inputs.subject;
  if (inputs.pace) added["pace"] = *inputs.pace;
  for (const auto& [name, track] : inputs.cameras)
    added["cameras"].push_back({{"name", name}, {"track", package.add_text(track)}});
  return added;
}

}  // namespace

void add_film_extension(Package& package, const CarriedFiles& files, const Scene& scene,
                        const std::filesystem::path& scene_file) {
  json extension{{"version", extension_version}, {"report", package.add_text(files.report)}};
  if (!files.edit.empty()) extension["edit"] = package.add_text(files.edit);
  if (files.inputs) extension["inputs"] = add_inputs(package, *files.inputs, scene, scene_file);
  for (const SpokenLine& line : files.lines)
    extension["lines"].push_back({{"start", line.start}, {"end", line.end}, {"text", line.text}});
  package.extend(film_extension, std::move(extension));
}

}  // namespace auteur::gltf
