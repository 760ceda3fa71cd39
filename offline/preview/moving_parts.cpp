#include "preview/moving_parts.hpp"

#include <glm/common.hpp>

#include "files/error.hpp"
#include "files/scene_motion.hpp"
#include "geometry/refusal.hpp"

namespace auteur {
namespace {

constexpr float largest_ordinary_actor = 3;  // m: the radius of a sphere round it.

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

MovingParts::MovingParts(const MovingMeshes& meshes, const Surfaces& surfaces, double time, const Projection& view,
                         ImageSize size)
    : device_(meshes.device.get()), forward_(view.forward) {
  if (meshes.drawn.empty()) return;
  gltf::Posture posture(meshes.motion->hierarchy, time);
  for (const MovingMeshes::Drawn& drawn : meshes.drawn) {
    const gltf::MovingMesh& mesh = meshes.motion->meshes[drawn.mesh];
    Placed placed{mesh.part, drawn.indices, mesh.vertices_at(posture)};
    placed.vertices.reserve(placed.in_world.size());
    vec3 low(HUGE_VALF), high(-HUGE_VALF);
    for (const Vec3& vertex : placed.in_world) {
      if (!is_place(vertex))
        throw InputError(
            "the scene's animation cannot be drawn: a mesh has a vertex that is not finite, or too far away");
      const vec3 place = to_glm(vertex) - view.eye;
      placed.vertices.push_back(place);
      low = glm::min(low, place), high = glm::max(high, place);
    }
    if (drawn.is_actor) scale_ = std::max(scale_, distance(low, high) / 2 / largest_ordinary_actor);
    if (drawn.is_opaque) placed_.push_back(std::move(placed));
  }
  std::vector<ScreenTriangles::Mesh> shapes;
  shapes.reserve(placed_.size());
  for (const Placed& placed : placed_) shapes.push_back({placed.vertices, placed.indices});
  on_screen_ = ScreenTriangles(shapes, view, size);
  for (std::size_t index = 0; index < placed_.size(); ++index) {
    Placed& placed = placed_[index];
    if (on_screen_.shows(index)) placed.normals = surfaces.normals_of(placed.part, placed.in_world);
  }
}

std::optional<MovingParts::Touch> MovingParts::look(const dvec2& pixel, const vec3& ray, float length) const {
  const std::optional<ScreenTriangles::Met> met = on_screen_.nearest_at(pixel);
  if (!met) return std::nullopt;
  const float distance = met->depth / dot(ray, forward_);
  if (distance > length) return std::nullopt;
  const Placed& placed = placed_[met->mesh];
  const auto corner = [&](std::size_t which) { return placed.vertices[placed.indices[3 * met->triangle + which]]; };
  const vec3 across = cross(corner(1) - corner(0), corner(2) - corner(0));
  return Touch{{placed.part, met->triangle, met->weights, across, distance}, placed.normals};
}

void MovingParts::build_tree() const {
  tree_.reset(rtcNewScene(device_));
  // The tree serves one picture, so building it quickly saves more than tracing it quickly would.
  rtcSetSceneBuildQuality(tree_.get(), RTC_BUILD_QUALITY_LOW);
  rtcSetSceneFlags(tree_.get(), static_cast<RTCSceneFlags>(RTC_SCENE_FLAG_DYNAMIC | RTC_SCENE_FLAG_ROBUST));
  for (const Placed& placed : placed_) attach(placed.vertices, placed.indices, device_, tree_.get());
  rtcCommitScene(tree_.get());
  if (rtcGetDeviceError(device_) != RTC_ERROR_NONE) throw std::runtime_error("Embree could not build the mesh");
}

bool MovingParts::blocks(const vec3& from, const vec3& direction, float length) const {
  if (placed_.empty()) return false;
  std::call_once(is_built_, [this] { build_tree(); });
  RTCRay ray{from.x, from.y, from.z, 0, direction.x, direction.y, direction.z, 0, length, ~0U, 0, 0};
#if AUTEUR_EMBREE_MAJOR == 4
  rtcOccluded1(tree_.get(), &ray, nullptr);
#else
  RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  rtcOccluded1(tree_.get(), &context, &ray);
#endif
  return ray.tfar < 0;
}

}  // namespace auteur
