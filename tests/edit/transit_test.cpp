#include "edit/transit.hpp"

#include <gtest/gtest.h>

#include "support/box_world.hpp"

namespace auteur {
namespace {

constexpr double height = 1.8, least_distance = 1;
const dvec3 first(-1.5, 1.6, 0), second(1.5, 1.6, 0);

dvec3 round_them(double degrees, double range) {
  return {range * std::sin(to_radians(degrees)), 1.8, range * std::cos(to_radians(degrees))};
}

std::vector<dvec3> path_of(const World& world, const dvec3& from, const dvec3& to, double fps = 30) {
  const Surface surface(first, second, to, least_distance);
  Transit transit{from};
  std::vector<dvec3> path;
  for (int frame = 0; frame < 8 * fps; ++frame) {
    transit.advance(world, surface, to, height, 1 / fps);
    path.push_back(transit.place);
  }
  return path;
}

TEST(Surface, SeesThePairAtOneAngleAndIsASphereForOne) {
  const auto angle = [](const dvec3& eye) { return dot(normalize(first - eye), normalize(second - eye)); };
  const dvec3 through(1, 2, 4);
  for (const dvec3& toward : {dvec3(0, 0, -9), dvec3(2, 5, 3), dvec3(-1, 1.6, 1)}) {
    EXPECT_NEAR(angle(Surface(first, second, through, least_distance).projection(toward)), angle(through), 1e-9);
    EXPECT_NEAR(distance(Surface(first, first, through, least_distance).projection(toward), first),
                distance(through, first), 1e-9);
  }
}

TEST(Transit, GoesRoundThePairAndNeverBetweenThem) {
  const BoxWorld open;
  for (const double fps : {1, 30}) {
    for (int from = 0; from < 360; from += 60) {
      for (const int turn : {70, 180, -135}) {
        SCOPED_TRACE(testing::Message() << from << " by " << turn << " at " << fps);
        const dvec3 destination = round_them(from + turn, 3.5);
        const std::vector path = path_of(open, round_them(from, 3), destination, fps);
        EXPECT_LT(distance(path.back(), destination), 0.1);
        for (const dvec3& place : path) ASSERT_GT(distance(place, nearest_on_segment(place, first, second)), 0.8);
      }
    }
  }
}

TEST(Transit, KeepsOffAWallThatCutsItsSurface) {
  const Box wall{{-20, -1, 1.5}, {20, 9, 1.6}};
  const dvec3 destination(4, 1.8, 0.6);
  const std::vector path = path_of(BoxWorld({wall}), {-4, 1.8, 0.6}, destination);
  for (const dvec3& place : path) ASSERT_LT(place.z, wall.min.z - 0.2);
  EXPECT_LT(distance(path.back(), destination), 0.2);
}

}  // namespace
}  // namespace auteur
