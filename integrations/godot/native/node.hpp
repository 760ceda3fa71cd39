// A node of the game's, which may be freed or leave the tree at any time.
#pragma once

#include "values.hpp"

namespace auteur::godot {

class WeakNode {
 public:
  /// Null if the node has been freed.
  GDExtensionObjectPtr alive() const { return engine.object_get_instance_from_id(id_); }

  /// Null if the node has been freed, or is not in the tree.
  GDExtensionObjectPtr in_tree() const {
    static const EngineMethod is_inside_tree("Node", "is_inside_tree", 36873697);
    GDExtensionObjectPtr node = alive();
    bool inside = false;
    if (node != nullptr) is_inside_tree(node, &inside);
    return inside ? node : nullptr;
  }

  /// Takes `value` if it is a living node of that class, and otherwise refuses the call. It is quick if nothing
  /// changes.
  void take(Call& call, const Variant& value, const char* class_name) {
    const GDObjectInstanceID id = value.type() == Type::object ? engine.variant_get_object_instance_id(&value) : 0;
    if (engine.object_get_instance_from_id(id) != nullptr &&
        (id == id_ || value.call("is_class", write(class_name)).as<bool>())) {
      id_ = id;
    } else {
      call.refuse_type(std::string("a ").append(class_name).c_str(), value);
    }
  }

 private:
  GDObjectInstanceID id_ = 0;
};

}  // namespace auteur::godot
