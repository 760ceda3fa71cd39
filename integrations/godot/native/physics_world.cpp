// A world that Godot's physics answers for.
#include <optional>

#include "queries.hpp"

namespace auteur::godot {
namespace {

constexpr const char* world_class = "AuteurNativeWorld";

/// Godot takes an endless ray for a fault, and in single precision a much longer one misses what is near.
constexpr double longest_ray = 1e4;
/// Godot takes a sphere that is scaled to almost nothing for a fault too.
constexpr float least_radius = 1e-3F;

class PhysicsWorld : public Owner<auteur_world> {
 public:
  PhysicsWorld() : Owner(nullptr, auteur_world_destroy) {
    const auteur_world_def def{
        .size = sizeof def,
        .user = this,
        .blocked = [](void* user, const auteur_vec3* from, const auteur_vec3* to, auteur_mask mask) -> auteur_bool {
          return static_cast<PhysicsWorld*>(user)->cast(to_glm(*from), to_glm(*to), mask);
        },
        .raycast = [](void* user, const auteur_vec3* from, const auteur_vec3* direction, double length,
                      auteur_mask mask, auteur_hit* hit) -> auteur_bool {
          return static_cast<PhysicsWorld*>(user)->raycast(to_glm(*from), to_glm(*direction), length, mask, *hit);
        },
        .overlaps = [](void* user, const auteur_vec3* centre, double radius, auteur_mask mask) -> auteur_bool {
          return static_cast<PhysicsWorld*>(user)->overlaps(to_glm(*centre), radius, mask);
        }};
    auteur_world* made = nullptr;
    auteur_world_create(&def, &made);
    handle.reset(made);
  }

  // The state is fetched for each call, because a space may be freed, or be stepping on another thread.
  const char* prepare() override {
    if (space == 0) return "the world has no physics space: call set_space first";
    state_ = nullptr;
    space_state_(server_, static_cast<void*>(&state_), &space);
    uses_node_ = node_ray_ && node_ray_->is_usable();
    return state_ != nullptr ? nullptr : "the physics space is gone, or cannot be queried outside the physics step";
  }

  void exclude(const Variant& bodies) {
    excluded_ = bodies;
    space_ray_.exclude(bodies);
    ball_.exclude(bodies);
    if (node_ray_) node_ray_->exclude(bodies);
  }

  void cast_with(const Variant& value, WeakNode node) { node_ray_.emplace(value, node).exclude(excluded_); }

  uint64_t space = 0;
  uint32_t view_layers = UINT32_MAX;
  uint32_t camera_layers = UINT32_MAX;

 private:
  int64_t layers_of(auteur_mask mask) const {
    return ((mask & AUTEUR_BLOCKS_VIEW) != 0 ? view_layers : 0) |
           ((mask & AUTEUR_BLOCKS_CAMERA) != 0 ? camera_layers : 0);
  }

  bool cast(glm::vec3 from, glm::vec3 to, auteur_mask mask) {
    if (from == to) return false;
    if (uses_node_) {
      node_ray_->meet(layers_of(mask));
      return node_ray_->cast(from, to);
    }
    space_ray_.meet(layers_of(mask));
    return space_ray_.cast(state_, from, to);
  }

  bool raycast(glm::dvec3 from, glm::dvec3 direction, double length, auteur_mask mask, auteur_hit& hit) {
    if (!cast(from, from + direction * std::min(length, longest_ray), mask)) return false;
    const Contact contact = uses_node_ ? node_ray_->contact() : space_ray_.contact();
    hit = {std::clamp(glm::dot(glm::dvec3(contact.point) - from, direction), 0.0, length), to_c(contact.normal),
           contact.collider};
    return true;
  }

  bool overlaps(glm::vec3 centre, float radius, auteur_mask mask) {
    ball_.meet(layers_of(mask));
    return ball_.touches(state_, centre, std::max(radius, least_radius));
  }

  EngineMethod space_state_{"PhysicsServer3D", "space_get_direct_state", 2048616813};
  GDExtensionObjectPtr server_ = engine.global_get_singleton(Variant::name("PhysicsServer3D").contents());
  GDExtensionObjectPtr state_ = nullptr;
  Variant excluded_ = Variant::empty(Type::array);
  SpaceRay space_ray_;
  std::optional<NodeRay> node_ray_;
  bool uses_node_ = false;
  Ball ball_{server_};
};

Variant create(Call& /*call*/) { return adopt(world_class, std::make_unique<PhysicsWorld>()); }

Variant set_space(Call& call) {
  const Variant& space = call.argument(0);
  if (space.type() != Type::rid) call.refuse_type("an RID", space);
  if (call.refused()) return {};
  call.self<PhysicsWorld>().space = space.as<uint64_t>();
  return write(true);
}

Variant cast_with(Call& call) {
  WeakNode node;
  node.take(call, call.argument(0), "RayCast3D");
  if (call.refused()) return {};
  call.self<PhysicsWorld>().cast_with(call[0], node);
  return write(true);
}

Variant set_layers(Call& call) {
  uint32_t view = 0;
  uint32_t camera = 0;
  read(call, call.argument(0), view);
  read(call, call.argument(1), camera);
  if (call.refused()) return {};
  call.self<PhysicsWorld>().view_layers = view;
  call.self<PhysicsWorld>().camera_layers = camera;
  return write(true);
}

Variant set_excluded(Call& call) {
  const Variant& given = call.argument(0);
  const Variant bodies = Variant::empty(Type::array);
  for (size_t index = 0, count = read_length(call, given); index < count; ++index) {
    const Variant body = given.item(static_cast<int64_t>(index));
    if (body.type() != Type::rid) call.refuse_type("a list of RID", body);
    bodies.call("push_back", body);
  }
  if (call.refused()) return {};
  call.self<PhysicsWorld>().exclude(bodies);
  return write(true);
}

}  // namespace

void add_world_methods() {
  add_method({world_class, "create", create, {Type::object, "", world_class}});
  add_method({world_class, "set_space", set_space, {Type::flag}, {{Type::rid, "space"}}});
  add_method({world_class,
              "set_layers",
              set_layers,
              {Type::flag},
              {{Type::integer, "view_mask"}, {Type::integer, "camera_mask"}}});
  add_method({world_class, "cast_with", cast_with, {Type::flag}, {{Type::nil, "ray"}}});
  add_method({world_class, "set_excluded", set_excluded, {Type::flag}, {{Type::array, "bodies"}}});
}

}  // namespace auteur::godot
