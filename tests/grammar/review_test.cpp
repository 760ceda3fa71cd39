// The picture is the sentence, whatever came before it, and a term that it plainly misses scores as missed.
#include <gmock/gmock.h>

#include "support/shoot.hpp"

namespace auteur {
namespace {

using testing::Contains;
using testing::IsEmpty;

constexpr double usual_head = 1.0 / 6, cartoon_head = 0.36;

Route with_head(const Route& route, double head, double height) {
  return [=](double time) {
    std::optional<Body> body = route(time);
    body->height = height;
    body->head_size = head * height;
    return body;
  };
}

// Goes round the origin at a walk, so many metres behind the first.
Route ring(double behind) {
  return [=](double time) {
    constexpr double radius = 3, speed = 1.7;
    const double angle = (speed * time - behind) / radius;
    return std::optional(Body{{radius * std::sin(angle), 0, radius * std::cos(angle)}, to_degrees(angle) + 90});
  };
}

// Ann, and the taller Bob. Unless they have routes, they stand and talk, turned a little to one side.
struct Pair : Shoot {
  explicit Pair(double head, const Route& first = standing({{}, 40}), const Route& second = standing({{0, 0, 2}, 140}),
                const std::vector<Box>& boxes = {ground})
      : Shoot(with_head(first, head, 1.5), boxes, 0, "ann"), bob(enter(with_head(second, head, 1.85), "bob")) {}

  void cut_to(std::string_view text) {
    std::string error;
    EXPECT_TRUE(sentences.play(text, stage, 0, error)) << error;
    director = &sentences;
  }
  void blend_to(std::string_view text) {
    std::string error;
    EXPECT_TRUE(compose_shot(text, stage, shot, error)) << error;
    ++shot.id;
    shot.opening = Opening::blend;
  }
  [[nodiscard]] std::vector<std::string> missed() {
    std::vector<std::string> terms;
    for (const TermScore& each : sentences.review(stage, camera)) {
      if (each.score < TermScore::pass_mark) terms.push_back(each.term + ": " + each.outcome);
    }
    return terms;
  }

