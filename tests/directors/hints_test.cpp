#include "auteur/hints.hpp"

#include "directors/hints/avatar.hpp"
#include "support/shoot.hpp"

namespace auteur {
namespace {

constexpr Hint door{.position = {6.6, 1.2, 1.5}, .influence = 12};

// Gives whatever shot the test has set up.
struct GivenShot final : Director {
  explicit GivenShot(const Shot& given) : shot(given) {}
  const Shot& direct(const Stage& /*stage*/, Camera& /*camera*/, Step /*step*/) override { return shot; }
  const Shot& shot;
};

struct Hinted : Shoot {
  explicit Hinted(const Route& route = standing({}), const std::vector<Box>& boxes = {ground}) : Shoot(route, boxes) {
    director = &hints;
  }
  HintId add(const Hint& hint) {
    HintId id;
    EXPECT_TRUE(hints.add(stage, hint, &id));
    return id;
  }
  [[nodiscard]] bool in_frame(const Hint& hint) const {
    return Projection(view().pose, view().lens).contains(to_glm(hint.position));
  }
  bool has_let_go() { return &hints.direct(stage, camera, 0) == &shot; }

  GivenShot base{shot};
  HintsDirector hints{base};
};

TEST(Hints, LeanAFollowedASteeredAndAFreeShotUntilBothAreInViewAndThenGiveItBack) {
  for (const std::string_view kind : {"followed", "steered", "free"}) {
    SCOPED_TRACE(kind);
    Hinted game;
    if (kind == "steered") game.shot.steer = orbit({}, 0);
    game.run(0.2);
    if (kind == "free") game.want({{Visibility{}}, {Size{0.38}}});
    game.run(0.2);
    EXPECT_FALSE(game.in_frame(door));
    const HintId id = game.add(door);
    EXPECT_LT(Peaks(game.run(3)).turn_rate, 90);
    EXPECT_TRUE(game.hints.showing(id) && game.in_frame(door));
    EXPECT_EQ(game.seen(game.hero), 1);
    EXPECT_NEAR(game.hints.lean(), 0.6, 0.05);
    ASSERT_TRUE(game.hints.remove(id));
    game.run(6);
    EXPECT_TRUE(game.has_let_go());
    EXPECT_EQ(game.cuts(), 0);
  }
}

TEST(Hints, LeanAnOrbitWithinTheLeastBudgetAndYieldToItsStick) {
  Shoot game;
  game.set_budget(Camera::min_budget);
  OrbitDirector player(game.hero);
  HintsDirector hints(player);
  game.director = &hints;
  ASSERT_TRUE(hints.add(game.stage, door));
  game.run(3);
  EXPECT_TRUE(Projection(game.view().pose, game.view().lens).contains(to_glm(door.position)));
  for (int frame = 0; frame < 90; ++frame) {
    ASSERT_TRUE(game.camera.set_input({.turn = 0.1}));
    game.step();
  }
  EXPECT_NEAR(to_degrees(yaw_of(forward_of(game.view().pose.rotation))), -9, 1);
}

TEST(Hints, InFirstPersonOnlyTurnTheHead) {
  Hinted game;
  game.shot.steer = Pose{{0, 1.6, 0}, rotation_at(0, 0)};
  game.add(door);
  game.run(3);
  EXPECT_LT(metres_between(game.view().pose, *game.shot.steer), 1e-9);
  EXPECT_TRUE(game.in_frame(door));
}

TEST(Hints, LetGoForGoodWhenThePlayerTakesTheStick) {
  for (const Input input : {Input{.turn = 0.1}, Input{.tilt = 0.1}, Input{.zoom = 0.1}, Input{.aiming = true}}) {
    Hinted game;
    game.shot.steer = orbit({}, 0);
    const HintId id = game.add(door);
    game.run(2);
    ASSERT_TRUE(game.camera.set_input(input));
    game.step();
    EXPECT_FALSE(game.hints.showing(id));
    game.run(0.6);
    EXPECT_LT(degrees_between(game.view().pose.rotation, game.shot.steer->rotation), 2);
    ASSERT_TRUE(game.camera.set_input({}));
    game.run(4);
    EXPECT_TRUE(game.has_let_go());
    ASSERT_TRUE(game.hints.revise(game.stage, id, door));
    game.run(0.2);
    EXPECT_TRUE(game.hints.showing(id));
  }
}

TEST(Hints, ObeyTheOffSwitchAndTheLimitOnTurning) {
  Hinted game;
  game.shot.steer = orbit({}, 0);
  game.add(door);
  ASSERT_TRUE(game.camera.set_comfort({.hints = false}));
  game.run(1);
  EXPECT_TRUE(game.has_let_go());
  ASSERT_TRUE(game.camera.set_comfort({.max_turn_rate = 15}));
  EXPECT_LE(Peaks(game.run(8)).turn_rate, 15);
  EXPECT_TRUE(game.in_frame(door));
}

TEST(Hints, LetGoAtOnceWhenThePlayerWalksAway) {
  Hinted game(through({{0, 0, 0}, {0, 0, 1}, {-4, 0, 1}}, 1));
  const HintId id = game.add(door);
  game.run(0.9);
  EXPECT_TRUE(game.hints.showing(id));
  game.run(0.2);
  EXPECT_FALSE(game.hints.showing(id));
  game.run(6);
  EXPECT_TRUE(game.has_let_go());
}

TEST(Hints, OneWellToTheRearGetsOnlyItsEstablishingShot) {
  Hinted game;
  const HintId id = game.add({.position = {4, 1, -3.5}});
  game.run(1.4);
  EXPECT_TRUE(game.hints.showing(id));
  for (int i = 0; i < 10; ++i) {
    game.run(0.4);
    EXPECT_FALSE(game.hints.showing(id));
  }
}

TEST(Hints, DecayOnlyOnceTheyAreInRange) {
  Hinted game(straight({}, {0, 0, 2}));
  const HintId id = game.add({.position = {0, 1.2, 14}, .decay = 0.5});
  game.run(1.9);
  EXPECT_FALSE(game.hints.showing(id));
  game.run(2);
  EXPECT_TRUE(game.hints.showing(id));
  game.run(0.3);
  EXPECT_FALSE(game.hints.showing(id));
}

TEST(Hints, BehindAWallCountOnlyIfTheyNeedNoSight) {
  for (const int flags : {0, 1, 2, 3}) {
    Hinted game(standing({}), {ground, {{5, 0, -40}, {5.2, 30, 40}}});
    Hint hint = door;
    hint.through_walls = flags % 2 == 1;
    hint.must_be_visible = flags >= 2;
    game.add(hint);
    game.run(0.2);
    EXPECT_EQ(game.has_let_go(), flags != 1) << flags;
  }
}

TEST(Hints, StepRoundWhatHidesThemFromTheCamera) {
  Hinted game(standing({}), {ground, {{3.5, 0, -2}, {3.8, 5, 0.3}}});
  game.add(door);
  game.run(4);
  EXPECT_TRUE(game.in_frame(door));
  EXPECT_FALSE(game.world.blocked(game.view().pose.position, door.position, blocks_view));
}

TEST(Hints, DropTheLeastImportantWhenNotAllFitAndKeepToTheirQueries) {
  Hinted game;
  const HintId left = game.add({.position = {9, 1, -3}, .influence = 30});
  const HintId ahead = game.add({.position = {9, 1, 12}, .influence = 30, .contribution = 0.9});
  const HintId right = game.add({.position = {-14, 1, -4}, .influence = 30, .contribution = 0.5});
  game.run(1);
  EXPECT_TRUE(game.hints.showing(left) && game.hints.showing(ahead));
  EXPECT_FALSE(game.hints.showing(right));

  game.world.add({{5, 0, -40}, {5.2, 30, 40}});
  for (int i = 0; i < 40; ++i) game.add({.position = {7, 1, 0.1 * i}, .through_walls = i % 2 == 0});
  struct Auditor final : Director {
    explicit Auditor(Director& audited) : hints(audited) {}
    const Shot& direct(const Stage& stage, Camera& camera, Step step) override {
      const int before = DirectorContext(stage, camera).queries_left();
      const Shot& shot = hints.direct(stage, camera, step);
      most = std::max(most, before - DirectorContext(stage, camera).queries_left());
      return shot;
    }
    Director& hints;
    int most = 0;
  } auditor(game.hints);
  game.director = &auditor;
  game.run(3);
  EXPECT_GT(auditor.most, 0);
  EXPECT_LE(auditor.most, 24);
}

TEST(Hints, LeanAlikeAtAnyFrameRate) {
  const auto pose_at = [](double fps) {
    Hinted game;
    game.shot.steer = orbit({}, 0);
    game.add(door);
    return game.run(1, fps).back().pose;
  };
  EXPECT_LT(degrees_between(pose_at(30).rotation, pose_at(240).rotation), 1);
}

TEST(Hints, TakeTheHostsAxesAndSurviveAShiftOfOrigin) {
  const auto film = [](const Axes& axes, bool shifts) {
    const BoxWorld world;
    Stage stage;
    EXPECT_TRUE(stage.set_axes(axes));
    const Bridge& bridge = Roster::of(stage).bridge;
    const ActorId hero = stage.add();
    AssistDirector rig(hero);
    HintsDirector hints(rig);
    Camera camera;
    EXPECT_TRUE(hints.add(stage, {bridge.host(door.position), axes.units_per_metre, 12 * axes.units_per_metre}));
    for (int frame = 0; frame < 90; ++frame) {
      EXPECT_TRUE(!shifts || frame != 30 || stage.shift_origin({5000, -300, 700}));
      EXPECT_TRUE(stage.advance(frame_time) && stage.place(hero, bridge.host(Body{})) &&
                  rig.steer(bridge.host(orbit({}, 0))) && camera.update(world, stage, hints, frame_time));
    }
    return bridge.inner(camera.view().pose);
  };
  const Pose plain = film({}, false);
  EXPECT_GT(metres_between(plain, orbit({}, 0)), 1);
  for (const Axes& axes : {Axes{}, Axes::unreal(), Axes::unity(), Axes::blender()}) {
    const Pose pose = film(axes, true);
    EXPECT_LT(metres_between(pose, plain), 1e-3);
    EXPECT_LT(degrees_between(pose.rotation, plain.rotation), 0.01);
  }
}

TEST(Hints, RefuseBadValuesAndStaleIds) {
  Hinted game;
  const HintId id = game.add(door);
  for (const Hint& bad : {Hint{.position = {NAN, 0, 0}}, Hint{.radius = 0}, Hint{.influence = -1},
                          Hint{.contribution = 2}, Hint{.decay = NAN}}) {
    EXPECT_EQ(game.hints.add(game.stage, bad).code, Status::Code::bad_value);
    EXPECT_EQ(game.hints.revise(game.stage, id, bad).code, Status::Code::bad_value);
  }
  game.run(0.2);
  EXPECT_TRUE(game.hints.showing(id));
  ASSERT_TRUE(game.hints.remove(id));
  EXPECT_NE(game.add(door), id);
  EXPECT_EQ(game.hints.remove(id).code, Status::Code::stale_id);
  EXPECT_EQ(game.hints.move(game.stage, {}, {}).code, Status::Code::stale_id);
}

TEST(Hints, PredictTheAvatarAlongItsTurningArc) {
  EXPECT_LT(distance(along_arc({0, 0, 2}, 0, 0.5), dvec3(0, 0, 1)), 1e-12);
  const auto round_a_circle = [](double time) { return Body{.feet = {std::sin(3 * time), 0, std::cos(3 * time)}}; };
  Shoot game(round_a_circle);
  game.run(1);
  const Avatar avatar(*Roster::of(game.stage).find(game.hero), game.stage.time(), 0.5);
  EXPECT_LT(distance(avatar.predicted, point_on(round_a_circle(1.5), chest_level)), 0.25) << "straight on is 1.1 m out";
}

}  // namespace
}  // namespace auteur
