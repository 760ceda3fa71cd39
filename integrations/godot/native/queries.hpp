// The ways of asking Godot's physics a question. Each uses the same objects again for every query.
#pragma once

#include "node.hpp"

namespace auteur::godot {

/// An object of Godot's that describes a query.
class Query {
 public:
  Query(Variant object, const char* class_name)
      : variant_(std::move(object)), set_layers_(class_name, "set_collision_mask", 1286410249) {}

  void meet(int64_t layers) {
    if (std::exchange(layers_, layers) != layers) set_layers_(object_, nullptr, &layers);
  }

 protected:
  static GDExtensionPtrBuiltInMethod is_empty_of(Type type) {
    return engine.variant_get_ptr_builtin_method(raw(type), Variant::name("is_empty").contents(), 3918633141);
  }

  Variant variant_;
  GDExtensionObjectPtr object_ = variant_.as<GDExtensionObjectPtr>();

 private:
  EngineMethod set_layers_;
  int64_t layers_ = -1;
};

/// Where a ray met a surface.
struct Contact {
  glm::vec3 point, normal;
  uint64_t collider = 0;
};

/// A ray that asks the state of a space.
class SpaceRay : public Query {
 public:
  SpaceRay() : Query(Variant::object(class_name), class_name) {}

  void exclude(const Variant& bodies) { variant_.call("set_exclude", bodies); }

  bool cast(GDExtensionObjectPtr state, const glm::vec3& from, const glm::vec3& to) {
    set_from_(object_, nullptr, &from);
    set_to_(object_, nullptr, &to);
    intersect_(state, hit_.contents(), &object_);
    bool missed = true;
    is_empty_(hit_.contents(), nullptr, &missed, 0);
    return !missed;
  }

  Contact contact() const {
    return {hit_.entry(position_).as<glm::vec3>(), hit_.entry(normal_).as<glm::vec3>(),
            hit_.entry(collider_id_).as<uint64_t>()};
  }

 private:
  static constexpr const char* class_name = "PhysicsRayQueryParameters3D";
  EngineMethod set_from_{class_name, "set_from", 3460891852};
  EngineMethod set_to_{class_name, "set_to", 3460891852};
  EngineMethod intersect_{"PhysicsDirectSpaceState3D", "intersect_ray", 3957970750};
  GDExtensionPtrBuiltInMethod is_empty_ = is_empty_of(Type::dictionary);
  Variant hit_ = Variant::empty(Type::dictionary);
  Variant position_ = Variant::text("position");
  Variant normal_ = Variant::text("normal");
  Variant collider_id_ = Variant::text("collider_id");
};

/// A ray that a RayCast3D casts. It makes no Dictionary, which is half the cost of a hit, but it must be in the tree.
class NodeRay : public Query {
 public:
  NodeRay(const Variant& value, WeakNode node) : Query(value, class_name), node_(node) {}

  bool is_usable() const { return node_.in_tree() != nullptr; }

  void exclude(const Variant& bodies) {
    if (node_.alive() == nullptr) return;
    variant_.call("clear_exceptions");
    for (int64_t index = 0, count = bodies.size(); index < count; ++index) {
      variant_.call("add_exception_rid", bodies.item(index));
    }
  }

  bool cast(const glm::vec3& from, const glm::vec3& to) {
    const Transform start{.origin = from};
    const glm::vec3 target = to - from;
    bool hit = false;
    set_transform_(object_, nullptr, &start);
    set_target_(object_, nullptr, &target);
    update_(object_, nullptr);
    is_colliding_(object_, &hit);
    return hit;
  }

  Contact contact() const {
    Contact found;
    GDExtensionObjectPtr collider = nullptr;
    point_(object_, &found.point);
    normal_(object_, &found.normal);
    collider_(object_, static_cast<void*>(&collider));
    if (collider != nullptr) found.collider = engine.object_get_instance_id(collider);
    return found;
  }

 private:
  static constexpr const char* class_name = "RayCast3D";
  WeakNode node_;
  EngineMethod set_transform_{"Node3D", "set_transform", 2952846383};
  EngineMethod set_target_{class_name, "set_target_position", 3460891852};
  EngineMethod update_{class_name, "force_raycast_update", 3218959716};
  EngineMethod is_colliding_{class_name, "is_colliding", 36873697};
  EngineMethod point_{class_name, "get_collision_point", 3360562783};
  EngineMethod normal_{class_name, "get_collision_normal", 3360562783};
  EngineMethod collider_{class_name, "get_collider", 1981248198};
};

/// One sphere, scaled for each query. With physics on its own thread, a new radius would come too late.
class Ball : public Query {
 public:
  explicit Ball(GDExtensionObjectPtr server) : Query(Variant::object(class_name), class_name) {
    const Variant sphere = Variant::object("SphereShape3D");
    sphere.call("set_radius", write(1.0));
    variant_.call("set_shape", sphere);
    // Reading the radius back waits for the physics thread to have it.
    Variant(Type::object, static_cast<const void*>(&server)).call("shape_get_data", sphere.call("get_rid"));
  }

  void exclude(const Variant& bodies) { variant_.call("set_exclude", bodies); }

  bool touches(GDExtensionObjectPtr state, const glm::vec3& centre, float radius) {
    const Transform place{glm::mat3(radius), centre};
    const int64_t most = 1;
    bool clear = true;
    set_transform_(object_, nullptr, &place);
    intersect_(state, touched_.contents(), &object_, &most);
    is_empty_(touched_.contents(), nullptr, &clear, 0);
    return !clear;
  }

 private:
  static constexpr const char* class_name = "PhysicsShapeQueryParameters3D";
  EngineMethod set_transform_{class_name, "set_transform", 2952846383};
  EngineMethod intersect_{"PhysicsDirectSpaceState3D", "intersect_shape", 3762137681};
  GDExtensionPtrBuiltInMethod is_empty_ = is_empty_of(Type::array);
  Variant touched_ = Variant::empty(Type::array);
};

}  // namespace auteur::godot
