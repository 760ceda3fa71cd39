// styles/hornung.toml: the five shots of Hornung 2003, appendix C.
#include "files/input.hpp"
#include "grammar/library.hpp"
#include "support/live_shoot.hpp"

namespace auteur {
namespace {

class Hornung : public testing::Test {
 protected:
  /// The hero and Bob talk by turns, until this shot has had time to settle.
  void talk_until(std::string_view name) {
    for (int turn = 0; turn < 6 && shoot.view().why.shot != name; ++turn) {
      std::swap(speaker, listener);
      shoot.take_turns("say", speaker, listener, 1, 3);
    }
    ASSERT_EQ(shoot.view().why.shot, name);
  }
  /// Left and right may be swapped, to keep to a side of the line.
  void expect_at(ActorId actor, double x, double y) const {
    const double mirror = shoot.on_screen(speaker).x < 0 ? -1 : 1;
    EXPECT_NEAR(mirror * shoot.on_screen(actor).x, x, 0.12);
    EXPECT_NEAR(shoot.on_screen(actor).y, y, 0.12);
  }
  [[nodiscard]] double size_over(ShotSize size) const {
    return shoot.size_at(shoot.views.size() - 1, speaker) * rule_of(size).frame_height();
  }
  [[nodiscard]] dvec3 arm() const { return normalize(shoot.eye() - head_of(shoot.body(speaker))); }
  [[nodiscard]] double elevation() const { return to_degrees(std::asin(arm().y)); }
  /// From the speaker's front, either way round.
  [[nodiscard]] double bearing() const {
    return std::abs(to_degrees(wrap_angle(yaw_of(arm()) - to_radians(shoot.body(speaker).yaw))));
  }

  Style style = style_of(read_file(AUTEUR_SOURCE_DIR "/styles/hornung.toml"));
  LiveShoot shoot{style};
  ActorId listener = shoot.hero, speaker = shoot.enter(standing_at(0, 1.3, 180));
};

TEST_F(Hornung, HasFiveShots) { EXPECT_EQ(style.live.library->recipes.size(), 5U); }

TEST_F(Hornung, ADialogueOpensOnBothInFullFromTheSide) {
  talk_until("master-two-shot");
  EXPECT_EQ(shoot.cuts(), 0);
  EXPECT_GT(shoot.seen(listener), 0.75);
  EXPECT_GT(shoot.seen(speaker), 0.75);
  EXPECT_NEAR(size_over(ShotSize::fs), 0.85, 0.25);
  EXPECT_NEAR(bearing(), 90, 15);
  EXPECT_GT(shoot.eye().y, shoot.body(speaker).height / 2);
  EXPECT_NEAR(shoot.on_screen(speaker).x + shoot.on_screen(listener).x, 0, 0.1);
}

TEST_F(Hornung, ThenSinglesAndOverTheShouldersAlternate) {
  shoot.take_turns("say", speaker, listener, 6, 3);
  const std::vector<Clip> clips = shoot.clips();
  ASSERT_GE(clips.size(), 6U);
  for (std::size_t i = 1; i < clips.size(); ++i) {
    EXPECT_TRUE(clips[i].why.shot == "angular-single" || clips[i].why.shot == "over-the-shoulder")
        << clips[i].why.shot.text() << " at " << clips[i].start();
    EXPECT_NE(clips[i].why.shot, clips[i - 1].why.shot);
  }
}

TEST_F(Hornung, TheAngularSingleIsCloseOnTheSpeakerFromAbove) {
  talk_until("angular-single");
  EXPECT_NEAR(size_over(ShotSize::cu), 1, 0.25);
  EXPECT_NEAR(bearing(), 30, 10);
  EXPECT_NEAR(elevation(), 20, 10);
  expect_at(speaker, 0.3, 0.13);
}

TEST_F(Hornung, TheOverTheShoulderHasTheListenerInTheBackground) {
  talk_until("over-the-shoulder");
  EXPECT_NEAR(size_over(ShotSize::mls), 1, 0.3);
  EXPECT_GT(bearing(), 135);
  EXPECT_GT(shoot.on_screen(listener).z, shoot.on_screen(speaker).z);
  expect_at(speaker, 0.1, 0.45);
  expect_at(listener, -0.2, 0.6);
}

TEST_F(Hornung, AnAttackPutsItsPartiesOnADiagonal) {
  shoot.take_turns("attack", speaker, listener, 1, 2);
  ASSERT_EQ(shoot.view().why.shot, "attack");
  EXPECT_NEAR(size_over(ShotSize::fs), 1, 0.3);
  expect_at(speaker, 0.4, 0.75);
  expect_at(listener, -0.5, 0.3);
}

TEST_F(Hornung, TheLonelyShotSwingsDownAndAwayFromOverTheHead) {
  speaker = shoot.enter(standing_at(40, 0));
  shoot.tell({"despair", speaker});
  shoot.step();
  ASSERT_EQ(shoot.view().why.shot, "lonely");
  EXPECT_GT(elevation(), 45);
  EXPECT_GT(bearing(), 135);
  EXPECT_LT(distance(shoot.eye(), head_of(shoot.body(speaker))), 1.2);
  shoot.run(7);
  EXPECT_EQ(shoot.cuts(), 0);
  EXPECT_NEAR(size_over(ShotSize::els), 1, 0.3);
  EXPECT_NEAR(bearing(), 50, 15);
  EXPECT_LT(elevation(), 10);
  expect_at(speaker, 0.5, -0.2);
}

TEST_F(Hornung, TheLonelyShotLastsFiveSecondsWhateverHappens) {
  shoot.tell({"despair", speaker, {}, 0, 2});
  shoot.run(2);
  shoot.take_turns("attack", listener, speaker, 1, 4);
  EXPECT_NEAR(shoot.clips().at(0).length(), 5.15, 0.15);
  EXPECT_EQ(shoot.view().why.shot, "attack");
}

}  // namespace
}  // namespace auteur
