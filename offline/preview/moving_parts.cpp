#include "preview/moving_parts.hpp"

#include <glm/common.hpp>

#include "files/error.hpp"
#include "files/scene_motion.hpp"
#include "geometry/refusal.hpp"

namespace auteur {
namespace {

constexpr float largest_ordinary_actor = 3;  // m: the radius of a sphere round it.

RTCRay ray_of(const vec3& from, const vec3& direction, float length) {
  return {from.x, from.y, from.z, 0, direction.x, direction.y, direction.z, 0, length, ~0U, 0, 0};
}

template <class Query, class Ray>
void trace(Query& query, RTCScene scene, Ray& ray) {
#if AUTEUR_EMBREE_MAJOR == 4
  query(scene, &ray, nullptr);
#else
  RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  query(scene, &context, &ray);
#endif
}

void attach(std::span<const vec3> vertices, std::span<const std::uint32_t> indices, RTCDevice device, RTCScene scene) {
  const std::unique_ptr<RTCGeometryTy, void (*)(RTCGeometry)> geometry(
      rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE), rtcReleaseGeometry);
  auto* own_vertices = static_cast<vec3*>(rtcSetNewGeometryBuffer(geometry.get(), RTC_BUFFER_TYPE_VERTEX, 0,
                                                                  RTC_FORMAT_FLOAT3, sizeof(vec3), vertices.size()));
  auto* own_indices = static_cast<std::uint32_t*>(rtcSetNewGeometryBuffer(
      geometry.get(), RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 3 * sizeof(std::uint32_t), indices.size() / 3));
  if (own_vertices == nullptr || own_indices == nullptr) throw std::bad_alloc();
  std::ranges::copy(vertices, own_vertices);
  std::ranges::copy(indices, own_indices);
  rtcSetGeometryBuildQuality(geometry.get(), RTC_BUILD_QUALITY_LOW);
  rtcCommitGeometry(geometry.get());
  rtcAttachGeometry(scene, geometry.get());
}

}  // namespace

MovingMeshes::MovingMeshes(const Scene& scene) : motion(scene.motion) {
  if (!motion) return;
  const auto add = [&](std::size_t index, bool is_actor) {
    const gltf::MovingMesh& mesh = motion->meshes[index];
    const Part& part = scene.parts[mesh.part];
    // Exporters mark a character's whole material as see-through for the sake of its hair.
    drawn.push_back({index, part.indices, is_actor, mesh.skeleton || (part.mask & blocks_view) != 0});
  };
  for (const std::size_t index : motion->obstacles) add(index, false);
  for (const SceneActor& actor : motion->actors) {
    for (const std::size_t index : actor.meshes) add(index, true);
  }
  if (drawn.empty()) return;
  RTCDevice opened = rtcNewDevice("threads=1");
  if (opened == nullptr) throw std::runtime_error("Embree could not start");
  device = Device(opened, rtcReleaseDevice);
}

MovingParts::MovingParts(const MovingMeshes& meshes, const Surfaces& surfaces, double time, const dvec3& eye) {
  if (meshes.drawn.empty()) return;
  triangles_.reset(rtcNewScene(meshes.device.get()));
  // The tree serves one picture, so building it quickly saves more than tracing it quickly would.
  rtcSetSceneBuildQuality(triangles_.get(), RTC_BUILD_QUALITY_LOW);
  rtcSetSceneFlags(triangles_.get(), static_cast<RTCSceneFlags>(RTC_SCENE_FLAG_DYNAMIC | RTC_SCENE_FLAG_ROBUST));
  gltf::Posture posture(meshes.motion->hierarchy, time);
  std::vector<vec3> from_eye;
  for (const MovingMeshes::Drawn& drawn : meshes.drawn) {
    const gltf::MovingMesh& mesh = meshes.motion->meshes[drawn.mesh];
    const std::vector<Vec3> vertices = mesh.vertices_at(posture);
    vec3 low(HUGE_VALF), high(-HUGE_VALF);
    from_eye.clear();
    for (const Vec3& vertex : vertices) {
      if (!is_place(vertex))
        throw InputError(
            "the scene's animation cannot be drawn: a mesh has a vertex that is not finite, or too far away");
      const vec3& place = from_eye.emplace_back(to_glm(vertex) - eye);
      low = glm::min(low, place), high = glm::max(high, place);
    }
    if (drawn.is_actor) scale_ = std::max(scale_, distance(low, high) / 2 / largest_ordinary_actor);
    if (!drawn.is_opaque) continue;
    attach(from_eye, drawn.indices, meshes.device.get(), triangles_.get());
    placed_.push_back({mesh.part, surfaces.normals_of(mesh.part, vertices), low, high});
  }
  rtcCommitScene(triangles_.get());
  if (rtcGetDeviceError(meshes.device.get()) != RTC_ERROR_NONE)
    throw std::runtime_error("Embree could not build the mesh");
}

std::optional<MovingParts::Touch> MovingParts::raycast(const vec3& direction, float length) const {
  if (placed_.empty()) return std::nullopt;
  RTCRayHit found;
  found.ray = ray_of(vec3(0), direction, length);
  found.hit.geomID = found.hit.instID[0] = RTC_INVALID_GEOMETRY_ID;
  trace(rtcIntersect1, triangles_.get(), found);
  if (found.hit.geomID == RTC_INVALID_GEOMETRY_ID) return std::nullopt;
  const Placed& placed = placed_[found.hit.geomID];
  return Touch{spot_of(found, placed.part, found.hit.primID), placed.normals};
}

bool MovingParts::blocks(const vec3& from, const vec3& direction, float length) const {
  if (placed_.empty()) return false;
  RTCRay ray = ray_of(from, direction, length);
  trace(rtcOccluded1, triangles_.get(), ray);
  return ray.tfar < 0;
}

bool MovingParts::is_near(const vec3& direction, float spread) const {
  const vec3 inverse = 1.0F / direction;
  return std::ranges::any_of(placed_, [&](const Placed& placed) {
    const float margin = spread * length(glm::max(-placed.low, placed.high));
    const vec3 one = (placed.low - margin) * inverse, other = (placed.high + margin) * inverse;
    const vec3 in = glm::min(one, other), out = glm::max(one, other);
    return std::max({in.x, in.y, in.z, 0.0F}) <= std::min({out.x, out.y, out.z});
  });
}

}  // namespace auteur
