#include "files/gltf/troupe.hpp"

#include <fmt/format.h>

#include <set>

#include "files/bodies.hpp"
#include "files/gltf/nodes.hpp"
#include "files/scene_motion.hpp"
#include "geometry/spelling.hpp"

namespace auteur::gltf {
namespace {

constexpr int nobody = -1;
constexpr const char* kind_key = "auteur_kind";
constexpr std::size_t least_bare_joints = 3;
// A mesh is the body of a part that turns on it, as a truck is of its wheels, up to this many times the part's size.
constexpr double largest_body = 8;
// What exporters call a node when the artist did not, without any number at the end.
constexpr std::array stock_names{"",        "armature", "root",       "_root", "rootnode", "rig",
                                 "metarig", "skeleton", "skeleton3d", "scene", "node",     "z_up"};

bool is_stock(const std::string& name) {
  return std::ranges::count(stock_names, lower_case(name.substr(0, name.find_last_not_of("0123456789._ ") + 1))) > 0;
}

std::string made_unique(const std::string& name, std::map<std::string, int>& uses) {
  std::string unique = name;
  while (++uses[unique] > 1) unique = fmt::format("{}_{}", name, uses[name]);
  return unique;
}

class CastingCall {
 public:
  CastingCall(const Document& document, std::span<const PartSource> sources, const Scene& scene, SceneMotion& motion)
      : document_(document),
        sources_(sources),
        scene_(scene),
        motion_(motion),
        nodes_(motion.hierarchy.nodes),
        roles_(nodes_.size()) {
    for (int index = 0; index < std::ssize(nodes_); ++index) {
      if (nodes_[index].shown && source(index).skin >= 0) learn_skin(source(index).skin);
    }
    for (std::size_t part = 0; part < sources.size(); ++part) roles_[sources[part].node].parts.push_back(part);
    const std::vector<int>& order = motion.hierarchy.order;
    for (const int index : std::vector(order.rbegin(), order.rend())) {
      NodeRole& role = roles_[index];
      role.has_mesh = role.has_mesh || source(index).mesh >= 0;
      role.has_gear =
          role.has_gear || source(index).camera >= 0 || source(index).extensions.contains("KHR_lights_punctual");
      if (nodes_[index].parent < 0) continue;
      NodeRole& above = roles_[nodes_[index].parent];
      above.has_mesh = above.has_mesh || role.has_mesh;
      above.has_gear = above.has_gear || role.has_gear;
      above.members += role.members;
    }
  }

  void cast(std::span<const std::string> names) {
    for (const std::string& name : names) cast_named(name);
    for (const int index : motion_.hierarchy.order) {
      if (nodes_[index].shown && source(index).skin >= 0) cast_skin(index);
    }
    for_each_mover([&](int index) {
      if (is_bare_skeleton(index)) claim(index, hire(index));
    });
    if (motion_.actors.empty()) presume();
    hand_out_joints();
    hand_out_meshes();
    for (SceneActor& actor : motion_.actors) {
      if (!actor.kind) actor.kind = stated_kind(actor);
    }
    std::map<std::string, int> uses;
    for (SceneActor& actor : motion_.actors)
      actor.name = made_unique(actor.name.empty() ? name_of(actor) : actor.name, uses);
  }

 private:
  struct NodeRole {
    int actor = nobody;
    bool is_joint = false;
    bool has_mesh = false, has_gear = false;  // It, or a node below it. Gear is a camera or a light.
    std::size_t members = 1;
    std::vector<std::size_t> parts{};
  };

  [[nodiscard]] const tinygltf::Node& source(int index) const { return document_.model().nodes[index]; }
  [[nodiscard]] bool is_animated(int index) const {
    return nodes_[index].is_driven() || !nodes_[index].weights.keys.empty();
  }
  [[nodiscard]] bool is_bare_skeleton(int index) const {
    return !roles_[index].has_mesh && !roles_[index].has_gear && roles_[index].members >= least_bare_joints;
  }

  /// The animated nodes that are nobody's when their turn comes, parents first.
  template <class Visit>
  void for_each_mover(const Visit& visit) {
    for (const int index : motion_.hierarchy.order) {
      if (nodes_[index].shown && roles_[index].actor == nobody && is_animated(index)) visit(index);
    }
  }

  void learn_skin(int skin) {
    auto& skeleton = skeletons_[skin];
    if (skeleton) return;
    skeleton = std::make_shared<const Binding>(read_binding(document_, skin));
    for (const int joint : skeleton->joints) roles_[joint].is_joint = true;
  }

  int hire(int node, std::string name = "") {
    motion_.actors.push_back({std::move(name), node});
    return static_cast<int>(motion_.actors.size()) - 1;
  }

