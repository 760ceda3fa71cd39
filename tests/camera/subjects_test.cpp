// Subjects that are not a person of 1.75 m, and what is no reason for a camera to move.
#include "support/live_shoot.hpp"

namespace auteur {
namespace {

Route changed(const Route& route, const std::function<void(Body&, double)>& change) {
  return [=](double time) {
    std::optional<Body> body = route(time);
    if (body) change(*body, time);
    return body;
  };
}

Vec3 times(const Vec3& place, double scale) { return to_plain(to_glm(place) * scale); }

// Films a walk through a door and round a corner, past a friend and a hint, with everything `scale` times its size.
std::vector<View> film_at_scale(double scale, int which, std::uint64_t seed) {
  const Case scene = case_named("doorway");
  BoxWorld world;
  for (const Box& box : scene.boxes) world.add({times(box.min, scale), times(box.max, scale)});
  const auto scaled = [&](Body body) {
    return Body{times(body.feet, scale), body.yaw, body.height * scale, body.radius * scale};
  };
  Stage stage;
  Camera camera(seed);
  const ActorId hero = stage.add("hero"), other = stage.add("other");
  EXPECT_TRUE(stage.place(hero, scaled(*scene.route(0))) && stage.place(other, scaled({.feet = {1.5, 0, 1}})) &&
              stage.announce({"attack", hero, {other}, 0.5, 2}));
  FollowDirector follow(hero), chase(hero, {.follow = {.rig = FollowStyle::Rig::chase}});
  OrbitDirector orbit(hero);
  DollyDirector dolly(hero, {.dolly = {.fit = DollyStyle::Fit::dolly}});
  HintsDirector hints(orbit);
  LiveDirector live;
  EXPECT_TRUE(hints.add(stage, {times({-3, 1, 2}, scale), scale, 10 * scale}) && dolly.set_member(stage, other));
  Director& director = *std::array<Director*, 6>{&follow, &orbit, &dolly, &chase, &hints, &live}[which];
  std::vector<View> views;
  for (int frame = 0; frame < 300; ++frame) {
    EXPECT_TRUE(stage.advance(frame_time) && stage.place(hero, scaled(*scene.route(stage.time()))) &&
                camera.update(world, stage, director, frame_time));
    views.push_back(camera.view());
  }
  return views;
}

// A power of two scales every number without rounding, so the search makes the very same choices.
TEST(Scale, ScalingAWholeSceneScalesTheTrackAndChangesNothingElse) {
  Random random(1);
  for (int trial = 0; trial < 18; ++trial) {
    const double scale = std::exp2(std::array{-5, -3, -1, 1, 3, 6}[random.below(6)]);
    const std::vector<View> usual = film_at_scale(1, trial % 6, trial);
    const std::vector<View> scaled = film_at_scale(scale, trial % 6, trial);
    for (std::size_t i = 0; i < usual.size(); ++i) {
      SCOPED_TRACE(testing::Message() << "director " << trial % 6 << " at scale " << scale << ", frame " << i);
      ASSERT_LT(distance(to_glm(scaled[i].pose.position) / scale, to_glm(usual[i].pose.position)), 1e-3);
      ASSERT_LT(degrees_between(scaled[i].pose.rotation, usual[i].pose.rotation), 0.02);
      ASSERT_NEAR(scaled[i].lens.near_plane / scale, usual[i].lens.near_plane, 1e-5);
      ASSERT_EQ(std::tie(scaled[i].cut, scaled[i].queries, scaled[i].visible),
                std::tie(usual[i].cut, usual[i].queries, usual[i].visible));
    }
  }
}

TEST(Scale, AnyOtherFactorGivesTheSamePictureButForRounding) {
  for (const double scale : {0.05 / 1.75, 0.3, 7.0, 100 / 1.75}) {
    for (const int which : {0, 1}) {
      const View usual = film_at_scale(1, which, 0).back();
      const std::vector<View> scaled = film_at_scale(scale, which, 0);
      EXPECT_LT(distance(to_glm(scaled.back().pose.position) / scale, to_glm(usual.pose.position)), 0.5) << scale;
      EXPECT_EQ(std::ranges::count(scaled, Cut::none, &View::cut), 299) << scale;
    }
  }
}

TEST(Scale, ASubjectThatGrowsOrAChangeToAGiantIsFollowedWithoutACut) {
  for (const bool steered : {false, true}) {
    Shoot growing(changed(straight({}, {0, 0, 2}), [](Body& body, double time) {
      body.height *= std::exp2(std::clamp(time - 1, 0.0, 3.0));
      body.radius = body.height / 7;
    }));
    OrbitDirector orbit(growing.hero);
    growing.director = steered ? &orbit : nullptr;
    growing.run(9);
    EXPECT_EQ(growing.cuts(), 0);
    EXPECT_NEAR(growing.size(growing.hero), 0.37, 0.1);

    Shoot both;
    const ActorId giant = both.enter(standing({.feet = {20, 0, 0}, .height = 14, .radius = 2}));
    OrbitDirector on_hero(both.hero), on_giant(giant);
    FollowDirector following_giant(giant);
    Switcher switcher;
    ASSERT_TRUE(switcher.add(on_hero));
    both.director = &switcher;
    both.run(1);
    ASSERT_TRUE(switcher.add(steered ? static_cast<Director&>(on_giant) : following_giant, 1, 2));
    EXPECT_LT(Peaks(both.run(7)).speed, 40);
    EXPECT_EQ(both.cuts(), 0);
    EXPECT_NEAR(both.size(giant), 0.37, 0.05);
  }
}

TEST(Pace, TheLimitsRiseWithASubjectAt150MetresASecond) {
  for (const bool steered : {false, true}) {
    Shoot shoot(
        [](double time) {
          const double gone = time < 6 ? 12.5 * time * time : 450 + 150 * (time - 6);
          return Body{.feet = {90 * (1 - std::cos(gone / 90)), 0, 90 * std::sin(gone / 90)},
                      .yaw = to_degrees(gone / 90)};
        },
        {{{-900, -1, -900}, {900, 0, 900}}});
    OrbitDirector orbit(shoot.hero);
    shoot.director = steered ? &orbit : nullptr;
    shoot.run(9);
    EXPECT_EQ(shoot.cuts(), 0);
    EXPECT_LT(length(shoot.arm()), 12);
    EXPECT_EQ(shoot.view().visible, 1);
  }
}

double share_of_box_in_frame(const View& view, const Body& body) {
  int inside = 0;
  for (const double x : {-0.5, 0.5}) {
    for (const double y : {0.0, 1.0}) {
      for (const double z : {-0.5, 0.5})
        inside += Projection(view.pose, view.lens)
                          .contains(to_glm(body.feet) + axes_of(body) * (size_of(body) * dvec3(x, y, z)))
                      ? 1
                      : 0;
    }
  }
  return inside / 8.0;
}

Shoot& composed(Shoot& shoot, const std::string& sentence, const std::vector<std::pair<std::string, Body>>& actors) {
  EXPECT_TRUE(shoot.stage.withdraw(shoot.hero));
  for (const auto& [name, body] : actors) EXPECT_TRUE(shoot.stage.place(shoot.stage.add(name), body));
  std::string error;
  EXPECT_TRUE(compose_shot(sentence, shoot.stage, shoot.shot, error)) << error;
  EXPECT_TRUE(shoot.camera.update(shoot.world, shoot.stage, shoot.shot, frame_time));
  return shoot;
}

TEST(Shapes, ALongThingFitsByItsLengthFromEverySide) {
  for (const Body& body : {Body{.height = 3, .radius = 1.25, .kind = BodyKind::vehicle, .length = 14},
                           Body{.height = 0.7, .radius = 0.15, .kind = BodyKind::animal, .length = 1.8}}) {
    for (const std::string side : {"left", "3/4 right", "front", "3/4 back left"}) {
      Shoot shoot;
      const View view = composed(shoot, "FS on it " + side, {{"it", body}}).view();
      EXPECT_EQ(share_of_box_in_frame(view, body), 1) << side;
      const double nose =
          Projection(view.pose, view.lens).project(point_on(body, 0.5) + dvec3(0, 0, *body.length / 2)).x;
      EXPECT_TRUE(side != "left" || std::abs(nose) > 0.55) << "the side view fills the frame";
    }
    Shoot free(straight(body, {0, 0, 5}));
    for (int frame = 0; frame < 120; ++frame) {
      const View view = free.step();
      ASSERT_EQ(share_of_box_in_frame(view, free.body(free.hero)), 1);
    }
  }
}

TEST(Shapes, AVehiclesSizeOnScreenIsThatOfItsLongerSide) {
  const Body car{.yaw = 90, .height = 1.4, .radius = 0.9, .kind = BodyKind::vehicle, .length = 4};
  EXPECT_NEAR(size_in(Projection({{0, 0.7, 10}}, {.fov_y = 90, .aspect = 1}), car), 0.2, 1e-9);
}

TEST(Shapes, ABallThatIsKickedToAndFroStaysInView) {
  Shoot shoot(changed(through({{}, {20, 0, 5}, {2, 0, 12}, {25, 0, -10}, {}}, 14), [](Body& body, double time) {
    body = {.feet = body.feet, .height = 0.22, .radius = 0.11, .kind = BodyKind::ball, .pitch = 3000 * time};
  }));
  FollowDirector follow(shoot.hero);
  shoot.director = &follow;
  shoot.shot.motion.avoid_obstacles = false;  // The test's audit of safety is for a person's scale.
  const std::span<const View> views = shoot.run(8);
  EXPECT_LT(std::ranges::count(views, 0, &View::visible), 10);
  EXPECT_EQ(shoot.cuts(), 0);
}

TEST(Shapes, ACloseUpHoldsABigHeadWithTheUsualRoomOverItAndFacesIt) {
  const auto crown_and_chin = [](const Body& body) {
    Shoot shoot;
    const View view = composed(shoot, "CU on it front", {{"it", body}}).view();
    const auto height_of = [&](double heads) {
      return Projection(view.pose, view.lens).project(head_of(body) + dvec3(0, heads * head_size_of(body), 0)).y;
    };
    EXPECT_NEAR(to_degrees(yaw_of(to_glm(view.pose.position) - head_of(body))), body.head_yaw.value_or(0), 5);
    return std::pair(height_of(above_the_eyes), height_of(above_the_eyes - 1));
  };
  const auto [crown, chin] = crown_and_chin({.height = 1.3, .radius = 0.2, .head_size = 0.6, .head_yaw = 60});
  EXPECT_NEAR(crown, crown_and_chin({}).first, 0.05);
  EXPECT_GT(chin, -1);
}

TEST(Shapes, AnOverTheShoulderClearsABigNearHead) {
  const Body near{.radius = 0.2, .head_size = 0.9}, far{.feet = {0, 0, 2}, .yaw = 180};
  Shoot shoot;
  composed(shoot, "MS on far 3/4 left screenright and near 3/4 back right screenleft", {{"far", far}, {"near", near}});
  const dvec3 sight = nearest_on_segment(head_of(near), shoot.eye(), head_of(far));
  EXPECT_GT(distance(sight, head_of(near)), 0.45 + 0.1);
  EXPECT_EQ(shoot.view().visible, 1);
}

TEST(Shapes, AVehicleHidesWhatIsBehindAnyOfItsLengthButNotItsOwnDriver) {
  const auto visible_past = [](const Body& bus) {
    Shoot shoot;
    shoot.enter(standing(bus));
    shoot.want({});
    shoot.shot.steer = Pose{{0, 1.5, 9}};
    return shoot.run(0.2).back().visible;
  };
  Body bus{.feet = {5, 0, 4}, .yaw = 90, .height = 3, .radius = 1.25, .kind = BodyKind::vehicle, .length = 14};
  EXPECT_EQ(visible_past(bus), 0);
  bus.yaw = 0;
  EXPECT_EQ(visible_past(bus), 1);
  bus.feet = {0, -0.1, 0};
  EXPECT_EQ(visible_past(bus), 1);
}

TEST(Shapes, ALiveShotFramesTheAnchorThatItsEventIsAbout) {
  const Style style = style_of(R"(
    live.standard_shots = false
    live.neurons.always = {yes = [{}]}
    live.shots.only = {neuron = "always", bearing = 70, size = "CU", screen_y = 0})");
  Shoot shoot;
  LiveDirector live(style);
  shoot.director = &live;
  const Vec3 hand{0.2, 0.9, 0.5};
  ASSERT_TRUE(
      shoot.stage.set_anchor(shoot.hero, "hand", hand) &&
      shoot.stage.announce({.action = "show", .subject = shoot.hero, .anchor = "hand", .direction = Vec3{1, 0, 0}}));
  shoot.run(3);
  const dvec3 on_screen = Projection(shoot.view().pose, shoot.view().lens).project(to_glm(hand));
  EXPECT_LT(length(dvec2(on_screen)), 0.1);
  EXPECT_NEAR(shoot.view().focus_distance, on_screen.z, 1e-6);
  EXPECT_NEAR(std::abs(to_degrees(wrap_angle(yaw_of(shoot.eye() - to_glm(hand)) - pi / 2))), 70, 8);
}

double most_turn_from_first(std::span<const View> views) {
  double most = 0;
  for (const View& view : views) most = std::max(most, degrees_between(view.pose.rotation, views[0].pose.rotation));
  return most;
}

TEST(NoReasonToMove, StairsAreClimbedAsARampAtAnyFrameRate) {
  std::vector<Box> boxes{ground};
  for (int step = 0; step < 40; ++step) boxes.push_back({{-3, 0, 0.3 * step}, {3, 0.18 * (step + 1), 20}});
  const Route climbing = changed(straight({}, {0, 0, 1.4}),
                                 [](Body& body, double) { body.feet.y = 0.18 * std::floor(body.feet.z / 0.3 + 1); });
  for (const double fps : {30, 60, 144}) {
    for (const bool steered : {false, true}) {
      Shoot shoot(climbing, boxes);
      OrbitDirector orbit(shoot.hero);
      shoot.director = steered ? &orbit : nullptr;
      shoot.run(5, fps);
      const std::span<const View> views = shoot.run(2, fps);
      EXPECT_LT(most_turn_from_first(views), 0.3) << fps;
      EXPECT_LT(Peaks(views, 1 / fps).acceleration, 6) << fps;
    }
  }
}

TEST(NoReasonToMove, ANetworksCorrectionIsTakenUpGently) {
  Shoot shoot(changed(straight({}, {0, 0, 4}),
                      [](Body& body, double time) { body.feet.x = 0.4 * (static_cast<int>(time / 1.5) % 2); }));
  shoot.run(1);
  EXPECT_LT(Peaks(shoot.run(6)).turn_rate, 12);
  EXPECT_LT(std::abs(shoot.on_screen(shoot.hero).x), 0.03);
}

TEST(NoReasonToMove, FoliageIsIgnoredOnlyWhileTheSubjectWalksThroughIt) {
  for (const bool steered : {false, true}) {
    Shoot shoot(through({{}, {0, 0, 50}}, 4));
    Random random(2);
    for (int tuft = 0; tuft < 120; ++tuft) {
      const dvec3 at(random.between(-5, 5), 0, random.between(5, 25));
      shoot.world.add({to_plain(at), to_plain(at + dvec3(0.7, 2.1, 0.05))}, blocks_view);
    }
    OrbitDirector orbit(shoot.hero);
    shoot.director = steered ? &orbit : nullptr;
    shoot.run(0.5);
    EXPECT_LT(most_turn_from_first(shoot.run(8)), 10);
    shoot.run(6);
    EXPECT_EQ(shoot.cuts(), 0);
    shoot.world.add({{-1, 0, 47.5}, {1, 4, 48}}, blocks_view);
    shoot.run(3);
    EXPECT_GT(shoot.seen(shoot.hero), 0.6) << "a hedge that the subject is not in is still dodged";
  }
}

TEST(NoReasonToMove, APasserByIsNotDodgedButOneWhoStopsIs) {
  Shoot shoot;
  shoot.enter(straight({.feet = {-3, 0, -1.5}, .yaw = 90}, {1.2, 0, 0}));
  shoot.enter(through({{-8, 0, -1.5}, {0, 0, -1.5}}, 1.2));
  EXPECT_LT(most_turn_from_first(shoot.run(5)), 0.1);
  shoot.run(6);
  EXPECT_EQ(shoot.view().visible, 1);
}

TEST(NoReasonToMove, NorIsASpinInTheAir) {
  Shoot shoot(changed(straight({}, {0, 0, 9}), [](Body& body, double time) {
    const double flown = std::clamp((time - 1) / 1.2, 0.0, 1.0);
    body.feet.y = 7 * flown * (1 - flown);
    body.yaw = 360 * flown;
  }));
  for (int frame = 0; frame < 240; ++frame) ASSERT_LT(std::abs(shoot.step().pose.position.x), 0.6);
}

}  // namespace
}  // namespace auteur
