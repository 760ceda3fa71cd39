// A game's own directors. The ones here use the public headers alone.
#include "support/shoot.hpp"

namespace auteur {
namespace {

/// Runs a function as a director.
template <class Function>
class Calling final : public Director {
 public:
  explicit Calling(Function function) : function_(function) {}
  const Shot& direct(const Stage& stage, Camera& camera, Step step) override {
    return shot_ = function_(stage, camera, step);
  }

 private:
  Function function_;
  Shot shot_;
};

TEST(OwnDirector, QueriesTheWorldWithinAThirdOfTheBudgetAndIsThenToldThatAllIsInTheWay) {
  Shoot shoot;
  shoot.set_budget(60);
  int clear = 0;
  Calling greedy([&](const Stage& stage, Camera& camera, Step) {
    const DirectorContext context(stage, camera);
    EXPECT_EQ(context.raycast({0, 5, 0}, {0, -1, 0}, 9, solid).value().distance, 5);
    for (int query = 0; query < 100; ++query) clear += context.blocked({0, 5, 0}, {0, 6, 0}, solid) ? 0 : 1;
    EXPECT_TRUE(context.overlaps({0, 5, 0}, 1, solid) && context.raycast({0, 5, 0}, {0, 1, 0}, 1, solid));
    EXPECT_FALSE(context.visible_share({shoot.hero}, {}, {}));
    return shoot.shot;
  });
  shoot.director = &greedy;
  shoot.run(0.5);
  EXPECT_EQ(clear, 30 * 19);
  EXPECT_EQ(DirectorContext(shoot.stage, shoot.camera).queries_left(), 0) << "outside an update there is no World";
}

TEST(OwnDirector, MeasuresAViewAsTheCameraDoes) {
  Shoot shoot(standing({}), {ground, {{-3, 0, 2}, {3, 1.3, 2.2}}});
  const Pose pose{{0, 1.5, 6}};
  std::optional<double> share, looking_away;
  Calling fixed([&](const Stage& stage, Camera& camera, Step) {
    share = DirectorContext(stage, camera).visible_share({shoot.hero}, pose, {});
    looking_away = DirectorContext(stage, camera).visible_share({shoot.hero}, {{0, 2, -6}}, {});
    Shot shot{.motion = {.avoid_obstacles = false}, .steer = pose};
    shot.add(Subject{shoot.hero});
    return shot;
  });
  shoot.director = &fixed;
  shoot.run(0.2);
  EXPECT_EQ(share, shoot.view().visible);
  EXPECT_TRUE(share > 0 && share < 1);
  EXPECT_EQ(looking_away, 0);
}

TEST(OwnDirector, ReadsTheLastPoseWithoutShakeAndAfterAShiftOfTheOrigin) {
  Shoot shoot;
  const DirectorContext context(shoot.stage, shoot.camera);
  EXPECT_FALSE(context.steady_pose());
  const Pose steady = shoot.step().pose;
  shoot.shot.roll = 20;
  shoot.run(2);
  ASSERT_TRUE(shoot.stage.shift_origin({100, 0, 0}));
  EXPECT_LT(degrees_between(context.steady_pose()->rotation, steady.rotation), 0.01);
  EXPECT_NEAR(context.steady_pose()->position.x, steady.position.x + 100, 0.01);
  EXPECT_EQ(shoot.stage.origin_shift(), (Vec3{100, 0, 0}));
}

TEST(OwnDirector, WrapsTheHintsDirectorFromInsideOrOutsideAnUpdate) {
  for (const bool inside : {true, false}) {
    Shoot shoot;
    FollowDirector follow(shoot.hero);
    HintsDirector hints(follow);
    ASSERT_TRUE(hints.add(shoot.stage, {.position = {4, 1, 4}}));
    Calling wrapper([&](const Stage& stage, Camera& camera, Step step) { return hints.direct(stage, camera, step); });
    for (int frame = 0; frame < 120; ++frame) {
      shoot.play(frame_time);
      if (inside) {
        ASSERT_TRUE(shoot.camera.update(shoot.world, shoot.stage, wrapper, frame_time));
      } else {
        ASSERT_TRUE(shoot.camera.ask(shoot.world, shoot.stage, hints, frame_time, shoot.shot) &&
                    shoot.camera.update(shoot.world, shoot.stage, shoot.shot, frame_time));
      }
    }
    EXPECT_GT(hints.lean(), 0.2);
  }
}

TEST(OwnDirector, FindsEveryActorWithItsMotionInTheHostsUnits) {
  Stage stage;
  ASSERT_TRUE(stage.set_axes(Axes::unreal()));
  const ActorId gone = stage.add(), runner = stage.add(), absent = stage.add();
  ASSERT_TRUE(stage.remove(gone));
  for (int frame = 0; frame <= 10; ++frame)
    ASSERT_TRUE(stage.advance(0.1) &&
                stage.place(runner, {.feet = {0, frame * 30.0, 0}, .height = frame < 10 ? 180.0 : 90.0}));
  EXPECT_EQ(stage.next_actor(), runner);
  EXPECT_EQ(stage.next_actor(runner), absent);
  EXPECT_FALSE(stage.next_actor(absent) || stage.history(absent) || stage.body_at(absent, 0) || stage.contains(gone));
  const ActorHistory history = stage.history(runner).value();
  EXPECT_NEAR(history.velocity.y, 300, 1e-6);
  EXPECT_NEAR(history.full_height, 180, 1);
  EXPECT_EQ(history.entrances, 1U);
  EXPECT_NEAR(stage.body_at(runner, stage.time() - 0.25)->feet.y, 225, 1e-6);
  EXPECT_NEAR(stage.body_at(runner, stage.time() + 9)->feet.y, 330, 1e-6) << "it carries on for one step at most";
  EXPECT_EQ(stage.axes().units_per_metre, 100);
}

TEST(OwnDirector, FindsEveryEventInOrderOfStart) {
  Stage stage;
  const ActorId ann = stage.add();
  for (const auto& [word, start] : {std::pair("c", 2.0), {"a", 1.0}, {"b", 1.0}})
    ASSERT_TRUE(stage.announce({word, ann, {}, start}));
  std::string words;
  for (auto id = stage.next_event(); id; id = stage.next_event(id)) words += stage.event(*id)->action;
  EXPECT_EQ(words, "abc");
  EXPECT_EQ(stage.event({}), nullptr);
  EXPECT_FALSE(stage.next_event(EventId{}));
}

}  // namespace
}  // namespace auteur
