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

  // These stay out of line, or a level with no instances pays for their registers at every query.
  [[nodiscard, gnu::noinline]] bool instance_blocks(const Vec3& start, const Vec3& end, Mask mask) const {
    const dvec3 from = to_glm(start), to = to_glm(end);
    const Envelope bounds = Envelope::between(from, to);
    return std::ranges::any_of(instances, [&](const Instance& each) {
      return each.may_meet(bounds, mask) && each.mesh->blocked(each.local(from), each.local_direction(to - from), mask);
    });
  }

  /// Replaces `hit` if an instance is nearer.
  [[gnu::noinline]] void raycast_instances(const Vec3& start, const Vec3& along, float length, Mask mask,
                                           std::optional<Hit>& hit) const {
    const dvec3 from = to_glm(start), direction = to_glm(along);
    const Envelope bounds = Envelope::between(from, from + direction * (hit ? hit->distance : length));
    for (const Instance& each : instances) {
      if (!each.may_meet(bounds, mask)) continue;
      const float limit = hit ? static_cast<float>(hit->distance) : length;
      RTCRayHit found;
      if (!each.mesh->raycast(each.local(from), each.local_direction(direction), limit, mask, found)) continue;
      hit = each.mesh->describe(found);
      hit->normal = to_plain(each.axes * to_glm(hit->normal));
    }
  }

  [[nodiscard, gnu::noinline]] bool instance_overlaps(const Vec3& middle, float radius, Mask mask) const {
    const dvec3 centre = to_glm(middle);
    const Envelope bounds{centre - double{radius}, centre + double{radius}};
    return std::ranges::any_of(instances, [&](const Instance& each) {
      return each.may_meet(bounds, mask) && each.mesh->overlaps(each.local(centre), radius, mask);
    });
  }

  Device device;
  std::shared_ptr<const TriangleScene> level;
  std::vector<Instance> instances;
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

  std::vector<Instance>& instances = impl_->instances;
  auto slot = std::ranges::find_if(instances, [](const Instance& each) { return !each.mesh; });
  if (slot == instances.end()) slot = instances.emplace(slot);
  slot->mesh = std::move(built);
  slot->mask = mesh.mask;
  slot->place(pose);
  ++slot->generation;
  if (id != nullptr) *id = {static_cast<std::uint32_t>(slot - instances.begin()), slot->generation};
  return {};
}

Status MeshWorld::move_instance(InstanceId id, const Pose& pose) {
  Instance* instance = impl_->find(id);
  if (instance == nullptr) return stale_id(no_such_instance);
  if (const Status status = check_pose(pose); !status) return status;
  instance->place(pose);
  return {};
}

Status MeshWorld::remove_instance(InstanceId id) {
  Instance* instance = impl_->find(id);
  if (instance == nullptr) return stale_id(no_such_instance);
  *instance = {.generation = instance->generation};
  return {};
}

bool MeshWorld::blocked(const Vec3& from, const Vec3& to, Mask mask) const {
  const dvec3 start = to_glm(from), end = to_glm(to);
  if (!traceable(start, end)) return false;
  const TriangleScene* level = impl_->level.get();
  if (level != nullptr && level->blocked(level->local(start), vec3(end - start), mask)) return true;
  return !impl_->instances.empty() && impl_->instance_blocks(from, to, mask);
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
  if (!impl_->instances.empty()) impl_->raycast_instances(from, direction, limit, mask, hit);
  return hit;
}

bool MeshWorld::overlaps(const Vec3& centre, double radius, Mask mask) const {
  const dvec3 middle = to_glm(centre);
  if (!(traceable(middle, {}) && radius >= 0)) return false;
  const auto limit = static_cast<float>(std::min(radius, farthest));
  const TriangleScene* level = impl_->level.get();
  if (level != nullptr && level->overlaps(level->local(middle), limit, mask)) return true;
  return !impl_->instances.empty() && impl_->instance_overlaps(centre, limit, mask);
}

}  // namespace auteur
