#include "auteur/mesh_world.hpp"

#include "embree/instance.hpp"
#include "geometry/refusal.hpp"

namespace auteur {
namespace {

constexpr double farthest = TriangleScene::farthest;
constexpr const char* no_such_instance = "the world has no such instance";

/// NaN fails too, since it spreads through the sum.
inline bool traceable(const dvec3& a, const dvec3& b) {
  return (std::abs(a.x) + std::abs(b.x)) + (std::abs(a.y) + std::abs(b.y)) + (std::abs(a.z) + std::abs(b.z)) < farthest;
}

Status check_pose(const Pose& pose) {
  if (!is_place(pose.position)) return bad_value("an instance's position must be finite");
  if (!within(length(to_glm(pose.rotation)), 0.5, 2)) return bad_value("a rotation must be a unit quaternion");
  return {};
}

}  // namespace

struct MeshWorld::Impl {
  Instance* find(InstanceId id) {
    if (id.index >= instances.size()) return nullptr;
    Instance& instance = instances[id.index];
    return instance.mesh && instance.generation == id.generation ? &instance : nullptr;
  }

  template <class Meets, class Accepts>
  bool any_instance(Mask mask, const Meets& meets, const Accepts& accepts) const {
    return tree.any_of(
        meets, [&](std::uint32_t index) { return (instances[index].mask & mask) != 0 && accepts(instances[index]); });
  }

  // These stay out of line, or a level with no instances pays for their registers at every query.
  [[nodiscard, gnu::noinline]] bool instance_blocks(const Vec3& start, const Vec3& end, Mask mask) const {
    const dvec3 from = to_glm(start), step = to_glm(end) - from;
    const Beam beam(from, step);
    return any_instance(
        mask, [&](const Envelope& bounds) { return beam.meets(bounds, 1); },
        [&](const Instance& each) { return each.mesh->blocked(each.local(from), each.local_direction(step), mask); });
  }

  /// Replaces `hit` if an instance is as near. Of two that are equally near, the later in the table wins, so that the
  /// answer does not depend on the shape of the tree.
  [[gnu::noinline]] void raycast_instances(const Vec3& start, const Vec3& along, float length, Mask mask,
                                           std::optional<Hit>& hit) const {
    const dvec3 from = to_glm(start), direction = to_glm(along);
    const Beam beam(from, direction);
    float limit = hit ? static_cast<float>(hit->distance) : length;
    const Instance* nearest = nullptr;
    any_instance(
        mask, [&](const Envelope& bounds) { return beam.meets(bounds, limit); },
        [&](const Instance& each) {
          RTCRayHit found;
          if (!each.mesh->raycast(each.local(from), each.local_direction(direction), limit, mask, found)) return false;
          if (nearest != nullptr && found.ray.tfar == limit && &each < nearest) return false;
          nearest = &each;
          limit = found.ray.tfar;
          hit = each.mesh->describe(found);
          hit->normal = to_plain(each.axes * to_glm(hit->normal));
          return false;
        });
  }

  [[nodiscard, gnu::noinline]] bool instance_overlaps(const Vec3& middle, float radius, Mask mask) const {
    const dvec3 centre = to_glm(middle);
    const Envelope sphere = Envelope{centre, centre}.grown(radius);
    return any_instance(
        mask, [&](const Envelope& bounds) { return bounds.meets(sphere); },
        [&](const Instance& each) { return each.mesh->overlaps(each.local(centre), radius, mask); });
  }

  Device device;
  std::shared_ptr<const TriangleScene> level;
  std::vector<Instance> instances;
  Vacancies vacancies;
  EnvelopeTree tree;
};

const TriangleScene* TriangleScene::level_of(const MeshWorld& world) { return world.impl_->level.get(); }

MeshWorld::MeshWorld() : impl_(std::make_unique<Impl>()) {}
MeshWorld::MeshWorld(const MeshWorld& other) : World(other), impl_(std::make_unique<Impl>(*other.impl_)) {}
MeshWorld::~MeshWorld() = default;

MeshWorld& MeshWorld::operator=(const MeshWorld& other) {
  if (this != &other) *impl_ = *other.impl_;
  return *this;
}

Status MeshWorld::set_level(std::span<const Mesh> meshes) {
  return TriangleScene::build(meshes, impl_->device, impl_->level);
}

Status MeshWorld::add_instance(const Mesh& mesh, const Pose& pose, InstanceId* id) {
  std::shared_ptr<const TriangleScene> built;
  if (const Status status = check_pose(pose); !status) return status;
  if (const Status status = TriangleScene::build({&mesh, 1}, impl_->device, built); !status) return status;

  const std::uint32_t index = impl_->vacancies.take(impl_->instances);
  Instance& instance = impl_->instances[index];
  instance.mesh_origin = built->origin();
  instance.mesh_reach = built->reach();
  instance.mesh = std::move(built);
  instance.mask = mesh.mask;
  instance.leaf = impl_->tree.add(index, instance.place(pose));
  ++instance.generation;
  if (id != nullptr) *id = {index, instance.generation};
  return {};
}

Status MeshWorld::move_instance(InstanceId id, const Pose& pose) {
  Instance* instance = impl_->find(id);
  if (instance == nullptr) return stale_id(no_such_instance);
  if (const Status status = check_pose(pose); !status) return status;
  const dvec3 before = instance->origin;
  const Envelope bounds = instance->place(pose);
  impl_->tree.move(instance->leaf, bounds, instance->origin - before);
  return {};
}

Status MeshWorld::remove_instance(InstanceId id) {
  Instance* instance = impl_->find(id);
  if (instance == nullptr) return stale_id(no_such_instance);
  impl_->tree.remove(instance->leaf);
  impl_->vacancies.give_back(id.index);
  *instance = {.generation = instance->generation};
  return {};
}

bool MeshWorld::blocked(const Vec3& from, const Vec3& to, Mask mask) const {
  const dvec3 start = to_glm(from), end = to_glm(to);
  if (!traceable(start, end)) return false;
  const TriangleScene* level = impl_->level.get();
  if (level != nullptr && level->blocked(level->local(start), vec3(end - start), mask)) return true;
  return !impl_->tree.empty() && impl_->instance_blocks(from, to, mask);
}

std::optional<Hit> MeshWorld::raycast(const Vec3& from, const Vec3& direction, double length, Mask mask) const {
  const dvec3 start = to_glm(from), along = to_glm(direction);
  std::optional<Hit> hit;
  if (!(traceable(start, along) && length >= 0)) return hit;
  const auto limit = static_cast<float>(std::min(length, farthest));
  const TriangleScene* level = impl_->level.get();
  RTCRayHit found;
  if (level != nullptr && level->raycast(level->local(start), vec3(along), limit, mask, found)) {
    hit = level->describe(found);
  }
  if (!impl_->tree.empty()) impl_->raycast_instances(from, direction, limit, mask, hit);
  return hit;
}

bool MeshWorld::overlaps(const Vec3& centre, double radius, Mask mask) const {
  const dvec3 middle = to_glm(centre);
  if (!(traceable(middle, {}) && radius >= 0)) return false;
  const auto limit = static_cast<float>(std::min(radius, farthest));
  const TriangleScene* level = impl_->level.get();
  if (level != nullptr && level->overlaps(level->local(middle), limit, mask)) return true;
  return !impl_->tree.empty() && impl_->instance_overlaps(centre, limit, mask);
}

}  // namespace auteur
