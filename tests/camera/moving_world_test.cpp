// Lifts, carriages, vehicles and doors, in a World that has only the three calls.
#include "camera/carrier.hpp"
#include "camera/surface_watch.hpp"
#include "support/shoot.hpp"

namespace auteur {
namespace {

using Path3 = std::function<dvec3(double)>;

Box moved_by(const Box& box, const dvec3& by) {
  return {to_plain(to_glm(box.min) + by), to_plain(to_glm(box.max) + by)};
}

/// A hero, and one box that moves. A hollow box round the hero is a closed cabin.
struct Traffic {
  Traffic(const Box& shape, Path3 way, bool rides, int kind, int budget = Camera::default_budget)
      : box(shape), path(std::move(way)), carries(rides), hero(stage.add()), follow(hero), player(hero), dolly(hero) {
    if (!rides) world.add(ground);
    mover = world.add(box);
    director = std::array<Director*, 3>{&follow, &player, &dolly}.at(kind);
    EXPECT_TRUE(camera.set_budget(budget));
  }

  /// Returns the eye's place, measured from the box's own origin.
  dvec3 step(double dt = frame_time, bool present = true) {
    EXPECT_TRUE(stage.advance(dt));
    const dvec3 place = path(stage.time());
    world.move(mover, moved_by(box, place));
    EXPECT_TRUE(present ? stage.place(hero, {.feet = carries ? to_plain(place) : Vec3{}}) : stage.withdraw(hero));
    EXPECT_TRUE(camera.update(world, stage, *director, dt));
    EXPECT_NE(camera.view().guard, Guard::unsafe);
    cuts += camera.view().cut == Cut::none ? 0 : 1;
    return to_glm(camera.view().pose.position) - place;
  }

  Box box;
  Path3 path;
  bool carries;
  BoxWorld world;
  ObjectId mover = 0;
  Stage stage;
  ActorId hero;
  FollowDirector follow;
  OrbitDirector player;
  DollyDirector dolly;
  Director* director = nullptr;
  Camera camera;
  int cuts = -1;  ///< The first frame is not counted.
};

constexpr Box cabin{{-1.5, 0, -2.5}, {1.5, 2.6, 6}};

double gone_by(double t, double acceleration, double top_speed) {
  const double gaining = std::clamp(t, 0.0, top_speed / acceleration);
  return acceleration * squared(gaining) / 2 + top_speed * std::max(t - gaining, 0.0);
}

TEST(Carriers, EveryCameraRestsInACabinAsItDoesOnTheGround) {
  const std::array<Path3, 4> rides{[](double t) { return dvec3(0, gone_by(t - 3, 2, 5), 0); },
                                   [](double t) { return dvec3(0, -gone_by(t - 3, 3, 8), 0); },
                                   [](double t) { return dvec3(0, 0, gone_by(t - 3, 4, 25)); },
                                   [](double t) { return dvec3(0.6, 0.3, -0.7) * gone_by(t - 3, 2, 10); }};
  for (std::size_t ride = 0; ride < rides.size(); ++ride) {
    for (int kind = 0; kind < 3; ++kind) {
      SCOPED_TRACE(testing::Message() << "ride " << ride << ", director " << kind);
      Traffic traffic(cabin, rides[ride], true, kind);
      dvec3 at_rest;
      for (int frame = 0; frame < 170; ++frame) at_rest = traffic.step();
      for (int frame = 0; frame < 500; ++frame) ASSERT_LT(distance(traffic.step(), at_rest), 0.2) << frame;
      EXPECT_EQ(traffic.cuts, 0);
    }
  }
}

TEST(Carriers, ACameraThatStartsAtSpeedStaysAboardOnAnyBudgetEvenWithoutItsSubject) {
  for (const int budget : {16, 256}) {
    for (int kind = 0; kind < 3; ++kind) {
      Traffic traffic(cabin, [](double t) { return dvec3(0, 0, 28 * t); }, true, kind, budget);
      for (int frame = 0; frame < 240; ++frame) {
        const dvec3 eye = traffic.step(frame % 2 == 0 ? 1.0 / 30 : 1.0 / 90, frame < 120 || frame > 180);
        ASSERT_LT(signed_distance(cabin, eye), -0.11) << budget << ' ' << kind << ' ' << frame;
      }
      EXPECT_EQ(traffic.cuts, 0) << budget << ' ' << kind;
    }
  }
}

TEST(Carriers, ATruckThatKeepsPaceBehindARunnerIsNotOne) {
  BoxWorld world({ground});
  const ObjectId truck = world.add({});
  Stage stage;
  const ActorId hero = stage.add();
  const Shot shot = [&] {
    Shot made;
    EXPECT_TRUE(made.add(Subject{hero}));
    return made;
  }();
  Carrier carrier;
  CameraState state{.rolling = true};
  for (int frame = 0; frame < 60; ++frame) {
    const double z = 6 * frame_time * frame;
    ASSERT_TRUE(stage.advance(frame_time) && stage.place(hero, {.feet = {0, 0, z}}));
    world.move(truck, {{-1, 0, z - 12}, {1, 3, z - 6}});
    Probe probe(world, 256);
    state.clock.advance(Roster::of(stage), frame_time, true);
    const Roster& roster = Roster::of(stage);
    carrier.carry({probe, roster, roster.bridge, {*roster.find(hero), 1}, shot, {}, frame_time}, state);
    ASSERT_EQ(state.carrier_velocity, vec3(0)) << frame;
  }
}

TEST(SurfaceWatch, ATruckNeverSwallowsTheCameraAndCostsOneCutAtMost) {
  constexpr Box truck{{-8, 0, -6.5}, {0, 4, -2.7}};
  for (const double speed : {6.0, 14.0, 30.0}) {
    for (const int budget : {16, 256}) {
      for (int kind = 0; kind < 3; ++kind) {
        SCOPED_TRACE(testing::Message() << speed << " m/s, budget " << budget << ", director " << kind);
        Traffic traffic(truck, [=](double t) { return dvec3(speed * (t - 1.503), 0, 0); }, false, kind, budget);
        for (int frame = 0; frame < 240; ++frame) ASSERT_GT(signed_distance(truck, traffic.step()), 0.11) << frame;
        EXPECT_LE(traffic.cuts, 1);
      }
    }
  }
}

TEST(SurfaceWatch, AThinPanelAtSpeedDoesNotPassThroughTheCamera) {
  constexpr Box panel{{0, 0, -6}, {0.03, 4, -2.7}};
  for (int kind = 0; kind < 2; ++kind) {
    Traffic traffic(panel, [](double t) { return dvec3(25 * (t - 1.003), 0, 0); }, false, kind);
    const BoxWorld still({panel});
    dvec3 before = traffic.step();
    for (int frame = 0; frame < 120; ++frame) {
      const dvec3 eye = traffic.step();
      const bool cut = traffic.camera.view().cut != Cut::none;
      ASSERT_TRUE(cut || !still.blocked(to_plain(before), to_plain(eye), solid)) << kind << ' ' << frame;
      before = eye;
    }
  }
}

TEST(SurfaceWatch, ASlowWallPushesTheCameraWithoutACut) {
  constexpr Box wall{{-9, 0, -7}, {9, 9, -6}};
  for (int kind = 0; kind < 2; ++kind) {
    Traffic traffic(wall, [](double t) { return dvec3(0, 0, std::min(1.5 * t, 4.0)); }, false, kind);
    for (int frame = 0; frame < 240; ++frame) ASSERT_GT(traffic.step().z, -6 + 0.11) << kind << ' ' << frame;
    EXPECT_EQ(traffic.cuts, 0) << kind;
  }
}

TEST(SurfaceWatch, ARefugeLiesBetweenTheSubjectAndTheEyeWithRoomRoundIt) {
  const BoxWorld world({Box{{-8, 0, -6}, {-0.3, 4, -2.7}}});
  Probe probe(world, 16);
  const dvec3 place = refuge(probe, {0, 1.5, 0}, {0, 1.5, -4});
  EXPECT_GT(place.z, -1.75);
  EXPECT_LT(place.z, -1);
}

/// A floor, and a sheet across z = -3 that stops queries from one side only.
class SheetWorld final : public World {
 public:
  explicit SheetWorld(double front) : front_(front) {}

