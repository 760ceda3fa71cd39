#include "files/gltf/puppet.hpp"

#include "files/bodies.hpp"
#include "geometry/projection.hpp"

namespace auteur::gltf {
namespace {

constexpr double turn_time = 0.25;  // s within which a take turns an actor that faces its travel.

/// A person keeps its proportions, and anything else is stretched to its box.
Curve::Value scale_for(const Body& body, const Body& model) {
  const dvec3 ratio =
      body.kind == BodyKind::person ? dvec3(body.height / model.height) : size_of(body) / size_of(model);
  return floats(ratio.x, ratio.y, ratio.z);
}

void add_pose(Puppet& puppet, double time, const Body& body, bool jumps) {
  puppet.movement.add(time, {body.feet, to_plain(rotation_of(body))}, jumps);
  const double half_turn = head_turn_of(body) / 2;
  const Curve::Value turn = floats(0, std::sin(half_turn), 0, std::cos(half_turn));
  if (body.head_yaw || puppet.head_rotation.times().size() != 1 || puppet.head_rotation.value(0) != turn)
    jumps ? puppet.head_rotation.jump(time, turn) : puppet.head_rotation.add(time, turn);
}

void act_out(const Take& take, std::size_t actor, const Body& model, double origin, Puppet& puppet) {
  const std::vector<Take::Key>& keys = take.keys(actor);
  const Curve::Value nothing = floats(0, 0, 0);
  if (keys.front().time - origin > Curve::lead) puppet.scale.add(0, nothing);
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const bool jumps = i > 0 && keys[i - 1].run != keys[i].run;
    if (i > 0 && !jumps && keys[i].faces_travel && keys[i].time > keys[i - 1].time + turn_time) {
      const double turned_at = keys[i - 1].time + turn_time;
      if (const auto turned = take.at(actor, turned_at)) add_pose(puppet, turned_at - origin, turned->body, false);
    }
    const double time = keys[i].time - origin;
    const Body body = take.body(actor, i);
    add_pose(puppet, time, body, jumps);
    const Curve::Value size = scale_for(body, model);
    (i == 0 || keys[i].after_gap) ? puppet.scale.jump(time, size) : puppet.scale.add(time, size);
    const bool leaves = i + 1 < keys.size() ? keys[i + 1].after_gap : keys[i].time + Curve::lead < take.duration();
    if (leaves) puppet.scale.jump(time + 2 * Curve::lead, nothing);
  }
}

void act_out(const Take& take, std::size_t actor, const Body& model, std::span<const FrameTime> times, Puppet& puppet) {
  std::optional<Presence> before;
  for (const FrameTime& time : times) {
    const std::optional<Presence> now = take.at(actor, time.take);
    const bool jumps = now.has_value() != before.has_value() || (now && (time.jump != 0 || now->run != before->run));
    if (now) add_pose(puppet, time.film, now->body, jumps);
    const Curve::Value size = now ? scale_for(now->body, model) : floats(0, 0, 0);
    jumps ? puppet.scale.jump(time.film, size) : puppet.scale.add(time.film, size);
    before = now;
  }
  if (puppet.movement.translation.times().empty()) add_pose(puppet, 0, model, false);
}

}  // namespace

std::vector<Puppet> puppets_of(const Take& take, std::span<const vec3> colours, double origin, bool still,
                               std::span<const FrameTime> retimed) {
  std::vector<Puppet> puppets;
  for (std::size_t actor = 0; actor < colours.size(); ++actor) {
    const std::optional<Presence> now = take.at(actor, origin);
    if (still ? !now : take.keys(actor).empty()) continue;
    const Body model = still ? now->body : take.body(actor, 0);
    const Figure figure = figure_of(model, colours[actor]);
    Puppet puppet{take.actors()[actor], {joined_by_name(figure.trunk), joined_by_name(figure.head), figure.neck}};
    for (std::vector<Part>* parts : {&puppet.figure.trunk, &puppet.figure.head}) {
      for (Part& part : *parts) part.name = puppet.name + ' ' + part.name;
    }
    if (still) {
      add_pose(puppet, 0, model, false);
      puppet.scale.add(0, floats(1, 1, 1));
    } else if (!retimed.empty()) {
      act_out(take, actor, model, retimed, puppet);
    } else {
      act_out(take, actor, model, origin, puppet);
    }
    puppets.push_back(std::move(puppet));
  }
  return puppets;
}

}  // namespace auteur::gltf
