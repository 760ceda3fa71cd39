// What a free camera does about a poor view that no small move improves.
#include "support/shoot.hpp"

namespace auteur {
namespace {

constexpr int seeds = 6;
constexpr double at_rest = 20;  // Queries an update.

double mean_queries(std::span<const View> views) {
  double sum = 0;
  for (const View& view : views) sum += view.queries;
  return sum / static_cast<double>(views.size());
}

// Two streets cross at the origin, between four blocks. Only the crossing sees down both.
std::vector<Box> crossroads() {
  std::vector<Box> boxes{ground};
  for (const double x : {-30.6, 0.6}) {
    for (const double z : {-30.6, 0.6}) boxes.push_back({{x, 0, z}, {x + 30, 20, z + 30}});
  }
  return boxes;
}

// A camera on the hero in one street, whose shot also takes in a friend in the other street once `join` is called.
// By default the hero stands between the camera and the crossing, and leaves no room to pass.
struct Streets : Shoot {
  explicit Streets(std::uint64_t seed, double yaw = -90)
      : Shoot(standing({.feet = {9, 0, 0}, .yaw = yaw}), crossroads(), seed) {
    shot.lens.fov_y = 80;
  }
  void join(const Vec3& feet = {0, 0, 7}) {
    companion = feature(standing({.feet = feet}));
    want({{Visibility{}, Goal::all_subjects}});
  }
  [[nodiscard]] double least_seen() const { return std::min(seen(hero), seen(companion)); }

  ActorId companion;
};

TEST(PoorView, TheCameraCutsOnceToTheOnlyPlaceThatShowsBothSubjects) {
  for (int seed = 0; seed < seeds; ++seed) {
    Streets shoot(seed);
    shoot.run(0.5);
    shoot.join();
    shoot.run(shoot.shot.motion.cut_after - 0.1);
    EXPECT_EQ(shoot.cuts(), 0) << seed;
    shoot.run(1.5);
    EXPECT_GT(shoot.least_seen(), 0.7) << seed;
    shoot.run(3);
    EXPECT_EQ(shoot.cuts(), 1) << seed;
  }
}

TEST(PoorView, AWideLensLooksAsFarAfieldAsAnyOther) {
  for (int seed = 0; seed < seeds; ++seed) {
    // Two people stand behind a partition that ends 5 m beyond them.
    Shoot shoot(standing({.feet = {-4, 0, 0}}), {ground, {{-0.2, 0, -40}, {0.2, 20, 5}}}, seed);
    shoot.shot.lens.fov_y = 150;
    const ActorId other = shoot.feature(standing({.feet = {4, 0, 0}}));
    shoot.want({{Visibility{}, Goal::all_subjects}});
    shoot.run(3);
    EXPECT_GT(std::min(shoot.seen(shoot.hero), shoot.seen(other)), 0.7) << seed;
  }
}

TEST(PoorView, ACameraThatMayNotCutTravelsThere) {
  for (int seed = 0; seed < seeds; ++seed) {
    Streets shoot(seed, 90);
    shoot.shot.motion.cut_below = 0;
    shoot.run(0.5);
    shoot.join();
    shoot.run(7);
    EXPECT_GT(shoot.least_seen(), 0.7) << seed;
    EXPECT_EQ(shoot.cuts(), 0) << seed;
  }
}

TEST(PoorView, ACameraThatCannotGetThereGivesUp) {
  Streets shoot(0);
  shoot.shot.motion.cut_below = 0;
  shoot.run(0.5);
  shoot.join();
  shoot.run(12);
  EXPECT_LT(mean_queries(shoot.run(2)), at_rest);
  EXPECT_GT(shoot.seen(shoot.hero), 0.7);
}

TEST(PoorView, AnAuditionKeepsImprovingUntilItShowsBothSubjects) {
  for (int seed = 0; seed < seeds; ++seed) {
    Streets shoot(seed);
    shoot.set_budget(96);
    Shot pair{.id = 9, .lens = shoot.shot.lens};
    ASSERT_TRUE(pair.add(Subject{shoot.hero}));
    ASSERT_TRUE(pair.add(Subject{shoot.enter(standing({.feet = {0, 0, 7}}))}));
    ASSERT_TRUE(pair.add(Goal{Visibility{}, Goal::all_subjects}));
    ASSERT_TRUE(shoot.camera.audition(pair));
    shoot.run(2);
    const Audition audition = shoot.camera.audition_result().value();
    EXPECT_TRUE(audition.finished) << seed;
    EXPECT_GT(audition.visible, 0.6) << seed;
  }
}

// The companion stands inside a block, which is hollow and has room for a camera that would see it well.
TEST(PoorView, TheCameraNeverLeavesItsLeadAndRestsWhenNowhereIsBetter) {
  for (int seed = 0; seed < seeds; ++seed) {
    Streets shoot(seed);
    shoot.run(0.5);
    shoot.join({9, 0, 6});
    shoot.shot.goals[shoot.shot.goal_count++] = {Visibility{}, 1, 5};
    shoot.run(6);
    const Pose settled = shoot.view().pose;
    EXPECT_LT(mean_queries(shoot.run(2)), at_rest) << seed;
    EXPECT_EQ(shoot.cuts(), 0) << seed;
    EXPECT_GT(shoot.seen(shoot.hero), 0.7) << seed;
    EXPECT_LT(metres_between(settled, shoot.view().pose), 0.05) << seed;
  }
}

}  // namespace
}  // namespace auteur
