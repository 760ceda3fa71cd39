#include "support/shoot.hpp"

namespace auteur {
namespace {

void want_bearing(Shoot& shoot, double bearing) {
  shoot.want({{Visibility{}, 0, 4}, {Size{0.4}}, {Vantage{bearing, 15}}});
}

TEST(Openings, ANewIdCutsStraightToItsShot) {
  Shoot shoot;
  shoot.run(1);
  shoot.shot.id = 7;
  want_bearing(shoot, 45);
  EXPECT_EQ(shoot.step().cut, Cut::new_shot);
  EXPECT_EQ(shoot.view().shot, 7U);
  EXPECT_LT(shoot.degrees_off(45), 5);
  shoot.run(1);
  EXPECT_EQ(shoot.cuts(), 1);
}

TEST(Openings, ABlendAndARetargetBothTravelSmoothlyRoundTheSubject) {
  for (const bool new_id : {true, false}) {
    SCOPED_TRACE(new_id);
    Shoot shoot;
    shoot.run(1);
    shoot.shot.id += new_id ? 1 : 0;
    shoot.shot.opening = new_id ? Opening::blend : Opening::cut;
    want_bearing(shoot, 0);
    for (int frame = 0; frame < 240; ++frame) {
      shoot.step();
      ASSERT_GT(length(shoot.arm()), 1.5);
      ASSERT_GT(shoot.seen(shoot.hero), 0.66);
    }
    EXPECT_EQ(shoot.cuts(), 0);
    EXPECT_LT(shoot.degrees_off(0), 5);
    EXPECT_LE(Peaks(shoot.views).acceleration, hardest_braking);
  }
}

TEST(Openings, ABlendEasesTheLens) {
  Shoot shoot;
  shoot.run(1);
  ++shoot.shot.id;
  shoot.shot.opening = Opening::blend;
  shoot.shot.lens.fov_y = 30;
  EXPECT_GT(shoot.step().lens.fov_y, 55);
  EXPECT_NEAR(shoot.run(3).back().lens.fov_y, 30, 0.1);
}

TEST(Openings, ABlendToTheFarSideOfABlockGoesRoundOrCuts) {
  Shoot shoot(standing({.feet = {0, 0, -4}}), {ground, {{-3, 0, -3}, {3, 8, 3}}});
  shoot.run(1);
  const ActorId other = shoot.enter(standing({.feet = {0, 0, 4}, .yaw = 180}));
  shoot.shot.subjects[0].actor = other;
  ++shoot.shot.id;
  shoot.shot.opening = Opening::blend;
  shoot.run(4);
  EXPECT_GT(shoot.seen(other), 0.9);
  EXPECT_LE(shoot.cuts(), 1);
}

TEST(Absence, TheCameraComesToRestAndCutsToAReturnElsewhere) {
  Shoot shoot([](double time) -> std::optional<Body> {
    if (time < 2) return Body{.feet = {0, 0, 5 * time}};
    return time < 5.5 ? std::nullopt : std::optional(Body{.feet = {80, 0, 0}});
  });
  shoot.run(4.5);
  EXPECT_LT(Peaks(shoot.run(0.9)).speed, 0.01);
  EXPECT_EQ(shoot.view().visible, 0);
  EXPECT_EQ(shoot.cuts(), 0);
  const auto views = shoot.run(0.2);
  EXPECT_EQ(std::ranges::count(views, Cut::teleport, &View::cut), 1);
  EXPECT_GT(shoot.seen(shoot.hero), 0.9);
}

// Runs a trial to its end, and counts the updates that it takes.
int finish_audition(Shoot& shoot, const Shot& shot) {
  EXPECT_TRUE(shoot.camera.audition(shot));
  int updates = 0;
  for (; updates < 600 && !shoot.camera.audition_result().value().finished; ++updates) shoot.step();
  EXPECT_TRUE(shoot.camera.audition_result().value().finished);
  return updates;
}

Shot portrait_of(ActorId actor, std::uint32_t id) {
  Shot shot{.id = id};
  EXPECT_TRUE(shot.add(Subject{actor}));
  for (const Goal& goal : {Goal{Visibility{}, 0, 4}, Goal{Size{0.5}}, Goal{Vantage{20, 10}}}) {
    EXPECT_TRUE(shot.add(goal));
  }
  return shot;
}

TEST(Auditions, ASmallerBudgetSpreadsOneOverMoreFrames) {
  const auto updates_at = [](int budget) {
    Shoot shoot(standing({}), {ground, {{-1, 0, 1}, {2, 4, 1.5}}});
    shoot.set_budget(budget);
    shoot.run(1);
    EXPECT_FALSE(shoot.camera.audition_result());
    return finish_audition(shoot, portrait_of(shoot.hero, 5));
  };
  EXPECT_GT(updates_at(16), updates_at(1024));
}

TEST(Auditions, TheyLeaveTheShotThatIsBeingFilmedAlone) {
  Shoot plain(case_named("doorway"));
  Shoot busy(case_named("doorway"));
  for (int frame = 0; frame < 300; ++frame) {
    if (frame % 30 == 10) {
      ASSERT_TRUE(busy.camera.audition(portrait_of(busy.hero, 5)));
    }
    ASSERT_EQ(plain.step().pose, busy.step().pose) << frame;
  }
}

TEST(Auditions, ACutLandsWhereItWasAuditionedThoughItsSecondSubjectIsHidden) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    SCOPED_TRACE(seed);
    // The wall rules out the closed-form place, so a second search would end somewhere else.
    Shoot shoot(standing({}), {ground, {{-1, 0, 1}, {2, 4, 1.5}}, {{8, -0.5, -2}, {12, 3, 2}}}, seed);
    Shot pair = portrait_of(shoot.hero, 5);
    ASSERT_TRUE(pair.add(Subject{shoot.enter(standing({.feet = {10, 0, 0}}))}));
    ASSERT_TRUE(pair.add(Goal{Visibility{}, 1}));
    shoot.run(1);
    finish_audition(shoot, pair);
    const Audition tried = shoot.camera.audition_result().value();
    ASSERT_LT(tried.visible, 0.1);
    ASSERT_GT(tried.lead_visible, 0.6);
    shoot.shot = pair;
    EXPECT_EQ(shoot.step().cut, Cut::new_shot);
    EXPECT_LT(metres_between(shoot.view().pose, tried.pose), 0.01);
  }
}

