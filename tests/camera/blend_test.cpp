#include "auteur/sentence.hpp"
#include "auteur/switcher.hpp"
#include "support/shoot.hpp"

namespace auteur {
namespace {

constexpr Box long_ground{{-400, -1, -400}, {400, 0, 400}};

// One follow camera is on air, and another blends in, further off and in front of the hero's left.
class Handover : public Shoot {
 public:
  Handover(const Route& route, const std::vector<Box>& boxes)
      : Shoot(route, boxes), behind_(hero), beside_(hero, {.follow = {.distance = 6, .bearing = 60}}) {
    EXPECT_TRUE(switcher_.add(behind_, 0, 0));
    director = &switcher_;
  }

  // Blends, and films for `seconds`.
  void blend(double time, double seconds) {
    EXPECT_TRUE(switcher_.add(beside_, 1, time));
    double hidden = 0;
    for (long frame = std::lround(seconds / frame_time); frame > 0; --frame) {
      step();
      farthest = std::max(farthest, length(arm()));
      hidden = seen(hero) > 0 ? 0 : hidden + frame_time;
      longest_hidden = std::max(longest_hidden, hidden);
    }
  }

  double farthest = 0, longest_hidden = 0;

 private:
  FollowDirector behind_, beside_;
  Switcher switcher_;
};

TEST(FreeBlends, KeepUpWithARunnerBesidePillars) {
  for (const double speed : {4, 10, 16}) {
    for (const double spacing : {3, 6, 11}) {
      std::vector<Box> boxes{long_ground};
      for (int i = 0; i * spacing < 12 * speed; ++i)
        boxes.push_back({{1.5, 0, i * spacing}, {2.5, 5, i * spacing + 2}});
      for (const double time : {0.5, 2.0, 6.0}) {
        SCOPED_TRACE(testing::Message() << speed << " m/s, pillars " << spacing << " m apart, " << time << " s");
        Handover game([=](double t) { return Body{.feet = {0, 0, speed * t}}; }, boxes);
        game.run(2);
        game.blend(time, 9);
        EXPECT_LT(game.farthest, 8);
        EXPECT_LT(game.longest_hidden, 1);
      }
    }
  }
}

TEST(FreeBlends, ALongOneKeepsUpWithAHeroWhoSetsOffAndTurnsBack) {
  const auto there_and_back = [](double t) {
    return Body{.feet = {0, 0, 8 * std::max(3 - std::abs(t - 5), 0.0)}, .yaw = t < 5 ? 0.0 : 180.0};
  };
  Handover game(there_and_back, {long_ground});
  game.run(1);
  game.blend(8, 9);
  EXPECT_LT(game.farthest, 7.5);
  EXPECT_EQ(game.longest_hidden, 0);
  EXPECT_EQ(game.cuts(), 0);
}

TEST(FreeBlends, TakeTheirTimeAndDoNotOvershoot) {
  for (const double time : {0.8, 1.5, 4.0}) {
    SCOPED_TRACE(time);
    Handover game(standing({}), {ground});
    game.run(1);
    game.blend(time, time / 5);
    EXPECT_GT(game.degrees_off(60), 70);
    game.run(time);
    EXPECT_LT(game.degrees_off(60), 12);
    for (const View& view : game.run(time + 1)) ASSERT_GT(to_degrees(yaw_of(to_glm(view.pose.position))), 58);
    EXPECT_LT(game.degrees_off(60), 1);
  }
}

class TwoShot : public Shoot {
 public:
  explicit TwoShot(double apart) : a(stage.add("a")), b(stage.add("b")) {
    EXPECT_TRUE(stage.place(a, {.feet = {50, 0, 0}, .yaw = 90}) &&
                stage.place(b, {.feet = {50 + apart, 0, 0}, .yaw = -90}));
    say("LS on a screenright and b screenleft");
    run(1);
  }

  void say(const char* sentence) {
    std::string error;
    EXPECT_TRUE(compose_shot(sentence, stage, shot, error)) << error;
  }

