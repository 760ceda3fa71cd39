#include "files/gltf/film_export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/dual_quaternion.hpp>

#include "geometry/projection.hpp"

namespace auteur::gltf {
namespace {

using Colour = std::array<float, 3>;

constexpr double model_height = 1.75;  // m.
constexpr double turn_time = 0.25;     // s within which a take turns an actor that faces its travel.
constexpr double most_zoom = 1.03;     // The picture's scale changes by no more than this through a shot's camera.
constexpr Colour skin{0.78F, 0.47F, 0.29F}, denim{0.05F, 0.07F, 0.12F}, hair{0.08F, 0.04F, 0.02F};

template <class... Numbers>
Curve::Value floats(Numbers... numbers) {
  return {static_cast<float>(numbers)...};
}

/// The boxes, and their mirror images for those that lie to one side.
Part blocks(std::string name, Colour colour, std::initializer_list<Box> boxes) {
  // A corner's bits choose its x, y and z.
  constexpr std::array<std::uint32_t, 36> faces{0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4,
                                                2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6};
  Part part{.name = std::move(name), .colour = colour};
  const auto add = [&](const Vec3& low, const Vec3& high) {
    for (const std::uint32_t corner : faces)
      part.indices.push_back(static_cast<std::uint32_t>(part.vertices.size()) + corner);
    for (unsigned corner = 0; corner < 8; ++corner) {
      part.vertices.push_back({((corner & 1U) != 0 ? high : low).x, ((corner & 2U) != 0 ? high : low).y,
                               ((corner & 4U) != 0 ? high : low).z});
    }
  };
  for (const auto& [low, high] : boxes) {
    add(low, high);
    if (low.x > 0) add({-high.x, low.y, low.z}, {-low.x, high.y, high.z});
  }
  return part;
}

/// It faces +Z, with its feet at the origin.
std::array<Part, 4> mannequin(const std::string& name, const vec3& shirt) {
  constexpr Box trunk{{-0.17, 0.88, -0.1}, {0.17, 1.45, 0.1}}, arm{{0.18, 0.9, -0.05}, {0.26, 1.43, 0.05}};
  constexpr Box leg{{0.02, 0.07, -0.07}, {0.16, 0.88, 0.07}}, shoe{{0.02, 0, -0.08}, {0.16, 0.07, 0.18}};
  constexpr Box head{{-0.09, 1.47, -0.08}, {0.09, 1.7, 0.1}}, nose{{-0.015, 1.55, 0.1}, {0.015, 1.6, 0.13}};
  constexpr Box hand{{0.19, 0.8, -0.04}, {0.25, 0.9, 0.04}}, eye{{0.025, 1.6, 0.1}, {0.06, 1.625, 0.105}};
  constexpr Box crown{{-0.1, 1.68, -0.11}, {0.1, 1.75, 0.11}}, nape{{-0.1, 1.52, -0.11}, {0.1, 1.68, -0.03}};
  return {blocks(name + " shirt", {shirt.x, shirt.y, shirt.z}, {trunk, arm}), blocks(name + " legs", denim, {leg}),
          blocks(name + " skin", skin, {head, nose, hand}), blocks(name + " hair", hair, {crown, nape, eye, shoe})};
}

/// Where a node is, over time.
struct Movement {
  Curve translation, rotation{Curve::Kind::rotation};

  void add(double time, const Pose& pose, bool jumps) {
    const auto& [p, q] = pose;
    const auto key = [&](Curve& curve, const Curve::Value& value) {
      jumps ? curve.jump(time, value) : curve.add(time, value);
    };
    key(translation, floats(p.x, p.y, p.z));
    key(rotation, floats(q.x, q.y, q.z, q.w));
  }

  void give_to(Package& package, std::size_t node) const {
    package.animate(node, "translation", translation);
    package.animate(node, "rotation", rotation);
  }
};

Pose stance_of(const Body& body) { return {body.feet, to_plain(angleAxis(to_radians(body.yaw), dvec3(up)))}; }

Curve::Value scale_for(double height) { return Curve::Value(3, static_cast<float>(height / model_height)); }

Movement movement_of(const Take& take, std::size_t actor, double origin) {
  Movement movement;
  const Take::Key* last = nullptr;
  for (const Take::Key& key : take.keys(actor)) {
    const bool jumps = last != nullptr && last->presence.run != key.presence.run;
    if (last != nullptr && !jumps && key.faces_travel && key.time > last->time + turn_time) {
      const double time = last->time + turn_time;
      if (const auto turned = take.at(actor, time)) movement.add(time - origin, stance_of(turned->body), false);
    }
    movement.add(key.time - origin, stance_of(key.presence.body), jumps);
    last = &key;
  }
  return movement;
}

/// glTF cannot hide a node, so an absent actor has no size.
Curve stature_of(const Take& take, std::size_t actor, double origin) {
  const std::vector<Take::Key>& keys = take.keys(actor);
  Curve scale(Curve::Kind::step);
  if (keys.front().time - origin > Curve::lead) scale.add(0, scale_for(0));
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const double time = keys[i].time - origin;
    const Curve::Value size = scale_for(keys[i].presence.body.height);
    (i == 0 || keys[i].after_gap) ? scale.jump(time, size) : scale.add(time, size);
    const bool leaves = i + 1 < keys.size() ? keys[i + 1].after_gap : keys[i].time + Curve::lead < take.duration();
    if (leaves) scale.jump(time + 2 * Curve::lead, scale_for(0));
  }
  return scale;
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
  movement.give_to(package,
                   package.place({{"name", name}, {"camera", add_lens(package, name, {&frame, 1}, optics, 0)}}));
}

void add_film_cameras(Package& package, const Track& track, std::span<const Clip> clips, const Optics& optics,
                      double origin) {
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
  const std::size_t camera = package.attach(
      {{"name", name}, {"camera", add_lens(package, name, track, optics, origin)}, {"extras", {{"take_time", origin}}}},
      parent);
  steps.give_to(package, parent);
  moves.give_to(package, camera);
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

void add_stand_ins(Package& package, const Take& take, std::span<const vec3> colours, double origin, bool still) {
  for (std::size_t actor = 0; actor < colours.size(); ++actor) {
    Movement movement;
    Curve scale;
    if (!still && !take.keys(actor).empty()) {
      movement = movement_of(take, actor, origin);
      scale = stature_of(take, actor, origin);
    } else if (const auto presence = take.at(actor, origin)) {
      movement.add(0, stance_of(presence->body), false);
      scale.add(0, scale_for(presence->body.height));
    } else {
      continue;
    }
    const std::string& name = take.actors()[actor];
    const std::size_t node =
        package.place({{"name", name}, {"mesh", package.add_mesh(name, mannequin(name, colours[actor]))}});
    movement.give_to(package, node);
    package.animate(node, "scale", scale);
  }
}

}  // namespace auteur::gltf
