#include "support/shoot.hpp"

namespace auteur {
namespace {

// A hall that a wall divides at x = 0, with a door in it and a tripod on each side.
class Hall : public Shoot {
 public:
  explicit Hall(const Route& route, const std::vector<Box>& boxes = divided) : Shoot(route, boxes) {
    EXPECT_TRUE(west.stand(stage, {-4, 2.5, 5}) && east.stand(stage, {4, 2.5, 5}));
    EXPECT_TRUE(switcher.add(east, 0, 0) && switcher.add(west, 0, 0));
    director = &switcher;
  }

  /// Plays on, and returns the directors that came on air in turn.
  std::vector<const Director*> switches_in(double seconds) {
    std::vector<const Director*> switches;
    for (long frame = std::lround(seconds * 60); frame > 0; --frame) {
      step();
      if (switcher.came_on_air() != nullptr) switches.push_back(switcher.came_on_air());
    }
    return switches;
  }

  static inline const std::vector<Box> divided{
      ground, {{-0.1, 0, 0.6}, {0.1, 4, 30}}, {{-0.1, 0, -30}, {0.1, 4, -0.6}}};
  DollyDirector west{hero}, east{hero};
  Switcher switcher{{.switcher = {.choose = SwitcherStyle::Choose::view}}};
};

using Order = std::vector<const Director*>;

TEST(BestView, TheFirstFrameIsAlreadyFromTheCameraThatSees) {
  Hall hall(standing({.feet = {5, 0, 0}}));
  EXPECT_EQ(hall.switches_in(3), Order{&hall.east});
  EXPECT_EQ(hall.switcher.on_air(), &hall.east);
  EXPECT_EQ(hall.views[0].visible, 1);
}

TEST(BestView, ItHandsOverOnceAsTheSubjectPassesTheDoorAtAnyBudget) {
  for (const int budget : {Camera::min_budget, Camera::default_budget}) {
    Hall hall(straight({.feet = {-8, 0, 0}}, {2, 0, 0}));
    hall.set_budget(budget);
    EXPECT_EQ(hall.switches_in(8), (Order{&hall.west, &hall.east}));
    EXPECT_LT(std::ranges::count(hall.views, 0, &View::visible), 30);
  }
}

TEST(BestView, TheBetterSizeWinsButASubjectWhoDithersDoesNotFlickerTheCameras) {
  Hall open(straight({.feet = {-8, 0, 0}}, {2, 0, 0}), {ground});
  EXPECT_EQ(open.switches_in(8), (Order{&open.west, &open.east}));
  Hall dithering([](double time) { return Body{.feet = {0.8 * std::sin(time), 0, 0}}; }, {ground});
  EXPECT_EQ(dithering.switches_in(20).size(), 1U);
}

TEST(BestView, ALowerPriorityStandsInOnlyWhileNoOtherSees) {
  Hall hall(through({{-4, 0, 0}, {6, 0, 0}, {-4, 0, 0}}, 1.5));
  FollowDirector follow(hall.hero);
  ASSERT_TRUE(hall.switcher.remove(hall.east) && hall.switcher.add(follow, -1, 0));
  EXPECT_EQ(hall.switches_in(15), (Order{&hall.west, &follow, &hall.west}));
}

TEST(BestView, ADirectorThatIsOnlyBeingJudgedTakesNoInput) {
  Hall hall(standing({.feet = {-4, 0, 0}}));
  OrbitDirector orbit(hall.hero);
  ASSERT_TRUE(hall.switcher.add(orbit, -1));
  for (int frame = 0; frame < 60; ++frame) {
    ASSERT_TRUE(hall.camera.set_input({.turn = 1, .zoom = 0.1}));
    hall.step();
  }
  EXPECT_EQ(hall.switcher.on_air(), &hall.west);
  EXPECT_EQ(orbit.yaw(hall.stage), 0);
  EXPECT_EQ(orbit.distance(hall.stage), OrbitStyle{}.distance);
}

}  // namespace
}  // namespace auteur
