#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "files/input.hpp"
#include "grammar/library.hpp"
#include "style/hint_rules.hpp"
#include "style/replay_style.hpp"
#include "support/styles.hpp"

namespace auteur {
namespace {

using testing::HasSubstr;

// What the shots and rules of a style do, told without the keys from which they are written.
std::string behaviour_of(const Style& style) {
  static const auto standard_library = ShotLibrary::standard();
  static const auto standard_rules = HintRules::standard();
  const ShotLibrary& library = *(style.live.library ? style.live.library : standard_library);
  const HintRules& rules = *(style.hints.rules ? style.hints.rules : standard_rules);
  constexpr Neuron::Inputs probe{0.3F, -0.5F, 0.9F, 0.7F, -0.2F, 0.4F};
  std::string told =
      fmt::format("{} {}\n", library.prefers_rival.activation(probe), library.keeps_current.activation(probe));
  for (const auto& [word, manner] : library.actions)
    told += fmt::format("{} {} {}\n", word, manner.might.value_or(9), manner.agitation.value_or(9));
  for (const auto& [name, neuron] : library.neurons) told += fmt::format("{} {}\n", name, neuron.activation(probe));
  for (const Recipe& shot : library.recipes) {
    const bool is_spherical = shot.placement == Recipe::Placement::spherical;
    told +=
        fmt::format("{} {} {} {} {} {} {}\n", shot.name, shot.neuron, shot.appeal, static_cast<int>(shot.placement),
                    is_spherical ? shot.bearing.values : std::vector<double>(), shot.elevation.values, shot.favours);
  }
  for (const double angle : {10, 60, 140})
    told += fmt::format("{}\n", rules.decide(HintRules::Output::shot_weight, {angle, 4, 0.5}, style.hints));
  return told;
}

std::multiset<std::string> lines_of(const std::string& text) {
  std::multiset<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.insert(line);
  return lines;
}

std::vector<std::string> amendments() {
  std::vector<std::string> texts{
      "live.shots.mine = {neuron = 'mine', bearing = 0.1}\nlive.neurons.mine = {yes = [{might = 1}], no = [{}]}",
      R"(live.shots.mine = {neuron = 'mine', sentence = "CU on subject"}
         live.neurons.mine = {yes = [{agitation = 1}]})",
      R"([live]
         standard_shots = false
         [live.neurons.n]
         no = [{}]
         yes = [{excitement = 0.7}]
         [live.shots.z]
         neuron = 'n'
         [live.shots.'a "b".c']
         neuron = 'n'
         elevation = [5, 40]
         key_times = [0, 2])",
      "live.standard_shots = true\nlive.may_change_time = true",
      "actions = {'Übel' = {might = -0.3}, say = {agitation = 1}}",
      "hints.crisp = [{angle = 20, shot_weight = 0.125}]\nhints.decision = 'crisp'",
      "hints.shot_weight.rules = 'if distance is close then high'\nhints.patience = 9",
      "[replay]\npace = 7\npins = [{start = 1, end = 2, shot = \"CU on ann\"}]"};
  for (const char* name :
       {"action", "burelli", "dialogue", "hints", "hornung", "live", "../tests/stored/version-1/style"})
    texts.push_back(read_file(AUTEUR_SOURCE_DIR "/styles/" + std::string(name) + ".toml"));
  return texts;
}

TEST(WritingStyles, EveryStyleSurvivesWritingAndReading) {
  const std::vector<std::string> texts = amendments();
  Random random(1);
  int amended = 0;
  for (int trial = 0; trial < 120; ++trial) {
    Style style;
    std::string error;
    // A text may be refused, when it amends a shot that an earlier one has removed.
    for (int layer = random.below(4); layer > 0; --layer)
      amended += read_style(texts[random.below(static_cast<int>(texts.size()))], "", style, error) ? 1 : 0;
    style = any_style(random, style);
    const std::string text = write_style(style, trial % 2 == 0 ? Written::changes : Written::everything);
    const Style again = style_of(text);
    ASSERT_EQ(values_of(again), values_of(style)) << text;
    ASSERT_EQ(behaviour_of(again), behaviour_of(style)) << text;
    // Writing every setting sets the field of view, which a replay then keeps to.
    if (trial % 2 == 1) style = style_of(fmt::format("lens.fov_y = {}", style.lens.fov_y), style);
    ASSERT_EQ(lines_of(write_style(again)), lines_of(write_style(style)));
  }
  EXPECT_GT(amended, 120);
}

