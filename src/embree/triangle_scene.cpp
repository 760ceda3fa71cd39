#include "embree/triangle_scene.hpp"

#include <glm/common.hpp>
#include <limits>
#include <map>
#include <numeric>

#include "geometry/refusal.hpp"
#include "geometry/triangle.hpp"

namespace auteur {
namespace {

Status failed(const char* reason) { return {Status::Code::failed, reason}; }

Status check(std::span<const Mesh> meshes) {
  std::uint64_t corners = 0;
  for (const Mesh& mesh : meshes) {
    if (mesh.indices.size() % 3 != 0) return bad_value("a mesh needs three indices for each triangle");
    corners += mesh.indices.size();
    if (corners > std::numeric_limits<std::uint32_t>::max()) return bad_value("there are too many triangles");
    for (const std::uint32_t index : mesh.indices) {
      if (index >= mesh.vertices.size()) return bad_value("a mesh has an index beyond its vertices");
      if (!is_place(mesh.vertices[index])) return bad_value("a mesh has a vertex that is not finite, or too far away");
    }
  }
  return {};
}

Status open(Device& device) {
  if (device) return {};
  RTCDevice opened = rtcNewDevice("threads=1");
  if (opened == nullptr) return failed("Embree could not start");
  Device owned(opened, rtcReleaseDevice);
  if (rtcGetDeviceProperty(opened, RTC_DEVICE_PROPERTY_RAY_MASK_SUPPORTED) == 0 ||
      rtcGetDeviceProperty(opened, RTC_DEVICE_PROPERTY_BACKFACE_CULLING_ENABLED) != 0) {
    return failed("Embree must be built with EMBREE_RAY_MASK and without EMBREE_BACKFACE_CULLING");
  }
  device = std::move(owned);
  return {};
}

/// The mean of the corners, where the detail is: the middle of the bounds would follow one distant backdrop.
/// It is rounded to the metre, so that round coordinates stay exact.
dvec3 middle_of(std::span<const Mesh> meshes) {
  dvec3 sum{};
  std::size_t count = 0;
  for (const Mesh& mesh : meshes) {
    for (const std::uint32_t index : mesh.indices) sum += to_glm(mesh.vertices[index]);
    count += mesh.indices.size();
  }
  return glm::round(sum / std::max(static_cast<double>(count), 1.0));
}

}  // namespace

Status TriangleScene::build(std::span<const Mesh> meshes, Device& device, std::shared_ptr<const TriangleScene>& built) {
  if (const Status status = check(meshes); !status) return status;
  if (const Status status = open(device); !status) return status;

  std::map<Mask, std::vector<const Mesh*>> by_mask;
  for (const Mesh& mesh : meshes) {
    if (!mesh.indices.empty()) by_mask[mesh.mask].push_back(&mesh);
  }

  auto made = std::make_shared<TriangleScene>();
  made->origin_ = middle_of(meshes);
  made->scene_.reset(rtcNewScene(device.get()));
  bool whole = made->scene_ != nullptr;
  for (const auto& [mask, alike] : by_mask) whole = whole && made->add_layer(alike, device.get());
  if (whole) {
    rtcSetSceneFlags(made->scene_.get(), RTC_SCENE_FLAG_ROBUST);  // No ray slips between neighbouring triangles.
    rtcCommitScene(made->scene_.get());
  }
  if (rtcGetDeviceError(device.get()) != RTC_ERROR_NONE || !whole) return failed("Embree could not build the mesh");
  built = std::move(made);
  return {};
}

bool TriangleScene::add_layer(std::span<const Mesh* const> meshes, RTCDevice device) {
  Layer layer{.mask = meshes.front()->mask};
  std::size_t triangles = 0;
  for (const Mesh* mesh : meshes) {
    layer.runs.push_back({triangles, mesh->object});
    triangles += mesh->indices.size() / 3;
  }

  const std::unique_ptr<RTCGeometryTy, void (*)(RTCGeometry)> geometry(
      rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE), rtcReleaseGeometry);
  if (!geometry) return false;
  // Corners are not shared between triangles, so that a sphere test reads one run of memory.
  auto* corner = static_cast<vec3*>(rtcSetNewGeometryBuffer(geometry.get(), RTC_BUFFER_TYPE_VERTEX, 0,
                                                            RTC_FORMAT_FLOAT3, sizeof(vec3), 3 * triangles));
  auto* indices = static_cast<std::uint32_t*>(rtcSetNewGeometryBuffer(
      geometry.get(), RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 3 * sizeof(std::uint32_t), triangles));
  if (corner == nullptr || indices == nullptr) return false;

  layer.corners = corner;
  std::iota(indices, indices + 3 * triangles, 0U);
  for (const Mesh* mesh : meshes) {
    for (const std::uint32_t index : mesh->indices) {
      *corner = local(to_glm(mesh->vertices[index]));
      reach_ = glm::max(reach_, glm::abs(*corner++));
    }
  }
  rtcSetGeometryMask(geometry.get(), layer.mask);
  rtcCommitGeometry(geometry.get());
  rtcAttachGeometryByID(scene_.get(), geometry.get(), static_cast<unsigned>(layers_.size()));
  layers_.push_back(std::move(layer));
  return true;
}

Hit TriangleScene::describe(const RTCRayHit& found) const {
  const std::vector<Run>& runs = layers_[found.hit.geomID].runs;
  const Run& run = *(std::ranges::upper_bound(runs, std::size_t{found.hit.primID}, {}, &Run::first) - 1);

  // The normal's length is twice the triangle's area, which rounding can take to zero.
  const dvec3 across(found.hit.Ng_x, found.hit.Ng_y, found.hit.Ng_z);
  const double length_squared = dot(across, across);
  const dvec3 normal = length_squared > 0 ? across * (1 / std::sqrt(length_squared))
                                          : -normalize(dvec3(found.ray.dir_x, found.ray.dir_y, found.ray.dir_z));
  return {found.ray.tfar, to_plain(normal), run.object};
}

/// Embree offers every triangle that is near the sphere, whatever its mask.
struct TriangleScene::SphereQuery {
  static bool offer(RTCPointQueryFunctionArguments* offered) {
    SphereQuery& self = *static_cast<SphereQuery*>(offered->userPtr);
    const Layer& layer = self.layers[offered->geomID];
    if (self.touched || (layer.mask & self.mask) == 0) return false;
    const vec3* corner = layer.corners + 3 * std::size_t{offered->primID};
    if (!sphere_touches_triangle(self.centre, self.radius, corner[0], corner[1], corner[2])) return false;
    self.touched = true;
    offered->query->radius = 0;  // The nearest thing to an early exit that a point query has.
    return true;
  }

  const Layer* layers = nullptr;
  vec3 centre{};
  float radius = 0;
  Mask mask = 0;
  bool touched = false;
};

bool TriangleScene::overlaps(const vec3& centre, float radius, Mask mask) const {
  RTCPointQueryContext context;
  rtcInitPointQueryContext(&context);
  RTCPointQuery point{centre.x, centre.y, centre.z, 0, radius};
  SphereQuery query{layers_.data(), centre, radius, mask};
  rtcPointQuery(scene_.get(), &point, &context, SphereQuery::offer, &query);
  return query.touched;
}

}  // namespace auteur
