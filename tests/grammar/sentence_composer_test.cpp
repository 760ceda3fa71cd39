// Sentences and hand-made two-shots, as a camera realises them.
#include "grammar/sentence_composer.hpp"

#include "geometry/random.hpp"
#include "jobs/held_shot.hpp"
#include "support/shoot.hpp"

namespace auteur {
namespace {

// Ann is the hero, and faces bob.
struct Duet : Shoot {
  explicit Duet(const Route& second = standing({{0, 0, 2}, 180}), const Route& first = standing({}),
                const std::vector<Box>& boxes = {ground})
      : Shoot(first, boxes, 0, "ann"), bob(enter(second, "bob")) {}

  Cue cue(std::string_view text) const {
    Cue result;
    std::string error;
    EXPECT_TRUE(parse_sentence(text, result.sentence, error)) << error;
    for (const Name& name : result.sentence.names)
      result.casting.push({result.casting.size(), name.text == "ann" ? hero : bob});
    return result;
  }
  void frame(std::string_view text) {
    const Cue made = cue(text);
    ++shot.id;
    EXPECT_TRUE(SentenceComposer().compose(made.sentence, made.casting, stage, shot));
    step();
  }
  void hold(std::string_view text) { director = &held.emplace(std::string(text), stage, Style{}); }
  [[nodiscard]] double frame_height(ActorId actor) const {
    return 2 * half_frame(view().lens).y * on_screen(actor).z / 1.75;
  }