TEST(Auditions, AShotThatTheLevelBlocksIsReportedAsPoor) {
  Shoot shoot(standing({}), {ground, {{8, -0.5, -2}, {12, 3, 2}}});
  Shot open = portrait_of(shoot.hero, 5);
  Shot blocked = open;
  ASSERT_TRUE(blocked.add(Subject{shoot.enter(standing({.feet = {10, 0, 0}}))}));
  blocked.goals[0].subject = Goal::all_subjects;
  shoot.run(1);

  finish_audition(shoot, open);
  const Audition good = shoot.camera.audition_result().value();
  finish_audition(shoot, blocked);
  const Audition poor = shoot.camera.audition_result().value();
  EXPECT_TRUE(good.found);
  EXPECT_GT(good.visible, 0.9);
  EXPECT_GT(good.score, 0.9);
  EXPECT_LT(poor.visible, 0.1);
  EXPECT_LT(poor.score, good.score - 0.2);
}

TEST(Auditions, ACutStartsFromThePoseThatWasFound) {
  Shoot shoot(standing({}), {ground, {{19, 0, 1}, {22, 4, 1.5}}});
  const Shot portrait = portrait_of(shoot.enter(standing({.feet = {20, 0, 0}})), 5);
  shoot.run(1);
  finish_audition(shoot, portrait);
  const Audition audition = shoot.camera.audition_result().value();
  ASSERT_TRUE(audition.found);
  EXPECT_EQ(audition.shot, 5U);

  shoot.shot = portrait;
  const View view = shoot.step();
  EXPECT_EQ(view.cut, Cut::new_shot);
  EXPECT_LT(metres_between(view.pose, audition.pose), 0.05);
  EXPECT_LT(degrees_between(view.pose.rotation, audition.pose.rotation), 1);
  EXPECT_NEAR(view.score, audition.score, 0.1);
  EXPECT_FALSE(shoot.camera.audition_result());
}

TEST(Auditions, APoseThatHasSinceBeenWalledInIsNotCutTo) {
  Shoot shoot;
  const Shot portrait = portrait_of(shoot.hero, 5);
  shoot.run(1);
  finish_audition(shoot, portrait);
  const dvec3 found = to_glm(shoot.camera.audition_result().value().pose.position);
  const Box crate{to_plain(found - 0.5), to_plain(found + 0.5)};
  shoot.world.add(crate);
  shoot.shot = portrait;
  shoot.step();
  EXPECT_GT(signed_distance(crate, shoot.eye()), 0);
}

}  // namespace
}  // namespace auteur
