#include "preview/level_map.hpp"

#include <gtest/gtest.h>

namespace auteur {
namespace {

/// A square from -10 to 10 that faces up.
Part deck(double y, std::array<float, 3> colour) {
  return {.vertices = {{-10, y, -10}, {-10, y, 10}, {10, y, 10}, {10, y, -10}},
          .indices = {0, 1, 2, 0, 2, 3},
          .colour = colour};
}

TEST(LevelMap, ShowsAPathOnItsFloorUnderARoofAndBreaksItAtATeleport) {
  const Scene scene{.parts = {deck(0, {0, 1, 0}), deck(5, {0, 0, 1})}};
  Take take;
  take.add("red",
           {{0, {.feet = {-5, 0, -5}}, false}, {0.1, {.feet = {5, 0, -5}}, false}, {0.2, {.feet = {5, 0, 5}}, true}});
  const Image map = draw_map(scene, take);
  const auto at = [&](int x, int z) { return map.at(map.size.width / 2 + 46 * x, map.size.height / 2 + 46 * z); };
  EXPECT_GT(at(0, -5).r, 2 * at(0, -5).g);
  EXPECT_GT(at(0, 5).g, at(0, 5).b);
  EXPECT_EQ(at(5, 0), at(0, 5));

  const Pixel roof = draw_map(scene, {}).at(300, 400);
  EXPECT_GT(roof.b, roof.g);
}

TEST(LevelMap, AnEmptySceneGivesABlankSheet) {
  const Image map = draw_map({}, {});
  EXPECT_EQ(map.at(map.size.width / 2, map.size.height / 2), map.at(0, 0));
}

}  // namespace
}  // namespace auteur
