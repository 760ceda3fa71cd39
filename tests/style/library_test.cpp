#include "grammar/library.hpp"

#include <gmock/gmock.h>

#include "files/input.hpp"

namespace auteur {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

ShotLibrary library_of(std::string_view text, Style style = {}) {
  std::string error;
  EXPECT_TRUE(read_style(text, "mine.toml", style, error)) << error;
  return style.live.library ? *style.live.library : ShotLibrary{};
}

const Recipe& shot_named(const ShotLibrary& library, std::string_view name) {
  return library.recipes.at(std::ranges::find(library.recipes, name, &Recipe::name) - library.recipes.begin());
}

TEST(NeuronTraining, LearnsItsExamplesAndWhatLiesBeyondThem) {
  const std::array<Neuron::Example, 3> examples{{{{0.8F}, true}, {{0.2F}, false}, {{-1}, false}}};
  const Neuron neuron = Neuron::train(examples).value();
  for (const Neuron::Example& example : examples) {
    EXPECT_EQ(neuron.fires(example.inputs), example.fires);
    EXPECT_NEAR(neuron.activation(example.inputs), example.fires ? 1 : 0, 0.15);
  }
  EXPECT_GT(neuron.activation({1}), neuron.activation({0.8F}));
  EXPECT_EQ(neuron.activation({0.8F, 1}), neuron.activation({0.8F})) << "an input that no example uses";
}

TEST(NeuronTraining, CanAnswerToARangeAboutZero) {
  const std::array<Neuron::Example, 3> examples{{{{0}, true}, {{1}, false}, {{-1}, false}}};
  const Neuron neuron = Neuron::train(examples).value();
  EXPECT_TRUE(neuron.fires({0.1F}) && neuron.fires({-0.1F}));
  EXPECT_FALSE(neuron.fires({0.9F}) || neuron.fires({-0.9F}));
}

TEST(NeuronTraining, GivesNothingForExamplesThatCannotBeSeparated) {
  const std::array<Neuron::Example, 4> either{{{{0, 0}, false}, {{1, 0}, true}, {{0, 1}, true}, {{1, 1}, false}}};
  EXPECT_FALSE(Neuron::train(either));
  const std::array<Neuron::Example, 2> contradiction{{{{0.5F}, true}, {{0.5F}, false}}};
  EXPECT_FALSE(Neuron::train(contradiction));
}

TEST(LiveLibrary, TheStandardFileIsFreeOfErrorsAndIsTheOneBuiltIn) {
  const Style bare{.lens = {}, .motion = {}, .follow = {}, .live = {std::make_shared<ShotLibrary>()}};
  const ShotLibrary read = library_of(read_file(AUTEUR_SOURCE_DIR "/styles/live.toml"), bare);
  const auto standard = ShotLibrary::standard();
  EXPECT_GE(read.recipes.size(), 15U);
  EXPECT_TRUE(std::ranges::equal(read.recipes, standard->recipes, {}, &Recipe::name, &Recipe::name));
  for (const char* word : {"say", "shout", "cry", "attack", "kill", "pickup", "walk", "think"}) {
    EXPECT_TRUE(standard->actions.contains(word)) << word;
  }
}

TEST(LiveLibrary, AStyleChangesOnlyWhatItNames) {
  const auto standard = ShotLibrary::standard();
  const ShotLibrary library = library_of(
      "actions.say.might = 0.5\n[live.shots]\nmaster.appeal = 2\nmine = {neuron = 'neutral', favours = 'later'}\n"
      "last = {neuron = 'neutral', class = 'later'}");
  EXPECT_EQ(library.actions.at("say").might, 0.5);
  EXPECT_EQ(library.actions.at("say").scenery, Scenery::dialogue);
  EXPECT_EQ(shot_named(library, "master").appeal, 2);
  EXPECT_EQ(shot_named(library, "master").bearing.values, shot_named(*standard, "master").bearing.values);
  EXPECT_EQ(library.recipes.size(), standard->recipes.size() + 2);
}

TEST(LiveLibrary, KeyFramesAreJoinedByStraightLinesAndHeldAtTheEnds) {
  const ShotLibrary library = library_of(
      "live.shots.mine = {neuron = 'neutral', key_times = [1, 2, 6], bearing = [0, 100, 20], elevation = 5}");
  const Recipe& recipe = shot_named(library, "mine");
  for (const auto& [seconds, bearing] :
       std::map<double, double>{{0, 0}, {1.5, 50}, {2, 100}, {5, 40}, {6, 20}, {9, 20}}) {
    EXPECT_EQ(recipe.bearing.at(recipe.key_place(seconds)), bearing) << seconds;
    EXPECT_EQ(recipe.elevation.at(recipe.key_place(seconds)), 5);
    EXPECT_EQ(recipe.screen_x.at(recipe.key_place(seconds)), std::nullopt);
  }
}

void expect_refusal(const std::string& text, int line, const char* cause) {
  Style style;
  std::string error;
  EXPECT_FALSE(read_style(text, "mine.toml", style, error)) << text;
  EXPECT_THAT(error, AllOf(StartsWith("mine.toml:" + std::to_string(line) + ": "), HasSubstr(cause))) << text;
  EXPECT_EQ(style.live.library, nullptr);
}

TEST(LiveLibrary, AWrongActionOrSettingIsRefusedWithFileLineAndCause) {
  expect_refusal("[actions]\nsay = {mihgt = 1}", 2, "unknown key 'actions.say.mihgt'; did you mean 'might'?");
  expect_refusal("[actions]\nsay = {might = 2}", 2, "actions.say.might must be from -1 to 1, not 2");
  expect_refusal("[actions]\nsay = {kind = 'loud'}", 2, "one of \"physical\", \"mental\", \"predicate\"");
  expect_refusal("[actions]\nsay = 1", 2, "must be a table");
  expect_refusal("[live]\nmay_change_tim = true", 2, "did you mean 'may_change_time'?");
  expect_refusal("[live]\nmay_change_time = 1", 2, "true or false");
  expect_refusal("[live]\nstandard_shots = false", 2, "needs shots of its own");
}

TEST(LiveLibrary, AWrongNeuronIsRefusedWithFileLineAndCause) {
  const std::string neuron = "\n[live.neurons.mine]\n";
  expect_refusal(neuron + "yes = [{might = 0.5}]\nno = [{}, {might = 1}]", 2,
                 "mine has examples that one neuron cannot separate");
  expect_refusal(neuron, 2, "needs examples");
  expect_refusal(neuron + "yes = [{priority = 1}]", 3, "unknown key 'live.neurons.mine.yes.priority'");
  expect_refusal(neuron + "yes = [{might = 3}]\nno = [{}]", 3, "from -1 to 1");
  expect_refusal("[live.keeps_current]\nyes = [{earlier = 1}]", 2, "unknown key");
}

TEST(LiveLibrary, AWrongShotIsRefusedWithFileLineAndCause) {
  expect_refusal("[live.shots.mine]\nbearing = 10", 1, "must name a neuron");
  expect_refusal("[live.shots.mine]\nneuron = 'nuetral'", 2, "neutral");
  const std::string shot = "[live.shots.mine]\nneuron = 'neutral'\n";
  expect_refusal(shot + "elevaton = 1", 3, "did you mean 'elevation'?");
  expect_refusal(shot + "elevation = 90", 3, "from -89 to 89 degrees, not 90");
  expect_refusal(shot + "size = 'huge'", 3, "\"ECU\"");
  expect_refusal(shot + "favours = [1]", 3, "text in quotes");
  expect_refusal(shot + "favours = ['mastr']", 3, "no shot has the class 'mastr'; did you mean 'master'?");
  expect_refusal(shot + "shuns = ['zzzzzz']", 3, "no shot has the class 'zzzzzz'");
  expect_refusal(shot + "key_times = [2, 1]", 3, "must rise");
  expect_refusal(shot + "key_times = [0, 1]\nbearing = [1, 2, 3]", 4, "one for each of key_times");
  expect_refusal(shot + "sentence = 'MS on ann'", 3, "ann");
  expect_refusal(shot + "sentence = 'MS upon'", 3, "sentence is wrong");
  expect_refusal(shot + "bearing = 10\nother_screen_x = 0.2", 1, "more than one way");
  expect_refusal(shot + "other_screen_x = 0.2\nfocus = 'all'", 4, "one party");
  for (const char* key : {"size", "bearing", "other_screen_x", "fov_y"})
    expect_refusal(shot + key + " = []", 3, "needs a value");
}

TEST(Library, AShotsNameMustFitALabel) {
  Style style;
  std::string error;
  const std::string name(Label::max_size + 1, 'a');
  EXPECT_FALSE(read_style("[live.shots." + name + "]\nsentence = 'MS on subject'", "s", style, error));
  EXPECT_EQ(error, "s:1: live.shots." + name + " has a name of over 31 bytes; shorten it");
  EXPECT_EQ(Label(name).text(), name.substr(1));
}

}  // namespace
}  // namespace auteur
