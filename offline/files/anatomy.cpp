#include "files/anatomy.hpp"

#include <glm/matrix.hpp>
#include <set>
#include <utility>

#include "files/bodies.hpp"

namespace auteur {
namespace {

using gltf::carried;
using gltf::dmat4;
using gltf::Extent;
using gltf::Posture;

constexpr int moments_measured = 17;
constexpr std::size_t probes_spread = 200;                // Vertices of an actor, besides the outermost of each mesh.
constexpr double least_size = 1e-3, greatest_size = 1e4;  // m
// The least height over a length, for a person, who is framed by height even when lying down, and for anything else.
constexpr double flattest_person = 0.25, flattest_box = 0.02;
constexpr double slimness = 0.16;       // A radius over a height, for one who stands upright, whatever its arms do.
constexpr double mostly_level = 0.7;    // The cosine of an elevation.
constexpr double tumbling = 0.3;        // The cosine of a tilt.
constexpr double steady_course = 0.85;  // The share of its travel that a vehicle makes along one of its own axes.
constexpr double tall = 1.5, elongated = 1.25;  // A height over a breadth, and a length over a height.
constexpr double roundness = 0.12;              // The share of its radius by which a ball's surface may stray.
constexpr double wheel_slack = 0.1, tallest_wheel = 0.8;  // Shares of the height: off the ground, and to a wheel's top.
constexpr double smallest_head = 0.08;                    // A share of the height.
constexpr double glimpse = 0.02;                          // s over which a velocity is measured.

Extent extent_of(std::span<const dvec3> points, const glm::dmat3& axes = glm::dmat3(1)) {
  Extent extent;
  for (const dvec3& point : points) extent.add(point * axes);
  return extent;
}

double mean_scale(const dmat4& transform) { return std::cbrt(std::abs(determinant(glm::dmat3(transform)))); }

/// The one of the six directions along the axes that is nearest to `direction`.
dvec3 nearest_axis(const dvec3& direction) {
  const dvec3 size = abs(direction);
  const int axis = size.x > size.y && size.x > size.z ? 0 : size.y > size.z ? 1 : 2;
  dvec3 nearest(0);
  nearest[axis] = direction[axis] < 0 ? -1 : 1;
  return nearest;
}

bool is_round(std::span<const dvec3> points) {
  const Extent extent = extent_of(points);
  const double radius = extent.size().y / 2;
  return std::ranges::all_of(points, [&](const dvec3& point) {
    return std::abs(distance(point, extent.middle()) - radius) < roundness * radius;
  });
}

/// "mixamorig:LeftUpLeg" and "thigh.L" each have a word for their side.
std::set<std::string> words_of(const std::string& name) {
  std::set<std::string> words;
  std::string word;
  unsigned char last = ' ';
  for (const unsigned char letter : name + ' ') {
    if (std::isalpha(letter) == 0 || (std::isupper(letter) != 0 && std::islower(last) != 0))
      words.insert(std::exchange(word, ""));
    if (std::isalpha(letter) != 0) word += static_cast<char>(std::tolower(letter));
    last = letter;
  }
  return words;
}

bool is_left(const std::set<std::string>& words) { return words.contains("left") || words.contains("l"); }
bool is_right(const std::set<std::string>& words) { return words.contains("right") || words.contains("r"); }

/// The first joint at which the skeleton branches, past any that only carry it about.
int hips_of(const gltf::Hierarchy& hierarchy, const SceneActor& actor) {
  for (const int joint : actor.joints) {
    const std::set<std::string> words = words_of(hierarchy.nodes[joint].name);
    const bool is_hip = words.contains("hips") || words.contains("hip") || words.contains("pelvis");
    if (is_hip && !is_left(words) && !is_right(words)) return joint;
  }
  const auto branches = [&](int joint) { return hierarchy.nodes[joint].children.size() > 1; };
  const auto found = std::ranges::find_if(actor.joints, branches);
  if (found != actor.joints.end()) return *found;
  return actor.joints.empty() ? actor.node : actor.joints[0];
}

/// The first joint named as a head, or else the last named as a neck.
int head_among(const gltf::Hierarchy& hierarchy, std::span<const int> joints) {
  int neck = -1;
  for (const int joint : joints) {
    const std::set<std::string> words = words_of(hierarchy.nodes[joint].name);
    if (words.contains("head")) return joint;
    if (words.contains("neck")) neck = joint;
  }
  return neck;
}

gltf::MovingMesh probe_of(const gltf::MovingMesh& mesh, std::size_t stride, Posture& posture) {
  const std::vector<Vec3> placed = mesh.vertices_at(posture);
  std::set<std::size_t> kept;
  for (std::size_t i = 0; i < placed.size(); i += stride) kept.insert(i);
  // Toward the faces, edges and corners of a cube.
  for (int way = 0; way < 27; ++way) {
    const dvec3 direction(way % 3 - 1, way / 3 % 3 - 1, way / 9 - 1);
    const auto extent = [&](const Vec3& vertex) { return dot(to_glm(vertex), direction); };
    kept.insert(std::ranges::max_element(placed, {}, extent) - placed.begin());
  }
  return mesh.reduced_to(std::vector(kept.begin(), kept.end()));
}

std::vector<double> moments_present(const SceneMotion& motion, int hips) {
  std::vector<double> moments;
  const auto consider = [&](double time) {
    if (mean_scale(Posture(motion.hierarchy, time)[hips]) > 0) moments.push_back(time);
  };
  for (int i = 0; i < moments_measured; ++i)
    consider(motion.start() + (motion.duration() - motion.start()) * i / (moments_measured - 1));
  // One who appears only briefly does so at a key of some scale.
  for (int node = hips; moments.empty() && node >= 0; node = motion.hierarchy.nodes[node].parent)
    std::ranges::for_each(motion.hierarchy.nodes[node].scale.keys.times, consider);
  return moments;
}

}  // namespace

Anatomy::Anatomy(const SceneMotion& motion, const SceneActor& actor)
    : motion_(&motion), actor_(&actor), hips_(hips_of(motion.hierarchy, actor)) {
  const std::vector<double> moments = moments_present(motion, hips_);
  if (moments.empty()) return;

  Posture first(motion.hierarchy, moments[0]);
  std::size_t vertices = 0;
  for (const std::size_t mesh : actor.meshes) vertices += motion.meshes[mesh].vertices.size();
  for (const std::size_t mesh : actor.meshes)
    probes_.push_back(probe_of(motion.meshes[mesh], vertices / probes_spread + 1, first));
  const glm::dmat3 turn = gltf::turn_of(first[hips_]);
  front_ = front_at(first) * turn;
  top_ = dvec3(up) * turn;
  find_head(first);
  centre_ = carried(inverse(first[hips_]), extent_of(outline(first)).middle());

  const Habits habits = habits_over(moments);
  kind_ = actor.kind ? *actor.kind : likeliest_kind(first, habits);
  const bool is_rigid = actor.joints.empty();
  const bool flies = kind_ == BodyKind::vehicle && habits.course;
  faces_travel_ = is_rigid && habits.travels && (!habits.turns || (habits.tumbles && !flies));
  tilts_ = !is_creature() && kind_ != BodyKind::ball && !faces_travel_;
  // A rigid model is built square to its own axes, however it stands at first.
  if (is_rigid && !is_creature()) {
    top_ = nearest_axis(top_);
    front_ = nearest_axis(front_ - top_ * dot(front_, top_));
    if (dot(front_, top_) != 0) front_ = {top_.z, top_.x, top_.y};
  }
  if (is_rigid && habits.course && (flies || faces_travel_)) front_ = *habits.course;

  const glm::dmat3 axes = axes_at(first);
  centre_ = carried(inverse(first[hips_]), axes * extent_of(outline(first), axes).middle());
  if (kind_ == BodyKind::person && !is_rigid) centre_ = dvec3(0);
  for (const double time : moments) {
    Posture posture(motion.hierarchy, time);
    if (const std::optional<Body> body = body_at(posture))
      standing_height_ = std::max(standing_height_, body->height / mean_scale(posture[hips_]));
  }
}

std::vector<dvec3> Anatomy::outline(Posture& posture) const {
  std::vector<dvec3> points;
  for (const gltf::MovingMesh& probe : probes_) {
    for (const Vec3& vertex : probe.vertices_at(posture)) points.push_back(to_glm(vertex));
  }
  if (!points.empty()) return points;
  for (const int joint : actor_->joints) points.emplace_back(posture[joint][3]);
  if (points.empty()) points.emplace_back(posture[hips_][3]);
  return points;
}

// Square to the line from its right joints to its left. Failing that, glTF's models face +Z.
dvec3 Anatomy::front_at(Posture& posture) const {
  const std::vector<gltf::SceneNode>& nodes = motion_->hierarchy.nodes;
  Extent left, right;
  for (const int joint : actor_->joints) {
    const auto words = words_of(nodes[joint].name), above = words_of(nodes[std::max(nodes[joint].parent, 0)].name);
    // Only where a limb begins counts, since its far end swings.
    if (is_left(words) != is_right(words) && !is_left(above) && !is_right(above))
      (is_left(words) ? left : right).add(posture[joint][3]);
  }
  if (!left.empty() && !right.empty()) {
    const dvec3 front = cross(left.middle() - right.middle(), dvec3(up));
    if (length(front) > least_size) return normalize(front);
  }
  dmat4 model = posture[hips_];
  if (const auto skinned = std::ranges::find_if(probes_, [](auto& probe) { return probe.skeleton != nullptr; });
      skinned != probes_.end())
    model = posture[skinned->skeleton->joints[0]] * skinned->skeleton->inverse_binds[0];
  const dvec3 front = level_part(unit_or(dvec3(model[2]), dvec3(0)));
  return length(front) > mostly_level ? normalize(front) : dvec3(0, 0, 1);
}

// The joint is at the base of the skull, so the eyes are taken to be in the middle of all that it carries.
void Anatomy::find_head(Posture& posture) {
  head_ = head_among(motion_->hierarchy, actor_->joints);
  if (head_ < 0 || mean_scale(posture[head_]) == 0) return;
  const std::vector<int> family = motion_->hierarchy.family(head_);
  const std::set<int> skull(family.begin(), family.end());
  Extent extent;
  for (const std::size_t index : actor_->meshes) {
    const gltf::MovingMesh& mesh = motion_->meshes[index];
    const std::vector<Vec3> placed = mesh.vertices_at(posture);
    for (const auto& [vertex, joint, weight] : mesh.pulls) {
      if (weight > 0.5 && skull.contains(mesh.skeleton->joints[joint])) extent.add(to_glm(placed[vertex]));
    }
  }
  const double head_size = extent.size().y;
  if (head_size > smallest_head * extent_of(outline(posture)).size().y)
    head_size_ = head_size / mean_scale(posture[head_]);
  if (extent.empty()) {
    for (const int joint : family) extent.add(posture[joint][3]);
  }
  eyes_ = carried(inverse(posture[head_]), extent.middle());
  // An animation may begin with a glance aside, but a model at rest looks ahead.
  const std::vector<gltf::SceneNode>& nodes = motion_->hierarchy.nodes;
  if (mean_scale(nodes[hips_].world) == 0 || mean_scale(nodes[head_].world) == 0) return;
  const dvec3 ahead = gltf::turn_of(nodes[hips_].world) * front_;
  gaze_ = unit_or(level_part(ahead), ahead) * gltf::turn_of(nodes[head_].world);
}

Anatomy::Habits Anatomy::habits_over(std::span<const double> moments) const {
  const auto is_erect = [](const dmat4& hips, const dmat4& head) {
    const dvec3 spine(head[3] - hips[3]);
    return spine.y > length(level_part(spine));
  };
  Habits habits;
  Extent path;
  Posture first(motion_->hierarchy, moments[0]);
  dvec3 own_travel(0);
  double travel = 0;
  std::size_t standing = 0;
  for (const double time : moments) {
    Posture posture(motion_->hierarchy, time), later(motion_->hierarchy, time + glimpse);
    const dmat4& hips = posture[hips_];
    path.add(level_part(carried(hips, centre_)));
    const glm::dmat3 turn = gltf::turn_of(hips) * transpose(gltf::turn_of(first[hips_]));
    habits.turns = habits.turns || std::min(turn[2].z, turn[1].y) < 1 - least_size;
    habits.tumbles = habits.tumbles || turn[1].y < tumbling;
    const dvec3 step = dvec3(later[hips_][3] - hips[3]) * gltf::turn_of(hips);
    own_travel += step;
    travel += length(step);
    if (head_ >= 0 && is_erect(hips, posture[head_])) ++standing;
  }
  habits.travels = distance(path.low, path.high) > extent_of(outline(first)).size().y;
  // A person may lie down for most of a scene, and an animal may rear for a moment.
  const std::vector<gltf::SceneNode>& nodes = motion_->hierarchy.nodes;
  habits.stands = head_ >= 0 && (4 * standing > moments.size() || is_erect(nodes[hips_].world, nodes[head_].world));
  const dvec3 axis = nearest_axis(own_travel);
  if (habits.travels && dot(own_travel, axis) > steady_course * travel && dot(axis, nearest_axis(top_)) == 0)
    habits.course = axis;
  return habits;
}

// A wheel is a part that turns in its place, touches the ground, and is lower than the whole.
bool Anatomy::has_wheels(Posture& posture) const {
  const Extent whole = extent_of(outline(posture));
  return std::ranges::any_of(probes_, [&](const gltf::MovingMesh& probe) {
    const std::vector<gltf::SceneNode>& nodes = motion_->hierarchy.nodes;
    bool spins = false;
    for (int node = probe.source.node; node >= 0 && node != actor_->node; node = nodes[node].parent)
      spins = spins || (!nodes[node].rotation.keys.empty() && nodes[node].translation.keys.empty());
    Extent part;
    for (const Vec3& vertex : probe.vertices_at(posture)) part.add(to_glm(vertex));
    return spins && part.low.y - whole.low.y < wheel_slack * whole.size().y &&
           part.high.y - whole.low.y < tallest_wheel * whole.size().y;
  });
}

BodyKind Anatomy::likeliest_kind(Posture& posture, const Habits& habits) const {
  if (head_ >= 0) return habits.stands ? BodyKind::person : BodyKind::animal;
  const std::vector<dvec3> points = outline(posture);
  const dvec3 size = extent_of(points, axes_at(posture)).size();
  const double breadth = std::max(size.x, size.z);
  const auto is_wheel = [&](int joint) { return words_of(motion_->hierarchy.nodes[joint].name).contains("wheel"); };
  if (std::ranges::any_of(actor_->joints, is_wheel)) return BodyKind::vehicle;
  if (!actor_->joints.empty()) return size.y > breadth ? BodyKind::person : BodyKind::animal;
  if (size.y >= tall * breadth) return BodyKind::person;
  if (is_round(points)) return BodyKind::ball;
  return has_wheels(posture) || (habits.course && breadth > elongated * size.y) ? BodyKind::vehicle : BodyKind::prop;
}

glm::dmat3 Anatomy::axes_at(Posture& posture) const {
  const glm::dmat3 turn = gltf::turn_of(posture[hips_]);
  const dvec3 top = tilts_ ? turn * top_ : dvec3(up);
  const dvec3 front = tilts_ ? turn * front_ : unit_or(level_part(turn * front_), dvec3(0, 0, 1));
  return {cross(top, front), top, front};
}

std::optional<Body> Anatomy::body_at(Posture& posture) const {
  const dmat4& hips = posture[hips_];
  const double scale = mean_scale(hips);
  if (!(scale > 0)) return std::nullopt;
  const glm::dmat3 axes = axes_at(posture);
  const Extent extent = extent_of(outline(posture), axes);
  const dvec3 centre = carried(hips, centre_);
  dvec3 size = probes_.empty() && actor_->joints.empty() ? scale * size_of(Body{}) : extent.size();
  Body body{.feet = to_plain(centre + axes[1] * (extent.low.y - dot(centre, axes[1]))), .kind = kind_};
  if (tilts_) {
    orient(body, glm::quat_cast(axes));
  } else {
    body.yaw = to_degrees(yaw_of(axes[2]));
  }
  if (head_ >= 0 && is_creature()) {
    body.head = to_plain(carried(posture[head_], eyes_));
    const double head_scale = mean_scale(posture[head_]), head_size = head_size_ * head_scale;
    if (head_size >= least_size) body.head_size = std::min(head_size, greatest_size);
    // A raised arm or tool does not make a person taller.
    if (body.head_size && kind_ == BodyKind::person)
      size.y = std::min(size.y, body.head->y + head_size / 2 - body.feet.y);
    const dvec3 gaze = head_scale > 0 ? level_part(gltf::turn_of(posture[head_]) * gaze_) : dvec3(0);
    if (length(gaze) > tumbling) body.head_yaw = to_degrees(yaw_of(gaze));
  }
  const double longest = std::max({size.x, size.y, size.z});
  if (!(longest >= least_size)) return std::nullopt;
  size = max(size, dvec3(flattest_box * longest));
  if (kind_ == BodyKind::person) size.y = std::max(size.y, flattest_person * longest);
  if (kind_ == BodyKind::person) size.x = 2 * slimness * scale * standing_height_;
  size = clamp(size, least_size, greatest_size);
  body.radius = size.x / 2;
  body.height = size.y;
  if (kind_ != BodyKind::person && kind_ != BodyKind::ball) body.length = size.z;
  return body;
}

std::map<std::string, int, std::less<>> anchors_of(const SceneMotion& motion, const SceneActor& actor) {
  std::map<std::string, int, std::less<>> anchors;
  for (const std::vector<int>& nodes : {motion.hierarchy.family(actor.node), actor.joints}) {
    for (const int node : nodes) anchors.emplace(motion.hierarchy.nodes[node].name, node);
  }
  anchors.erase("");
  return anchors;
}

}  // namespace auteur