  [[nodiscard]] bool blocked(const Vec3& from, const Vec3& to, Mask mask) const override {
    return floor_.blocked(from, to, mask) || (height(from) > 0 && height(to) <= 0);
  }
  [[nodiscard]] std::optional<Hit> raycast(const Vec3& from, const Vec3& direction, double length,
                                           Mask mask) const override {
    const std::optional<Hit> floor = floor_.raycast(from, direction, length, mask);
    const double closing = -direction.z * front_;
    const bool meets = height(from) > 0 && height(from) <= closing * (floor ? floor->distance : length);
    return meets ? Hit{height(from) / closing, {0, 0, front_}, sheet} : floor;
  }
  [[nodiscard]] bool overlaps(const Vec3& centre, double radius, Mask mask) const override {
    return floor_.overlaps(centre, radius, mask) || (height(centre) > 0 && height(centre) <= radius);
  }

  static constexpr ObjectId sheet = 77;

 private:
  [[nodiscard]] double height(const Vec3& place) const { return (place.z + 3) * front_; }

  BoxWorld floor_{{ground}};
  double front_;
};

TEST(OneSidedSurfaces, TheCameraStaysOnItsSideOfOneAndReportsItsBack) {
  for (const double front : {1.0, -1.0}) {
    for (const int budget : {16, 256}) {
      for (const bool steered : {false, true}) {
        SCOPED_TRACE(testing::Message() << "front " << front << ", budget " << budget << ", steered " << steered);
        const SheetWorld world(front);
        Stage stage;
        const ActorId hero = stage.add();
        FollowDirector follow(hero);
        OrbitDirector player(hero);
        Camera camera;
        ASSERT_TRUE(camera.set_budget(budget));
        for (int frame = 0; frame < 300; ++frame) {
          ASSERT_TRUE(stage.advance(frame_time) &&
                      stage.place(hero, {.feet = {0, 0, std::max(3 - frame * 0.03, -2.0)}}));
          ASSERT_TRUE(camera.update(world, stage, steered ? static_cast<Director&>(player) : follow, frame_time));
          ASSERT_GT(camera.view().pose.position.z, budget == 16 ? -3 : -3 + 0.1) << frame;
          ASSERT_LE(camera.view().queries, budget);
        }
        EXPECT_EQ(camera.view().one_sided, front < 0 ? std::optional(SheetWorld::sheet) : std::nullopt);
      }
    }
  }
}

TEST(OneSidedSurfaces, AFirstFrameDoesNotLandBehindOne) {
  const SheetWorld world(-1);
  Stage stage;
  const ActorId hero = stage.add();
  OrbitDirector player(hero);
  Camera camera;
  ASSERT_TRUE(stage.place(hero, {}) && camera.update(world, stage, player, frame_time));
  EXPECT_GT(camera.view().pose.position.z, -3 + 0.1);
  EXPECT_EQ(camera.view().one_sided, SheetWorld::sheet);
}

}  // namespace
}  // namespace auteur
