// Shoot checks the promises of safety at every update. These are the scenes that try them hardest.
#include <rapidcheck.h>

#include "geometry/random.hpp"
#include "support/shoot.hpp"

namespace auteur {
namespace {

constexpr double trial_seconds = 4;
constexpr float yard = 9;  // Half the side of the square in which a trial is played.

Route random_route(Random& random) {
  std::vector<Vec3> waypoints(7);
  for (Vec3& waypoint : waypoints) {
    waypoint = {random.between(-yard, yard), std::max(0.F, random.between(-4, 2)), random.between(-yard, yard)};
  }
  return through(waypoints, random.between(1, 12));
}

bool is_in_the_way(const Box& box, const Route& route) {
  return std::ranges::any_of(sampled(route, trial_seconds + 1, 120), [&](const Sample& sample) {
    return std::ranges::any_of(std::array{0.15, 0.4, 0.65, 0.9}, [&](double level) {
      return signed_distance(box, point_on(sample.body, level)) < sample.body.radius + 0.05;
    });
  });
}

// Blocks, thin walls, poles and ceilings.
Box random_box(Random& random) {
  const auto extent = [&] { return random.below(3) == 0 ? random.between(0.005F, 0.1F) : random.between(0.3F, 4); };
  const dvec3 centre{random.between(-yard, yard), random.between(0, 4), random.between(-yard, yard)};
  const dvec3 half{extent(), extent(), extent()};
  return {to_plain(centre - half), to_plain(centre + half)};
}

struct Trial {
  int seed = 0, boxes = 0, budget = 0, fps = 0;
};

Trial any_trial() {
  const auto from = [](int low, int high) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high)); };
  return {*rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 1 << 30))), from(0, 40),
          *rc::gen::element(256, 64, 32, 17, 16), *rc::gen::element(60, 10, 30, 144)};
}

// About once a second, something happens to the shot or to its subject.
void surprise(Shoot& shoot, Random& random, const Route& elsewhere) {
  switch (random.below(4)) {
    case 0:
      shoot.teleport_hero(elsewhere);
      break;
    case 1:
      ++shoot.shot.id;
      shoot.shot.opening = random.below(2) == 0 ? Opening::cut : Opening::blend;
      shoot.want({{Visibility{}},
                  {Size{random.between(0.2F, 2)}},
                  {Vantage{random.between(-180, 180), random.between(-30, 80)}}});
      break;
    case 2:
      EXPECT_TRUE(shoot.camera.audition([&] {
        Shot next = shoot.shot;
        ++next.id;
        return next;
      }()));
      break;
    default:
      shoot.shot.lens = {random.between(20, 110), random.between(1, 3.6F), random.between(0.02F, 0.5F)};
  }
}

// The first promise that the camera breaks, if any.
std::string fault_in(const Trial& trial, bool steered) {
  Random random(trial.seed);
  const Route route = random_route(random);
  const Route elsewhere = random_route(random);
  Shoot shoot(route, {ground}, trial.seed);
  shoot.set_budget(trial.budget);
  for (int placed = 0, tries = 0; placed < trial.boxes && tries < 10 * trial.boxes; ++tries) {
    const Box box = random_box(random);
    if (is_in_the_way(box, route) || is_in_the_way(box, elsewhere)) continue;
    shoot.world.add(box, std::array{solid, solid, solid, blocks_camera, blocks_view}.at(random.below(5)));
    ++placed;
  }

  double stick = random.between(-180, 180);
  double arm = 4;
  while (shoot.stage.time() < trial_seconds && shoot.fault.empty()) {
    const double dt = random.between(0.5F, 1.5F) / static_cast<double>(trial.fps);
    shoot.play(dt);
    if (random.uniform() < dt) surprise(shoot, random, elsewhere);
    if (random.uniform() < dt) arm = random.between(1, 8);
    stick += random.uniform() < 2 * dt ? random.between(-180, 180) : 90 * dt;
    if (steered) shoot.shot.steer = orbit(shoot.body(shoot.hero), stick, arm);
    shoot.film(dt);
  }
  return std::exchange(shoot.fault, {});
}

TEST(Safety, HoldsInRandomWorlds) {
  EXPECT_TRUE(rc::check([] { RC_ASSERT(fault_in(any_trial(), false) == ""); }));
}

TEST(Safety, HoldsInRandomWorldsWhateverThePlayerSteers) {
  EXPECT_TRUE(rc::check([] { RC_ASSERT(fault_in(any_trial(), true) == ""); }));
}

TEST(Safety, HoldsInEveryCaseOnTheLeastBudget) {
  for (const Case& scene : all_cases()) {
    if (scene.name == "teleport") continue;  // Its route jumps without telling the stage.
    Shoot shoot(scene);
    shoot.set_budget(Camera::min_budget);
    shoot.run(scene.seconds);
    EXPECT_EQ(std::exchange(shoot.fault, {}), "") << scene.name;
  }
}

TEST(Safety, AnUpdateEndsHoweverLargeItsBudget) {
  Shoot shoot(straight({}, {0, 0, 1}), {ground, {{-0.4, 0, -9}, {-0.3, 2, 9}}, {{0.3, 0, -9}, {0.4, 2, 9}}});
  shoot.want({Goal{Vantage{.bearing = 90, .elevation = 0}}, Goal{Visibility{}}, Goal{Size{0.3}}});
  shoot.set_budget(std::numeric_limits<int>::max());
  for (const View& view : shoot.run(0.2)) EXPECT_LE(view.queries, 32768);
}

TEST(Safety, AWideLensKeepsItsWholeNearPlaneClear) {
  Shoot shoot(straight({}, {0, 0, 2}), {ground, {{-1, 0, -20}, {-0.35, 5, 20}}, {{0.35, 0, -20}, {1, 5, 20}}});
  shoot.shot.lens = {.fov_y = 100, .aspect = 32.0 / 9, .near_plane = 0.3};
  shoot.run(3);
  EXPECT_LT(shoot.view().lens.near_plane, 0.3);
  EXPECT_EQ(shoot.view().lens.fov_y, 100);
  EXPECT_GT(shoot.seen(shoot.hero), 0.66);
}

TEST(Safety, TheNearPlaneIsLeftAloneInTheOpen) {
  Shoot shoot;
  shoot.run(1);
  EXPECT_NEAR(shoot.view().lens.near_plane, shoot.shot.lens.near_plane, 1e-6);
  EXPECT_EQ(shoot.view().guard, Guard::idle);
}

TEST(Safety, TheViewSaysSoWhenNoPoseIsSafe) {
  Shoot shoot(standing({}), {{{-0.1, 0, -0.1}, {0.1, 2, 0.1}}});
  ASSERT_TRUE(shoot.camera.update(shoot.world, shoot.stage, shoot.shot, frame_time));
  EXPECT_EQ(shoot.view().guard, Guard::unsafe);
  EXPECT_TRUE(is_place(shoot.view().pose.position));
}

}  // namespace
}  // namespace auteur
