#include "preview/screen_triangles.hpp"

#include <gtest/gtest.h>

#include <random>

#include "files/scene.hpp"

namespace auteur {
namespace {

constexpr ImageSize size{320, 180};
const Projection view(Pose{{}, rotation_at(0.7, -0.2)}, Lens{60, 320.0 / 180});

TEST(ScreenTriangles, FindWhatARayWouldAmongTrianglesOfAnySizeAllRoundTheEye) {
  std::mt19937 random(1);
  const auto point = [&] { return vec3{random() % 2001, random() % 2001, random() % 2001} / 1000.0F - 1.0F; };
  std::vector<vec3> vertices;
  Part part;
  for (int triangle = 0; triangle < 900; ++triangle) {
    const vec3 middle = 9.0F * point();
    const float reach = triangle % 100 == 0 ? 20 : triangle % 3 == 0 ? 1.5F : 0.2F;
    for (int corner = 0; corner < 3; ++corner) {
      part.indices.push_back(static_cast<std::uint32_t>(vertices.size()));
      part.vertices.push_back(to_plain(dvec3(vertices.emplace_back(middle + reach * point()))));
    }
  }
  const ScreenTriangles sorted(std::array{ScreenTriangles::Mesh{vertices, part.indices}}, view, size);
  const MeshWorld world = make_world({{part}});
  int hits = 0;
  for (int y = 0; y <= size.height + widest_sample_gap; y += 4) {
    for (int x = 0; x <= size.width + widest_sample_gap; x += 4) {
      const dvec3 ray = view.ray({2.0 * x / size.width - 1, 1 - 2.0 * y / size.height});
      const auto hit = world.raycast({}, to_plain(normalize(ray)), 100, solid);
      const auto met = sorted.nearest_at({x, y});
      ASSERT_NEAR(met ? met->depth * length(ray) : 0, hit ? hit->distance : 0, 0.002) << x << ", " << y;
      hits += hit ? 1 : 0;
    }
  }
  EXPECT_GT(hits, 1000);
}

TEST(ScreenTriangles, AreMinuteWhereOneMeshLiesOnAnother) {
  const auto corner = [](double x, double y) { return vec3(view.point_at({x, y}, 2)); };
  const std::array face{corner(0, 0), corner(0.2, 0), corner(0, -0.3)},
      mouth{corner(0.01, -0.01), corner(0.02, -0.01), corner(0.01, -0.02)};
  const std::array<std::uint32_t, 3> indices{0, 1, 2};
  const ScreenTriangles sorted(std::vector<ScreenTriangles::Mesh>{{face, indices}, {mouth, indices}}, view, size);
  EXPECT_EQ(sorted.detail_in({160, 88, 8, 8}), Detail::minute);
  EXPECT_EQ(sorted.detail_in({168, 96, 8, 8}), Detail::intricate);
  EXPECT_EQ(sorted.detail_in({80, 40, 8, 8}), Detail::plain);
}

}  // namespace
}  // namespace auteur
