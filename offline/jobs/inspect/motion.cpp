#include "jobs/inspect/motion.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "files/anatomy.hpp"
#include "files/bodies.hpp"

namespace auteur {
namespace {

using Json = nlohmann::ordered_json;

Json describe(const SceneMotion& motion, const SceneActor& actor) {
  const Anatomy anatomy(motion, actor);
  gltf::Posture start(motion.hierarchy, motion.start());
  const std::optional<Body> body = anatomy.body_at(start);
  const char* const jointed = actor.meshes.empty() ? "skeleton" : "skinned";
  Json anchors = Json::array();
  for (const auto& [name, node] : anchors_of(motion, actor)) anchors.push_back(name);
  return {{"name", actor.name},
          {"kind", actor.joints.empty() ? "rigid" : jointed},
          {"body", word_for(anatomy.kind())},
          {"head", anatomy.head_joint() >= 0 ? Json(motion.hierarchy.nodes[anatomy.head_joint()].name) : Json()},
          {"height", body ? Json(body->height) : Json()},
          {"width", body ? Json(size_of(*body).x) : Json()},
          {"length", body ? Json(size_of(*body).z) : Json()},
          {"head_size", body && body->head_size ? Json(*body->head_size) : Json()},
          {"anchors", anchors},
          {"feet", body ? Json{body->feet.x, body->feet.y, body->feet.z} : Json()},
          {"yaw", body ? Json(body->yaw) : Json()}};
}

}  // namespace

Json with_motion(Json description, const Scene& scene) {
  for (const char* list : {"actors", "bodies", "animations", "cameras", "moving_obstacles"})
    description.emplace(list, Json::array());
  if (!scene.motion) return description;
  const SceneMotion& motion = *scene.motion;
  for (const SceneActor& actor : motion.actors) {
    description["actors"].push_back(actor.name);
    description["bodies"].push_back(describe(motion, actor));
  }
  for (const gltf::Sequence& each : motion.playback.animations)
    description["animations"].push_back({{"name", each.name}, {"duration", each.duration}, {"plays", each.plays}});
  for (const SceneCamera& camera : motion.cameras)
    description["cameras"].push_back({{"name", camera.name}, {"moves", motion.hierarchy.nodes[camera.node].moves}});
  int last = -1;
  for (const std::size_t index : motion.obstacles) {
    const gltf::MovingMesh& mesh = motion.meshes[index];
    if (std::exchange(last, mesh.source.node) != mesh.source.node)
      description["moving_obstacles"].push_back(scene.parts[mesh.part].name);
  }
  return description;
}

std::string motion_lines(const Scene& scene) {
  const Json found = with_motion(Json::object(), scene);
  const auto words = [](const Json& value) { return value.get<std::string>(); };
  std::string text;
  for (const Json& actor : found["bodies"]) {
    text += fmt::format("  actor      {}: {} {}", words(actor["name"]), words(actor["kind"]), words(actor["body"]));
    if (!actor["height"].is_null()) text += fmt::format(", {:.2f} m tall", actor["height"].get<double>());
    text += actor["head"].is_null() ? "\n" : fmt::format(", with its head at {}\n", words(actor["head"]));
  }
  for (const Json& name : found["moving_obstacles"]) text += fmt::format("  obstacle   {}, moving\n", words(name));
  for (const Json& animation : found["animations"]) {
    text += fmt::format("  animation  {}: {:.2f} s{}\n", words(animation["name"]), animation["duration"].get<double>(),
                        animation["plays"].get<bool>() ? "" : ", not played");
  }
  for (const Json& camera : found["cameras"])
    text += fmt::format("  camera     {}{}\n", words(camera["name"]), camera["moves"].get<bool>() ? ", moving" : "");
  return text;
}

}  // namespace auteur
