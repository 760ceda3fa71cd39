#include "files/performance.hpp"

#include <fmt/format.h>

#include "files/anatomy.hpp"
#include "files/error.hpp"
#include "geometry/projection.hpp"
#include "stage/body.hpp"

namespace auteur {
namespace {

constexpr double sample_rate = 60;  // Hz
constexpr double most_samples = 20'000'000;
constexpr int sway_samples = 20;  // To either side: about a step, in which the hips swing one way and back.
// A jump is this many times the steps on both sides of it, and over one of the following.
constexpr double jump_ratio = 3;
constexpr double least_teleport = 1;  // Heights.
constexpr double least_cut = 0.2;     // m, or radians.
constexpr double least_fov = 1, greatest_fov = 170;

template <class Step>
bool is_jump(std::size_t index, std::size_t count, double least, const Step& step_to) {
  const double beside = std::max(index > 1 ? step_to(index - 1) : 0, index + 1 < count ? step_to(index + 1) : 0);
  return index > 0 && step_to(index) > std::max(least, jump_ratio * beside);
}

void mark_teleports(std::vector<Sample>& samples) {
  const auto step_to = [&](std::size_t i) {
    return distance(to_glm(samples[i].body.feet), to_glm(samples[i - 1].body.feet));
  };
  for (std::size_t i = 0; i < samples.size(); ++i)
    samples[i].teleport = is_jump(i, samples.size(), least_teleport * samples[i].body.height, step_to);
}

/// Smooths the swing of each stride out of the facing and the box.
void steady(std::vector<Sample>& samples) {
  std::vector<std::pair<vec3, dvec3>> facings_and_sizes;
  facings_and_sizes.reserve(samples.size());
  for (const Sample& sample : samples)
    facings_and_sizes.emplace_back(direction_at(static_cast<float>(to_radians(sample.body.yaw))), size_of(sample.body));
  for (std::ptrdiff_t i = 0; i < std::ssize(samples); ++i) {
    auto [facing, size] = facings_and_sizes[i];
    double count = 1;
    for (const int way : {-1, 1}) {
      for (std::ptrdiff_t other = i + way; std::abs(other - i) <= sway_samples; other += way) {
        if (other < 0 || other >= std::ssize(samples) || samples[way > 0 ? other : other + 1].teleport == true) break;
        facing += facings_and_sizes[other].first;
        size += facings_and_sizes[other].second;
        ++count;
      }
    }
    Body& body = samples[i].body;
    body.yaw = to_degrees(yaw_of(facing));
    body.radius = size.x / count / 2;
    body.height = size.y / count;
    if (body.length) body.length = size.z / count;
  }
}

Take::Anchors anchors_in(const std::shared_ptr<const SceneMotion>& motion, const SceneActor& actor) {
  return [motion, nodes = anchors_of(*motion, actor)](std::string_view name, double time) -> std::optional<Vec3> {
    const auto found = nodes.find(name);
    if (found == nodes.end()) return std::nullopt;
    return to_plain(dvec3(gltf::Posture(motion->hierarchy, time, false)[found->second][3]));
  };
}

}  // namespace

void make_way_for(const Take& take, Scene& scene) {
  if (!scene.motion) return;
  auto motion = std::make_shared<SceneMotion>(*scene.motion);
  const auto is_taken = [&](const std::string& name) { return take.find(name).has_value(); };
  for (const SceneActor& actor : motion->actors) {
    if (actor.presumed && !is_taken(actor.name)) std::ranges::copy(actor.meshes, std::back_inserter(motion->obstacles));
  }
  std::erase_if(motion->actors, [&](const SceneActor& actor) { return actor.presumed || is_taken(actor.name); });
  std::erase_if(motion->obstacles, [&](std::size_t mesh) {
    int node = motion->meshes[mesh].source.node;
    while (node >= 0 && !is_taken(motion->hierarchy.nodes[node].name)) node = motion->hierarchy.nodes[node].parent;
    return node >= 0;
  });
  scene.motion = std::move(motion);
}

void add_performances(const std::shared_ptr<const SceneMotion>& scene_motion, Take& take) {
  const SceneMotion& motion = *scene_motion;
  const double start = take.actors().empty() ? motion.start() : take.start();
  const double end = take.actors().empty() ? motion.duration() : take.duration();
  const double first = std::floor((start + Take::time_tolerance) * sample_rate);
  const double count = std::max(std::ceil((end - Take::time_tolerance) * sample_rate) - first, 0.0) + 1;
  if (motion.actors.empty()) return;
  if (!(count * static_cast<double>(motion.actors.size()) <= most_samples)) {
    throw InputError(fmt::format(
        "{} actors for {:.0f} s are over {:.0f} s of acting; name fewer with --actor, or shorten the animation",
        motion.actors.size(), end - start, most_samples / sample_rate));
  }
  for (const SceneActor& actor : motion.actors) {
    const Anatomy anatomy(motion, actor);
    std::vector<Sample> samples;
    for (int i = 0; i < count; ++i) {
      gltf::Posture posture(motion.hierarchy, i + 1 == count ? end : i == 0 ? start : (first + i) / sample_rate);
      const std::optional<Body> body = anatomy.body_at(posture);
      const auto is_visible = [&](std::size_t mesh) {
        return motion.hierarchy.is_visible(motion.meshes[mesh].source.node, posture.time);
      };
      if (!body || (!actor.meshes.empty() && std::ranges::none_of(actor.meshes, is_visible))) continue;
      if (!is_place(body->feet))
        throw InputError(actor.name + " is animated to an impossible place; export the scene again");
      samples.push_back({posture.time, *body, false, anatomy.faces_travel()});
    }
    mark_teleports(samples);
    if (anatomy.sways()) steady(samples);
    take.set_anchors(add_actor(take, actor.name, samples), anchors_in(scene_motion, actor));
  }
}

Track track_of(const SceneMotion& motion, const SceneCamera& camera, double fps, FrameSpan frames) {
  Track track;
  for (auto frame = frames.first; frame < frames.end; ++frame) {
    gltf::Posture posture(motion.hierarchy, static_cast<double>(frame) / fps, false);
    const gltf::dmat4& transform = posture[camera.node];
    const Pose pose{to_plain(dvec3(transform[3])), to_plain(glm::quat_cast(gltf::turn_of(transform)))};
    if (!is_place(pose.position)) throw InputError(camera.name + " is at an impossible place; export the scene again");
    track.push_back(
        {posture.time, pose, std::clamp(to_degrees(camera.fov_y.at(posture.time)[0]), least_fov, greatest_fov)});
  }
  const auto step_to = [&](std::size_t i) {
    const Pose &now = track[i].pose, &before = track[i - 1].pose;
    return distance(to_glm(now.position), to_glm(before.position)) +
           distance(forward_of(now.rotation), forward_of(before.rotation));
  };
  for (std::size_t i = 0; i < track.size(); ++i) track[i].cut = is_jump(i, track.size(), least_cut, step_to);
  return track;
}

}  // namespace auteur
