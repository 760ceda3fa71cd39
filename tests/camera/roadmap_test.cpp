#include "camera/roadmap.hpp"

#include "lab/routes.hpp"
#include "support/shoot.hpp"

namespace auteur {
namespace {

// Two rooms under one ceiling, either side of z = 5. The door, if there is one, is well off the straight line.
std::vector<Box> two_rooms(bool door) {
  std::vector<Box> boxes{
      ground, {{-30, 3, -30}, {30, 3.2, 30}}, {{-30, 0, 5}, {4, 3, 5.2}}, {{5.4, 0, 5}, {30, 3, 5.2}}};
  for (const double x : {-12.0, 12.0}) boxes.push_back({{x, 0, -30}, {x + 0.2, 3, 30}});
  for (const double z : {-8.0, 18.0}) boxes.push_back({{-30, 0, z}, {30, 3, z + 0.2}});
  boxes.push_back({{4, door ? 2.3 : 0, 5}, {5.4, 3, 5.2}});
  return boxes;
}

Roadmap::Outcome map_out(Roadmap& roadmap, const World& world, int seed, int queries_a_tick) {
  roadmap.begin({0, 1.5, 0}, {0, 1.5, 10}, {}, Random(seed));
  for (;;) {
    Probe probe(world, queries_a_tick);
    if (const auto outcome = roadmap.resume(probe); outcome != Roadmap::Outcome::searching) return outcome;
  }
}

TEST(LazyRoadmap, FindsAClearPathThroughADoor) {
  const BoxWorld world(two_rooms(true));
  for (int seed = 0; seed < 20; ++seed) {
    Roadmap roadmap;
    ASSERT_EQ(map_out(roadmap, world, seed, 50), Roadmap::Outcome::found) << seed;
    dvec3 last(0, 1.5, 0);
    for (const dvec3& place : roadmap.path()) {
      EXPECT_FALSE(world.blocked(to_plain(last), to_plain(place), blocks_camera));
      last = place;
    }
    EXPECT_EQ(last, dvec3(0, 1.5, 10));
  }
}

TEST(LazyRoadmap, GivesTheSamePathHoweverItIsInterrupted) {
  const BoxWorld world(two_rooms(true));
  Roadmap at_once;
  Roadmap in_pieces;
  map_out(at_once, world, 1, 100000);
  map_out(in_pieces, world, 1, 3);
  EXPECT_TRUE(std::ranges::equal(at_once.path(), in_pieces.path()));
}

TEST(LazyRoadmap, SaysWhenThereIsNoPath) {
  Roadmap roadmap;
  EXPECT_EQ(map_out(roadmap, BoxWorld(two_rooms(false)), 0, 50), Roadmap::Outcome::no_path);
}

TEST(LazyRoadmap, MovesItsPathWithACarrier) {
  Roadmap roadmap;
  ASSERT_EQ(map_out(roadmap, BoxWorld(two_rooms(true)), 0, 50), Roadmap::Outcome::found);
  const dvec3 first = roadmap.path()[0];
  roadmap.carry({1, 2, 3});
  EXPECT_EQ(roadmap.path()[0], first + dvec3(1, 2, 3));
}

ActorId blend_to_the_other_room(Shoot& shoot) {
  const ActorId other = shoot.enter(standing({.feet = {0, 0, 12}}));
  shoot.run(1);
  shoot.shot.subjects[0].actor = other;
  shoot.shot.opening = Opening::blend;
  ++shoot.shot.id;
  return other;
}

TEST(LongMoves, ABlendGoesThroughTheDoorWithNoCut) {
  for (int seed = 0; seed < 8; ++seed) {
    Shoot shoot(standing({}), two_rooms(true), seed);
    const ActorId other = blend_to_the_other_room(shoot);
    EXPECT_LE(Peaks(shoot.run(7)).acceleration, hardest_braking) << seed;
    EXPECT_EQ(shoot.cuts(), 0) << seed;
    EXPECT_GT(shoot.seen(other), 0.9) << seed;
    EXPECT_GT(shoot.view().score, 0.95) << seed;
  }
}

TEST(LongMoves, ABlendWithNoPathCuts) {
  Shoot shoot(standing({}), two_rooms(false));
  const ActorId other = blend_to_the_other_room(shoot);
  shoot.run(1.5);
  EXPECT_EQ(shoot.cuts(), 1);
  EXPECT_GT(shoot.seen(other), 0.9);
}

TEST(LongMoves, ACameraThatMayNotCutFindsItsWayBackToALostSubject) {
  Shoot shoot(standing({}), two_rooms(true));
  shoot.shot.motion.cut_below = 0;
  const ActorId other = shoot.enter(standing({.feet = {0, 0, 12}}));
  shoot.run(1);
  shoot.shot.subjects[0].actor = other;
  shoot.run(8);
  EXPECT_EQ(shoot.cuts(), 0);
  EXPECT_GT(shoot.seen(other), 0.9);
}

}  // namespace
}  // namespace auteur
