#include "support/shoot.hpp"

namespace auteur {
namespace {

constexpr int all = Goal::all_subjects;
constexpr double settling = 4;  // s.

TEST(Goals, VisibilityFindsAWayRoundAnOccluder) {
  Shoot shoot(standing({}), {ground, {{-1, 0, -2}, {1, 6, -1.5}}});
  shoot.want({{Visibility{}, 0, 4}, {Size{0.35}}, {Vantage{180, 10}}});
  shoot.run(settling);
  EXPECT_GT(shoot.seen(shoot.hero), 0.9);
  EXPECT_GT(shoot.view().visible, 0.9);
}

TEST(Goals, VisibilityCanAskForAPartlyHiddenSubject) {
  Shoot shoot(standing({}), {ground, {{-2, 0, -1.2}, {2, 1.2, -1}}});
  shoot.want({{Visibility{0.5}, 0, 4}, {Size{0.35}}});
  shoot.run(settling);
  EXPECT_NEAR(shoot.seen(shoot.hero), 0.5, 0.21);
  EXPECT_EQ(shoot.cuts(), 0);
}

TEST(Goals, VisibilityCanAskForAHiddenSubjectWithoutCutting) {
  Shoot shoot(standing({}), {ground, {{-1.5, 0, -2}, {1.5, 4, -1.5}}});
  shoot.want({{Visibility{0}, 0, 4}, {Size{0.35}}, {ScreenPosition{0, 0}}});
  shoot.run(settling);
  EXPECT_LT(shoot.seen(shoot.hero), 0.1);
  EXPECT_GT(shoot.view().scores[0], 0.9);
  EXPECT_EQ(shoot.cuts(), 0);
}

TEST(Goals, OneSubjectCanBeShownAndAnotherHidden) {
  Shoot shoot(standing({}), {ground, {{0.8, 0, 1}, {1.2, 4, 3}}});
  const ActorId lurker = shoot.feature(standing({.feet = {1.8, 0, 2}}));
  shoot.want({{Visibility{1}, 0, 2}, {Visibility{0}, 1, 2}, {Size{0.35}}});
  shoot.run(settling);
  EXPECT_GT(shoot.seen(shoot.hero), 0.9);
  EXPECT_LT(shoot.seen(lurker), 0.1);
}

TEST(Goals, VisibilityOfAllShowsEach) {
  Shoot shoot(standing({}), {ground, {{1.5, 0, -2}, {3, 5, -1.5}}});
  const ActorId left = shoot.feature(standing({.feet = {4, 0, 1}}));
  const ActorId right = shoot.feature(standing({.feet = {-5, 0, 0}}));
  shoot.want({{Visibility{}, all}});
  shoot.run(settling);
  for (const ActorId actor : {shoot.hero, left, right}) EXPECT_GT(shoot.seen(actor), 0.79);
}

TEST(Goals, SizeIsMetWithAnyLens) {
  for (const double fov : {30, 60}) {
    for (const double size : {0.1, 0.4, 0.8}) {
      Shoot shoot;
      shoot.shot.lens.fov_y = fov;
      shoot.want({{Visibility{}}, {Size{size}}});
      shoot.run(settling);
      EXPECT_NEAR(shoot.size(shoot.hero), size, 0.1 * size) << fov << " degrees";
      EXPECT_GT(shoot.view().score, 0.9);
    }
  }
}

TEST(Goals, ACloseUpNeedsOnlyTheTopOfItsSubject) {
  Shoot shoot;
  shoot.shot.lens.fov_y = 25;
  shoot.shot.subjects[0].bottom = 0.8;
  shoot.want({{Visibility{}}, {Size{2.5}}, {Vantage{0, 0}}});
  shoot.run(settling);
  EXPECT_NEAR(shoot.size(shoot.hero), 2.5, 0.4);
  EXPECT_LT(std::abs(shoot.on_screen(shoot.hero).y), 0.8);
  EXPECT_GT(shoot.view().visible, 0.9);
}

TEST(Goals, TwoSubjectsCanHaveDifferentSizes) {
  Shoot shoot;
  const ActorId other = shoot.feature(standing({.feet = {4, 0, 0}}));
  shoot.want({{Visibility{}, all}, {Size{0.25}, 0}, {Size{0.5}, 1}});
  shoot.run(settling);
  EXPECT_NEAR(shoot.size(shoot.hero), 0.25, 0.04);
  EXPECT_NEAR(shoot.size(other), 0.5, 0.08);
}

TEST(Goals, VantageIsMeasuredFromTheSubjectsFront) {
  for (const auto& [bearing, elevation] : {std::pair{0.0, 0.0}, {90, 20}, {-90, 45}, {135, -5}, {180, 70}}) {
    Shoot shoot(standing({.yaw = 50}));
    shoot.want({{Visibility{}}, {Size{0.25}}, {Vantage{bearing, elevation}}});
    shoot.run(settling);
    EXPECT_LT(shoot.degrees_off(bearing), 5) << bearing;
    EXPECT_NEAR(to_degrees(elevation_of(shoot.arm())), elevation, 5);
  }
}

TEST(Goals, AnAngleThatIsLeftOutDoesNotFollowTheSubjectRound) {
  Shoot shoot([](double time) { return Body{.yaw = 90 * time}; });
  shoot.want({{Visibility{}}, {Size{0.4}}, {Vantage{.elevation = 20}}});
  shoot.run(2);
  EXPECT_LT(Peaks(shoot.run(2)).speed, 0.05);
}

TEST(Goals, VantageCanBeOnAFurtherSubject) {
  Shoot shoot;
  const ActorId other = shoot.feature(standing({.feet = {2, 0, 0}, .yaw = 90}));
  shoot.want({{Size{0.3}, 1}, {Vantage{90, 10}, 1}});
  shoot.run(settling);
  EXPECT_NEAR(shoot.eye().x, 2, 0.5);
  EXPECT_LT(shoot.eye().z, -3);
  EXPECT_GT(shoot.seen(other), 0.9);
}

TEST(Goals, ScreenPositionPlacesTheHead) {
  for (const dvec2& place : {dvec2(0, 0), dvec2(-0.33, 0.33), dvec2(0.7, 0.6)}) {
    Shoot shoot;
    shoot.want({{Visibility{}}, {Size{0.3}}, {ScreenPosition{place.x, place.y}}});
    shoot.run(settling);
    EXPECT_LT(distance(dvec2(shoot.on_screen(shoot.hero)), place), 0.02) << place.x;
    EXPECT_NEAR(Projection(shoot.view().pose, shoot.view().lens).right.y, 0, 1e-6);
  }
}

TEST(Goals, TwoSubjectsCanStandOnTheThirds) {
  Shoot shoot;
  const ActorId other = shoot.feature(standing({.feet = {3, 0, 1}}));
  shoot.want({{Visibility{}, all}, {ScreenPosition{.x = -0.33}, 0}, {ScreenPosition{.x = 0.33}, 1}});
  shoot.run(settling);
  EXPECT_NEAR(shoot.on_screen(shoot.hero).x, -0.33, 0.05);
  EXPECT_NEAR(shoot.on_screen(other).x, 0.33, 0.05);
}

TEST(Goals, AGroupIsSizedViewedAndPlacedAsOne) {
  Shoot shoot;
  const ActorId other = shoot.feature(standing({.feet = {3, 0, 0}}));
  const auto film_at_size = [&](double size) {
    shoot.want({{Size{size}, all}, {Vantage{0, 10}, all}, {ScreenPosition{.x = 0.3}, all}});
    shoot.run(settling);
    return shoot.size(other);
  };
  const double near_size = film_at_size(0.4);
  EXPECT_NEAR(film_at_size(0.2) / near_size, 0.5, 0.1);
  EXPECT_NEAR(shoot.eye().x, 1.5, 1);
  EXPECT_GT(shoot.eye().z, 3);
  EXPECT_NEAR((shoot.on_screen(shoot.hero).x + shoot.on_screen(other).x) / 2, 0.3, 0.05);
}

TEST(Goals, ARegionHoldsTheCameraWhileTheSubjectWalksBy) {
  constexpr Box balcony{{6, 3, 4}, {8, 4, 6}};
  Shoot shoot(straight({}, {0, 0, 2}));
  shoot.want({{Visibility{}, all}, {Region{balcony}, all}});
  for (const View& view : shoot.run(6)) ASSERT_LT(signed_distance(balcony, to_glm(view.pose.position)), 0.25);
  EXPECT_GT(shoot.seen(shoot.hero), 0.9);
}

TEST(Goals, TheHeavierOfTwoThatConflictWins) {
  for (const double front_weight : {10.0, 0.1}) {
    Shoot shoot;
    shoot.want({{Vantage{0, 10}, 0, front_weight}, {Vantage{120, 10}}, {Size{0.4}}});
    shoot.run(settling);
    EXPECT_LT(shoot.degrees_off(front_weight > 1 ? 0 : 120), 25) << front_weight;
    EXPECT_EQ(shoot.view().scores[0] > shoot.view().scores[1], front_weight > 1);
  }
}

TEST(Goals, OnlyTheRatiosOfWeightsMatter) {
  Shoot light(case_named("doorway"));
  Shoot heavy(case_named("doorway"));
  for (Goal& goal : heavy.shot.goals) goal.weight *= 1024;
  ASSERT_TRUE(heavy.shot.add({Size{3}, 0, 0}));
  light.run(settling);
  heavy.run(settling);
  EXPECT_LT(distance(light.eye(), heavy.eye()), 0.05);
}

TEST(Goals, TheScoreIsTheWeightedMeanOfTheScores) {
  Shoot shoot;
  shoot.want({{Size{0.2}, 0, 3}, {Size{0.8}, 0, 1}});
  const View view = shoot.run(1).back();
  EXPECT_NEAR(view.score, (3 * view.scores[0] + view.scores[1]) / 4, 1e-5);
  EXPECT_LT(view.score, 0.99);
}

TEST(Goals, AShoulderOffsetGivesWayToAWall) {
  Shoot shoot(straight({}, {0, 0, 2}), {ground, {{-1, 0, -20}, {-0.35, 5, 20}}});
  shoot.want({{Visibility{}, 0, 4}, {Size{0.6}}, {Vantage{200, 10}}, {ScreenPosition{-0.3, 0.2}}});
  shoot.run(settling);
  EXPECT_GT(shoot.seen(shoot.hero), 0.66);
  EXPECT_LT(shoot.degrees_off(200), 35);
  EXPECT_NEAR(shoot.size(shoot.hero), 0.6, 0.15);
  EXPECT_EQ(shoot.cuts(), 0);
}

TEST(Side, TheCameraKeepsToItsSideOfTheLineAgainstItsGoals) {
  for (const Side side : {Side::left, Side::right}) {
    const double left = side == Side::left ? 1 : -1;  // Looking along +Z, left is +X.
    Shoot shoot;
    const ActorId other = shoot.feature(standing({.feet = {0, 0, 3}, .yaw = 180}));
    shoot.want({{Visibility{}, all, 4}, {Size{0.3}}, {Vantage{-90 * left, 10}}});
    shoot.shot.side = side;
    for (const View& view : shoot.run(settling)) ASSERT_GE(view.pose.position.x * left, 0);
    EXPECT_GT(shoot.seen(other), 0.66);
  }
}

}  // namespace
}  // namespace auteur
