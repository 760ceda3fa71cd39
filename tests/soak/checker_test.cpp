#include "check/checker.hpp"

#include <gtest/gtest.h>

namespace soak {
namespace {

using Faults = std::vector<Fault>;

/// A subject at the origin, and a camera that the test puts where it likes.
struct SoakChecker : testing::Test {
  Faults film(const Vec3& eye, auteur::Cut cut = auteur::Cut::none) {
    if (!checker) checker.emplace(level);
    frame.view.pose = looking_at(eye, target);
    frame.view.cut = cut;
    Faults faults;
    for (const Finding& finding : checker->check(frame).findings) faults.push_back(finding.fault);
    level.scenery.begin_frame();
    return faults;
  }
  Faults hold(const Vec3& eye, int frames) {
    Faults faults;
    for (int each = 0; each < frames; ++each) {
      for (const Fault fault : film(eye)) faults.push_back(fault);
    }
    return faults;
  }
  void add_wall() { level.scenery.add("wall", {0, 2, 3}, {5, 2, 0.02}); }

  Level level;
  std::optional<Checker> checker;
  Frame frame{.step = 1.0 / 60, .body = auteur::Body{}};
  Vec3 target{0, 1, 0};
};

TEST_F(SoakChecker, CatchesAStepThroughAWallButNotACut) {
  add_wall();
  EXPECT_EQ(film({0, 1, 2.9}), Faults{});
  EXPECT_EQ(film({0, 1, 3.1}), Faults{Fault::crossed});
  EXPECT_EQ(film({0, 1, 2.9}, auteur::Cut::safety), Faults{});
}

TEST_F(SoakChecker, CatchesAVehicleThatPassesThroughAStillEyeWithinOneFrame) {
  const int car = level.scenery.add_mover("car", {{-3, 0, 4}, 0});
  level.scenery.add("car", {0, 1, 0}, {2, 1, 1}, 0, car);
  EXPECT_EQ(film({0, 1, 4}), Faults{});
  level.scenery.move(car, {{3, 0, 4}, 0});
  EXPECT_EQ(film({0, 1, 4}), Faults{Fault::crossed});
  level.scenery.jump(car, {{-3, 0, 4}, 0});
  EXPECT_EQ(film({0, 1, 4}), Faults{});
}

TEST_F(SoakChecker, CatchesASwingingDoor) {
  const int door = level.scenery.add_mover("door", {{0, 0, 4}, 0});
  level.scenery.add("door", {0.5, 1, 0}, {0.5, 1, 0.02}, 0, door);
  EXPECT_EQ(film({0.6, 1, 3.4}), Faults{});
  level.scenery.move(door, {{0, 0, 4}, pi / 2});
  EXPECT_EQ(film({0.6, 1, 3.4}), Faults{Fault::crossed});
}

TEST_F(SoakChecker, PassesAnEyeThatRidesAheadOfAWall) {
  const int carriage = level.scenery.add_mover("carriage", {});
  level.scenery.add("end", {-0.1, 1, 4}, {0.02, 1, 1}, 0, carriage);
  for (int each = 0; each < 5; ++each) {
    level.scenery.move(carriage, {{each * 0.5, 0, 0}, 0});
    EXPECT_EQ(film({each * 0.5, 1, 4}), Faults{});
  }
}

TEST_F(SoakChecker, CatchesACutIntoASolidUnlessTheViewIsUnsafe) {
  level.scenery.add("pillar", {0, 2, 4}, {0.5, 2, 0.5});
  frame.view.guard = auteur::Guard::unsafe;
  EXPECT_EQ(film({0, 1, 4}, auteur::Cut::new_shot), Faults{});
  frame.view.guard = auteur::Guard::idle;
  EXPECT_EQ(hold({0, 1, 4}, 3), Faults{Fault::inside});
}

TEST_F(SoakChecker, CatchesACutOutOfAClosedRoom) {
  level.rooms.push_back({"cell", {0, 1.5, 0}, {3, 1.5, 3}});
  EXPECT_EQ(film({0, 1, 2}, auteur::Cut::new_shot), Faults{});
  EXPECT_EQ(film({0, 1, 4}, auteur::Cut::lost), Faults{Fault::outside});
}

TEST_F(SoakChecker, AnEyeThatADoorShutsOutMayWaitButNotCutOutside) {
  level.doors.push_back({.open = 1});
  level.rooms.push_back({"cell", {0, 1.5, 0}, {3, 1.5, 3}, ground, {0}});
  EXPECT_EQ(film({0, 1, 4}, auteur::Cut::new_shot), Faults{});
  level.doors[0].open = 0;
  EXPECT_EQ(hold({0, 1, 4}, 3), Faults{});
  EXPECT_EQ(film({0, 1, 5}, auteur::Cut::lost), Faults{Fault::outside});
}

TEST_F(SoakChecker, CatchesALeapOnce) {
  EXPECT_EQ(hold({0, 1, 4}, 2), Faults{});
  EXPECT_EQ(hold({0, 1, 2.8}, 3), Faults{Fault::leap});
  EXPECT_EQ(film({0, 1, 8}, auteur::Cut::lost), Faults{});
}

TEST_F(SoakChecker, SpeedInputTheSubjectAndLongFramesMakeNoLeap) {
  for (const double z : {4.0, 4.8, 6.4, 8.8, 8.8}) EXPECT_EQ(film({0, 1, z}), Faults{}) << z;
  frame.input.turn = 15;
  EXPECT_EQ(hold({2.3, 1, 8.5}, 2), Faults{});
  frame.input = {};
  frame.body->feet.x = 2;
  EXPECT_EQ(hold({4.3, 1, 8.5}, 2), Faults{});
  frame.step = 0.2;
  EXPECT_EQ(film({4.3, 1, 6}), Faults{});
}

TEST_F(SoakChecker, CatchesASubjectBehindAWallAfterTwoSeconds) {
  add_wall();
  EXPECT_EQ(hold({0, 1, 4}, 118), Faults{});
  EXPECT_EQ(hold({0, 1, 4}, 200), Faults{Fault::lost});
}

TEST_F(SoakChecker, CatchesASubjectOutOfFrame) {
  EXPECT_EQ(hold({0, 1, 4}, 200), Faults{});
  target = {9, 1, 4};
  EXPECT_EQ(hold({0, 1, 4}, 200), Faults{Fault::lost});
}

TEST_F(SoakChecker, ExcusesATripodOnlyWhereItsDesignerWalledItOff) {
  add_wall();
  frame.mount = {{0, 1, 4}, {0, 1, 4}};
  EXPECT_EQ(hold({0, 1, 4}, 200), Faults{});
  frame.mount = {{0, 1, 2}, {0, 1, 2}};
  EXPECT_EQ(hold({0, 1, 4}, 200), Faults{Fault::lost});
}

TEST_F(SoakChecker, CountsTheQueriesItselfAndCatchesAViewThatIsNotFinite) {
  frame.budget = 16;
  for (int each = 0; each < 17; ++each) EXPECT_FALSE(level.scenery.overlaps({}, 1, auteur::solid));
  EXPECT_EQ(film({0, 1, 4}), Faults{Fault::budget});
  EXPECT_EQ(film({0, std::nan(""), 4}), Faults{Fault::invalid});
}

}  // namespace
}  // namespace soak
