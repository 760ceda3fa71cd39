// What the manner of an event does to the live director's picture, and shots that a game asks for.
#include <gmock/gmock.h>

#include "grammar/library.hpp"
#include "grammar/manner.hpp"
#include "support/live_shoot.hpp"

namespace auteur {
namespace {

using testing::HasSubstr;

// One shot, placed by a bearing or by a sentence, of the hero doing something in a manner.
struct Mannered : LiveShoot {
  Mannered(const char* placement, const Manner& manner) : LiveShoot(style_with({{"only", placement}})) {
    tell({.action = "gesture", .subject = hero, .manner = manner});
    run(2);
  }
};

TEST(LiveManner, EachChangesThePicture) {
  for (const char* placement : {"size = 'FS', bearing = 30, elevation = 0", "sentence = 'FS on subject'"}) {
    const auto size = [&](const Manner& manner) {
      const Mannered shoot(placement, manner);
      return shoot.size(shoot.hero);
    };
    const auto height = [&](const Manner& manner) { return Mannered(placement, manner).eye().y; };
    const auto screen_y = [&](const Manner& manner) {
      const Mannered shoot(placement, manner);
      return shoot.on_screen(shoot.hero).y;
    };
    const auto sway = [&](const Manner& manner) { return Peaks(Mannered(placement, manner).run(1)).turn_rate; };
    EXPECT_NEAR(size({.closeness = 1}) / size({.closeness = -1}), 2, 0.25) << placement;
    EXPECT_GT(size({.involvement = 1}) / size({.involvement = -1}), 1.3) << placement;
    EXPECT_GT(height({.might = -1}), height({}) + 0.5) << placement;
    EXPECT_LT(height({.might = 1}), height({}) - 0.3) << placement;
    EXPECT_GT(screen_y({.excitement = 1}), screen_y({.excitement = -1}) + 0.15) << placement;
    EXPECT_GT(sway({.scenery = Scenery::both, .agitation = 1}), sway({}) + 0.3) << placement;
  }
}

TEST(LiveManner, AnOrdinaryFightIsNeitherShakyNorCanted) {
  const auto library = ShotLibrary::standard();
  for (const char* action : {"attack", "shoot", "hit", "fight", "kill", "die", "chase"}) {
    Beat beat;
    characterise(beat, action, {}, library->actions);
    EXPECT_EQ(inflection_of(beat).handheld, 0) << action;
    EXPECT_EQ(inflection_of(beat).roll, 0) << action;
  }
}

TEST(LiveManner, PanicIsFilmedCantedAndHandHeld) {
  LiveShoot shoot;
  shoot.tell({"panic", shoot.hero});
  shoot.run(15);
  std::vector<std::string> shots;
  for (const Clip& clip : shoot.clips()) shots.emplace_back(clip.why.shot.text());
  EXPECT_THAT(shots, testing::IsSupersetOf({"canted", "hand-held"}));
}

struct Asking : Shoot {
  explicit Asking(const Style& style = {}) : live(style) {
    director = &live;
    run(1.5);
  }
  Status ask(std::string_view name, std::initializer_list<ActorId> actors, double seconds = 0) {
    return live.ask_for(name, stage, actors, seconds, error);
  }

  LiveDirector live;
  std::string error;
};

TEST(LiveAskedShot, ComesOnAirHoldsAndIsOver) {
  Asking shoot;
  EXPECT_EQ(shoot.live.asked_shot(), AskedShot::none);
  ASSERT_TRUE(shoot.ask("canted", {shoot.hero}, 5));
  EXPECT_EQ(shoot.live.asked_shot(), AskedShot::waiting);
  shoot.run(0.3);
  EXPECT_EQ(shoot.view().why.shot, "canted");
  EXPECT_EQ(shoot.view().why.prompt, Prompt::pin);
  EXPECT_NEAR(to_degrees(std::asin((to_glm(shoot.view().pose.rotation) * dvec3(1, 0, 0)).y)), -16, 1);
  ASSERT_TRUE(shoot.stage.announce({"attack", shoot.enter(standing_at(40, 0)), {}, shoot.stage.time()}));
  shoot.run(4.5);
  EXPECT_EQ(shoot.live.asked_shot(), AskedShot::on_air);
  shoot.run(1.5);
  EXPECT_EQ(shoot.live.asked_shot(), AskedShot::over);
}

TEST(LiveAskedShot, BreaksIntoAConversation) {
  Asking shoot;
  const ActorId bob = shoot.enter(standing_at(0, 2, 180));
  ASSERT_TRUE(shoot.stage.announce({"say", shoot.hero, {bob}, shoot.stage.time()}));
  shoot.run(4);
  ASSERT_TRUE(shoot.ask("looking-up", {bob}, 3));
  shoot.run(2.5);
  EXPECT_EQ(shoot.view().why.shot, "looking-up");
  shoot.run(8);
  EXPECT_EQ(shoot.live.asked_shot(), AskedShot::over);
}

TEST(LiveAskedShot, FailsForSomeoneWhoIsNotThere) {
  Asking shoot;
  ASSERT_TRUE(shoot.ask("close-up", {shoot.stage.add()}));
  shoot.run(2.2);
  EXPECT_EQ(shoot.live.asked_shot(), AskedShot::failed);
}

TEST(LiveAskedShot, IsRefusedWithItsCause) {
  Asking shoot;
  EXPECT_FALSE(shoot.ask("closeup", {shoot.hero}));
  EXPECT_THAT(shoot.error, HasSubstr("did you mean \"close-up\""));
  EXPECT_FALSE(shoot.ask("behind-target", {shoot.hero}));
  EXPECT_THAT(shoot.error, HasSubstr("more actors"));
  EXPECT_FALSE(shoot.ask("frozen-orbit", {shoot.hero}));
  EXPECT_THAT(shoot.error, HasSubstr("may_change_time"));
  EXPECT_FALSE(shoot.ask("close-up", {ActorId{}}));
  EXPECT_EQ(shoot.live.asked_shot(), AskedShot::none);
}

TEST(LiveSentence, MakesItsMoveBeforeItIsCutAwayFrom) {
  LiveShoot shoot(style_with({{"push", "sentence = 'fade in to FS on subject then dolly in to MS on subject'"}}));
  shoot.tell({"attack", shoot.hero});
  EXPECT_EQ(shoot.step().transition, Transition::fade_in);
  const double range = shoot.on_screen(shoot.hero).z;
  shoot.run(3.6);
  EXPECT_EQ(shoot.cuts(), 0);
  EXPECT_NEAR(range / shoot.on_screen(shoot.hero).z, 1.18 / 0.5, 0.2);
}

}  // namespace
}  // namespace auteur
