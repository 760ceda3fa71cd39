#include "files/anatomy.hpp"

#include <glm/matrix.hpp>
#include <set>
#include <utility>

namespace auteur {
namespace {

using gltf::carried;
using gltf::dmat4;
using gltf::Extent;
using gltf::Posture;

constexpr int moments_measured = 17;
constexpr std::size_t probes_spread = 200;                // Vertices of an actor, besides the outermost of each mesh.
constexpr double least_size = 1e-3, greatest_size = 1e4;  // m
constexpr double flattest = 0.25;     // A height over a length: a camera cannot frame a rug by its height.
constexpr double slimness = 0.16;     // A radius over a height, for one who stands upright, whatever its arms do.
constexpr double mostly_level = 0.7;  // The cosine of an elevation.
constexpr double tumbling = 0.3;      // The cosine of a tilt.

Extent extent_of(std::span<const dvec3> points, const glm::dmat3& axes = glm::dmat3(1)) {
  Extent extent;
  for (const dvec3& point : points) extent.add(point * axes);
  return extent;
}

double mean_scale(const dmat4& transform) { return std::cbrt(std::abs(determinant(glm::dmat3(transform)))); }

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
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

}  // namespace

Anatomy::Anatomy(const SceneMotion& motion, const SceneActor& actor)
    : motion_(&motion), actor_(&actor), hips_(hips_of(motion.hierarchy, actor)) {
  std::vector<double> moments;
  const auto consider = [&](double time) {
    if (mean_scale(Posture(motion.hierarchy, time)[hips_]) > 0) moments.push_back(time);
  };
  for (int i = 0; i < moments_measured; ++i)
    consider(motion.start() + (motion.duration() - motion.start()) * i / (moments_measured - 1));
  // One who appears only briefly does so at a key of some scale.
  for (int node = hips_; moments.empty() && node >= 0; node = motion.hierarchy.nodes[node].parent)
    std::ranges::for_each(motion.hierarchy.nodes[node].scale.keys.times, consider);
  if (moments.empty()) return;

  Posture first(motion.hierarchy, moments[0]);
  std::size_t vertices = 0;
  for (const std::size_t mesh : actor.meshes) vertices += motion.meshes[mesh].vertices.size();
  for (const std::size_t mesh : actor.meshes)
    probes_.push_back(probe_of(motion.meshes[mesh], vertices / probes_spread + 1, first));
  const dmat4 to_hips = inverse(first[hips_]);
  front_ = glm::dmat3(to_hips) * front_at(first);
  find_head(first);

  const Extent extent = extent_of(outline(first));
  const dvec3 size = extent.size();
  const dvec3 neck = head_ < 0 ? dvec3(0) : dvec3(first[head_][3] - first[hips_][3]);
  const bool upright =
      head_ < 0 ? !actor.joints.empty() && size.y > std::max(size.x, size.z) : neck.y > length(level_part(neck));
  if (!upright) centre_ = carried(to_hips, extent.middle());
  measure(moments);
  if (upright) radius_ = slimness * height_;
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
  if (extent.empty()) {
    for (const int joint : family) extent.add(posture[joint][3]);
  }
  eyes_ = carried(inverse(posture[head_]), extent.middle());
}

void Anatomy::measure(std::span<const double> moments) {
  std::vector<double> heights, lengths;
  Extent path;
  std::optional<glm::dmat3> first_turn;
  bool turns = false, tumbles = false;
  double tallest = 0;
  for (const double time : moments) {
    Posture posture(motion_->hierarchy, time);
    const dmat4& hips = posture[hips_];
    const dvec3 front = unit_or(level_part(glm::dmat3(hips) * front_), dvec3(0, 0, 1));
    const Extent extent = extent_of(outline(posture), {cross(dvec3(up), front), dvec3(up), front});
    const dvec3 size = extent.size() == dvec3(0) ? dvec3(2 * Body{}.radius, Body{}.height, 0) : extent.size();
    const double longest = std::max(size.x, size.z), height = std::max(size.y, flattest * longest);
    heights.push_back(height / mean_scale(hips));
    lengths.push_back(longest / mean_scale(hips));
    tallest = std::max(tallest, height);
    path.add(level_part(carried(hips, centre_)));
    if (!first_turn) first_turn = gltf::turn_of(hips);
    const glm::dmat3 turn = gltf::turn_of(hips) * transpose(*first_turn);
    turns = turns || turn[2].z < 1 - least_size;
    tumbles = tumbles || turn[1].y < tumbling;
  }
  height_ = median(heights);
  radius_ = median(lengths) / 2;
  faces_travel_ = actor_->joints.empty() && (tumbles || !turns) && distance(path.low, path.high) > tallest;
}

std::optional<Body> Anatomy::body_at(Posture& posture) const {
  const dmat4& hips = posture[hips_];
  const double scale = mean_scale(hips);
  if (!(scale * height_ >= least_size)) return std::nullopt;
  dvec3 feet = carried(hips, centre_);
  feet.y = extent_of(outline(posture)).low.y;
  Body body{to_plain(feet), to_degrees(yaw_of(glm::dmat3(hips) * front_)), std::min(scale * height_, greatest_size),
            std::clamp(scale * radius_, least_size, greatest_size)};
  if (head_ >= 0) body.head = to_plain(carried(posture[head_], eyes_));
  return body;
}

}  // namespace auteur
