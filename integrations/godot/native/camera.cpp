// The camera's calls for each frame, which take and give no Dictionary.
#include "node.hpp"

namespace auteur::godot {
namespace {

constexpr const char* camera_class = "AuteurNativeCamera";
constexpr std::array notice_names{"NOTICE_ON_AIR", "NOTICE_BLEND_FINISHED", "NOTICE_CUT", "NOTICE_SUBJECT_LOST",
                                  "NOTICE_SUBJECT_FOUND"};

/// A camera that keeps its view until it is next used, because a frame reads that view in several parts.
struct Camera : Owner<auteur_camera> {
  using Owner::Owner;

  const char* prepare() override {
    has_view = false;
    return nullptr;
  }

  bool fetch_view(Call& call) {
    has_view = has_view || call.accepts(auteur_camera_view(handle.get(), &view));
    return has_view;
  }

  auteur_view view{.size = sizeof view};
  bool has_view = false;
  WeakNode shown_on;
};

Variant create(Call& call) {
  uint64_t seed = 0;
  auteur_camera* camera = nullptr;
  read(call, call.argument(0), seed);
  if (call.refused() || !call.accepts(auteur_camera_create(seed, &camera))) return {};
  return adopt(camera_class, std::make_unique<Camera>(camera, auteur_camera_destroy));
}

Variant step(Call& call) {
  const auteur_world* world = nullptr;
  const auteur_stage* stage = nullptr;
  auteur_director* director = nullptr;
  double game_dt = 0;
  double real_dt = 0;
  read(call, call.argument(0), world);
  read(call, call.argument(1), stage);
  read(call, call.argument(2), director);
  read(call, call.argument(3), game_dt);
  read(call, call.argument(4), real_dt);
  auteur_camera* camera = call.handle<auteur_camera>();
  return write(!call.refused() && call.accepts(auteur_camera_update(camera, world, stage, director, game_dt, real_dt)));
}

Variant steer(Call& call) {
  auteur_input input{.size = sizeof input};
  read(call, call.argument(0), input.turn);
  read(call, call.argument(1), input.tilt);
  read(call, call.argument(2), input.zoom);
  read(call, call.argument(3), Flag{input.moving});
  read(call, call.argument(4), Flag{input.aiming});
  return write(!call.refused() && call.accepts(auteur_camera_set_input(call.handle<auteur_camera>(), &input)));
}

Variant show(Call& call) {
  static const EngineMethod set_transform("Node3D", "set_transform", 2952846383);
  static const EngineMethod get_far("Camera3D", "get_far", 1740695150);
  static const EngineMethod set_perspective("Camera3D", "set_perspective", 2385087082);
  static const EngineMethod set_orthogonal("Camera3D", "set_orthogonal", 2385087082);
  auto& camera = call.self<Camera>();
  camera.shown_on.take(call, call.argument(0), "Camera3D");
  if (call.refused() || !camera.fetch_view(call)) return {};
  const auteur_view& view = camera.view;
  const Transform pose = to_transform(view.pose);
  GDExtensionObjectPtr node = camera.shown_on.alive();
  double far_plane = 0;
  get_far(node, &far_plane);
  if (view.orthographic != 0) {
    set_orthogonal(node, nullptr, &view.ortho_height, &view.near_plane, &far_plane);
  } else {
    set_perspective(node, nullptr, &view.fov_y, &view.near_plane, &far_plane);
  }
  set_transform(node, nullptr, &pose);
  return write(true);
}

/// Adds a method that gives the part of the view that `Part` picks.
template <class Part>
void add_view_part(const char* name, Type type, Part /*part*/) {
  const auto body = [](Call& call) {
    auto& camera = call.self<Camera>();
    return camera.fetch_view(call) ? write(Part()(camera.view)) : Variant();
  };
  add_method({camera_class, name, body, {type}});
}

int64_t notice_bits(const auteur_notices& notices) {
  return notices.on_air + 2 * notices.blend_finished + 4 * notices.cut + 8 * notices.subject_lost +
         16 * notices.subject_found;
}

Variant sketch_lines(Call& call) {
  using Inks = std::array<std::vector<glm::vec3>, AUTEUR_INK_FRAME + 1>;
  Inks inks;
  const auto draw = [](void* user, const auteur_vec3* from, const auteur_vec3* to, auteur_ink ink) {
    std::vector<glm::vec3>& points = static_cast<Inks*>(user)->at(ink);
    points.emplace_back(to_glm(*from));
    points.emplace_back(to_glm(*to));
  };
  call.accepts(auteur_camera_sketch(call.handle<auteur_camera>(), draw, &inks));

  Variant lines = Variant::empty(Type::array);
  const Variant no_script;
  engine.array_set_typed(lines.contents(), raw(Type::vectors), Variant::name("").contents(), &no_script);
  for (const std::vector<glm::vec3>& points : inks) {
    const Variant packed = Variant::empty(Type::vectors);
    packed.call("resize", write(points.size()));
    if (!points.empty()) {
      std::ranges::copy(points,
                        static_cast<glm::vec3*>(engine.packed_vector3_array_operator_index(packed.contents(), 0)));
    }
    lines.call("push_back", packed);
  }
  return lines;
}

}  // namespace

void add_camera_methods() {
  add_method({camera_class, "create", create, {Type::object, "", camera_class}, {{Type::integer, "seed"}}, {write(0)}});
  add_method({camera_class,
              "step",
              step,
              {Type::flag},
              {{Type::object, "world", "AuteurNativeWorld"},
               {Type::object, "stage", "AuteurNativeStage"},
               {Type::object, "director", "AuteurNativeDirector"},
               {Type::number, "game_dt"},
               {Type::number, "real_dt"}}});
  add_method({camera_class,
              "steer",
              steer,
              {Type::flag},
              {{Type::number, "turn"},
               {Type::number, "tilt"},
               {Type::number, "zoom"},
               {Type::flag, "moving"},
               {Type::flag, "aiming"}}});
  add_method({camera_class, "show", show, {Type::flag}, {{Type::nil, "camera"}}});
  add_method({camera_class, "sketch_lines", sketch_lines, {Type::array, "", "PackedVector3Array"}});

  add_view_part("view", Type::dictionary, [](auteur_view& view) { return view; });
  add_view_part("pose", Type::transform, [](auteur_view& view) { return view.pose; });
  add_view_part("fov", Type::number, [](auteur_view& view) { return view.fov_y; });
  add_view_part("near", Type::number, [](auteur_view& view) { return view.near_plane; });
  add_view_part("cut", Type::integer, [](auteur_view& view) { return view.cut; });
  add_view_part("notices", Type::integer, [](auteur_view& view) { return notice_bits(view.notices); });
  add_view_part("fade", Type::number, [](auteur_view& view) { return view.fade; });
  add_view_part("focus_distance", Type::number, [](auteur_view& view) { return view.focus_distance; });
  add_view_part("control_yaw", Type::number, [](auteur_view& view) { return view.control_yaw; });
  add_view_part("time_scale", Type::number, [](auteur_view& view) { return view.time_scale; });
  add_view_part("queries", Type::integer, [](auteur_view& view) { return view.queries; });
  add_view_part("ortho_height", Type::number,
                [](auteur_view& view) { return view.orthographic ? view.ortho_height : 0; });
  add_view_part("one_sided", Type::integer, [](auteur_view& view) { return view.has_one_sided ? view.one_sided : 0; });
  add_view_part("occluders", Type::array,
                [](auteur_view& view) { return Counted{view.occluders, view.occluder_count}; });
  for (size_t bit = 0; bit < notice_names.size(); ++bit) add_constant(notice_names[bit], int64_t{1} << bit);
}

}  // namespace auteur::godot
