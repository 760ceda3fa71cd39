// The moves, transitions, lenses and focus of sentences, as a camera realises them.
#include "support/shoot.hpp"

namespace auteur {
namespace {

// Ann faces along Z, and Bob stands to one side of her.
struct Play : Shoot {
  explicit Play(std::string_view sentence, double seconds = 4, const Route& route = standing({}),
                const std::vector<Box>& boxes = {ground})
      : Shoot(route, boxes, 0, "ann"), bob(enter(standing({{2.5, 0, -1}}), "bob")) {
    std::string error;
    EXPECT_TRUE(sentences.play(sentence, stage, seconds, error)) << error;
    director = &sentences;
    film(0);
    first_range = on_screen(hero).z;
    run(seconds);
  }

  [[nodiscard]] dvec3 travel() const { return eye() - to_glm(views[0].pose.position); }
  [[nodiscard]] bool keeps_its_lens() const {
    return std::ranges::all_of(
        views, [&](const View& each) { return std::abs(each.lens.fov_y - views[0].lens.fov_y) < 1e-3; });
  }
  [[nodiscard]] double frame_height(ActorId actor) const {
    return 2 * half_frame(view().lens).y * on_screen(actor).z / 1.75;
  }

  ActorId bob;
  SentenceDirector sentences;
  double first_range = 0;
};

std::optional<Body> walking(double time) { return Body{.feet = {1.2 * time, 0, 0}, .yaw = 90}; }

TEST(Moves, ADollyKeepsItsLensEasesAndFitsTheShot) {
  for (const double seconds : {1.5, 4.0, 20.0}) {
    Play play("MS on ann then dolly in to CU on ann", seconds);
    EXPECT_NEAR(play.first_range / play.on_screen(play.hero).z, 0.5 / 0.32, 0.06) << seconds;
    EXPECT_TRUE(play.keeps_its_lens() && play.sentences.finished());
    EXPECT_EQ(play.cuts(), 0);
    EXPECT_LT(Peaks(play.views).acceleration, seconds < 2 ? 5 : 1);
    EXPECT_LT(Peaks(play.run(2)).speed, 0.02);
  }
}

TEST(Moves, APanOnlyTurns) {
  const Play play("MS on ann then pan to bob");
  EXPECT_EQ(Peaks(play.views).speed, 0);
  EXPECT_TRUE(play.keeps_its_lens());
  EXPECT_LT(std::abs(play.on_screen(play.bob).x), 0.35);
  EXPECT_GT(std::abs(play.on_screen(play.hero).x), 1);
  EXPECT_NEAR(play.view().focus_distance, play.on_screen(play.bob).z, 0.01);
}

TEST(Moves, AZoomStaysPut) {
  const Play play("FS on ann then zoom in to MCU on ann");
  EXPECT_EQ(Peaks(play.views).speed, 0);
  EXPECT_NEAR(play.frame_height(play.hero), 0.43, 0.02);
  EXPECT_TRUE(std::ranges::is_sorted(play.views, std::greater(),
                                     [](const View& view) { return static_cast<float>(view.lens.fov_y); }));
  EXPECT_NEAR(Play("24mm FS on ann then zoom in to 85mm on ann").view().lens.fov_y, Lens::fov_of(85, 24), 1e-3);
}

TEST(Moves, GoTheWayThatTheyName) {
  EXPECT_GT(Play("FS on ann then crane up to FS on ann").travel().y, 0.8);
  EXPECT_LT(Play("high angle FS on ann then crane down to FS on ann").travel().y, -0.8);
  EXPECT_GT(Play("FS on ann then dolly right to FS on ann").travel().x, 1);
  EXPECT_LT(Play("FS on ann then dolly left to FS on ann").travel().x, -1);
  EXPECT_GT(Play("MS on ann then dolly out to ann").travel().z, 1);
}

TEST(Moves, SlowAndQuickChangeThePace) {
  const auto speed = [](const std::string& pace) {
    return Peaks(Play("LS on ann then " + pace + " dolly in to MS on ann", 8).views).speed;
  };
  EXPECT_NEAR(speed("slow") / speed(""), 0.5, 0.05);
  EXPECT_NEAR(speed("quick") / speed(""), 2.5, 0.25);
}

TEST(Moves, APanTurnsWithAWalkerADollyGoesWithHerAndAHoldLetsHerGo) {
  const Play pan("pan with FS on ann right", 4, walking);
  EXPECT_LT(length(pan.travel()), 0.05);
  EXPECT_LT(std::abs(pan.on_screen(pan.hero).x), 0.45);
  const Play dolly("dolly with FS on ann right", 4, walking);
  EXPECT_NEAR(dolly.travel().x, 4.8, 0.8);
  EXPECT_TRUE(dolly.keeps_its_lens());
  const Play hold("FS on ann right then hold", 4, walking);
  EXPECT_LT(length(hold.travel()), 0.05);
  EXPECT_LT(degrees_between(hold.views[1].pose.rotation, hold.view().pose.rotation), 0.1);
}

// Shoot checks every update for a surface that is crossed or too near.
TEST(Moves, StopAtAWallAndStillShowTheirSubject) {
  const Play play("MS on ann then dolly out to LS on ann", 4, standing({}), {ground, {{-50, 0, 3}, {50, 50, 4}}});
  EXPECT_LT(play.eye().z, 3);
  EXPECT_GT(play.travel().z, 0.5);
  EXPECT_GT(play.seen(play.hero), 0.5);
}

TEST(Transitions, ReachTheViewWithTheirProgress) {
  const Play play("dissolve to MS on ann");
  EXPECT_EQ(play.views[0].transition_progress, 0);
  EXPECT_EQ(play.views[30].transition, Transition::dissolve);
  EXPECT_NEAR(play.views[30].transition_progress, 0.5, 1e-6);
  EXPECT_EQ(play.views[60].transition, Transition::cut);
  EXPECT_EQ(play.views[60].transition_progress, 1);
}

TEST(Terms, ALensAHeightAndAFocusAreMet) {
  const Play lens("85mm MS on ann screen bottom");
  EXPECT_NEAR(lens.view().lens.fov_y, Lens::fov_of(85, 24), 1e-3);
  EXPECT_NEAR(lens.frame_height(lens.hero), 0.5, 0.02);
  EXPECT_NEAR(lens.on_screen(lens.hero).y, -1.0 / 3, 0.02);
  const Play shoulder("OTS bob on ann then focus on bob");
  EXPECT_NEAR(shoulder.views[0].focus_distance, shoulder.on_screen(shoulder.hero).z, 0.05);
  EXPECT_NEAR(shoulder.view().focus_distance, shoulder.on_screen(shoulder.bob).z, 0.01);
  EXPECT_LT(shoulder.on_screen(shoulder.bob).z, 0.75 * shoulder.on_screen(shoulder.hero).z);
}

}  // namespace
}  // namespace auteur
