// Giving a director a new style while it runs.
#include "support/collection_model.hpp"
#include "support/shoot.hpp"
#include "support/styles.hpp"

namespace auteur {
namespace {

const Route walking = straight({}, {0, 0, 1.5});

// The most that the picture changes in one frame, cuts included.
struct Jumps {
  explicit Jumps(std::span<const View> views) {
    for (std::size_t i = 1; i < views.size(); ++i) {
      metres = std::max(metres, metres_between(views[i - 1].pose, views[i].pose));
      degrees = std::max(degrees, degrees_between(views[i - 1].pose.rotation, views[i].pose.rotation));
      zoom = std::max(zoom, std::abs(std::log(half_frame(views[i].lens).y / half_frame(views[i - 1].lens).y)));
    }
  }
  double metres = 0, degrees = 0, zoom = 0;
};

// Changes one setting under a running director. The camera must glide to where it would have been all along.
template <class Kind>
void expect_a_glide_to(const char* name, double value) {
  SCOPED_TRACE(name);
  Style style = style_of("orbit.recentre = false");
  Shoot tuned(walking), always(walking);
  Kind director(tuned.hero, style);
  ASSERT_TRUE(set_setting(style, name, value));
  Kind other(always.hero, style);
  tuned.director = &director;
  always.director = &other;
  tuned.run(1);
  ASSERT_TRUE(director.set_style(style));
  const View first = tuned.step();
  const Jumps at_once(std::span(tuned.views).last(2));
  EXPECT_LT(at_once.metres, 0.08);
  EXPECT_LT(at_once.degrees, 1);
  EXPECT_LT(at_once.zoom, 0.01);
  tuned.run(5);
  always.run(6 + frame_time);
  EXPECT_EQ(tuned.cuts(), 0);
  EXPECT_LT(Jumps(tuned.views).metres, 0.35);
  EXPECT_LT(Jumps(tuned.views).degrees, 4);
  EXPECT_LT(metres_between(tuned.view().pose, always.view().pose), 0.1);
  EXPECT_LT(degrees_between(tuned.view().pose.rotation, always.view().pose.rotation), 1);
  EXPECT_NEAR(tuned.view().lens.fov_y, always.view().lens.fov_y, 0.01);
  EXPECT_NE(first.pose, tuned.view().pose);
}

TEST(Restyle, AnOrbitGlidesToEachNewValue) {
  using Change = std::pair<const char*, double>;
  for (const auto& [name, value] : {Change{"orbit.distance", 9},
                                    {"orbit.max_distance", 2},
                                    {"orbit.min_distance", 7},
                                    {"orbit.elevation", 50},
                                    {"orbit.min_elevation", 40},
                                    {"orbit.height", 1.5},
                                    {"orbit.shoulder", 1.5},
                                    {"orbit.damping_z", 1},
                                    {"orbit.look_ahead", 1},
                                    {"lens.fov_y", 25}})
    expect_a_glide_to<OrbitDirector>(name, value);
}

TEST(Restyle, ADollyGlidesToEachNewValue) {
  using Change = std::pair<const char*, double>;
  for (const auto& [name, value] : {Change{"dolly.distance", 12},
                                    {"dolly.heading", 270},
                                    {"dolly.elevation", 60},
                                    {"dolly.screen_x", 0.6},
                                    {"dolly.fit", 1},
                                    {"dolly.fit", 2},
                                    {"lens.fov_y", 90}})
    expect_a_glide_to<DollyDirector>(name, value);
}

TEST(Restyle, AFollowingCameraGlidesToEachNewValue) {
  using Change = std::pair<const char*, double>;
  for (const auto& [name, value] :
       {Change{"follow.distance", 8}, {"follow.bearing", 90}, {"follow.elevation", 40}, {"follow.screen_y", -0.3}})
    expect_a_glide_to<FollowDirector>(name, value);
}

TEST(Restyle, ThePlayersViewTheAspectAndTheGamesLensAreKept) {
  Shoot shoot;
  OrbitDirector orbit(shoot.hero);
  shoot.director = &orbit;
  ASSERT_TRUE(orbit.set_lens({.fov_y = 40, .aspect = 1}) &&
              shoot.camera.set_input({.turn = 70, .tilt = -10, .zoom = -1}));
  shoot.run(0.5);
  ASSERT_TRUE(orbit.set_style(style_of("orbit = {distance = 5, elevation = 25}\nlens.near_plane = 0.05")));
  shoot.run(3);
  EXPECT_NEAR(orbit.yaw(shoot.stage), -70, 1e-6);
  EXPECT_NEAR(orbit.pitch(), -35, 1e-4);
  EXPECT_NEAR(orbit.distance(shoot.stage), 10, 1e-4);
  EXPECT_EQ(shoot.view().lens.fov_y, 40);
  EXPECT_EQ(shoot.view().lens.aspect, 1);
  EXPECT_EQ(shoot.view().lens.near_plane, 0.05);
}

TEST(Restyle, AStyleGivenBeforeTheFirstUpdateHoldsFromTheStart) {
  Shoot shoot;
  OrbitDirector orbit(shoot.hero);
  shoot.director = &orbit;
  ASSERT_TRUE(orbit.set_style(style_of("orbit.distance = 7")));
  EXPECT_EQ(orbit.distance(shoot.stage), 7);
  shoot.step();
  EXPECT_NEAR(length(shoot.arm()), 7, 0.1);
}

// Every director, on a hero who walks, talks and passes a hint.
class EveryDirector : public Shoot {
 public:
  explicit EveryDirector(std::size_t which) : Shoot(walking) {
    EXPECT_TRUE(hints.add(stage, {.position = {4, 1, 8}}) && assist.steer({.position = {0, 2, 20}}) &&
                switcher.add(dolly));
    for (const double start : {0.2, 2.0}) EXPECT_TRUE(stage.announce({"say", hero, {other}, start, start + 1.5}));
    director =
        std::array<Director*, count>{&follow, &assist, &orbit, &dolly, &hints, &adaptive, &live, &switcher}[which];
  }

