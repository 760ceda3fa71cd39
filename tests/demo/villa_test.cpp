#include "demo/villa.hpp"

#include <gtest/gtest.h>

#include "stage/body.hpp"

namespace auteur {
namespace {

TEST(DemoScene, TheRunnerKeepsToTheFloorAndTouchesNothing) {
  const MeshWorld world = make_world(demo_scene());
  const Take take = demo_take();
  for (const Take::Key& key : take.keys(0)) {
    const Body body = take.at(0, key.time).value().body;
    for (const double share : {0.25, 0.5, 0.7, 0.9}) {
      ASSERT_FALSE(world.overlaps(to_plain(point_on(body, share)), body.radius + 0.05, solid)) << key.time << " s";
    }
    const auto floor = world.raycast(to_plain(point_on(body, 1)), {0, -1, 0}, 10, solid);
    ASSERT_TRUE(floor);
    ASSERT_GT(floor->distance, body.height - 0.04) << key.time << " s";
    ASSERT_LT(floor->distance, body.height + 0.25) << key.time << " s";
  }
}

TEST(DemoScene, TheRunIsSmoothAtAGamesPaceAndReachesTheUpperFloor) {
  const Take take = demo_take();
  const std::vector<Take::Key>& keys = take.keys(0);
  double travelled = 0;
  double highest = 0;
  for (std::size_t i = 1; i < keys.size(); ++i) {
    const Take::Key& before = keys[i - 1];
    const Take::Key& body = keys[i];
    const double dt = keys[i].time - keys[i - 1].time;
    const double step = distance(to_glm(before.feet), to_glm(body.feet));
    ASSERT_LT(step / dt, 5) << keys[i].time << " s";
    ASSERT_LT(std::abs(std::remainder(body.yaw - before.yaw, 360)) / dt, 360) << keys[i].time << " s";
    travelled += step;
    highest = std::max(highest, body.feet.y);
  }
  EXPECT_GT(travelled / take.duration(), 4);
  EXPECT_NEAR(take.duration(), 22.5, 2.5);
  EXPECT_GT(highest, 3);
}

}  // namespace
}  // namespace auteur