  ActorId bob;
  std::optional<HeldShot> held;
};

TEST(Toric, PutsTwoPointsExactlyOnTheirMarks) {
  Random random;
  for (int i = 0; i < 300; ++i) {
    // Marks that some camera does meet.
    const Bearing aim(random.between(-3, 3), random.between(-0.8F, 0.8F));
    const Projection truth(dvec3(0), rotation_at(aim.x, aim.y), {1, 1});
    const vec3 a(random.between(-0.5F, -0.1F), random.between(0.1F, 0.3F), random.between(1, 6));
    const vec3 b(random.between(0.1F, 0.5F), random.between(-0.3F, 0.F), a.z * (i % 2 == 0 ? 2.F : 0.3F));
    const Toric toric{truth.ray(vec2(a)) * double{a.z}, truth.ray(vec2(b)) * double{b.z}, a, b, i % 2 == 1};
    EXPECT_NEAR(toric.depth_for(aim), a.z, 1e-3);
    const Stance stance = toric.at_pitch(a.z, aim.y);
    const Projection found(stance.eye, rotation_at(stance.aim.x, stance.aim.y), {1, 1});
    EXPECT_LT(distance(vec3(found.project(toric.first)), a), 1e-3);
    EXPECT_NEAR(found.project(toric.second).x, b.x, 1e-3);
    if (i % 2 == 0) {
      EXPECT_LT(length(toric.exact(a.z, 0).eye), 0.02);
    }
  }
}

TEST(Placement, GivesAHandMadeTwoShotExactScreenPositions) {
  Duet duet;
  duet.shot.add(Subject{duet.bob});
  duet.want({{Size{0.7}}, {ScreenPosition{-0.3, 0.2}}, {ScreenPosition{0.25, 0.35}, 1}});
  duet.run(1);
  EXPECT_LT(distance(dvec2(duet.on_screen(duet.hero)), dvec2(-0.3, 0.2)), 0.005);
  EXPECT_LT(distance(dvec2(duet.on_screen(duet.bob)), dvec2(0.25, 0.35)), 0.005);
  EXPECT_LT(metres_between(duet.views.front().pose, duet.view().pose), 0.01);
}

TEST(SentenceComposer, MeetsEveryGoalInTheOpenAndHoldsStill) {
  for (const char* text : {"ECU on ann front", "high angle MS on ann left screenright", "low angle ELS on ann back",
                           "CU on ann 3/4backright screenleft and bob center", "FS on ann bob", "POV ann CU on bob",
                           "MCU on bob and ann in foreground", "MCU on ann MLS on bob", "high angle MS on ann, bob"}) {
    Duet duet;
    duet.frame(text);
    duet.run(1);
    EXPECT_GT(duet.view().score, 0.995) << text;
    EXPECT_LT(Peaks(duet.views).speed, 0.01) << text;
  }
}

TEST(SentenceComposer, WidensSizeBySizeWithHeadroomAndNoWideCloseUp) {
  Duet duet(standing({{50, 0, 0}}));
  double last = 0;
  for (const SizeRule& rule : size_rules) {
    duet.frame(std::string(rule.name) + " on ann front");
    const Projection projection(duet.view().pose, duet.view().lens);
    EXPECT_NEAR(duet.frame_height(duet.hero), rule.frame_height(), 0.01 * rule.frame_height());
    EXPECT_GT(duet.frame_height(duet.hero), 1.15 * last);
    EXPECT_GT(duet.on_screen(duet.hero).z, 0.9) << rule.name;
    EXPECT_EQ(projection.contains({0, 0, 0}), rule.shows_feet()) << rule.name;
    EXPECT_TRUE(projection.contains({0, 1.75, 0}) || rule.body == 0) << rule.name;
    last = duet.frame_height(duet.hero);
  }
}

TEST(SentenceComposer, LeavesRoomToLookInto) {
  Duet duet;
  duet.frame("MCU on ann left");
  EXPECT_LT(duet.degrees_off(90), 1);
  EXPECT_GT(duet.on_screen(duet.hero).x, 0.2);
}

TEST(SentenceComposer, KeepsPlacesAndSizeBeforeAProfile) {
  Duet duet;
  duet.frame("CU on ann right screenleft and bob screenright");
  EXPECT_LT(duet.on_screen(duet.hero).x, -0.2);
  EXPECT_GT(duet.on_screen(duet.bob).x, 0.2);
  EXPECT_NEAR(duet.frame_height(duet.hero), rule_of(ShotSize::cu).frame_height(), 0.03);
}

TEST(SentenceComposer, MirrorsASentenceToKeepToASide) {
  for (const Side side : {Side::left, Side::right}) {
    Duet duet;
    duet.shot.side = side;
    duet.frame("CU on ann 3/4backright screenleft and bob center");
    EXPECT_LT(duet.degrees_off(side == Side::left ? 135 : -135), 35);
    EXPECT_GT(duet.view().score, 0.99);
  }
}

TEST(SentenceComposer, RefusesBadCastingAndLeavesTheShot) {
  Duet duet;
  const Cue cue = duet.cue("MS on ann and bob");
  for (const Role& second : {Role{1, duet.hero}, Role{2, duet.bob}, Role{1, ActorId{}}}) {
    Casting casting = cue.casting;
    casting[1] = second;
    EXPECT_FALSE(SentenceComposer().compose(cue.sentence, casting, duet.stage, duet.shot));
    EXPECT_EQ(duet.shot.subject_count, 1);
  }
}

TEST(ComposeShot, FindsActorsByNameAndFramesASmallProp) {
  Stage stage;
  const ActorId cup = stage.add("Cup");
  Shot shot;
  std::string error;
  EXPECT_FALSE(compose_shot("FS on cup", stage, shot, error));
  EXPECT_EQ(error, "cup is absent; place every actor of a sentence first");
  stage.place(cup, {.feet = {0, 1, 0}, .height = 0.1, .radius = 0.04});
  ASSERT_TRUE(compose_shot("FS on cup", stage, shot, error));
  Camera camera;
  ASSERT_TRUE(camera.update(BoxWorld({ground}), stage, shot, 0));
  EXPECT_GT(camera.view().score, 0.995);
}

Route walking(const dvec3& from, const dvec3& velocity) {
  return [=](double time) { return Body{to_plain(from + velocity * time)}; };
}

TEST(HeldSentence, KeepsScreenPlacesOnTwoWhoWalk) {
  Duet duet(walking({1.2, 0, 0.5}, {0, 0, 1.4}), walking({0, 0, 0}, {0, 0, 1.4}));
  duet.hold("MLS on ann screenleft and bob screenright");
  duet.run(6);
  EXPECT_NEAR(duet.on_screen(duet.hero).x, -0.4, 0.2);
  EXPECT_NEAR(duet.on_screen(duet.bob).x, 0.4, 0.2);
  EXPECT_EQ(duet.cuts(), 0);
}

TEST(HeldSentence, LengthensTheLensSlowlyAsTwoPart) {
  Duet duet(walking({0, 0, 1.5}, {0, 0, 0.8}));
  duet.hold("MS on ann screenleft and bob screenright in background");
  duet.run(10);
  EXPECT_LT(duet.view().lens.fov_y, 0.85 * duet.views.front().lens.fov_y);
  for (std::size_t i = 1; i < duet.views.size(); ++i)
    ASSERT_NEAR(duet.views[i].lens.fov_y / duet.views[i - 1].lens.fov_y, 1, 0.21 * frame_time);
  EXPECT_GT(duet.on_screen(duet.bob).x, 0.2);
}

TEST(HeldSentence, StandsItsGroundWhileAGroupWhirls) {
  const auto whirling = [](double radius) {
    return [=](double time) { return Body{{radius * std::cos(2 * time), 0, radius * std::sin(2 * time)}}; };
  };
  Duet duet(whirling(0.4), whirling(-0.4));
  duet.hold("FS on ann bob");
  duet.run(3);
  EXPECT_LT(Peaks(duet.run(6)).speed, 3);  // Circling with them would take over 6 m/s.
}

TEST(HeldSentence, WidensTheLensWhereAWallLeavesNoRoom) {
  const std::vector<Box> room{ground,
                              {{-3, 3, -3}, {3, 4, 3}},
                              {{-3, 0, 1.8}, {3, 3, 3}},
                              {{-3, 0, -3}, {3, 3, -1.8}},
                              {{1.8, 0, -3}, {3, 3, 3}},
                              {{-3, 0, -3}, {-1.8, 3, 3}}};
  Duet duet(standing({{50, 0, 0}}), standing({}), room);
  duet.hold("FS on ann front");
  const double settled = duet.run(20).back().lens.fov_y;
  EXPECT_GT(settled, rule_of(ShotSize::fs).fov_y + 5);
  for (const View& view : duet.run(10)) ASSERT_NEAR(view.lens.fov_y, settled, 1);
  EXPECT_EQ(duet.seen(duet.hero), 1);
}

TEST(HeldSentence, APointOfViewTravelsWithTheViewer) {
  Duet duet(standing({{3, 0, 4}}), walking({0, 0, 0}, {0, 0, 1.2}));
  duet.hold("POV ann on bob center");
  for (int second = 0; second < 6; ++second) {
    duet.run(1);
    EXPECT_NEAR(distance(duet.eye(), head_of(duet.body(duet.hero))), 0.4, 0.12);
    EXPECT_NEAR(duet.on_screen(duet.bob).x, 0, 0.15);
  }
}

TEST(HeldSentence, TakesInASubjectWhoComesLate) {
  Duet duet([](double time) { return time < 1 ? std::nullopt : std::optional(Body{{1.5, 0, 0}}); });
  duet.hold("FS on ann screenleft and bob screenright");
  duet.run(6);
  EXPECT_NEAR(duet.on_screen(duet.bob).x, 0.4, 0.2);
}

}  // namespace
}  // namespace auteur
