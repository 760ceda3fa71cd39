// This executable replaces the global operator new, to count what the runtime takes.
#include <gtest/gtest.h>

#include "auteur/auteur.hpp"
#include "auteur/take.hpp"
#include "lab/cases.hpp"
#include "lab/heap_count.hpp"
#include "lab/shapes.hpp"
#include "lab/solvers/solvers.hpp"
#include "lab/tracking_problems.hpp"
#include "support/tour.hpp"

namespace auteur {
namespace {

// A doorway with a swinging crate and a companion, and a new shot, an audition or a teleport every few frames.
class Allocation : public testing::Test {
 protected:
  void SetUp() override {
    Part crate;
    add_box(crate, {{-0.5, 0, -0.5}, {0.5, 3, 0.5}});
    ASSERT_TRUE(world.add_instance({crate.vertices, crate.indices}, {}, &instance));
  }

  bool play(Camera& camera, int frame) {
    constexpr double dt = 1.0 / 60;
    const Body body = scene.route((frame % 300) * dt).value();
    bool ok = stage.advance(dt) && (frame % 300 == 0 ? stage.teleport(hero, body) : stage.place(hero, body));
    ok = ok && (frame % 100 < 80 ? stage.place(other, {.feet = {2, 0, 6}}) : stage.withdraw(other));
    ok = ok && world.move_instance(instance, {.position = {0.02 * (frame % 300) - 3, 0, 3}});
    if (frame < 300) return ok && camera.update(world, stage, director, dt);

    Shot shot = director.direct(stage, camera, dt);
    shot.id = frame / 40;
    shot.opening = shot.id % 2 == 0 ? Opening::cut : Opening::blend;
    if (frame >= 500) shot.steer = Pose{.position = {body.feet.x, 2, body.feet.z + 3}};
    ok = ok && camera.update(world, stage, shot, dt);
    ++shot.id;
    return ok && (frame % 40 != 10 || camera.audition(shot));
  }

