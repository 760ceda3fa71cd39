#include "auteur/switcher.hpp"

#include "auteur/dolly.hpp"
#include "auteur/orbit.hpp"
#include "geometry/random.hpp"
#include "stage/roster.hpp"
#include "support/shoot.hpp"

namespace auteur {
namespace {

constexpr Vec3 east{8, 2, 0}, north{0, 2, 8};

class Broadcast : public Shoot {
 public:
  explicit Broadcast(const std::vector<Box>& boxes = {ground}, const Route& route = standing({}))
      : Shoot(route, boxes), player(hero, {.orbit = {.shoulder = 0.4}}), first(hero), second(hero) {
    EXPECT_TRUE(first.stand(stage, east) && second.stand(stage, north));
    EXPECT_TRUE(switcher.add(player) && switcher.add(second) && switcher.add(first));
    director = &switcher;
    step();
  }

  void take(Director& next, double blend = 1) {
    EXPECT_TRUE(switcher.set_blend(next, blend) && switcher.set_priority(next, 0));
  }
  [[nodiscard]] double metres_from(const Vec3& place) const { return distance(eye(), to_glm(place)); }

  OrbitDirector player;
  DollyDirector first, second;
  Switcher switcher;
};

TEST(Switcher, TheHighestPriorityIsOnAirAndThenTheLatest) {
  Broadcast show;
  EXPECT_EQ(show.switcher.on_air(), &show.first);
  ASSERT_TRUE(show.switcher.set_priority(show.second, 5) && show.switcher.set_blend(show.second, 0));
  show.take(show.player);
  EXPECT_EQ(show.step().cut, Cut::new_shot);
  EXPECT_EQ(show.view().pose.position, north);
  ASSERT_TRUE(show.switcher.remove(show.second));
  EXPECT_EQ(show.switcher.on_air(), &show.player);

  Switcher& switcher = show.switcher;
  for (const Status& status :
       {switcher.add(show.first), switcher.add(switcher), switcher.add(show.second, 0, NAN),
        switcher.remove(show.second), switcher.set_priority(show.second, 1), switcher.set_blend(show.first, -1)}) {
    EXPECT_FALSE(status);
  }
  Switcher empty;
  EXPECT_FALSE(show.camera.update(show.world, show.stage, empty, frame_time));
}

void expect_timely_blends_to(const Vec3& place) {
  for (const double blend : {0.5, 1.0, 3.0}) {
    Broadcast show;
    const double way = show.metres_from(place);
    ASSERT_TRUE(show.second.stand(show.stage, place));
    show.take(show.second, blend);
    show.run(blend / 5);
    EXPECT_GT(show.metres_from(place), 0.5 * way) << blend;
    show.run(blend);
    EXPECT_LT(show.metres_from(place), 0.1 * way) << blend;
    EXPECT_EQ(show.cuts(), 0);
  }
}

TEST(Switcher, ABlendTakesItsDirectorsTime) { expect_timely_blends_to({8, 2, 3}); }

TEST(Switcher, SoDoesALongOne) { expect_timely_blends_to(north); }

TEST(Switcher, AnInterruptedBlendGoesOnFromWhereItWas) {
  Broadcast show;
  show.take(show.second);
  show.run(0.4);
  show.take(show.first);
  show.run(4);
  EXPECT_LT(Peaks(show.views).speed, 20);
  EXPECT_LT(show.metres_from(east), 0.01);
  EXPECT_EQ(show.cuts(), 0);
}

TEST(Switcher, AnInterruptedBlendKeepsItsVelocity) {
  Broadcast show;
  show.take(show.second);
  show.run(0.4);
  show.take(show.first);
  show.run(1);
  EXPECT_LT(Peaks(show.views).acceleration, hardest_braking);
}

TEST(Switcher, ABlendGoesRoundACornerOrCuts) {
  Broadcast show({ground, {{2, 0, 2}, {12, 9, 12}}});
  show.take(show.second);
  show.run(5);
  EXPECT_LT(show.metres_from(north), 0.05);
  EXPECT_LE(show.cuts(), 1);
}

TEST(Switcher, ABlendSurvivesAPause) {
  Broadcast show;
  show.take(show.second);
  const Pose paused = show.run(0.3).back().pose;
  for (int frame = 0; frame < 120; ++frame) ASSERT_LT(metres_between(show.step(0).pose, paused), 1e-6);
  show.step(2);
  for (int frame = 0; frame < 180; ++frame) ASSERT_GT(show.step({0, frame_time}).pose.position.x, -0.1);
  EXPECT_LT(show.metres_from(north), 0.05);
}

TEST(Switcher, DirectorsWithTheSameIdStillCutOnce) {
  Broadcast show;
  FollowDirector near(show.hero);
  FollowDirector far(show.hero, {.follow = {.distance = 9}});
  ASSERT_TRUE(show.switcher.add(near, 1, 0));
  show.run(0.2);
  ASSERT_TRUE(show.switcher.add(far, 2, 0));
  EXPECT_EQ(show.step().cut, Cut::new_shot);
  EXPECT_GT(length(show.arm()), 7);
  EXPECT_EQ(show.run(0.5).back().shot, 0U) << "a director must find its own id in the View";
  EXPECT_EQ(show.cuts(), 2);
}

TEST(Switcher, AnOrbitOffAirTakesNoInputAndComesBackOnItsSubject) {
  Broadcast show({ground}, through({{0, 0, 0}, {-10, 0, 0}}, 5));
  show.take(show.player, 0);
  ASSERT_TRUE(show.camera.set_input({.zoom = 1}));
  show.step();
  const dvec3 arm = show.arm();
  show.take(show.first, 0);
  ASSERT_TRUE(show.camera.set_input({.turn = 90, .zoom = -2}));
  show.run(3);
  show.take(show.player, 0);
  show.step();
  EXPECT_LT(distance(show.arm(), arm), 1e-6);
}

TEST(Switcher, TheLiveDirectorFilmsAsItDoesAlone) {
  const auto film = [](bool switched) {
    Shoot shoot;
    const ActorId other = shoot.enter(standing({.feet = {0, 0, 2}, .yaw = 180}));
    for (int line = 0; line < 3; ++line) {
      const auto [speaker, listener] = line == 1 ? std::pair(other, shoot.hero) : std::pair(shoot.hero, other);
      EXPECT_TRUE(shoot.stage.announce({"say", speaker, {listener}, 3.0 * line, 3.0 * line + 3}));
    }
    LiveDirector live;
    LiveDirector idle({}, 1);
    Switcher switcher;
    EXPECT_TRUE(switcher.add(live, 1, 0) && switcher.add(idle));
    shoot.director = switched ? static_cast<Director*>(&switcher) : &live;
    const Pose last = shoot.run(8, 30).back().pose;
    return std::pair(shoot.cuts(), last);
  };
  const auto alone = film(false);
  EXPECT_GT(alone.first, 0);
  EXPECT_EQ(film(true), alone);
}

// Films an orbit, a confined rail and a locked-off camera in turn. Returns the poses in our own conventions.
std::vector<Pose> film_in(const Axes& axes, const Vec3& shift) {
  Stage stage;
  EXPECT_TRUE(stage.set_axes(axes));
  const Bridge& bridge = Roster::of(stage).bridge;
  const ActorId hero = stage.add();
  OrbitDirector player(hero, {.orbit = {.shoulder = 0.5}});
  DollyDirector rail(hero);
  DollyDirector fixed(hero);
  const dvec3 a = to_glm(bridge.host(Vec3{-9, 0, -9}));
  const dvec3 b = to_glm(bridge.host(Vec3{9, 9, 4}));
  Switcher switcher;
  EXPECT_TRUE(rail.lay_rail(stage, std::array{bridge.host(Vec3{5, 2, 0}), bridge.host(Vec3{6, 3, 9})}) &&
              rail.set_confines(stage, Box{to_plain(glm::min(a, b)), to_plain(glm::max(a, b))}) &&
              fixed.lock_off(stage, bridge.host(Pose{north, rotation_at(1, 0)})));
  const std::array<Director*, 3> directors{&player, &rail, &fixed};
  Camera camera;
  std::vector<Pose> poses;
  for (int frame = 0; frame < 180; ++frame) {
    EXPECT_TRUE(frame % 60 != 0 || switcher.add(*directors.at(frame / 60), 0, 0));
    EXPECT_TRUE(frame % 25 != 0 || stage.shift_origin(shift));
    EXPECT_TRUE(stage.advance(frame_time) && stage.place(hero, bridge.host(Body{{0, 0, frame * 0.06}, 20})) &&
                camera.set_input({.turn = 1, .tilt = -0.2}) && camera.update(BoxWorld(), stage, switcher, frame_time));
    poses.push_back(bridge.inner(camera.view().pose));
  }
  return poses;
}

TEST(Switcher, EveryRigFilmsTheSameInOtherAxesAndThroughOriginShifts) {
  const std::vector<Pose> plain = film_in({}, {});
  for (const auto& other :
       {film_in(Axes::unreal(), {}), film_in(Axes::unreal(), {-2000, 300, 50}), film_in({}, {20, 0, -20})}) {
    for (std::size_t frame = 0; frame < plain.size(); ++frame) {
      ASSERT_LT(metres_between(plain[frame], other[frame]), 1e-3) << frame;
      ASSERT_LT(degrees_between(plain[frame].rotation, other[frame].rotation), 0.01) << frame;
    }
  }
}

TEST(Switcher, SafetyHoldsUnderRandomInputSwitchesAndShake) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const auto anywhere = [&] { return Vec3{random.between(-9, 9), random.between(0, 4), random.between(-9, 9)}; };
    std::vector<Box> boxes{ground};
    while (boxes.size() < 12) {
      const dvec3 centre = to_glm(anywhere());
      const dvec3 half = glm::abs(dvec3(random.in_cube())) * 2.0 + 0.05;
      if (std::abs(centre.x) > half.x + 0.4) boxes.push_back({to_plain(centre - half), to_plain(centre + half)});
    }
    Broadcast show(boxes, [](double t) { return Body{{0, 0, 7 * std::sin(t * 0.7)}, 50 * t}; });
    const ActorId foe = show.enter(standing({.feet = {0, 0, 9}}));
    ASSERT_TRUE(show.second.lay_rail(show.stage, std::array{anywhere(), anywhere(), anywhere()}, seed % 2 == 0));
    const std::array<Director*, 4> directors{&show.player, &show.player, &show.first, &show.second};
    Input input;
    for (int frame = 0; frame < 400; ++frame) {
      if (frame % 25 == 0) {
        show.take(*directors.at(random.below(4)), random.below(3) * 0.4);
        show.player.set_first_person(random.below(5) == 0);
        show.player.set_shoulder(static_cast<Side>(random.below(3)));
        show.player.release();
        ASSERT_TRUE(random.below(3) != 0 || show.player.lock_on(show.stage, foe));
        ASSERT_TRUE(random.below(3) != 0 || show.first.stand(show.stage, anywhere()));
        ASSERT_TRUE(show.camera.shake({.degrees = 5, .metres = random.between(0, 0.5)}));
        const vec3 stick = random.in_cube();
        input = {20 * stick.x, 4 * stick.y, 0.1 * stick.z, random.below(2) == 0, random.below(4) == 0};
      }
      ASSERT_TRUE(show.camera.set_input(input));
      show.step(random.below(20) == 0 ? 0 : random.between(0.004F, 0.04F));
    }
  }
}

