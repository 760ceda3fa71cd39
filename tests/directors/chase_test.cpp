#include "files/input.hpp"
#include "support/shoot.hpp"
#include "support/styles.hpp"

namespace auteur {
namespace {

const Body car{.height = 1.4, .radius = 0.9, .kind = BodyKind::vehicle, .length = 4.2};
const Body plane{.height = 2, .radius = 5, .kind = BodyKind::vehicle, .length = 8};

Style shipped(const std::string& name) { return style_of(read_file(AUTEUR_SOURCE_DIR "/styles/" + name + ".toml")); }

class Drive : public Shoot {
 public:
  Drive(const Body& shape, const std::function<void(Body&, double)>& move, const Style& style = {},
        const std::vector<Box>& boxes = {{{-2000, -1, -2000}, {2000, 0, 2000}}})
      : Shoot(
            [=](double time) {
              Body body = shape;
              move(body, time);
              return body;
            },
            boxes),
        follow(hero, style) {
    director = &follow;
  }

  [[nodiscard]] Projection picture() const { return {view().pose, view().lens}; }
  [[nodiscard]] double heading() const { return to_degrees(yaw_of(picture().forward)); }
  /// The degrees by which the right of the picture is below the horizon.
  [[nodiscard]] double bank() const { return -to_degrees(elevation_of(picture().right)); }

