// A world that Godot's physics answers for.
#include "values.hpp"

namespace auteur::godot {
namespace {

constexpr const char* world_class = "AuteurNativeWorld";
constexpr const char* ray_class = "PhysicsRayQueryParameters3D";
constexpr const char* ball_class = "PhysicsShapeQueryParameters3D";

/// Godot takes an endless ray for a fault, and in single precision a much longer one misses what is near.
constexpr double longest_ray = 1e4;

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
    sphere_.call("set_radius", write(1.0));
    ball_.call("set_shape", sphere_);
    // Reading the radius back waits for the physics thread to have it.
    Variant(Type::object, static_cast<const void*>(&server_)).call("shape_get_data", sphere_.call("get_rid"));
  }

  // The state is fetched for each call, because a space may be freed, or be stepping on another thread.
  const char* prepare() override {
    if (space == 0) return "the world has no physics space: call set_space first";
    state_ = nullptr;
    space_state_(server_, static_cast<void*>(&state_), &space);
    return state_ != nullptr ? nullptr : "the physics space is gone, or cannot be queried outside the physics step";
  }

  void exclude(const Variant& bodies) {
    ray_.call("set_exclude", bodies);
    ball_.call("set_exclude", bodies);
  }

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
    GDExtensionObjectPtr ray = ray_.as<GDExtensionObjectPtr>();
    const int64_t layers = layers_of(mask);
    set_from_(ray, nullptr, &from);
    set_to_(ray, nullptr, &to);
    set_ray_layers_(ray, nullptr, &layers);
    intersect_ray_(state_, hit_.contents(), &ray);
    bool missed = true;
    dictionary_is_empty_(hit_.contents(), nullptr, &missed, 0);
    return !missed;
  }

  bool raycast(glm::dvec3 from, glm::dvec3 direction, double length, auteur_mask mask, auteur_hit& hit) {
    if (!cast(from, from + direction * std::min(length, longest_ray), mask)) return false;
    hit.distance =
        std::clamp(glm::dot(glm::dvec3(hit_.entry(position_).as<glm::vec3>()) - from, direction), 0.0, length);
    hit.normal = to_c(hit_.entry(normal_).as<glm::vec3>());
    hit.object = hit_.entry(collider_id_).as<uint64_t>();
    return true;
  }

  // The sphere is scaled, because with physics on its own thread a new radius would come too late for the query.
  bool overlaps(glm::vec3 centre, double radius, auteur_mask mask) {
    if (static_cast<float>(radius) <= 0) return false;
    GDExtensionObjectPtr ball = ball_.as<GDExtensionObjectPtr>();
    const Transform place{{{{radius, 0, 0}, {0, radius, 0}, {0, 0, radius}}}, centre};
    const int64_t layers = layers_of(mask);
    const int64_t most = 1;
    set_transform_(ball, nullptr, &place);
    set_ball_layers_(ball, nullptr, &layers);
    intersect_shape_(state_, touched_.contents(), &ball, &most);
    bool clear = true;
    array_is_empty_(touched_.contents(), nullptr, &clear, 0);
    return !clear;
  }

  static GDExtensionPtrBuiltInMethod is_empty(Type type) {
    return engine.variant_get_ptr_builtin_method(raw(type), Variant::name("is_empty").contents(), 3918633141);
  }

  EngineMethod space_state_{"PhysicsServer3D", "space_get_direct_state", 2048616813};
  EngineMethod intersect_ray_{"PhysicsDirectSpaceState3D", "intersect_ray", 3957970750};
  EngineMethod intersect_shape_{"PhysicsDirectSpaceState3D", "intersect_shape", 3762137681};
  EngineMethod set_from_{ray_class, "set_from", 3460891852};
  EngineMethod set_to_{ray_class, "set_to", 3460891852};
  EngineMethod set_ray_layers_{ray_class, "set_collision_mask", 1286410249};
  EngineMethod set_transform_{ball_class, "set_transform", 2952846383};
  EngineMethod set_ball_layers_{ball_class, "set_collision_mask", 1286410249};
  GDExtensionPtrBuiltInMethod dictionary_is_empty_ = is_empty(Type::dictionary);
  GDExtensionPtrBuiltInMethod array_is_empty_ = is_empty(Type::array);

  GDExtensionObjectPtr server_ = engine.global_get_singleton(Variant::name("PhysicsServer3D").contents());
  GDExtensionObjectPtr state_ = nullptr;
  Variant ray_ = Variant::object(ray_class);
  Variant ball_ = Variant::object(ball_class);
  Variant sphere_ = Variant::object("SphereShape3D");
  Variant hit_ = Variant::empty(Type::dictionary);
  Variant touched_ = Variant::empty(Type::array);
  Variant position_ = Variant::text("position");
  Variant normal_ = Variant::text("normal");
  Variant collider_id_ = Variant::text("collider_id");
};

Variant create(Call& /*call*/) { return adopt(world_class, std::make_unique<PhysicsWorld>()); }

Variant set_space(Call& call) {
  const Variant& space = call.argument(0);
  if (space.type() != Type::rid) call.refuse_type("an RID", space);
  if (call.refused()) return {};
  call.self<PhysicsWorld>().space = space.as<uint64_t>();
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
  add_method({world_class, "set_excluded", set_excluded, {Type::flag}, {{Type::array, "bodies"}}});
}

}  // namespace auteur::godot