TEST(Switcher, PassesANewAspectToEveryKindOfDirector) {
  Shoot game;
  FollowDirector follow(game.hero);
  AssistDirector assist(game.hero);
  OrbitDirector orbit(game.hero);
  DollyDirector dolly(game.hero);
  LiveDirector live;
  HintsDirector hints(follow);
  AdaptiveDirector adaptive(assist, {});
  Switcher switcher;
  game.director = &switcher;
  double aspect = 0.5;
  for (Director* each : std::initializer_list<Director*>{&hints, &adaptive, &orbit, &dolly, &live}) {
    ASSERT_TRUE(switcher.add(*each));
    game.run(0.1);
    ASSERT_TRUE(switcher.set_aspect(aspect += 0.25));
    EXPECT_FALSE(each->set_aspect(NAN) || switcher.set_aspect(0));
    EXPECT_EQ(game.step().lens.aspect, aspect);
  }
}

TEST(Switcher, ThatComesToHoldItselfIsRefusedAndRecovers) {
  Shoot game;
  FollowDirector follow(game.hero);
  Switcher switcher;
  HintsDirector hints(switcher);
  ASSERT_TRUE(switcher.add(follow) && switcher.add(hints) && switcher.set_aspect(1));
  EXPECT_FALSE(game.camera.update(game.world, game.stage, switcher, frame_time));
  EXPECT_TRUE(switcher.remove(hints) && game.camera.update(game.world, game.stage, switcher, frame_time));
}

}  // namespace
}  // namespace auteur