  static constexpr std::size_t count = 8;
  ActorId other = enter(standing({.feet = {2, 0, 4}}));
  FollowDirector follow{hero};
  AssistDirector assist{hero};
  OrbitDirector orbit{hero};
  DollyDirector dolly{hero};
  HintsDirector hints{orbit};
  AdaptiveDirector adaptive{follow, collection_model()};
  LiveDirector live;
  Switcher switcher;
};

TEST(Restyle, TheSameStyleEveryFrameOrARefusedOneChangesNoView) {
  for (std::size_t which = 0; which < EveryDirector::count; ++which) {
    EveryDirector tuned(which), left(which);
    for (int frame = 0; frame < 240; ++frame) {
      ASSERT_TRUE(tuned.director->set_style({}));
      ASSERT_STREQ(tuned.director->set_style({.motion = {.settle_time = 0}, .follow = {.distance = 9}}).message,
                   "motion.settle_time must be from 0.1 to 60 s");
      ASSERT_EQ(tuned.step().pose, left.step().pose) << which << " at " << frame;
    }
  }
}

TEST(Restyle, AnyStyleAtAnyTimeLeavesTheCameraSafe) {
  Random random(3);
  for (std::size_t which = 0; which < EveryDirector::count; ++which) {
    EveryDirector show(which);
    for (int change = 0; change < 30; ++change) {
      Style style = any_style(random);
      style.motion.avoid_obstacles = true;
      style.lens.orthographic = false;
      ASSERT_TRUE(show.director->set_style(style));
      show.run(0.1 * (1 + random.below(3)));
    }
    EXPECT_EQ(show.fault, "") << which;
  }
}

TEST(Restyle, HintsTakeTheirOwnSettingsAndPassTheRestOn) {
  EveryDirector show(4);
  show.run(1.5);
  ASSERT_GT(show.hints.lean(), 0.1);
  ASSERT_TRUE(show.hints.set_style(style_of("hints.ignore_angle = 1\norbit.distance = 6")));
  show.run(5);
  EXPECT_LT(show.hints.lean(), 0.01);
  EXPECT_NEAR(show.orbit.distance(show.stage), 6, 1e-4);
}

TEST(Restyle, ALiveShotPlaysOnAndTheNextComesFromTheNewLibrary) {
  EveryDirector show(6);
  show.run(0.5);
  const std::uint32_t on_air = show.view().shot;
  ASSERT_TRUE(show.live.set_style(style_of(R"(
    live.standard_shots = false
    live.neurons.always = {yes = [{}]}
    live.shots.only = {neuron = "always", bearing = 60, size = "MS"})")));
  show.run(0.3);
  EXPECT_EQ(show.view().shot, on_air);
  show.run(12);
  EXPECT_EQ(show.view().why.shot, "only");
}

}  // namespace
}  // namespace auteur
