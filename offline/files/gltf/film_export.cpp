#include "files/gltf/film_export.hpp"

#include <fmt/format.h>

#include <algorithm>
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/dual_quaternion.hpp>

#include "geometry/projection.hpp"

namespace auteur::gltf {
namespace {

constexpr double most_zoom = 1.03;  // The picture's scale changes by no more than this through a shot's camera.

void animate(Package& package, std::size_t node, const Movement& movement) {
  package.animate(node, "translation", movement.translation);
  package.animate(node, "rotation", movement.rotation);
}

glm::ddualquat placement_of(const Pose& pose) { return {normalize(to_glm(pose.rotation)), to_glm(pose.position)}; }
Pose pose_of(const glm::ddualquat& placement) {
  const glm::dquat shift = 2.0 * placement.dual * conjugate(placement.real);
  return {{shift.x, shift.y, shift.z}, to_plain(placement.real)};
}

/// Adds a glTF camera with the frames' lens. At rest, which is all that some readers see, it has the median one.
std::size_t add_lens(Package& package, const std::string& name, std::span<const Frame> frames, const Optics& optics,
                     double origin) {
  // Godot overshoots between two linear keys that are as close as a jump's, so a lens with cuts steps at every frame.
  const bool steps = std::ranges::any_of(frames.subspan(1), &Frame::cut);
  Curve lens(steps ? Curve::Kind::step : Curve::Kind::linear);
  std::vector<double> angles;
  for (const Frame& frame : frames) {
    const Curve::Value fov_y = floats(angles.emplace_back(to_radians(frame.fov_y)));
    const double time = frame.time - origin;
    frame.cut ? lens.jump(time, fov_y) : lens.add(steps ? time - Curve::lead : time, fov_y);
  }
  std::ranges::sort(angles);
  const nlohmann::json perspective{{"yfov", angles[angles.size() / 2]},
                                   {"aspectRatio", optics.aspect},
                                   {"znear", optics.near},
                                   {"zfar", optics.far}};
  const std::size_t camera =
      package.append("cameras", {{"name", name}, {"type", "perspective"}, {"perspective", perspective}});
  if (angles.front() != angles.back()) package.animate(fmt::format("/cameras/{}/perspective/yfov", camera), lens);
  return camera;
}

/// Returns the first of the frames, for as long as one fixed lens can stand for theirs.
std::span<const Frame> of_one_lens(std::span<const Frame> frames) {
  double least = HUGE_VAL, most = 0;
  std::size_t count = 0;
  for (; count < frames.size(); ++count) {
    const double reach = std::tan(to_radians(frames[count].fov_y) / 2);
    least = std::min(least, reach);
    most = std::max(most, reach);
    if (most > most_zoom * least) break;
  }
  return frames.first(count);
}

}  // namespace

void add_fixed_camera(Package& package, const std::string& name, const Frame& frame, const Optics& optics) {
  Movement movement;
  movement.add(0, frame.pose, false);
  animate(package, package.place({{"name", name}, {"camera", add_lens(package, name, {&frame, 1}, optics, 0)}}),
          movement);
}

void add_film_cameras(Package& package, const Track& track, std::span<const Clip> clips, const Optics& optics,
                      std::optional<double> take_time) {
  const double origin = take_time.value_or(0);
  // An importer that resamples, as Godot's does, turns a jump between linear keys into a flight, but keeps a step. So
  // the camera's own keys never jump, and it rides a mount that steps at each cut.
  Movement steps{Curve(Curve::Kind::step), Curve(Curve::Kind::step)}, moves;
  glm::ddualquat mount = placement_of({}), ride = mount;
  for (const Frame& frame : track) {
    const glm::ddualquat wanted = placement_of(frame.pose);
    if (frame.cut || &frame == track.data()) {
      mount = normalize(wanted * inverse(ride));
      steps.add(frame.time - origin, pose_of(mount), true);
    } else {
      ride = normalize(inverse(mount) * wanted);
    }
    moves.add(frame.time - origin, pose_of(ride), false);
  }
  const std::string name = "Auteur camera";
  const std::size_t parent = package.place({{"name", "Auteur cuts"}});
  const auto extras = take_time ? nlohmann::json{{"take_time", origin}} : nlohmann::json{{"clock", "film"}};
  const std::size_t camera = package.attach(
      {{"name", name}, {"camera", add_lens(package, name, track, optics, origin)}, {"extras", extras}}, parent);
  animate(package, parent, steps);
  animate(package, camera, moves);
  if (clips.size() < 2 && of_one_lens(track).size() == track.size()) return;
  for (const Clip& clip : clips) {
    auto left = std::span(track).subspan(clip.record, clip.length);
    for (int part = 1; !left.empty(); ++part) {
      const auto frames = of_one_lens(left);
      const std::string title = part == 1 ? clip.name : fmt::format("{}, lens {}", clip.name, part);
      package.attach({{"name", title},
                      {"camera", add_lens(package, title, frames, optics, origin)},
                      {"extras", {{"start", frames.front().time - origin}, {"end", frames.back().time - origin}}}},
                     camera);
      left = left.subspan(frames.size());
    }
  }
}

void add_stand_ins(Package& package, std::span<const Puppet> puppets) {
  for (const auto& [name, figure, movement, scale, head_rotation] : puppets) {
    const std::size_t node = package.place({{"name", name}, {"mesh", package.add_mesh(name, figure.trunk)}});
    animate(package, node, movement);
    package.animate(node, "scale", scale);
    if (figure.head.empty()) continue;
    const std::string head = name + " head";
    const nlohmann::json neck{figure.neck.x, figure.neck.y, figure.neck.z};
    package.animate(
        package.attach({{"name", head}, {"mesh", package.add_mesh(head, figure.head)}, {"translation", neck}}, node),
        "rotation", head_rotation);
  }
}

}  // namespace auteur::gltf