  ActorId bob;
  SentenceDirector sentences;
};

// The distance between two cameras, as a share of the range. Where one actor hides part of the other, a search at
// random finds the view, so it is not always the very same.
double difference(const Pair& a, const Pair& b) {
  return metres_between(a.view().pose, b.view().pose) / b.view().focus_distance;
}
constexpr double unnoticed = 0.05;

constexpr auto sentences = std::to_array<std::string_view>({
    "ECU on ann front",
    "CU on bob 3/4 right",
    "low angle FS on bob front",
    "high angle MS on ann back",
    "LS on bob screenleft and ann screenright",
    "MLS on ann screenleft and bob screenright",
    "MS on ann screenleft and bob center",
    "OTS ann on bob",
    "OTS bob on ann",
    "two shot on ann and bob",
    "POV bob on ann",
});

TEST(SentencePicture, TheEyesAreInTheUpperHalfOfEveryCloseShotWhateverTheHead) {
  for (const double head : {usual_head, cartoon_head}) {
    for (const std::string size : {"ECU", "BCU", "CU", "MCU", "MS"}) {
      Pair pair(head);
      pair.cut_to(size + " on ann front");
      pair.run(0.5);
      EXPECT_NEAR(pair.on_screen(pair.hero).x, 0, 0.02) << size;
      EXPECT_THAT(pair.on_screen(pair.hero).y, testing::AllOf(testing::Gt(0), testing::Lt(0.55))) << size << head;
    }
  }
}

TEST(SentencePicture, AShoulderDoesNotHideTheOneWhoFacesIt) {
  for (const double head : {usual_head, cartoon_head}) {
    for (const auto* text : {"CU on ann 3/4 backright screenleft and bob center", "OTS ann on bob"}) {
      Pair pair(head, standing({}), standing({{0, 0, 2}, 180}));
      pair.cut_to(text);
      pair.run(1, 30);
      EXPECT_THAT(pair.missed(), IsEmpty()) << text << ", with heads of " << head;
    }
  }
}

TEST(SentencePicture, ACutGivesTheSamePictureWhateverCameBeforeIt) {
  for (const double head : {usual_head, cartoon_head}) {
    for (const std::string_view second : sentences) {
      Pair alone(head);
      alone.cut_to(second);
      alone.run(1, 30);
      EXPECT_THAT(alone.missed(), IsEmpty()) << second << ", with heads of " << head;
      Pair pair(head);
      for (const std::string_view first : sentences) {
        for (const std::string_view text : {first, second}) pair.cut_to(text), pair.run(1, 30);
        EXPECT_THAT(pair.missed(), IsEmpty()) << first << ", and then " << second;
        EXPECT_LT(difference(pair, alone), unnoticed) << first << ", and then " << second;
      }
    }
  }
}

TEST(SentencePicture, ABlendEndsInThePictureThatACutGives) {
  for (const double head : {usual_head, cartoon_head}) {
    for (const std::string_view second : sentences) {
      Pair alone(head);
      alone.blend_to(second);
      alone.run(1, 30);
      for (const std::string_view first : sentences) {
        Pair pair(head);
        pair.blend_to(first);
        pair.step();
        pair.blend_to(second);
        pair.run(4, 30);
        EXPECT_LT(difference(pair, alone), unnoticed) << first << ", and then " << second << ", with heads of " << head;
      }
    }
  }
}

TEST(SentencePicture, TwoWhoWalkInARingKeepTheirSides) {
  const Box post{{-0.8, 0, -0.8}, {0.8, 2.4, 0.8}};
  const Box stall{{5, 0, -2}, {9, 3, 2}}, house{{-12, 0, -9}, {-4.5, 6, -3}};  // They are in the camera's path.
  for (const std::vector<Box>& boxes : {std::vector{ground}, {ground, post}, {ground, post, stall, house}}) {
    for (const double left : {1, -1}) {
      Pair pair(cartoon_head, ring(0), ring(1.9), boxes);
      pair.cut_to(left > 0 ? "LS on ann screenleft and bob screenright" : "LS on bob screenleft and ann screenright");
      const double least_apart = boxes.size() > 2 ? 0 : 0.2;
      int wrong = 0;
      for (int frame = 0; frame < 25 * 30; ++frame) {
        pair.step(1.0 / 30);
        wrong += left * (pair.on_screen(pair.bob).x - pair.on_screen(pair.hero).x) < least_apart ? 1 : 0;
      }
      EXPECT_EQ(wrong, 0) << boxes.size() << " boxes, " << left;
    }
  }
}

TEST(SentenceReview, NamesATermThatGaveWayToTheOthers) {
  Pair pair(usual_head, standing({}), standing({{0, 0, 2}, 180}));
  pair.cut_to("MS on ann front screenleft and bob front screenright");
  EXPECT_THAT(pair.sentences.review(pair.stage, pair.camera), IsEmpty()) << "nothing has been filmed yet";
  pair.run(1);
  EXPECT_GT(pair.view().score, 0.99) << "the goals are those that could be met";
  EXPECT_THAT(pair.missed(), Contains(testing::MatchesRegex("(ann|bob) front: [0-9]+ degrees off")));
}

TEST(SentenceReview, NamesAFaceThatIsTurnedFromTheShoulder) {
  Pair pair(usual_head, standing({}), standing({{0, 0, 2}}));
  pair.cut_to("OTS ann on bob");
  pair.run(1);
  EXPECT_THAT(pair.missed(), Contains(testing::StartsWith("bob's face")));
}

TEST(SentenceReview, NamesATermThatTheLevelRulesOut) {
  Pair pair(usual_head, standing({}), standing({{0, 0, -9}}), {ground, {{-9, 0, 0.5}, {9, 9, 1}}});
  pair.cut_to("FS on ann front");
  pair.run(3);
  EXPECT_THAT(pair.missed(), Contains(testing::StartsWith("ann front")));
}

TEST(SentenceReview, FollowsAMoveAndOutlivesAnActor) {
  Pair pair(usual_head);
  pair.cut_to("FS on ann front then dolly in to MCU on ann");
  pair.run(5);
  EXPECT_THAT(pair.sentences.review(pair.stage, pair.camera),
              Contains(testing::AllOf(testing::Field(&TermScore::term, "MCU on ann"),
                                      testing::Field(&TermScore::score, testing::Gt(0.95)))));
  EXPECT_TRUE(pair.stage.remove(pair.hero));
  EXPECT_THAT(pair.sentences.review(pair.stage, pair.camera), IsEmpty());
}

TEST(GoalScores, AGoalThatIsPlainlyMissedScoresUnderAHalf) {
  // The first of each pair outweighs the second, which asks for what anyone could tell from it.
  const std::array<std::pair<Goal, Goal>, 4> rivals{{
      {{Size{0.4}}, {Size{0.6}}},
      {{Vantage{0}}, {Vantage{45}}},
      {{Vantage{.elevation = 0}}, {Vantage{.elevation = 30}}},
      {{ScreenPosition{0, 0}}, {ScreenPosition{1.0 / 3, 0}}},
  }};
  for (auto [met, missed] : rivals) {
    met.weight = 1000;
    Shoot shoot;
    shoot.want({met, missed});
    shoot.run(1);
    EXPECT_GT(shoot.view().scores[0], 0.99);
    EXPECT_LT(shoot.view().scores[1], TermScore::pass_mark);
  }
}

}  // namespace
}  // namespace auteur
