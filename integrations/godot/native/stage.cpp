// A stage in Godot's axes that remembers each actor's shape, so that a Transform3D is enough to move it.
#include <unordered_map>

#include "values.hpp"

namespace auteur::godot {
namespace {

constexpr const char* stage_class = "AuteurNativeStage";

struct Stage : Owner<auteur_stage> {
  using Owner::Owner;

  auteur_axes axes() const {
    auteur_axes found{.size = sizeof found};
    auteur_stage_axes(handle.get(), &found);
    return found;
  }

  /// Each body as it was last placed, with its head in its own space and the head's yaw measured from its own.
  std::unordered_map<auteur_actor_id, auteur_body> shapes;
};

/// The rotation of a node whose body has no yaw, pitch or roll. It is not the identity once a game turns the up axis.
glm::dquat at_rest(const auteur_axes& axes) {
  return glm::quatLookAtRH(glm::normalize(to_glm(axes.forward)), to_glm(axes.up));
}

glm::dquat rotation_of(const auteur_body& body, const auteur_axes& axes) {
  return at_rest(axes) * glm::angleAxis(glm::radians(body.yaw), glm::dvec3(0, 1, 0)) *
         glm::angleAxis(glm::radians(body.pitch), glm::dvec3(1, 0, 0)) *
         glm::angleAxis(glm::radians(body.roll), glm::dvec3(0, 0, -1));
}

Variant create(Call& call) {
  auteur_stage* stage = nullptr;
  auteur_axes axes{.size = sizeof axes};
  if (!call.accepts(auteur_axes_preset(AUTEUR_AXES_GODOT, &axes)) || !call.accepts(auteur_stage_create(&stage)))
    return {};
  auteur_stage_set_axes(stage, &axes, nullptr);
  return adopt(stage_class, std::make_unique<Stage>(stage, auteur_stage_destroy));
}

template <auto put>
Variant place(Call& call) {
  auto& stage = call.self<Stage>();
  auteur_actor_id actor = 0;
  auteur_body body = Described<auteur_body>::usual();
  read(call, call.argument(0), actor);
  read(call, call.argument(1), body);
  if (call.refused() || !call.accepts(put(stage.handle.get(), actor, &body))) return {};
  body.head = to_c(glm::conjugate(rotation_of(body, stage.axes())) * (to_glm(body.head) - to_glm(body.feet)));
  body.head_yaw.value -= body.yaw;
  stage.shapes[actor] = body;
  return write(true);
}

Variant move(Call& call) {
  auteur_actor_id actor = 0;
  auteur_pose pose{};
  read(call, call.argument(0), actor);
  read(call, call.argument(1), pose);
  return write(move_actor(call, call.self<Stage>(), actor, pose));
}

Variant remove(Call& call) {
  auto& stage = call.self<Stage>();
  auteur_actor_id actor = 0;
  read(call, call.argument(0), actor);
  if (call.refused() || !call.accepts(auteur_stage_remove(stage.handle.get(), actor))) return {};
  stage.shapes.erase(actor);
  return write(true);
}

}  // namespace

bool move_actor(Call& call, Instance& owner, auteur_actor_id actor, const auteur_pose& pose) {
  auto& stage = static_cast<Stage&>(owner);
  const auto shape = stage.shapes.find(actor);
  if (shape == stage.shapes.end()) call.refuse("the actor must be placed before it is moved, and must not be removed");
  if (call.refused()) return false;

  const auteur_axes axes = stage.axes();
  const glm::dquat rotation(pose.rotation.w, pose.rotation.x, pose.rotation.y, pose.rotation.z);
  const glm::dquat turn = rotation * glm::conjugate(at_rest(axes));
  const auteur_quat from_rest{turn.x, turn.y, turn.z, turn.w};
  auteur_body body{.size = sizeof body};
  if (!call.accepts(auteur_body_turned(&shape->second, &from_rest, &axes, &body))) return false;
  body.feet = pose.position;
  body.head = to_c(to_glm(pose.position) + rotation * to_glm(shape->second.head));
  body.head_yaw.value = shape->second.head_yaw.value + body.yaw;
  return call.accepts(auteur_stage_place(stage.handle.get(), actor, &body));
}

void add_stage_methods() {
  const Slot actor{Type::integer, "actor"};
  const Slot body{Type::dictionary, "body"};
  add_method({stage_class, "create", create, {Type::object, "", stage_class}});
  add_method({stage_class, "place", place<auteur_stage_place>, {Type::flag}, {actor, body}});
  add_method({stage_class, "teleport", place<auteur_stage_teleport>, {Type::flag}, {actor, body}});
  add_method({stage_class, "move", move, {Type::flag}, {actor, {Type::transform, "transform"}}});
  add_method({stage_class, "remove", remove, {Type::flag}, {actor}});
}

}  // namespace auteur::godot
