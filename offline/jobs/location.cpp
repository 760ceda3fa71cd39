#include "jobs/location.hpp"

#include <fmt/format.h>

#include "files/error.hpp"
#include "files/events.hpp"
#include "files/input.hpp"
#include "files/performance.hpp"
#include "jobs/run.hpp"

namespace auteur {
namespace {

constexpr double floor_margin = 40;  // Heights, round all that the actors do.
constexpr std::array floor_colour{0.3F, 0.32F, 0.3F};
constexpr std::array turf_colour{0.06F, 0.22F, 0.05F};  // A white ball cannot be seen on the plain floor.

// A model on its own would float in the sky, and be filmed from below as readily as from above.
void lay_floor(Location& location) {
  for (std::size_t part = 0; part < location.scene.parts.size(); ++part) {
    if (is_still(location.scene, part)) return;
  }
  dvec3 low(HUGE_VAL), high(-HUGE_VAL);
  bool has_ball = false;
  for (std::size_t actor = 0; actor < location.take.actors().size(); ++actor) {
    has_ball = has_ball || location.take.kind(actor) == BodyKind::ball;
    for (const Take::Key& key : location.take.keys(actor)) {
      const dvec3 margin = level_part(dvec3(floor_margin * key.height));
      low = min(low, to_glm(key.feet) - margin), high = max(high, to_glm(key.feet) + margin);
    }
  }
  if (low.x > high.x) return;
  location.scene.parts.push_back(
      {"floor",
       {{low.x, low.y, low.z}, {high.x, low.y, low.z}, {high.x, low.y, high.z}, {low.x, low.y, high.z}},
       {0, 2, 1, 0, 3, 2},
       has_ball ? turf_colour : floor_colour});
  location.scene.notes.emplace_back("there is no level, so it is filmed on a plain floor");
}

// Blender's Scene mode names each animation for its object. Any other name is an action's.
bool plays_several_actions(const SceneMotion& motion) {
  return motion.playback.played.size() > 1 && std::ranges::any_of(motion.playback.played, [&](std::size_t index) {
           return std::ranges::count(motion.hierarchy.nodes, motion.playback.animations[index].name,
                                     &gltf::SceneNode::name) == 0;
         });
}

// Blender writes each action as an animation, and nothing of where the actions lie on its timeline. The file is the
// same to the byte whether or not a strip was moved, so actions that can all play are not refused.
void require_whole_blocking(const JobOptions& options, Scene& scene) {
  const gltf::Playback& playback = scene.motion->playback;
  if (!playback.from_blender || !options.scene_options.animations.empty()) return;
  const std::vector<std::string>& silent = playback.unplayed;
  const char* const setting = extension_of(options.scene) == ".fbx" ? R"(without "NLA Strips" and "All Actions")"
                                                                    : R"(with Animation Mode "Scene")";
  if (silent.empty() && plays_several_actions(*scene.motion)) {
    scene.notes.push_back(
        fmt::format("each action plays at its own keys' times, since Blender wrote no others; if you moved a strip in "
                    "the NLA editor, export {}",
                    setting));
  }
  if (silent.empty()) return;
  throw InputError(options.scene, fmt::format("Blender wrote each action as an animation of its own, so {} would not "
                                              "play; export it {}, or choose an action with --animation",
                                              gltf::some_of(silent), setting));
}

}  // namespace

void accept_lone_take(JobOptions& options) {
  constexpr std::array tables{".csv", ".tsv", ".txt", ".jsonl"};
  if (options.take.empty() && std::ranges::count(tables, extension_of(options.scene)) > 0)
    std::swap(options.scene, options.take);
}

Location load_location(const JobOptions& options) {
  Location location;
  auto& [scene, take] = location;
  take.user_data = options.conventions;
  if (!options.take.empty()) take = read_take(options.take, options.conventions);
  if (!options.scene.empty() || options.take.empty()) scene = read_scene(options.scene, options.scene_options);
  if (options.take.empty()) {
    if (!scene.motion || scene.motion->actors.empty()) {
      throw InputError(options.scene,
                       "there is nobody to film; give a take, as in --take take.csv, or name a node with --actor");
    }
    require_whole_blocking(options, scene);
    add_performances(scene.motion, take);
    lay_floor(location);
    return location;
  }
  std::ranges::move(notes_on(take), std::back_inserter(scene.notes));
  if (options.scene.empty()) lay_floor(location);
  make_way_for(take, scene);
  if (!scene.motion) return location;
  if (!scene.motion->actors.empty()) require_whole_blocking(options, scene);
  add_performances(scene.motion, take);
  return location;
}

Track load_rig(const std::filesystem::path& rig, const Scene& scene, const Take& take, const Lens& lens, double fps) {
  std::error_code error;
  if (!scene.motion || scene.motion->cameras.empty() || exists(rig, error)) {
    Track track = read_track(rig, lens, conventions_of(take));
    if (track.size() > 1) require_overlap(rig, track.front().time, track.back().time, take);
    return track;
  }
  std::vector<std::string> names;
  for (const SceneCamera& camera : scene.motion->cameras) {
    if (camera.name == rig.string())
      return track_of(*scene.motion, camera, fps, frames_between(take.start(), take.duration(), fps));
    names.push_back(camera.name);
  }
  throw InputError(
      rig, "there is no such file, and no such camera in the scene; give a track, or one of " + gltf::some_of(names));
}

}  // namespace auteur
