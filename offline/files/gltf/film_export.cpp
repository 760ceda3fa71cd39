#include "files/gltf/film_export.hpp"

#include <fmt/format.h>

#include <array>

namespace auteur::gltf {
namespace {

using Colour = std::array<float, 3>;

constexpr double model_height = 1.75;  // m.
constexpr double turn_time = 0.25;     // s within which a take turns an actor that faces its travel.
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

Pose stance_of(const Body& body) {
  const double half_turn = to_radians(body.yaw) / 2;
  return {body.feet, {0, std::sin(half_turn), 0, std::cos(half_turn)}};
}

Curve::Value scale_for(double height) { return Curve::Value(3, static_cast<float>(height / model_height)); }

Movement movement_of(const Take& take, std::size_t actor) {
  Movement movement;
  const Take::Key* last = nullptr;
  for (const Take::Key& key : take.keys(actor)) {
    const bool jumps = last != nullptr && last->presence.run != key.presence.run;
    if (last != nullptr && !jumps && key.faces_travel && key.time > last->time + turn_time) {
      const double time = last->time + turn_time;
      if (const auto turned = take.at(actor, time)) movement.add(time, stance_of(turned->body), false);
    }
    movement.add(key.time, stance_of(key.presence.body), jumps);
    last = &key;
  }
  return movement;
}

/// glTF cannot hide a node, so an absent actor has no size.
Curve stature_of(const Take& take, std::size_t actor) {
  const std::vector<Take::Key>& keys = take.keys(actor);
  Curve scale(Curve::Kind::step);
  if (keys.front().time > Curve::lead) scale.add(0, scale_for(0));
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const double time = keys[i].time;
    const Curve::Value size = scale_for(keys[i].presence.body.height);
    (i == 0 || keys[i].after_gap) ? scale.jump(time, size) : scale.add(time, size);
    const bool leaves = i + 1 < keys.size() ? keys[i + 1].after_gap : time + Curve::lead < take.duration();
    if (leaves) scale.jump(time + 2 * Curve::lead, scale_for(0));
  }
  return scale;
}

}  // namespace

void add_camera(Package& package, const std::string& name, std::span<const Frame> frames, const Optics& optics) {
  Movement movement;
  Curve lens;
  for (const Frame& frame : frames) {
    movement.add(frame.time, frame.pose, frame.cut);
    const Curve::Value fov_y = floats(to_radians(frame.fov_y));
    frame.cut ? lens.jump(frame.time, fov_y) : lens.add(frame.time, fov_y);
  }
  const nlohmann::json perspective{
      {"yfov", lens.values().front()}, {"aspectRatio", optics.aspect}, {"znear", optics.near}, {"zfar", optics.far}};
  const std::size_t camera =
      package.append("cameras", {{"name", name}, {"type", "perspective"}, {"perspective", perspective}});
  movement.give_to(package, package.place({{"name", name}, {"camera", camera}}));
  package.animate(fmt::format("/cameras/{}/perspective/yfov", camera), lens);
}

void add_stand_ins(Package& package, const Take& take, std::span<const vec3> colours, std::optional<double> moment) {
  for (std::size_t actor = 0; actor < colours.size(); ++actor) {
    Movement movement;
    Curve scale;
    if (!moment && !take.keys(actor).empty()) {
      movement = movement_of(take, actor);
      scale = stature_of(take, actor);
    } else if (const auto presence = take.at(actor, moment.value_or(0))) {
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