  FollowDirector follow;
};

TEST(Chase, AVehicleIsChasedFromBehindItsTravelWhileItsNoseSpins) {
  Drive drive(car, [](Body& body, double time) {
    body.feet.z = 15 * time;
    body.yaw = 400 * std::max(time - 1, 0.0);
  });
  for (int frame = 0; frame < 300; ++frame) {
    drive.step();
    ASSERT_NEAR(drive.heading(), 0, 0.5);
    ASSERT_NEAR(drive.picture().project(point_on(drive.body(drive.hero), 0.5)).y, ChaseStyle{}.screen_y, 0.01);
  }
}

TEST(Chase, ItKeepsItsDistanceAtAnySpeedAndWidensWithIt) {
  Drive drive(
      car, [](Body& body, double time) { body.feet.z = time < 10 ? 7.5 * time * time : 150 * time - 750; },
      shipped("vehicle"));
  drive.step();
  const double at_rest = length(drive.arm());
  EXPECT_NEAR(drive.view().lens.fov_y, 60, 0.01);
  drive.run(12);
  EXPECT_NEAR(length(drive.arm()), at_rest, 0.01);
  EXPECT_NEAR(drive.view().lens.fov_y, 74, 0.01);
  EXPECT_LT(Peaks(drive.views).acceleration, 25);
}

TEST(Chase, ItPitchesWithASlopeAndKeepsItsHorizonLevelThroughABendOnIt) {
  Drive drive(car,
              [](Body& body, double time) {
                body.feet = {30 * (1 - std::cos(time / 2)), 15 * time * std::tan(to_radians(20.0)),
                             30 * std::sin(time / 2)};
                body.yaw = to_degrees(time / 2), body.pitch = 20, body.roll = 8;
              },
              {.chase = {.elevation = 0, .screen_y = 0}}, {});
  for (int frame = 0; frame < 300; ++frame) ASSERT_NEAR((drive.step(), drive.bank()), 0, 1e-6);
  EXPECT_NEAR(to_degrees(elevation_of(drive.picture().forward)), 14, 0.1);
}

TEST(Chase, ItLooksBackOnlyAfterAWhileInReverseAndOnlyIfAllowed) {
  for (const bool looks_back : {true, false}) {
    Drive drive(car, [](Body& body, double time) { body.feet.z = 5 * (time < 5 ? -time : time - 10); },
                {.chase = {.look_back = looks_back}});
    drive.run(0.9);
    EXPECT_NEAR(drive.heading(), 0, 0.1);
    drive.run(4);
    EXPECT_NEAR(std::abs(drive.heading()), looks_back ? 180 : 0, 1);
    drive.run(4);
    EXPECT_NEAR(drive.heading(), 0, 1);
    EXPECT_EQ(drive.cuts(), 0);
    EXPECT_EQ(std::ranges::min(drive.views, {}, &View::visible).visible, 1);
  }
}

TEST(Chase, ItGoesRoundALoopUpsideDownAtAnyHeadingAndFrameRate) {
  for (const auto& [yaw, fps] : {std::pair(0.0, 60.0), {130.0, 30.0}, {-40.0, 144.0}}) {
    const auto loop = [yaw = yaw](Body& body, double time) {
      const double angle = std::clamp(time - 1, 0.0, 8.0) * pi / 4;
      const double along = 60 * std::sin(angle) + 15 * pi * (std::min(time - 1, 0.0) + std::max(time - 9, 0.0));
      body.feet = to_plain(dvec3(direction_at(static_cast<float>(to_radians(yaw)))) * along +
                           dvec3(0, 100 - 60 * std::cos(angle), 0));
      body.yaw = yaw, body.pitch = to_degrees(angle);
    };
    for (const Style& style : {Style{}, shipped("flight")}) {
      Drive drive(plane, loop, style);
      drive.run(5.4, fps);
      EXPECT_LT(drive.picture().top.y, -0.9);
      drive.run(7, fps);
      EXPECT_GT(drive.picture().top.y, 0.9);
      EXPECT_NEAR(drive.bank(), 0, 0.5);
      EXPECT_LT(Peaks(drive.views, 1 / fps).turn_rate, 60);
      EXPECT_EQ(drive.cuts(), 0);
    }
  }
}

TEST(Chase, InFlightItBanksWithPartOfARollAndACarThatRollsOverLeavesItLevel) {
  Drive flight(
      plane, [](Body& body, double time) { body.feet = {0, 100, 50 * time}, body.roll = 40; }, shipped("flight"));
  flight.run(3);
  EXPECT_NEAR(flight.bank(), 24, 1);
  Drive crash(car, [](Body& body, double time) {
    body.feet = {0, 2, 20 * time}, body.roll = 500 * time, body.pitch = 170 * time;
  });
  for (int frame = 0; frame < 200; ++frame) ASSERT_NEAR((crash.step(), crash.bank()), 0, 1e-6);
}

TEST(Chase, ItDucksIntoATunnelAndSmoothsARoughRoad) {
  Drive drive(car, [](Body& body, double time) { body.feet = {0, 0.04 * (1 + std::sin(40 * time)), 12 * time}; }, {},
              {ground, {{-9, 2, 30}, {9, 9, 90}}});
  drive.run(0.8);
  const auto [low, high] =
      std::ranges::minmax(drive.run(0.5), {}, [](const View& view) { return view.pose.position.y; });
  EXPECT_LT(high.pose.position.y - low.pose.position.y, 0.05);
  drive.run(4);
  EXPECT_LT(drive.eye().y, 2);
  EXPECT_EQ(drive.view().visible, 1);
  EXPECT_EQ(drive.cuts(), 0);
}

TEST(Chase, ACompanionOrTheStyleHandsOverToTheFreeCameraWithoutACut) {
  Drive drive(car, [](Body& body, double time) { body.feet.z = 10 * time; });
  const ActorId rival = drive.enter(straight({.feet = {4, 0, 3}}, {0, 0, 10}));
  const auto is_chasing = [&] {
    return drive.run(3), drive.follow.direct(drive.stage, drive.camera, 0).steer.has_value();
  };
  EXPECT_TRUE(is_chasing());
  ASSERT_TRUE(drive.follow.add_companion(rival));
  EXPECT_FALSE(is_chasing());
  ASSERT_TRUE(drive.follow.remove_companion(rival));
  EXPECT_TRUE(is_chasing());
  ASSERT_TRUE(drive.follow.set_style(style_of("follow.rig = 'free'")));
  EXPECT_FALSE(is_chasing());
  EXPECT_EQ(drive.cuts(), 0);
}

TEST(Chase, ACarThatCrashesAtSpeedStaysInFrame) {
  for (const double speed : {45, 70}) {
    Drive drive(car, [=](Body& body, double time) { body.feet.z = speed * std::min(time, 3.0); }, shipped("vehicle"));
    for (int frame = 0; frame < 300; ++frame) {
      drive.step();
      ASSERT_TRUE(drive.picture().contains(point_on(drive.body(drive.hero), 0.5))) << speed << " " << frame;
    }
  }
}

TEST(Chase, ACarThatReversesBrieflyStaysInFrame) {
  Drive drive(
      car, [](Body& body, double time) { body.feet.z = 2 * std::cos(std::clamp(time - 1, 0.0, 1.6) / 1.6 * pi); },
      shipped("vehicle"));
  for (int frame = 0; frame < 300; ++frame) {
    drive.step();
    ASSERT_TRUE(drive.picture().contains(point_on(drive.body(drive.hero), 0.5))) << frame;
  }
}

TEST(Chase, ANewLensDoesNotJerkTheAim) {
  Drive drive(car, [](Body&, double) {});
  drive.run(1);
  ASSERT_TRUE(drive.follow.set_lens({.fov_y = 90}));
  drive.run(3);
  for (std::size_t i = 1; i < drive.views.size(); ++i)
    ASSERT_LT(degrees_between(drive.views[i].pose.rotation, drive.views[i - 1].pose.rotation), 0.5);
}

}  // namespace
}  // namespace auteur
