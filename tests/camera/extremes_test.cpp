// Every number that the camera accepts, however unlikely, must leave its queries and its view finite.
#include "geometry/random.hpp"
#include "support/shoot.hpp"

namespace auteur {
namespace {

class FussyWorld final : public World {
 public:
  [[nodiscard]] bool blocked(const Vec3& from, const Vec3& to, Mask mask) const override {
    return accepts(from, to, 0) && boxes.blocked(from, to, mask);
  }
  [[nodiscard]] std::optional<Hit> raycast(const Vec3& from, const Vec3& direction, double length,
                                           Mask mask) const override {
    return accepts(from, direction, length) ? boxes.raycast(from, direction, length, mask) : std::nullopt;
  }
  [[nodiscard]] bool overlaps(const Vec3& centre, double radius, Mask mask) const override {
    return accepts(centre, {}, radius) && boxes.overlaps(centre, radius, mask);
  }

  BoxWorld boxes{{ground, {{-3, 0, -2}, {3, 3, 2}}}};
  mutable int bad_queries = 0;

 private:
  bool accepts(const Vec3& a, const Vec3& b, double size) const {
    const bool sound = std::isfinite(a.x + a.y + a.z + b.x + b.y + b.z + size) && size >= 0;
    bad_queries += sound ? 0 : 1;
    return sound;
  }
};

TEST(Extremes, ASteeredCameraAmongMovingWallsStaysFinite) {
  for (int seed = 0; seed < 400; ++seed) {
    Random random(seed);
    const auto any_of = [&](std::initializer_list<double> values) {
      return values.begin()[random.below(3) == 0 ? random.below(static_cast<int>(values.size())) : 0];
    };
    const auto anywhere = [&] { return dvec3(random.in_cube()) * any_of({1.5, 0, 1e-20, 1e-4, 1e3, 1e11}); };
    FussyWorld world;
    Stage stage;
    const std::array actors{stage.add(), stage.add()};
    Camera camera;
    ASSERT_TRUE(camera.set_budget(static_cast<int>(any_of({64, 16, 256}))));
    Shot shot{.opening = Opening::blend, .lens = {any_of({60, 1, 170})}};
    shot.motion.max_acceleration = any_of({200, 1e-300, 1e300});
    shot.motion.max_turn_rate = any_of({360, 1e-300, 1e300});
    shot.motion.settle_time = any_of({0.8, 0.1, 60});
    ASSERT_TRUE(shot.add(Subject{actors[0]}) && shot.add(Goal{Visibility{}}));
    for (int frame = 0; frame < 20; ++frame) {
      const Step step(any_of({0.04, 0, 1e-6, 1e3}), any_of({0.04, 0, 1e-6, 1e3}));
      ASSERT_TRUE(stage.advance(step.game) &&
                  camera.set_input({.turn = any_of({0, 1e6}), .aiming = random.below(4) == 0}));
      const dvec3 shift = anywhere();
      world.boxes.move(1, {to_plain(shift + dvec3(-3, 0, -2)), to_plain(shift + dvec3(3, 3, 2))});
      for (const ActorId actor : actors) {
        const Body body{.feet = to_plain(anywhere()), .height = any_of({1.75, 1e-3, 1e4})};
        ASSERT_TRUE(random.below(10) == 0 ? stage.withdraw(actor) : stage.place(actor, body));
      }
      shot.id += random.below(4) == 0 ? 1 : 0;
      shot.subjects[0].actor = actors.at(static_cast<int>(any_of({0, 1})));
      shot.goal_count = static_cast<int>(any_of({1, 0}));
      shot.steer = Pose{to_plain(anywhere()), rotation_at(any_of({0, 1, pi}), any_of({0, pi / 2, -pi / 2}))};
      if (random.below(8) == 0) shot.steer.reset();
      ASSERT_TRUE(camera.update(world, stage, shot, step));
      const auto& [place, turn] = camera.view().pose;
      ASSERT_TRUE(std::isfinite(place.x + place.y + place.z + turn.x + turn.y + turn.z + turn.w))
          << seed << ' ' << frame;
      ASSERT_EQ(world.bad_queries, 0) << seed << ' ' << frame;
    }
  }
}

}  // namespace
}  // namespace auteur
