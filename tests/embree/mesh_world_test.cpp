#include "auteur/mesh_world.hpp"

#include <gtest/gtest.h>

#include <array>
#include <limits>
#include <vector>

#include "geometry/projection.hpp"
#include "geometry/random.hpp"

namespace auteur {
namespace {

constexpr double nan = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr Vec3 along_z{0, 0, 1};

/// A square of two triangles, 2 m on a side, that faces along Z.
struct Panel {
  static constexpr std::array<std::uint32_t, 6> indices{0, 1, 2, 0, 2, 3};

  explicit Panel(const Vec3& at = {})
      : corners{{{at.x - 1, at.y - 1, at.z},
                 {at.x + 1, at.y - 1, at.z},
                 {at.x + 1, at.y + 1, at.z},
                 {at.x - 1, at.y + 1, at.z}}} {}
  [[nodiscard]] Mesh mesh(Mask mask = solid, ObjectId object = 0) const { return {corners, indices, mask, object}; }

  std::array<Vec3, 4> corners;
};

MeshWorld world_of(const std::vector<Mesh>& meshes) {
  MeshWorld world;
  EXPECT_TRUE(world.set_level(meshes));
  return world;
}

bool crosses_origin(const World& world) { return world.blocked({0, 0, -0.5}, {0, 0, 0.5}, solid); }

TEST(MeshWorld, AnEmptyWorldMeetsNothing) {
  for (const MeshWorld& world : {MeshWorld(), world_of({}), world_of({Mesh{}})}) {
    EXPECT_FALSE(crosses_origin(world));
    EXPECT_FALSE(world.raycast({}, along_z, 10, solid));
    EXPECT_FALSE(world.overlaps({}, 10, solid));
  }
}

TEST(MeshWorld, SurfacesHaveTwoSides) {
  const MeshWorld world = world_of({Panel().mesh()});
  for (const double side : {-1, 1}) {
    EXPECT_TRUE(world.blocked({0, 0, side}, {0, 0, -side}, solid));
    EXPECT_FALSE(world.blocked({0, 0, side}, {0, 0, 0.001 * side}, solid));
    EXPECT_TRUE(world.raycast({0, 0, side}, {0, 0, -side}, 2, solid));
    EXPECT_TRUE(world.overlaps({0, 0, side}, 1.001, solid));
    EXPECT_FALSE(world.overlaps({0, 0, side}, 0.999, solid));
  }
}

TEST(MeshWorld, EachQueryMeetsOnlyTheSurfacesInItsMask) {
  const MeshWorld world = world_of({Panel({0, 0, 1}).mesh(blocks_view, 11), Panel({0, 0, 2}).mesh(blocks_camera, 22),
                                    Panel({0, 0, 3}).mesh(1U << 31U, 33)});
  EXPECT_EQ(world.raycast({}, along_z, 9, solid).value().object, 11U);
  EXPECT_EQ(world.raycast({}, along_z, 9, blocks_camera).value().object, 22U);
  EXPECT_EQ(world.raycast({}, along_z, 9, 1U << 31U).value().object, 33U);
  EXPECT_FALSE(world.raycast({}, along_z, 9, 0));
  EXPECT_TRUE(world.blocked({}, {0, 0, 1.5}, blocks_view));
  EXPECT_FALSE(world.blocked({}, {0, 0, 1.5}, blocks_camera));
  EXPECT_TRUE(world.overlaps({0, 0, 2}, 0.5, blocks_camera));
  EXPECT_FALSE(world.overlaps({0, 0, 2}, 0.5, blocks_view));
}

TEST(MeshWorld, NoRaySlipsThroughASharedEdge) {
  const MeshWorld world = world_of({Panel().mesh()});
  Random random(1);
  for (int ray = 0; ray < 20000; ++ray) {
    const dvec3 on_edge = dvec3(1, 1, 0) * double{random.between(-0.9F, 0.9F)};
    const dvec3 offset = dvec3(random.in_cube()) + dvec3(0, 0, 2);
    ASSERT_TRUE(world.blocked(to_plain(on_edge + offset), to_plain(on_edge - offset), solid)) << ray;
  }
}

TEST(MeshWorld, ResolvesAMillimetreAThousandKilometresOut) {
  const Panel panel({1e6, 0, 1e6 + 0.3});
  const Vec3 near{1e6, 0, 1e6 + 0.299};
  MeshWorld moving;
  InstanceId id;
  ASSERT_TRUE(moving.add_instance(Panel().mesh(), {{1e6, 0, 1e6 + 0.3}}, &id));
  for (const MeshWorld& world : {world_of({panel.mesh()}), moving}) {
    EXPECT_NEAR(world.raycast(near, along_z, 1, solid).value().distance, 0.001, 1e-6);
    EXPECT_FALSE(world.blocked({1e6, 0, 1e6}, near, solid));
    EXPECT_FALSE(world.overlaps(near, 0.0009, solid));
    EXPECT_TRUE(world.overlaps(near, 0.0011, solid));
  }
}

TEST(MeshWorld, ATinyTriangleHasAUnitNormal) {
  const std::array<Vec3, 3> corners{{{-1e-5, -1e-5, 0}, {1e-5, -1e-5, 0}, {0, 1e-5, 0}}};
  const MeshWorld world = world_of({{corners, std::span(Panel::indices).first(3)}});
  EXPECT_NEAR(std::abs(world.raycast({0, 0, -0.01}, along_z, 1, solid).value().normal.z), 1, 1e-9);
}

TEST(MeshWorld, ATriangleWithNoAreaIsOnlyItsEdges) {
  const std::array<Vec3, 4> corners{{{-1, -1, 0}, {0, 0, 0}, {1, 1, 0}, {5, 5, 5}}};
  const std::array<std::uint32_t, 6> indices{0, 1, 2, 3, 3, 3};
  const MeshWorld world = world_of({{corners, indices}});
  EXPECT_FALSE(world.blocked({0.5, 0, -1}, {0.5, 0, 1}, solid));
  EXPECT_FALSE(world.overlaps({0.5, -0.5, 0}, 0.7, solid));
  EXPECT_TRUE(world.overlaps({0.5, -0.5, 0}, 0.71, solid));
  EXPECT_TRUE(world.overlaps({5, 5, 5.1}, 0.2, solid));
}

TEST(MeshWorld, ASenselessQueryMeetsNothing) {
  MeshWorld world = world_of({Panel().mesh()});
  InstanceId id;
  ASSERT_TRUE(world.add_instance(Panel().mesh(), {}, &id));
  const Vec3 before{0, 0, -1};
  for (const double bad : {nan, infinity, -infinity, 1e300, 1e30}) {
    EXPECT_FALSE(world.blocked(before, {0, 0, bad}, solid));
    EXPECT_FALSE(world.blocked({bad, 0, 1}, before, solid));
    EXPECT_FALSE(world.raycast({0, bad, -1}, along_z, 2, solid));
    EXPECT_FALSE(world.raycast(before, {0, 0, bad}, 2, solid));
    EXPECT_FALSE(world.overlaps({bad, 0, 0}, 1, solid));
  }
  for (const double bad : {nan, -2.0}) {
    EXPECT_FALSE(world.raycast(before, along_z, bad, solid));
    EXPECT_FALSE(world.overlaps({}, bad, solid));
  }
  EXPECT_FALSE(world.blocked(before, before, solid));
  EXPECT_FALSE(world.raycast(before, {}, 2, solid));
  EXPECT_FALSE(world.raycast(before, along_z, 0, solid));
}

TEST(MeshWorld, ALengthOrRadiusMayBeInfinite) {
  MeshWorld moving;
  InstanceId id;
  ASSERT_TRUE(moving.add_instance(Panel().mesh(), {}, &id));
  for (const MeshWorld& world : {world_of({Panel().mesh()}), moving}) {
    EXPECT_NEAR(world.raycast({0, 0, -7}, along_z, infinity, solid).value().distance, 7, 1e-5);
    EXPECT_TRUE(world.overlaps({0, 0, -7}, infinity, solid));
  }
}

TEST(MeshWorld, ABadMeshIsRefusedAndTheLevelKept) {
  MeshWorld world = world_of({Panel().mesh()});
  const Panel good({0, 0, 5}), not_finite({nan, 0, 0}), too_far({1e20, 0, 0});
  const Mesh too_few_vertices{std::span(good.corners).first(3), Panel::indices};
  const Mesh part_of_a_triangle{good.corners, std::span(Panel::indices).first(4)};
  for (const Mesh& bad : {not_finite.mesh(), too_far.mesh(), too_few_vertices, part_of_a_triangle}) {
    InstanceId id;
    EXPECT_EQ(world.set_level(std::array{good.mesh(), bad}).code, Status::Code::bad_value);
    EXPECT_EQ(world.add_instance(bad, {}, &id).code, Status::Code::bad_value);
    EXPECT_TRUE(crosses_origin(world));
  }
}

TEST(MeshWorld, ADoorSwingsAboutItsHinge) {
  MeshWorld world;
  InstanceId door;
  ASSERT_TRUE(world.add_instance(Panel({1, 0, 0}).mesh(solid, 7), {{-1, 0, 0}}, &door));
  EXPECT_TRUE(crosses_origin(world));

  ASSERT_TRUE(world.move_instance(door, {{-1, 0, 0}, rotation_at(pi / 2, 0)}));
  EXPECT_FALSE(crosses_origin(world));
  const Hit hit = world.raycast({0, 0, 1.5}, {-1, 0, 0}, 5, solid).value();
  EXPECT_NEAR(hit.distance, 1, 1e-5);
  EXPECT_NEAR(std::abs(hit.normal.x), 1, 1e-5);
  EXPECT_EQ(hit.object, 7U);
}

TEST(MeshWorld, ABadPoseIsRefusedAndTheInstanceStays) {
  MeshWorld world;
  InstanceId id, other;
  ASSERT_TRUE(world.add_instance(Panel().mesh(), {}, &id));
  for (const Pose& bad : {Pose{{nan, 0, 0}}, Pose{{}, {0, 0, 0, 0}}, Pose{{}, {nan, 0, 0, 1}}}) {
    EXPECT_EQ(world.move_instance(id, bad).code, Status::Code::bad_value);
    EXPECT_EQ(world.add_instance(Panel().mesh(), bad, &other).code, Status::Code::bad_value);
    EXPECT_TRUE(crosses_origin(world));
  }
}

TEST(MeshWorld, ARemovedInstanceIsGoneAndItsIdStale) {
  MeshWorld world;
  InstanceId first, second;
  ASSERT_TRUE(world.add_instance(Panel().mesh(), {}, &first));
  ASSERT_TRUE(world.remove_instance(first));
  EXPECT_FALSE(crosses_origin(world));
  EXPECT_EQ(world.remove_instance(first).code, Status::Code::stale_id);

  ASSERT_TRUE(world.add_instance(Panel().mesh(), {}, &second));
  for (const InstanceId stale : {first, InstanceId{}, InstanceId{9, 1}}) {
    EXPECT_EQ(world.move_instance(stale, {{9, 0, 0}}).code, Status::Code::stale_id);
  }
  EXPECT_TRUE(crosses_origin(world));
}

TEST(MeshWorld, OfInstancesInOnePlaceARayMeetsTheSameHoweverTheyCameThere) {
  MeshWorld world;
  std::array<InstanceId, 9> ids;
  for (ObjectId i = 0; i < ids.size(); ++i) ASSERT_TRUE(world.add_instance(Panel().mesh(solid, i), {}, &ids[i]));
  for (const InstanceId id : ids) {
    ASSERT_TRUE(world.move_instance(id, {{99, 0, 0}}) && world.move_instance(id, {}));
    EXPECT_EQ(world.raycast({0.2, 0.1, -1}, along_z, 2, solid).value().object, ids.size() - 1);
  }
}

TEST(MeshWorld, ACopyHasItsOwnInstancesAndOutlivesTheOriginal) {
  MeshWorld copy;
  {
    MeshWorld original = world_of({Panel({0, 0, 5}).mesh()});
    InstanceId id;
    ASSERT_TRUE(original.add_instance(Panel().mesh(), {}, &id));
    copy = original;
    ASSERT_TRUE(copy.move_instance(id, {{9, 0, 0}}));
    EXPECT_TRUE(crosses_origin(original));
    ASSERT_TRUE(original.set_level({}));
  }
  EXPECT_NEAR(copy.raycast({0, 0, -1}, along_z, 9, solid).value().distance, 6, 1e-5);
  EXPECT_TRUE(copy.overlaps({9, 0, 0}, 0.1, solid));
}

}  // namespace
}  // namespace auteur
