#include <gmock/gmock.h>

#include "files/input.hpp"
#include "geometry/random.hpp"
#include "style/hint_rules.hpp"

namespace auteur {
namespace {

using Output = HintRules::Output;
constexpr HintSituation worked_example{30, 9, 0.4};

/// The rules of a style, which decide by that style's settings.
struct StyledRules : HintRules {
  [[nodiscard]] double decide(Output output, const HintSituation& now) const {
    return HintRules::decide(output, now, style);
  }
  HintsStyle style;
};

StyledRules rules_of(const std::string& text) {
  Style style;
  std::string error;
  EXPECT_TRUE(read_style(text, "style.toml", style, error)) << error;
  return {*(style.hints.rules ? style.hints.rules : HintRules::standard()), style.hints};
}

std::string error_of(const std::string& text) {
  Style style;
  std::string error;
  EXPECT_FALSE(read_style(text, "style.toml", style, error));
  EXPECT_EQ(style.hints.rules, nullptr);
  return error;
}

TEST(Fuzzy, TheStandardFileIsSoundAndItsAppendixARulesGiveTheWorkedValue) {
  const StyledRules rules = rules_of(read_file(AUTEUR_SOURCE_DIR "/styles/hints.toml"));
  EXPECT_NEAR(rules.inputs[0].membership(0, 30), 0.5, 1e-9);
  EXPECT_NEAR(rules.inputs[1].membership(1, 9), 0.43, 0.005);
  EXPECT_NEAR(rules.inputs[1].membership(2, 9), 0.57, 0.005);
  EXPECT_NEAR(HintRules::standard()->decide(Output::shot_weight, worked_example, {}), 0.64, 1e-9);
}

TEST(Fuzzy, TheTableOfFigure4_7GivesTheThesissWorkedValue) {
  std::string text = read_file(AUTEUR_SOURCE_DIR "/styles/hints.toml");
  for (const auto& [from, to] :
       {std::pair<std::string, std::string>{"low then high", "low then low"}, {"high then low", "high then high"}})
    text.replace(text.find(from), from.size(), to);
  EXPECT_NEAR(rules_of(text).decide(Output::shot_weight, worked_example), 0.567, 5e-4);
}

TEST(Fuzzy, TheCentroidIsThatOfTheClippedShape) {
  const StyledRules rules = rules_of(
      "[hints]\ndefuzzify = 'centroid'\n[hints.shot_weight]\nsets = ['low', 'high']\npeaks = [0, 1]\n"
      "rules = 'if distance is close then high'");
  EXPECT_NEAR(rules.decide(Output::shot_weight, {.distance = 0}), 2.0 / 3, 1e-3);
  EXPECT_NEAR(rules.decide(Output::shot_weight, {.distance = 3.5}), 11.0 / 18, 1e-3);
  EXPECT_EQ(rules.decide(Output::shot_weight, {.distance = 20}), 1) << "where no rule fires, the view is the player's";
}

TEST(Fuzzy, AndIsTheLeastAndBindsBeforeOrWhichIsTheGreatest) {
  const StyledRules rules = rules_of(
      "hints.shot_weight.rules = ['IF contribution is Low or angle is small and distance is medium THEN low',"
      "'if contribution is medium then high']");
  const double low = 3.0 / 7;
  EXPECT_NEAR(rules.decide(Output::shot_weight, worked_example), (0.2 * low + 0.85 * 0.75) / (low + 0.75), 1e-9);
}

TEST(Fuzzy, NearHintsMoveTheCameraFasterAndLongTurnsAreSlower) {
  const StyledRules rules = rules_of("");
  for (const Output output : {Output::distance_weight, Output::height_weight, Output::orientation_weight}) {
    EXPECT_DOUBLE_EQ(rules.decide(output, {.distance = 1}), 0.85);
    EXPECT_DOUBLE_EQ(rules.decide(output, {.distance = 15}), 0.2);
  }
  EXPECT_DOUBLE_EQ(rules.decide(Output::frame_coherence, {}), 0.2);
  EXPECT_DOUBLE_EQ(rules.decide(Output::frame_coherence, {.view_angle = 150, .view_distance = 9}), 0.8);
}

TEST(Fuzzy, TheCrispRulesAreThoseOfAppendixD) {
  const StyledRules rules = rules_of("hints.decision = 'crisp'");
  EXPECT_EQ(rules.decide(Output::shot_weight, worked_example), 0.8);
  EXPECT_EQ(rules.decide(Output::shot_weight, {70, 3.5}), 0.7);
  EXPECT_EQ(rules.decide(Output::shot_weight, {69.9, 3.5}), 0.3);
  EXPECT_EQ(rules.decide(Output::shot_weight, {160, 1}), 0.7);
}

TEST(Fuzzy, AFaultIsReportedAtItsOwnLine) {
  using testing::HasSubstr;
  const auto of_rule = [](const std::string& rule) {
    return error_of("[hints.shot_weight]\nrules = [\n'if angle is small then low',\n'" + rule + "']");
  };
  EXPECT_EQ(
      of_rule("if distance is near then low"),
      "style.toml:4: hints.shot_weight.rules: \"if distance is near then low\" has 'near' where it needs 'close', "
      "'medium' or 'far'");
  EXPECT_THAT(of_rule("if angle is small"), HasSubstr("ends too soon; add 'and', 'or' or 'then'"));
  EXPECT_THAT(of_rule("if angle is small then low please"), HasSubstr("remove 'please'"));
  EXPECT_THAT(of_rule("if view_angle is small then low"), HasSubstr("has 'view_angle'"));
  EXPECT_THAT(error_of("[hints.distance]\npeaks = [2, 2, 9]"), HasSubstr(":2: hints.distance.peaks must rise"));
  EXPECT_THAT(error_of("[hints.distance]\npeaks = [2, 9]"), HasSubstr("one peak for each set"));
  EXPECT_THAT(error_of("[hints.distance]\nsets = []"), HasSubstr("from 2 to 9"));
  EXPECT_THAT(error_of("[hints.distance]\nsets = ['near', 'medium', 'far']"), HasSubstr("give new rules"));
  EXPECT_THAT(error_of("[hints.shot_weight]\nrules = [3]"), HasSubstr("text in quotes"));
}

TEST(Fuzzy, AnyWellFormedRuleReadsBackAndAnyWordLeftOutIsRefused) {
  const StyledRules rules = rules_of("");
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    std::vector<FuzzyRule::Clause> clauses(1 + random.below(4));
    std::vector<std::string> words;
    for (FuzzyRule::Clause& clause : clauses) {
      const int index = random.below(5);
      const FuzzyVariable& input = rules.inputs[index];
      clause = {index, random.below(static_cast<int>(input.sets.size())), !words.empty() && random.below(2) == 0};
      const char* const join = clause.after_or ? "Or" : "and";
      words.insert(words.end(), {words.empty() ? "if" : join, std::string(input.name), "IS", input.sets[clause.set]});
    }
    const int conclusion = random.below(3);
    words.insert(words.end(), {"then", rules.outputs[0].sets[conclusion]});
    const auto rule_of_words = [&] {
      FuzzyRule rule;
      for (const std::string& word : words)
        rule.text += word + std::string(1 + random.below(2), " \t\n"[random.below(3)]);
      return rule;
    };

    FuzzyRule rule = rule_of_words();
    ASSERT_EQ(parse_rule(rule, rules.inputs, rules.outputs[0]), "") << rule.text;
    EXPECT_EQ(rule.conclusion, conclusion);
    EXPECT_TRUE(std::ranges::equal(rule.clauses, clauses, [](const auto& a, const auto& b) {
      return a.input == b.input && a.set == b.set && a.after_or == b.after_or;
    })) << rule.text;
    words.erase(words.begin() + random.below(static_cast<int>(words.size())));
    rule = rule_of_words();
    EXPECT_NE(parse_rule(rule, rules.inputs, rules.outputs[0]), "") << rule.text;
  }
}

}  // namespace
}  // namespace auteur