  static constexpr int frames = 600;
  Case scene = case_named("doorway");
  MeshWorld world = make_world(scene_of(scene.boxes));
  InstanceId instance;
  Stage stage;
  ActorId hero = stage.add(), other = stage.add();
  FollowDirector director{hero};
};

TEST_F(Allocation, MovingManyInstancesNearAndFarTakesNothing) {
  const std::array<Vec3, 3> corners{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}};
  const std::array<std::uint32_t, 3> indices{0, 1, 2};
  std::vector<InstanceId> ids(100);
  for (InstanceId& id : ids) ASSERT_TRUE(world.add_instance({corners, indices}, {}, &id));
  MeshWorld copy = world;
  bool ok = true;
  const std::size_t before = heap_bytes_taken;
  for (int frame = 0; frame < 20; ++frame) {
    for (const InstanceId id : ids) ok = ok && copy.move_instance(id, {{0.1 * frame * id.index, 50, 0}});
  }
  ok = ok && copy.overlaps({1.9 * ids[50].index, 50, 0}, 0.1, solid);
  EXPECT_EQ(heap_bytes_taken, before);
  EXPECT_TRUE(ok);
}

TEST_F(Allocation, AdaptingToAPlayerTakesNothing) {
  Camera camera;
  AdaptiveDirector adaptive(director, collection_model());
  bool ok = adaptive.set_strength(1) && adaptive.set_kind(stage, other, "fuel") && stage.place(other, {{2, 0, 6}});
  const std::size_t before = heap_bytes_taken;
  for (int frame = 0; frame < 120; ++frame) {
    if (frame % 40 == 0) adaptive.enter(stage, "collection");
    ok = ok && adaptive.count("jumps") && stage.advance(0.1) && stage.place(hero, {}) &&
         camera.update(world, stage, adaptive, 0.1);
  }
  EXPECT_EQ(heap_bytes_taken, before);
  EXPECT_TRUE(ok);
  EXPECT_EQ(adaptive.direct(stage, camera, 0).subject_count, 2);
}

TEST_F(Allocation, AnimatingASettingUnderEveryDirectorTakesNothing) {
  Camera camera;
  Style style{.switcher = {.choose = SwitcherStyle::Choose::view}};
  OrbitDirector orbit(hero);
  DollyDirector dolly(hero);
  HintsDirector hints(director);
  LiveDirector live;
  Switcher switcher;
  Convex ball;
  ASSERT_TRUE(ball.set(std::array{Vec3{0, 2, -4}}, 2) && switcher.add(orbit) && switcher.add(dolly) &&
              switcher.add(hints) && switcher.add(live));
  const std::size_t before = heap_bytes_taken;
  bool ok = dolly.set_convex_confines(stage, ball) && dolly.look_at(stage, other) && stage.place(other, {{2, 0, 6}});
  for (int frame = 0; frame < 100; ++frame) {
    ok = ok && set_setting(style, "orbit.distance", 3 + frame * 0.02) && set_setting(style, "lens.fov_y", 40 + frame);
    for (Director* each : std::array<Director*, 5>{&orbit, &dolly, &hints, &live, &switcher})
      ok = ok && each->set_style(style);
    ok = ok && stage.advance(0.02) && stage.place(hero, scene.route(frame * 0.02).value()) &&
         camera.update(world, stage, switcher, 0.02);
  }
  EXPECT_EQ(heap_bytes_taken, before);
  EXPECT_TRUE(ok);
}

TEST_F(Allocation, NorDoesAnOrbitADollyOrASwitchBetweenThem) {
  Camera camera;
  OrbitDirector player(hero);
  DollyDirector dolly(hero, {.dolly = {.fit = DollyStyle::Fit::dolly}});
  Switcher switcher;
  ASSERT_TRUE(dolly.lay_rail(stage, std::array{Vec3{0, 2, -4}, Vec3{3, 2, 0}}) && switcher.add(player) &&
              switcher.add(dolly));
  const std::size_t before = heap_bytes_taken;
  bool ok = player.lock_on(stage, other) && dolly.set_member(stage, other);
  for (int frame = 0; frame < 200; ++frame) {
    ok = ok && stage.advance(0.02) && stage.place(hero, scene.route(frame * 0.02).value()) &&
         stage.place(other, {.feet = {2, 0, 6}}) && switcher.set_priority(player, frame % 80 - 40) &&
         camera.update(world, stage, switcher, 0.02);
  }
  EXPECT_EQ(heap_bytes_taken - before, 0U);
  EXPECT_TRUE(ok);
}

TEST_F(Allocation, NoUpdateAllocates) {
  Camera camera;
  ASSERT_TRUE(director.add_companion(other));
  int cuts = 0;
  for (int frame = 0; frame < frames; ++frame) {
    const std::size_t before = heap_bytes_taken;
    const bool ok = play(camera, frame);
    ASSERT_EQ(heap_bytes_taken - before, 0U) << "frame " << frame;
    ASSERT_TRUE(ok) << "frame " << frame;
    if (camera.view().cut != Cut::none) ++cuts;
  }
  EXPECT_GE(cuts, 4);
}

TEST_F(Allocation, HintsAllocateOnlyWhenAdded) {
  Camera camera;
  HintsDirector hints(director);
  for (const double x : {-3, 1, 3})
    ASSERT_TRUE(hints.add(stage, {.position = {x, 1, 4}, .decay = 0.2, .through_walls = true}));
  double most_lean = 0;
  const std::size_t before = heap_bytes_taken;
  for (int frame = 0; frame < 300; ++frame) {
    ASSERT_TRUE(stage.advance(1.0 / 60) && stage.place(hero, scene.route(frame / 60.0).value()) &&
                camera.update(world, stage, hints, 1.0 / 60));
    most_lean = std::max(most_lean, hints.lean());
  }
  EXPECT_EQ(heap_bytes_taken - before, 0U);
  EXPECT_GT(most_lean, 0.1);
}

// Actors, events and hints come and go throughout. A vector that grew would hold no more blocks, but would take more
// bytes in one stretch than in another.
TEST(AnHourOfPlay, HoldsAndTakesAsMuchAtItsEndAsAfterSixMinutes) {
  constexpr int fps = 10, turn = 2 * fps, stretch = 6 * 60 * fps;
  const MeshWorld world = make_world(scene_of(tour_boxes));
  Tour tour(0, turn);
  std::array<std::ptrdiff_t, 10> held{};
  std::array<std::size_t, 10> taken{};
  bool ok = true;
  for (std::size_t i = 0; i < held.size(); ++i) {
    const std::size_t before = heap_bytes_taken;
    for (int frame = 0; frame < stretch; ++frame) ok = ok && tour.step(world, 1.0 / fps);
    held[i] = heap_blocks_held;
    taken[i] = heap_bytes_taken - before;
  }
  EXPECT_TRUE(ok);
  EXPECT_NEAR(tour.stage.time(), 3600, 1e-3);
  for (std::size_t i = 1; i < held.size(); ++i) {
    EXPECT_EQ(held[i], held[0]) << i;
    EXPECT_EQ(taken[i], taken[1]) << i;
  }
}

TEST_F(Allocation, ACameraTakesUnder256Kilobytes) {
  const std::size_t before = heap_bytes_taken;
  Camera camera;
  ASSERT_TRUE(camera.set_budget(4096));
  for (int frame = 0; frame < frames; ++frame) ASSERT_TRUE(play(camera, frame));
  const std::size_t taken = heap_bytes_taken - before;
  EXPECT_GT(taken, 0U) << "the count is not working";
  EXPECT_LT(sizeof(Camera) + taken, 256000U);
}

TEST_F(Allocation, NoLiveUpdateAllocates) {
  constexpr double dt = 1.0 / 30;
  double start = 0;
  for (const char* word :
       {"say", "reply", "whisper", "attack", "despair", "a word that is too long to be held inline"}) {
    ASSERT_TRUE(stage.announce({word, hero, {other}, start, start + 3}));
    std::swap(hero, other);
    start += 3;
  }
  Camera camera;
  LiveDirector live;
  int cuts = 0;
  for (int frame = 0; frame < 900; ++frame) {
    const std::size_t before = heap_bytes_taken;
    const bool ok = stage.advance(dt) && stage.place(hero, {.feet = {20, 0, 0}}) &&
                    (frame < 700 ? stage.place(other, {.feet = {20, 0, 2}, .yaw = 180}) : stage.withdraw(other)) &&
                    camera.update(world, stage, live, dt);
    ASSERT_EQ(heap_bytes_taken - before, 0U) << "frame " << frame;
    ASSERT_TRUE(ok) << "frame " << frame;
    if (camera.view().cut != Cut::none) ++cuts;
  }
  EXPECT_GE(cuts, 4);
}

// Actors and events come and go faster than the limits allow for, so that everything is dropped and used again.
TEST(TakeAllocation, NoneOnceRecordingHasBegunAndAMinuteOfSixteenActorsIsUnderTwoMegabytes) {
  const std::string name(60, 'n');
  Stage stage;
  std::vector<ActorId> actors;
  actors.reserve(16);
  for (int i = 0; i < 16; ++i) actors.push_back(stage.add(name));
  Take take;
  const std::size_t at_first = heap_bytes_taken;
  ASSERT_TRUE(take.begin_recording({.seconds = 60, .actors = 16}));
  EXPECT_LT(take.bytes(), 2'000'000U);
  EXPECT_GT(take.bytes(), (heap_bytes_taken - at_first) * 9 / 10);
  for (int frame = 0; frame < 70 * 60; ++frame) {
    ActorId& changed = actors[frame / 20 % actors.size()];
    ASSERT_TRUE(stage.advance(1.0 / 60));
    if (frame % 20 == 0 && stage.remove(changed)) changed = stage.add(name);
    for (const ActorId actor : actors) ASSERT_TRUE(stage.place(actor, {.head = Vec3{0, 1.6, 0}, .head_yaw = frame}));
    const Event event{name,
                      actors[frame % 16],
                      {actors.begin(), actors.begin() + frame % 8},
                      stage.time() - frame % 3,
                      stage.time() + 1};
    ASSERT_TRUE(frame % 4 != 3 || stage.announce(event));
    const std::size_t before = heap_bytes_taken;
    const bool ok = static_cast<bool>(take.record(stage));
    ASSERT_EQ(heap_bytes_taken, before) << "frame " << frame;
    ASSERT_TRUE(ok);
  }
  EXPECT_GE(take.duration() - take.start(), 60);
  EXPECT_EQ(take.actors().size(), 16U + 64U);
  EXPECT_GT(take.events().size(), 200U);
  EXPECT_LT(take.bytes(), 2'000'000U);
}

TEST(SolverAllocation, NoneOnceASolverIsMade) {
  const Arena arena = make_arena("house");
  const Shot shot = tracking_problems(std::vector<std::string>{"house-all-3"}).at(0).shot;
  const Cast cast = cast_of(wanderers(arena, shot.subject_count, 0, 0));
  for (const NamedSolver& named : solvers()) {
    const auto solver = named.make(Random());
    const std::size_t before = heap_bytes_taken;
    for (int frame = 0; frame < 20; ++frame) {
      Probe probe(arena.world, 1000);
      Problem problem(shot, cast, probe, arena.bounds, 60);
      solver->track(problem);
    }
    EXPECT_EQ(heap_bytes_taken, before) << named.name;
  }
}

}  // namespace
}  // namespace auteur
