#include "jobs/run.hpp"

#include <gtest/gtest.h>

#include "auteur/follow.hpp"
#include "auteur/mesh_world.hpp"
#include "files/error.hpp"

namespace auteur {
namespace {

TEST(FramesBetween, RunFromTheStartToTheEndDespiteRounding) {
  EXPECT_EQ(frames_between(0, 0, 60), (FrameSpan{0, 1}));
  EXPECT_EQ(frames_between(0, 90, 60), (FrameSpan{0, 5401}));
  EXPECT_EQ(frames_between(0, 0.03333, 30), (FrameSpan{0, 2}));
  EXPECT_EQ(frames_between(0.01, 0.03, 30), (FrameSpan{0, 1}));
  EXPECT_EQ(frames_between(0.03334, 0.1, 30), (FrameSpan{1, 4}));
  EXPECT_EQ(frames_between(500'000, 500'001, 60), (FrameSpan{30'000'000, 30'000'061}));
}

TEST(FramesBetween, RefuseClockTimes) { EXPECT_THROW(frames_between(0, 1.7e9, 60), InputError); }

TEST(RunDirector, MarksTheCutAtATeleportAndTheSubjectsAbsence) {
  Take take;
  take.add("ann", {{0, {}}, {0.2, {}}, {0.4, {.feet = {100, 0, 0}}}});
  take.add("bob", {{1, {}}});
  TakePlayer player(take);
  FollowDirector director(player.id(0));
  const auteur::Run run = run_director(MeshWorld(), player, director, {.fps = 10});
  ASSERT_EQ(run.track.size(), 11U);
  for (std::size_t i = 0; i < run.track.size(); ++i) {
    EXPECT_EQ(run.track[i].time, i / 10.0);
    EXPECT_EQ(run.track[i].cut, i == 4) << i;
    EXPECT_EQ(run.updates.at(i).subject_present, i <= 4) << i;
  }
  EXPECT_EQ(run.updates[4].cut, Cut::teleport);
}

TEST(RunDirector, WaitsForALateSubjectWhereItsFirstShotBegins) {
  Take take;
  take.add("ann", {{0.5, {.feet = {100, 0, 0}}}, {0.7, {.feet = {100, 0, 0}}}});
  take.add("bob", {{0, {}}});
  TakePlayer player(take);
  FollowDirector director(player.id(0));
  const auteur::Run run = run_director(MeshWorld(), player, director, {.fps = 10});
  const Frame& opening = run.track.at(5);
  EXPECT_NEAR(opening.pose.position.x, 100, 5);
  for (std::size_t i = 0; i <= 5; ++i) {
    SCOPED_TRACE(i);
    EXPECT_EQ(run.updates[i].subject_present, i == 5);
    EXPECT_EQ(run.track[i].time, i / 10.0);
    EXPECT_EQ(run.track[i].pose, opening.pose);
    EXPECT_EQ(run.track[i].fov_y, opening.fov_y);
    EXPECT_FALSE(run.track[i].cut);
  }
}

}  // namespace
}  // namespace auteur