  /// Takes all below `top` that is nobody's, or that is an actor's who has it only by being above.
  void claim(int top, int actor) {
    const int former = roles_[top].actor;
    for (const int index : motion_.hierarchy.family(top)) {
      if (roles_[index].actor == former) roles_[index].actor = actor;
    }
  }

  // Blender writes an object's custom properties as its node's extras, and a rig's object is above its joints.
  [[nodiscard]] std::optional<BodyKind> stated_kind(const SceneActor& actor) const {
    std::vector<int> places{actor.node};
    for (const std::size_t mesh : actor.meshes) {
      if (motion_.meshes[mesh].skeleton) places.push_back(motion_.meshes[mesh].source.node);
    }
    for (int above = nodes_[actor.node].parent; above >= 0 && roles_[above].actor == nobody;
         above = nodes_[above].parent)
      places.push_back(above);
    for (const int node : places) {
      if (!source(node).extras.Has(kind_key)) continue;
      const tinygltf::Value& word = source(node).extras.Get(kind_key);
      if (const auto kind = word.IsString() ? kind_named(word.Get<std::string>()) : std::nullopt) return kind;
      document_.refuse(fmt::format("the {} of {} is not known; {}", kind_key, label_of(node), kind_advice));
    }
    return std::nullopt;
  }

  // The request is a node's name, which may be followed by = and a kind.
  void cast_named(const std::string& request) {
    const std::size_t sign = request.rfind('=');
    const bool states_kind = sign != std::string::npos && std::ranges::none_of(motion_.hierarchy.order, [&](int index) {
                               return label_of(index) == request;
                             });
    const std::string name = states_kind ? request.substr(0, sign) : request;
    const std::optional<BodyKind> kind = states_kind ? kind_named(request.substr(sign + 1)) : std::nullopt;
    if (states_kind && !kind)
      document_.refuse(fmt::format("--actor {} gives a kind that is not known; {}", request, kind_advice));
    if (motion_.actor_named(name) != nullptr) return;
    std::vector<std::string> moving;
    for (const int index : motion_.hierarchy.order) {
      if (!nodes_[index].shown) continue;
      if (label_of(index) == name) {
        claim(index, hire(index, name));
        motion_.actors.back().kind = kind;
        return;
      }
      if (source(index).skin >= 0 || (is_animated(index) && !roles_[index].is_joint)) moving.push_back(label_of(index));
    }
    document_.refuse(fmt::format("no node is named \"{}\"; give --actor {}", name,
                                 moving.empty() ? "the name of a node" : "a node such as " + some_of(moving)));
  }

  // Skins that share joints are one actor, and so is whatever hangs from those joints.
  void cast_skin(int node) {
    const std::vector<int>& joints = skeletons_.at(source(node).skin)->joints;
    std::set<int> tops;
    for (int top : joints) {
      while (nodes_[top].parent >= 0 && roles_[nodes_[top].parent].is_joint) top = nodes_[top].parent;
      tops.insert(top);
    }
    int actor = roles_[node].actor;
    for (const int top : tops) actor = actor == nobody ? roles_[top].actor : actor;
    if (actor == nobody) actor = hire(*tops.begin());
    for (const int top : tops) {
      if (roles_[top].actor == nobody) claim(top, actor);
    }
    if (roles_[node].actor == nobody) roles_[node].actor = actor;
  }

  [[nodiscard]] double size_of(std::span<const int> nodes) const {
    Extent extent;
    for (const int node : nodes) {
      for (const std::size_t part : roles_[node].parts) {
        for (const Vec3& vertex : scene_.parts[part].vertices) extent.add(to_glm(vertex));
      }
    }
    return length(extent.size());
  }

  [[nodiscard]] int body_of(int mover) const {
    if (!nodes_[mover].translation.keys.empty()) return mover;
    int body = nodes_[mover].parent;
    while (body >= 0 && roles_[body].parts.empty()) body = nodes_[body].parent;
    return body >= 0 && size_of({&body, 1}) <= largest_body * size_of(motion_.hierarchy.family(mover)) ? body : mover;
  }

  void presume() {
    for_each_mover([&](int index) {
      if (const int body = body_of(index); roles_[index].has_mesh) claim(body, hire(body));
    });
    if (motion_.actors.empty()) {
      for_each_mover([&](int index) {
        if (!roles_[index].has_gear) claim(index, hire(index));
      });
    }
    for (SceneActor& actor : motion_.actors) actor.presumed = true;
  }

  void hand_out_joints() {
    for (const int index : motion_.hierarchy.order) {
      if (roles_[index].actor == nobody) continue;
      SceneActor& actor = motion_.actors[roles_[index].actor];
      const bool is_bare = is_bare_skeleton(actor.node) && !roles_[actor.node].is_joint;
      if (roles_[index].is_joint || is_bare) actor.joints.push_back(index);
    }
  }

