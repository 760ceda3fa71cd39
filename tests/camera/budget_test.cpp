#include "support/shoot.hpp"

namespace auteur {
namespace {

double mean_queries(std::span<const View> views) {
  double sum = 0;
  for (const View& view : views) sum += view.queries;
  return sum / static_cast<double>(views.size());
}

// A doorway with a full cast, and a cut, a blend, a teleport and an audition in turn.
void play_a_busy_scene(Shoot& shoot) {
  for (int extra = 1; extra < Shot::max_subjects; ++extra) shoot.feature(standing({.feet = {extra - 4.0, 0, 11}}));
  ASSERT_TRUE(shoot.shot.add({Visibility{}, Goal::all_subjects}));
  for (int round = 0; round < 8; ++round) {
    shoot.run(0.5);
    ++shoot.shot.id;
    shoot.shot.opening = round % 2 == 0 ? Opening::cut : Opening::blend;
    Shot next = shoot.shot;
    ++next.id;
    shoot.step();
    ASSERT_TRUE(shoot.camera.audition(next));
  }
  shoot.teleport_hero(standing({.feet = {5, 0, 7.5}}));
  shoot.step(1.0);
  shoot.run(0.5);
}

TEST(Budget, IsAHardCapWithCutsAndAuditionsIncluded) {
  for (const int budget : {16, 32, 256}) {
    SCOPED_TRACE(budget);
    Shoot shoot(case_named("doorway"));
    shoot.set_budget(budget);
    play_a_busy_scene(shoot);
    EXPECT_LE(std::ranges::max(shoot.views, {}, &View::queries).queries, budget);
    EXPECT_GE(shoot.cuts(), 5);
  }
}

TEST(Budget, ACameraAloneLeavesHalfOfTheDefaultOneAndMostlySpendsFarLess) {
  Shoot shoot(case_named("doorway"));
  shoot.run(6);
  EXPECT_LE(std::ranges::max(shoot.views, {}, &View::queries).queries, Camera::default_budget / 2);
  EXPECT_LT(mean_queries(shoot.views), 24);
}

TEST(Budget, UnderSixteenIsRefusedAndTheOldOneKept) {
  Shoot shoot(case_named("doorway"));
  shoot.set_budget(20);
  for (const int budget : {15, 0, -1}) EXPECT_EQ(shoot.camera.set_budget(budget).code, Status::Code::bad_value);
  shoot.run(4);
  EXPECT_GT(mean_queries(shoot.views), 1);
}

TEST(Budget, ACameraAtRestAsksLittle) {
  for (const Case& scene : {Case{"open", {ground}, standing({})}, case_named("standing")}) {
    Shoot shoot(scene);
    shoot.run(3);
    EXPECT_LT(mean_queries(shoot.run(5)), 16) << scene.name;
  }
}

bool same_view(const View& a, const View& b) {
  return a.pose == b.pose && a.lens.near_plane == b.lens.near_plane && a.cut == b.cut && a.scores == b.scores &&
         a.queries == b.queries;
}

TEST(Determinism, TheSameSeedGivesTheSameViews) {
  Shoot first(case_named("doorway"), 42);
  Shoot second(case_named("doorway"), 42);
  play_a_busy_scene(first);
  play_a_busy_scene(second);
  EXPECT_TRUE(std::ranges::equal(first.views, second.views, same_view));
}

TEST(Determinism, CamerasDoNotAffectEachOtherAndSurviveAMove) {
  Shoot alone(case_named("doorway"));
  alone.run(4);
  Shoot shared(case_named("doorway"));
  Camera other(9);
  while (shared.views.size() < alone.views.size()) {
    shared.step();
    ASSERT_TRUE(other.update(shared.world, shared.stage, shared.shot, frame_time));
    Camera moved = std::move(shared.camera);
    shared.camera = std::move(moved);
  }
  EXPECT_TRUE(std::ranges::equal(alone.views, shared.views, same_view));
}

}  // namespace
}  // namespace auteur
