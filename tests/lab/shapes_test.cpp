#include "lab/shapes.hpp"

#include <gtest/gtest.h>

#include "geometry/random.hpp"
#include "support/box_world.hpp"

namespace auteur {
namespace {

// Positive for a closed surface whose faces look outward.
double volume_of(const Part& part) {
  const auto corner = [&](std::size_t index) { return to_glm(part.vertices.at(part.indices.at(index))); };
  double volume = 0;
  for (std::size_t first = 0; first < part.indices.size(); first += 3) {
    volume += dot(corner(first), cross(corner(first + 1), corner(first + 2))) / 6;
  }
  return volume;
}

TEST(Shapes, AreClosedAndFaceOutward) {
  std::array<Part, 3> parts;
  add_box(parts[0], {{1, 2, 3}, {2, 4, 6}});
  add_cylinder(parts[1], {.base = {5, 1, 2}, .radius = 2, .height = 3, .sides = 200});
  add_cone(parts[2], {.base = {5, 1, 2}, .radius = 2, .height = 3, .sides = 200});
  EXPECT_NEAR(volume_of(parts[0]), 6, 1e-9);
  EXPECT_NEAR(volume_of(parts[1]), 12 * pi, 0.01);
  EXPECT_NEAR(volume_of(parts[2]), 4 * pi, 0.01);
}

TEST(Shapes, StairsRiseTowardTheirHeading) {
  for (const auto& [heading, top] : {std::pair{Ascent::plus_x, Vec3{1.5, 9, 0}},
                                     {Ascent::minus_x, {-1.5, 9, 0}},
                                     {Ascent::plus_z, {0, 9, 1.5}},
                                     {Ascent::minus_z, {0, 9, -1.5}}}) {
    Scene scene;
    add_stairs(scene.parts.emplace_back(), {{-2, 0, -2}, {2, 4, 2}}, heading, 4);
    const MeshWorld world = make_world(scene);
    EXPECT_NEAR(world.raycast(top, {0, -1, 0}, 20, solid).value().distance, 5, 1e-5);
    EXPECT_NEAR(world.raycast({-top.x, 9, -top.z}, {0, -1, 0}, 20, solid).value().distance, 8, 1e-5);
  }
}

TEST(Shapes, AWallLacksOnlyItsDoorsAndWindows) {
  Scene scene;
  const std::array<Doorway, 2> openings{{{.centre = 2, .top = 2}, {.centre = 6, .width = 2, .top = 2, .sill = 1}}};
  add_wall(scene.parts.emplace_back(), {{0, 1, 0}, {0.5, 4, 10}}, openings);
  EXPECT_NEAR(volume_of(scene.parts[0]), 0.5 * (30 - 2 - 2), 1e-9);
  const MeshWorld world = make_world(scene);
  EXPECT_FALSE(world.blocked({-1, 1.5, 2}, {1, 1.5, 2}, solid));
  EXPECT_TRUE(world.blocked({-1, 1.5, 6}, {1, 1.5, 6}, solid));
  EXPECT_FALSE(world.blocked({-1, 2.5, 6}, {1, 2.5, 6}, solid));
}

TEST(Shapes, SubdividedBoxesAnswerAsExactBoxesDo) {
  const std::vector<Box> boxes{{{-2, -1, -2}, {1, 1, 0}}, {{0, 0, -1}, {2, 3, 2}}};
  const Scene scene = subdivided(scene_of(boxes), 5);
  EXPECT_EQ(triangle_count(scene), 2U * 12 * 25);
  EXPECT_NEAR(volume_of(scene.parts[0]), 12, 1e-9);

  const MeshWorld mesh = make_world(scene);
  const BoxWorld exact(boxes);
  Random random(1);
  for (int query = 0; query < 1000; ++query) {
    const Vec3 a = to_plain(3.F * random.in_cube());
    const Vec3 b = to_plain(3.F * random.in_cube());
    ASSERT_EQ(mesh.blocked(a, b, solid), exact.blocked(a, b, solid));
    ASSERT_EQ(mesh.overlaps(a, 0.4, solid), exact.overlaps(a, 0.4, solid));
  }
}

}  // namespace
}  // namespace auteur