TEST(WritingStyles, OnlyWhatWasChangedIsWritten) {
  EXPECT_EQ(write_style({}), "version = 1\n");
  Style style = style_of("[hints]\npatience = 5\nlook_ahead = 1\n[actions.shrug]\nmight = -0.1\n[lens]\nfov_y = 45");
  ASSERT_TRUE(set_setting(style, "hints.patience", HintsStyle{}.patience));
  EXPECT_EQ(write_style(style),
            "version = 1\n\n[lens]\nfov_y = 45\n\n[hints]\nlook_ahead = 1\n\n[actions.shrug]\nmight = -0.1\n");
}

TEST(WritingStyles, TheReplayTableIsKept) {
  const std::string text = "[replay]\npace = 7\n[[replay.pins]]\nstart = 1\nend = 2.5\nshot = 'CU on ann'\n";
  ReplayStyle replay;
  std::string error;
  ASSERT_TRUE(read_replay_style(style_of(write_style(style_of(text, style_of(text)))), Genre::action, replay, error));
  EXPECT_FALSE(replay.holds_lens);
  EXPECT_EQ(replay.pace, 7);
  ASSERT_EQ(replay.pins.size(), 1U);
  EXPECT_EQ(replay.pins[0].end, 2.5);
  EXPECT_EQ(replay.pins[0].text, "CU on ann");
}

TEST(WritingStyles, AFieldOfViewThatIsSetToTheDefaultIsStillHeld) {
  EXPECT_FALSE(holds_lens(style_of("[lens]\nnear_plane = 0.1")));
  const std::string written = write_style(style_of("[lens]\nfov_y = 60"));
  EXPECT_EQ(written, "version = 1\n\n[lens]\nfov_y = 60\n");
  for (const std::string& text : {written, std::string("lens.focal_length = 50")}) {
    ReplayStyle replay;
    std::string error;
    ASSERT_TRUE(read_replay_style(style_of(text), Genre::action, replay, error)) << error;
    EXPECT_TRUE(replay.holds_lens) << text;
  }
}

TEST(ReplayTable, IsCheckedAsTheStyleIsReadAndAgainForTheGenreOfTheFilm) {
  Style style;
  std::string error;
  EXPECT_FALSE(read_style("[replay]\n\npase = 3", "a.toml", style, error));
  EXPECT_THAT(error, testing::StartsWith("a.toml:3: unknown key 'replay.pase'"));
  EXPECT_EQ(style.replay, nullptr);

  style = style_of("replay.cameras.shoulder.settle_time = 2");
  ReplayStyle replay;
  ASSERT_TRUE(read_replay_style(style, Genre::dialogue, replay, error)) << error;
  EXPECT_EQ(replay.cameras.at(0).settle_time, 2);
  EXPECT_FALSE(read_replay_style(style, Genre::action, replay, error));
  EXPECT_THAT(error, testing::StartsWith("in a film of action, replay.cameras.shoulder needs a default"));
}

TEST(WritingStyles, EverySettingCanComeWithItsDescriptionAndRange) {
  EXPECT_THAT(
      write_style({}, Written::everything),
      HasSubstr("[lens]\n# The vertical field of view, in degrees. It must be from 1 to 170 degrees.\nfov_y = 60\n"));
}

TEST(WritingStyles, ANameIsQuotedWhereTomlNeedsIt) {
  for (const std::string name : {"a-b_1", R"("it's")", R"("a\tb")", R"("a\nb")", R"("a.b \"c\" \\")", R"("über")",
                                 R"("\b\f\r\u0001\u001F\u007F")", R"("\u0085\u2028\u2029")"}) {
    const std::string written = write_style(style_of("actions." + name + ".might = 1"));
    EXPECT_THAT(written, HasSubstr("[actions." + name + "]\nmight = 1\n"));
    EXPECT_EQ(write_style(style_of(written)), written);
  }
}

}  // namespace
}  // namespace auteur