  void hand_out_meshes() {
    std::size_t numbers = 0;
    for (std::size_t part = 0; part < sources_.size(); ++part) {
      const int node = sources_[part].node, actor = roles_[node].actor, skin = source(node).skin;
      if (actor == nobody && !nodes_[node].moves && !is_animated(node)) continue;
      (actor == nobody ? motion_.obstacles : motion_.actors[actor].meshes).push_back(motion_.meshes.size());
      motion_.meshes.push_back(read_moving_mesh(
          document_, motion_.hierarchy,
          {.part = part, .source = sources_[part], .skeleton = skin >= 0 ? skeletons_.at(skin) : nullptr}, numbers));
    }
  }

  // An actor's name is one word of a sentence.
  [[nodiscard]] std::string label_of(int node) const {
    const std::string name = node_name(document_, node);
    return name == fmt::format("node {}", node) ? fmt::format("node{}", node) : name;
  }

  // A character is named by the node that holds its skeleton and nobody else, or else by its mesh.
  [[nodiscard]] std::string name_of(const SceneActor& actor) const {
    if (actor.joints.empty() || actor.meshes.empty()) return label_of(actor.node);
    const auto is_outsider = [&](int node) {
      const int owner = roles_[node].actor;
      return owner == nobody ? source(node).mesh >= 0 : owner != roles_[actor.node].actor;
    };
    for (int above = nodes_[actor.node].parent; above >= 0; above = nodes_[above].parent) {
      if (std::ranges::any_of(motion_.hierarchy.family(above), is_outsider)) break;
      if (!is_stock(nodes_[above].name)) return nodes_[above].name;
    }
    const auto skinned =
        std::ranges::find_if(actor.meshes, [&](std::size_t mesh) { return motion_.meshes[mesh].skeleton != nullptr; });
    return label_of(skinned != actor.meshes.end() ? motion_.meshes[*skinned].source.node : actor.node);
  }

  const Document& document_;
  std::span<const PartSource> sources_;
  const Scene& scene_;
  SceneMotion& motion_;
  const std::vector<SceneNode>& nodes_;
  std::vector<NodeRole> roles_;
  std::map<int, std::shared_ptr<const Binding>> skeletons_;  // By skin.
};

std::vector<SceneCamera> read_cameras(const Document& document, const Hierarchy& hierarchy, const Playback& playback) {
  std::vector<SceneCamera> cameras;
  std::map<std::string, int> uses;
  for (const int index : hierarchy.order) {
    const tinygltf::Node& node = document.model().nodes[index];
    if (node.camera < 0 || !hierarchy.nodes[index].shown) continue;
    const tinygltf::Camera& camera = document.item(document.model().cameras, node.camera, "camera");
    if (camera.type != "perspective") continue;
    // Blender may hang a camera under the node that has its name, to turn its axes.
    std::string name = node.name.ends_with("_Orientation") ? node.name.substr(0, node.name.rfind('_')) : node.name;
    if (name.empty()) name = camera.name.empty() ? fmt::format("camera{}", node.camera) : camera.name;
    cameras.push_back({made_unique(name, uses), index, {{camera.perspective.yfov}}});
    if (playback.zooms.contains(node.camera)) cameras.back().fov_y.keys = playback.zooms.at(node.camera);
  }
  return cameras;
}

}  // namespace

void add_motion(const Document& document, Hierarchy hierarchy, std::span<const PartSource> sources, Scene& scene) {
  const SceneOptions& options = scene.options;
  const tinygltf::Model& model = document.model();
  if (model.animations.empty() && model.skins.empty() && model.cameras.empty() && options.actors.empty() &&
      options.animations.empty())
    return;
  auto motion = std::make_shared<SceneMotion>();
  motion->hierarchy = std::move(hierarchy);
  motion->playback = play_animations(document, options.animations, motion->hierarchy);
  motion->cameras = read_cameras(document, motion->hierarchy, motion->playback);
  CastingCall(document, sources, scene, *motion).cast(options.actors);

  for (const Sequence& animation : motion->playback.animations)
    scene.duration = std::max(scene.duration, animation.duration);
  if (const std::vector<std::string>& silent = motion->playback.unplayed; !silent.empty()) {
    scene.notes.push_back(fmt::format(
        "not played, since another animation moves the same nodes: {}; choose with --animation{}", some_of(silent),
        motion->playback.from_blender ? R"(, or export Blender's whole scene as glTF, with Animation Mode "Scene")"
                                      : ""));
  }
  scene.motion = std::move(motion);
}

}  // namespace auteur::gltf
