// `./run threads` runs these under ThreadSanitizer.
#include <gtest/gtest.h>

#include <barrier>
#include <thread>

#include "auteur/mesh_world.hpp"
#include "support/tour.hpp"

namespace auteur {
namespace {

constexpr int cameras = 16, frames = 180;
constexpr double dt = 1.0 / 30;

MeshWorld yard() {
  constexpr std::array<std::uint32_t, 36> indices{0, 1, 3, 0, 3, 2, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                                                  2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 3, 7, 1, 7, 5};
  std::vector<std::vector<Vec3>> corners(tour_boxes.size());
  std::vector<Mesh> meshes;
  for (const auto& [min, max] : tour_boxes) {
    std::vector<Vec3>& own = corners[meshes.size()];
    for (const double x : {min.x, max.x}) {
      for (const double y : {min.y, max.y}) own.insert(own.end(), {{x, y, min.z}, {x, y, max.z}});
    }
    meshes.push_back({own, indices});
  }
  MeshWorld world;
  EXPECT_TRUE(world.set_level(std::span(meshes).first(2)) && world.add_instance(meshes[2], {}));
  return world;
}

void on_every_thread(const auto& work) {
  std::vector<std::jthread> threads;
  threads.reserve(cameras);
  for (int index = 0; index < cameras; ++index) threads.emplace_back(work, index);
}

TEST(Threads, SixteenGamesShareOneMeshWorldAndEachFilmsAsItWouldAlone) {
  const MeshWorld world = yard();
  const auto film = [&](int index) {
    Tour tour(index, 30);
    EXPECT_TRUE(index % 2 == 0 || tour.camera.start_recording());
    for (int frame = 0; frame < frames; ++frame) EXPECT_TRUE(tour.step(world, dt));
    return tour.camera.view().pose;
  };
  std::array<Pose, cameras> poses;
  on_every_thread([&](int index) { poses[index] = film(index); });
  for (const int index : {0, 7, 15}) EXPECT_EQ(poses[index], film(index));
}

TEST(Threads, SixteenCamerasShareAStageAndAStyleToo) {
  const MeshWorld world = yard();
  Tour tour;
  Style style;
  std::string error;
  ASSERT_TRUE(read_style("actions.shrug = {kind = 'mental'}", "style", style, error)) << error;
  std::barrier frame_begins(cameras, [&]() noexcept { EXPECT_TRUE(tour.play(dt)); });
  const ActorId hero = tour.stage.find("hero").value();
  on_every_thread([&](int index) {
    Camera camera(index);
    FollowDirector follow(hero, style);
    HintsDirector hints(follow, style);
    LiveDirector live(style, index);
    for (int frame = 0; frame < frames; ++frame) {
      frame_begins.arrive_and_wait();
      EXPECT_TRUE(camera.update(world, tour.stage, index % 2 == 0 ? static_cast<Director&>(hints) : live, dt));
      EXPECT_NE(camera.view().guard, Guard::unsafe);
    }
  });
}

}  // namespace
}  // namespace auteur
