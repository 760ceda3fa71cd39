// Curves, blends for pairs, and what the game is told of them.
#include "support/shoot.hpp"

namespace auteur {
namespace {

// Two cameras in line with a standing hero, so that the way between them is straight.
class TwoCameras : public Shoot {
 public:
  explicit TwoCameras(const Route& route = standing({})) : Shoot(route) {
    EXPECT_TRUE(far.set_lens({.fov_y = 30}) && far.set_roll(10));
    EXPECT_TRUE(switcher.add(far) && switcher.add(follow) && switcher.add(near));
    director = &switcher;
    run(0.5);
  }

  void take(Director& next) { EXPECT_TRUE(switcher.set_priority(next, 0)); }
  [[nodiscard]] double share_gone() const { return (-eye().z - 4) / 8; }
  [[nodiscard]] long count(bool Notices::* notice) const {
    return std::ranges::count_if(views, [&](const View& past) { return past.notices.*notice; });
  }

  DollyDirector near{hero, {.dolly = {.distance = 4, .elevation = 0}}};
  DollyDirector far{hero, {.dolly = {.distance = 12, .elevation = 0}}};
  FollowDirector follow{hero, {.follow = {.distance = 12, .elevation = 0, .screen_y = 0}}};
  Switcher switcher;
};

constexpr std::array<std::pair<BlendCurve, double>, 4> shares_at_a_quarter{{{BlendCurve::linear, 0.25},
                                                                            {BlendCurve::ease_in, 0.0625},
                                                                            {BlendCurve::ease_out, 0.4375},
                                                                            {BlendCurve::ease_in_out, 0.15625}}};

TEST(BlendCurves, ThePlaceTheLensAndTheRollKeepToTheCurveAndEndOnTimeAtAnyFrameRate) {
  for (const auto& [curve, share] : shares_at_a_quarter) {
    for (const double fps : {30, 144}) {
      TwoCameras show;
      ASSERT_TRUE(show.switcher.set_blend(show.far, 2) && show.switcher.set_curve(show.far, curve));
      show.take(show.far);
      show.step(1 / fps);
      show.run(0.5, fps);
      const auto log_half = [](const Lens& lens) { return std::log(half_frame(lens).y); };
      EXPECT_NEAR(show.view().blend, share, 1e-6);
      EXPECT_NEAR(show.share_gone(), share, 0.01);
      EXPECT_NEAR(log_half(show.view().lens), std::lerp(log_half({}), log_half({30}), share), 1e-6);
      EXPECT_NEAR(degrees_between(show.view().pose.rotation, show.views[0].pose.rotation), 10 * share, 0.01);
      show.run(1.5, fps);
      EXPECT_NEAR(show.share_gone(), 1, 0.005);
      EXPECT_EQ(show.view().lens.fov_y, 30);
      EXPECT_TRUE(show.view().notices.blend_finished);
    }
  }
}

TEST(BlendCurves, AFreeCameraKeepsToTheCurveToo) {
  for (const auto& [curve, share] : shares_at_a_quarter) {
    TwoCameras show;
    ASSERT_TRUE(show.switcher.set_pair_blend(show.near, show.follow, 4, curve));
    show.take(show.follow);
    show.run(1);
    EXPECT_NEAR(show.share_gone(), share, 0.06);
    show.run(3.5);
    EXPECT_NEAR(show.share_gone(), 1, 0.03);
    EXPECT_EQ(show.count(&Notices::blend_finished), 1);
  }
}

TEST(BlendCurves, ABlendRoundARunnerKeepsItInFrameAndWithinThePlayersLimits) {
  for (const auto& [curve, share] : shares_at_a_quarter) {
    TwoCameras show(straight({}, {0, 0, 5}));
    DollyDirector ahead(show.hero, {.dolly = {.heading = 150}});
    ASSERT_TRUE(show.camera.set_comfort({.max_turn_rate = 90}) && show.switcher.add(ahead, 1, 0.5, curve));
    const std::span<const View> views = show.run(5);
    EXPECT_LE(Peaks(views).turn_rate, 91);
    EXPECT_EQ(std::ranges::min(views, {}, &View::visible).visible, 1);
    EXPECT_EQ(show.count(&Notices::blend_finished), 1);
    EXPECT_LT(show.degrees_off(-30), 6) << "the dolly trails a runner by a little";
  }
}

TEST(PairBlends, OneHoldsForItsOwnPairAndDirectionAlone) {
  TwoCameras show;
  ASSERT_TRUE(show.switcher.set_pair_blend(show.near, show.far, 0));
  const auto cuts_to = [&](Director& next) {
    show.take(next);
    return show.run(0.2).front().notices.cut;
  };
  EXPECT_TRUE(cuts_to(show.far));
  EXPECT_FALSE(cuts_to(show.near));
  EXPECT_FALSE(cuts_to(show.follow));
  EXPECT_FALSE(cuts_to(show.far));
  EXPECT_FALSE(cuts_to(show.near));
  ASSERT_TRUE(show.switcher.remove_pair_blend(show.near, show.far));
  EXPECT_FALSE(cuts_to(show.far));

  ASSERT_TRUE(show.switcher.set_pair_blend(show.far, show.near, 0) && show.switcher.remove(show.near));
  EXPECT_FALSE(show.switcher.set_pair_blend(show.far, show.near, 1));
  ASSERT_TRUE(show.switcher.add(show.near));
  EXPECT_FALSE(show.switcher.remove_pair_blend(show.far, show.near)) << "a pair goes with either of its directors";
  EXPECT_FALSE(show.switcher.set_pair_blend(show.far, show.far, 1) ||
               show.switcher.set_pair_blend(show.far, show.near, -1) ||
               show.switcher.set_curve(show.far, BlendCurve{9}));
}

TEST(Notices, ASwitchIsToldOnceWithWhoCameAndWent) {
  TwoCameras show;
  EXPECT_EQ(show.views[0].notices, (Notices{.on_air = true, .cut = true}));
  show.take(show.far);
  EXPECT_EQ(show.step().notices, (Notices{.on_air = true}));
  EXPECT_EQ(show.switcher.came_on_air(), &show.far);
  EXPECT_EQ(show.switcher.went_off_air(), &show.near);
  show.run(1.9);
  EXPECT_EQ(show.switcher.came_on_air(), nullptr);
  EXPECT_EQ(show.count(&Notices::blend_finished), 0);
  show.run(3);
  EXPECT_EQ(show.count(&Notices::on_air), 2);
  EXPECT_EQ(show.count(&Notices::blend_finished), 1);
  EXPECT_EQ(show.view().blend, 1);
}

TEST(Notices, AShotThatOpensUnderAStandInIdIsStillOneShot) {
  for (const double blend : {0, 1}) {
    Shoot shoot;
    FollowDirector first(shoot.hero), second(shoot.hero, {.follow = {.bearing = 90}});
    Switcher inner, outer;
    ASSERT_TRUE(inner.add(second, 0, blend) && inner.add(first) && outer.add(inner));
    shoot.director = &outer;
    shoot.run(0.5);
    ASSERT_TRUE(inner.set_priority(second, 1));
    const std::span<const View> views = shoot.run(4);
    EXPECT_EQ(std::ranges::count_if(views, [](const View& view) { return view.notices.on_air; }), 1);
    EXPECT_EQ(std::ranges::count_if(views, [](const View& view) { return view.notices.blend_finished; }), blend);
  }
}

TEST(Notices, ATeleportFinishesABlendAndAnotherShotDoesNot) {
  TwoCameras show;
  show.take(show.far);
  show.run(0.3);
  show.take(show.follow);
  show.run(0.3);
  EXPECT_EQ(show.count(&Notices::blend_finished), 0);
  show.teleport_hero(standing({.feet = {20, 0, 0}}));
  EXPECT_EQ(show.step().notices, (Notices{.blend_finished = true, .cut = true}));
}

TEST(Notices, ASubjectIsLostBehindAWallOrWhenAbsentButNotBehindAPole) {
  const Route crossing = straight({.feet = {-8, 0, 0}}, {2, 0, 0});
  Shoot shoot([&](double time) { return time < 8 ? crossing(time) : std::nullopt; },
              {ground, {{-2.6, 0, 3}, {-2.3, 4, 3.1}}, {{0.5, 0, 3}, {3, 4, 3.1}}});
  DollyDirector tripod(shoot.hero);
  ASSERT_TRUE(tripod.stand(shoot.stage, {0, 2, 8}));
  shoot.director = &tripod;
  std::string story;
  for (int frame = 0; frame < 540; ++frame) {
    const Notices notices = shoot.step().notices;
    if (notices.subject_lost || notices.subject_found)
      story += (notices.subject_lost ? "lost " : "found ") + std::to_string(frame / 60) + ", ";
  }
  EXPECT_EQ(story, "lost 4, found 6, lost 8, ");
}

TEST(Notices, ASubjectIsNotLostInFirstPerson) {
  Shoot shoot;
  OrbitDirector orbit(shoot.hero);
  shoot.director = &orbit;
  shoot.run(0.5);
  orbit.set_first_person(true);
  EXPECT_TRUE(std::ranges::none_of(shoot.run(3), [](const View& view) { return view.notices.subject_lost; }));
}

TEST(BlendCurves, ACurveThatEndsAtFullSpeedDoesNotOvershoot) {
  TwoCameras show;
  ASSERT_TRUE(show.switcher.set_pair_blend(show.near, show.far, 0.5, BlendCurve::ease_in));
  show.take(show.far);
  for (int frame = 0; frame < 90; ++frame) {
    show.step();
    ASSERT_LT(show.share_gone(), 1.02);
  }
  EXPECT_NEAR(show.share_gone(), 1, 0.001);
}

TEST(BlendCurves, ASubjectThatIsSetAsideAsABlendBeginsDoesNotFlingTheCamera) {
  TwoCameras show([](double time) { return Body{.feet = {time > 0.51 ? 1.1 : 0, 0, 0}}; });
  OrbitDirector orbit(show.hero);
  ASSERT_TRUE(show.switcher.add(orbit, 1, 1));
  for (int frame = 0; frame < 180; ++frame) {
    show.step();
    ASSERT_LT(show.eye().x, 1.5);
  }
}

TEST(BlendNotices, ABlendWaitsForItsSubjectAndEndsEvenWithoutIt) {
  for (const bool appears : {false, true}) {
    TwoCameras show;
    const ActorId late = show.stage.add();
    DollyDirector tripod(late);
    ASSERT_TRUE(tripod.stand(show.stage, {4, 2, 4}) && show.switcher.add(tripod, 1, 1, BlendCurve::ease_in_out));
    show.step();
    if (appears) {
      ASSERT_TRUE(show.stage.place(late, {.feet = {2, 0, 0}}));
    }
    show.run(3);
    EXPECT_EQ(show.count(&Notices::on_air), 2);  // The first shot is one, and is the only cut.
    EXPECT_EQ(show.count(&Notices::blend_finished), 1);
    EXPECT_EQ(show.count(&Notices::cut), 1);
  }
}

TEST(BlendNotices, ASubjectThatGrowsIsNoNewShot) {
  for (const bool orbits : {false, true}) {
    TwoCameras show([](double time) { return Body{.height = 1.75 + std::clamp(time - 1, 0.0, 6.0)}; });
    OrbitDirector orbit(show.hero);
    ASSERT_TRUE(show.switcher.add(orbit, orbits ? 1 : -1, 0));
    show.step();
    for (int frame = 0; frame < 540; ++frame) {
      show.step();
      ASSERT_EQ(show.view().notices, Notices{}) << orbits << " " << frame;
    }
  }
}

TEST(BlendCurves, ATripodThatWasReachedThroughADoorStaysOnItsStand) {
  std::vector<Box> house{{{-9, -1, -9}, {29, 0, 19}}, {{-9, 3, -9}, {29, 4, 19}}};
  for (const double x : {8, 16}) {
    house.push_back({{x - 0.1, 0, -9}, {x + 0.1, 3, 3.3}});
    house.push_back({{x - 0.1, 0, 4.7}, {x + 0.1, 3, 19}});
    house.push_back({{x - 0.1, 2.2, -9}, {x + 0.1, 3, 19}});
  }
  Shoot shoot([](double time) { return Body{.feet = {7.7 + 2.2 * time, 0, 4}, .yaw = 90}; }, house);
  DollyDirector first(shoot.hero);
  DollyDirector second(shoot.hero);
  const Vec3 stand{15.4, 2.5, 0.6};
  Switcher switcher;
  ASSERT_TRUE(first.stand(shoot.stage, {0.6, 2.5, 0.6}) && second.stand(shoot.stage, stand) && switcher.add(first));
  shoot.director = &switcher;
  shoot.run(1);
  ASSERT_TRUE(switcher.add(second, 1, 1.5, BlendCurve::ease_in_out));
  shoot.run(3);
  for (int frame = 0; frame < 120; ++frame) {
    shoot.step();
    ASSERT_LT(distance(shoot.eye(), to_glm(stand)), 0.1);
  }
}

}  // namespace
}  // namespace auteur