  ActorId a, b;
};

TEST(FreeBlends, ArriveOnTheFarSideOfTwoActors) {
  for (const double apart : {1.2, 3.0, 8.0}) {
    for (const double time : {0.8, 3.0}) {
      SCOPED_TRACE(testing::Message() << apart << " m apart, " << time << " s");
      TwoShot game(apart);
      game.say("LS on a screenleft and b screenright");
      game.shot.opening = Opening::blend;
      game.shot.motion.settle_time = time;
      ++game.shot.id;
      const Peaks peaks(game.run(2 * time + 1));
      EXPECT_LT(game.on_screen(game.a).x, -0.2);
      EXPECT_GT(game.on_screen(game.b).x, 0.2);
      EXPECT_GT(game.view().score, 0.99);
      EXPECT_LT(peaks.speed, 45 / time);
      EXPECT_LT(peaks.acceleration, 300 / squared(time)) << "more than a spring takes along the half circle";
      EXPECT_EQ(game.cuts(), 0);
    }
  }
}

TEST(Scores, TwoSubjectsOnTheWrongSidesMeetNeitherPlace) {
  TwoShot game(3);
  EXPECT_GT(game.view().score, 0.99);
  game.say("LS on a screenleft and b screenright");
  game.shot.motion.max_speed = 0.01;
  game.run(2);
  ASSERT_GT(game.on_screen(game.a).x, game.on_screen(game.b).x);
  EXPECT_LT(game.view().score, 0.75);
}

TEST(Retargets, InALongFrameDoNotFlingTheCamera) {
  Shoot game;
  game.shot.motion.cut_below = 0;
  const ActorId other = game.enter(standing({.feet = {3, 0, 0}}));
  const Pose before = game.run(1).back().pose;
  game.shot.subjects[0].actor = other;
  EXPECT_LT(metres_between(game.step(0.1).pose, before), 0.3);
  for (const View& view : game.run(3)) ASSERT_LT(view.pose.position.x, before.position.x + 3.1);
}

// The walls and roof of a cell round the origin, which no path leads into.
std::vector<Box> cell() {
  return {{{-0.8, 0, -0.8}, {0.8, 2.4, -0.7}},
          {{-0.8, 0, 2.2}, {0.8, 2.4, 2.3}},
          {{-0.8, 0, -0.8}, {-0.7, 2.4, 2.3}},
          {{0.7, 0, -0.8}, {0.8, 2.4, 2.3}},
          {{-0.8, 2.3, -0.8}, {0.8, 2.4, 2.3}}};
}

TEST(LostCuts, RegainTheSubjectAtEveryBudget) {
  for (const int budget : {16, 32, 64, 256}) {
    for (const bool blends : {false, true}) {
      SCOPED_TRACE(testing::Message() << budget << " queries, blending " << blends);
      Shoot game(standing({.feet = {0, 0, -6}}));
      for (const Box& box : cell()) game.world.add(box);
      const ActorId prisoner = game.enter(standing({}));
      game.set_budget(budget);
      game.run(1);
      game.shot.subjects[0].actor = prisoner;
      game.shot.opening = Opening::blend;
      game.shot.id += blends ? 1 : 0;
      for (int frame = 0; frame < 160; ++frame) {
        const bool cut = game.step().cut != Cut::none;
        EXPECT_TRUE(!cut || game.seen(prisoner) > 0.2);
      }
      EXPECT_EQ(game.cuts(), 1);
    }
  }
}

TEST(LostCuts, AreNotPutOffByOneBlendAfterAnother) {
  Shoot game;
  game.run(1);
  for (const Box& box : cell()) game.world.add(box);
  game.shot.opening = Opening::blend;
  game.shot.motion.settle_time = 5;
  for (int blend = 0; blend < 4; ++blend) {
    ++game.shot.id;
    game.run(0.4);
  }
  EXPECT_EQ(game.cuts(), 1);
  EXPECT_GT(game.seen(game.hero), 0.2);
}

TEST(LostCuts, DoNotHappenWhileNoPlaceShowsTheSubject) {
  for (const int budget : {16, 256}) {
    Shoot game;
    game.set_budget(budget);
    game.run(1);
    const ObjectId bush = game.world.add({{-0.35, -0.1, -0.35}, {0.35, 2, 0.35}}, blocks_view);
    game.run(4);
    EXPECT_EQ(game.cuts(), 0) << budget;
    game.world.move(bush, {{90, 0, 90}, {91, 1, 91}});
    game.run(1);
    EXPECT_GT(game.seen(game.hero), 0.9) << budget;
  }
}

// A hood stays over the lens, and the game's own auditions keep the director's from finishing.
TEST(LostCuts, AreTheLiveDirectorsLastResort) {
  Shoot game;
  game.shot.id = 1000;
  LiveDirector live;
  game.director = &live;
  game.run(1);
  const ObjectId hood = game.world.add({}, blocks_view);
  double hidden = 0;
  for (int frame = 0; frame < 180 && game.view().cut == Cut::none; ++frame) {
    hidden += frame_time;
    game.world.move(hood, {to_plain(game.eye() - 0.6), to_plain(game.eye() + 0.6)});
    ASSERT_TRUE(game.camera.audition(game.shot));
    game.step();
  }
  EXPECT_EQ(game.view().cut, Cut::lost);
  EXPECT_GT(hidden, 1.3);
  EXPECT_LT(hidden, 1.9);
  EXPECT_GT(game.seen(game.hero), 0.2);
}

}  // namespace
}  // namespace auteur
