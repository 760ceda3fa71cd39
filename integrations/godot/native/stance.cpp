// Reads where a node stands, and moves its actor there. In GDScript that would cost each actor several times as much.
#include "node.hpp"

namespace auteur::godot {
namespace {

constexpr const char* stance_class = "AuteurNativeStance";

Transform drawn_at(GDExtensionObjectPtr node, bool interpolated) {
  static const EngineMethod at_tick("Node3D", "get_global_transform", 3229777777);
  static const EngineMethod between_ticks("Node3D", "get_global_transform_interpolated", 4183770049);
  Transform found;
  (interpolated ? between_ticks : at_tick)(node, &found);
  return found;
}

struct Stance : Instance {
  /// A ball never turns. A person stays upright, and so does anything that a model turns.
  auteur_pose feet(Call& call, bool interpolated) const {
    GDExtensionObjectPtr node = body.in_tree();
    if (node == nullptr) {
      call.refuse("the body is not in the tree");
      return {.rotation = {0, 0, 0, 1}};
    }
    const Transform drawn = drawn_at(node, interpolated);
    const Transform base{to_feet.rows * drawn.rows, to_feet.origin * drawn.rows + drawn.origin};
    if (kind == AUTEUR_BODY_BALL) return {to_c(base.origin - glm::vec3(0, height / 2, 0)), {0, 0, 0, 1}};
    GDExtensionObjectPtr turner = model.in_tree();
    if (turner == nullptr && kind != AUTEUR_BODY_PERSON) return to_pose(call, base);
    const glm::vec3 ahead = turner != nullptr ? glm::vec3(to_glm(model_front)) * drawn_at(turner, interpolated).rows
                                              : glm::vec3(0, 0, -1) * base.rows;
    const float half_yaw = std::atan2(-ahead.x, -ahead.z) / 2;
    return {to_c(base.origin), {0, std::sin(half_yaw), 0, std::cos(half_yaw)}};
  }

  WeakNode body, model;
  Transform to_feet;
  auteur_vec3 model_front{};
  auteur_body_kind kind = AUTEUR_BODY_PERSON;
  float height = 0;
  glm::dvec3 last_place{0}, last_move{0};
};

Variant create(Call& /*call*/) { return adopt(stance_class, std::make_unique<Stance>()); }

Variant fit(Call& call) {
  Stance fitted = call.self<Stance>();
  fitted.model = {};
  fitted.body.take(call, call.argument(0), "Node3D");
  read(call, call.argument(1), fitted.to_feet);
  read(call, call.argument(2), fitted.kind);
  read(call, call.argument(3), fitted.height);
  if (!is_absent(call[4])) fitted.model.take(call, call.argument(4), "Node3D");
  read(call, call.argument(5), fitted.model_front);
  if (!call.refused()) call.self<Stance>() = fitted;
  return write(!call.refused());
}

Variant feet(Call& call) {
  auteur_bool interpolated = 0;
  read(call, call.argument(0), Flag{interpolated});
  return write(call.self<Stance>().feet(call, interpolated != 0));
}

// It leaves the actor where it was, and gives false, if the move is longer than `jump` and that far from the last too.
Variant carry(Call& call) {
  auto& stance = call.self<Stance>();
  auteur_stage* stage = nullptr;
  auteur_actor_id actor = 0;
  auteur_bool interpolated = 0;
  double jump = 0;
  read(call, call.argument(0), stage);
  read(call, call.argument(1), actor);
  read(call, call.argument(2), Flag{interpolated});
  read(call, call.argument(3), jump);
  const auteur_pose pose = stance.feet(call, interpolated != 0);
  if (call.refused()) return {};
  const glm::dvec3 move = to_glm(pose.position) - std::exchange(stance.last_place, to_glm(pose.position));
  const double surprise = std::min(glm::length(move), glm::distance(move, stance.last_move));
  stance.last_move = move;
  return write(surprise <= jump && move_actor(call, *instance_of(call[0]), actor, pose));
}

Variant last_move(Call& call) { return write(to_c(call.self<Stance>().last_move)); }

}  // namespace

void add_stance_class() {
  const Slot interpolated{Type::flag, "interpolated"};
  add_class(stance_class, "RefCounted");
  add_method({stance_class, "create", create, {Type::object, "", stance_class}});
  add_method({stance_class,
              "fit",
              fit,
              {Type::flag},
              {{Type::nil, "body"},
               {Type::transform, "to_feet"},
               {Type::integer, "kind"},
               {Type::number, "height"},
               {Type::nil, "model"},
               {Type::vector, "model_front"}}});
  add_method({stance_class, "feet", feet, {Type::transform}, {interpolated}});
  add_method(
      {stance_class,
       "carry",
       carry,
       {Type::flag},
       {{Type::object, "stage", "AuteurNativeStage"}, {Type::integer, "actor"}, interpolated, {Type::number, "jump"}}});
  add_method({stance_class, "last_move", last_move, {Type::vector}});
}

}  // namespace auteur::godot
